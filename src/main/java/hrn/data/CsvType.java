package hrn.data;

import java.util.EnumSet;
import java.util.Set;

/** What a column of a CSV file holds, apart from missing values. */
enum CsvType {
    NUMBER,
    BOOLEAN,
    JSON,
    TEXT;

    /** The types among the cells. */
    static Set<CsvType> in(ListValue column) {
        if (column.isNumeric()) {
            return Set.of(NUMBER);
        }
        Set<CsvType> types = EnumSet.noneOf(CsvType.class);
        for (Value cell : column) {
            if (cell != None.NONE) {
                types.add(of(cell));
            }
        }
        return types;
    }

    /** Whether a column with these types among its cells is a column of text. */
    static boolean makeText(Set<CsvType> types) {
        return types.size() > 1 || types.contains(TEXT);
    }

    static CsvType of(Value cell) {
        if (cell instanceof Num) {
            return NUMBER;
        }
        if (cell instanceof Bool) {
            return BOOLEAN;
        }
        return cell instanceof ListValue || cell instanceof RecordValue ? JSON : TEXT;
    }
}
