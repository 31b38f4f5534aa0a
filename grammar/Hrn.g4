/*
 * The hrn language.
 *
 * Three things are settled before these rules see the tokens (by hrn.syntax.Layout):
 *
 * - A line break ends a statement, except inside (), [] or a record; after an operator, comma, `=`, `:`, `then` or
 *   `else`; or before `then`, `else`, a clause of the statement (other than `note`) or the `{` of its block.
 *   Unless it follows a comma or is inside brackets, a line that starts `word =` is an assignment.
 * - Only the reserved words are always keywords. Any other is a NAME except where it starts a statement or a clause,
 *   and every word is a NAME after a dot.
 * - A `{` opens a record where a value is due, and a block otherwise.
 */
grammar Hrn;

tokens {
    BLOCK_OPEN,  // the `{` of a block
    BLOCK_CLOSE, // its `}`
    BLOCK_IF,    // an `if` that chooses between blocks, not values
    CHARACTERS,  // a stretch of text, on one line, with the escapes \\ \" \n \t \{ \}
    UNQUOTE      // the `"` that ends a text
}

script     : statements EOF ;
block      : BLOCK_OPEN statements BLOCK_CLOSE ;
statements : statement? (NEWLINE statement?)* ;

// Any statement parses in any block. The checker says which do not belong.
statement
    : NAME '=' expression                                                # assignment
    | expression                                                         # bare
    | 'for' NAME 'in' expression block                                   # forLoop
    | 'while' expression block                                           # whileLoop
    | 'break'                                                            # breakLoop
    | branch ('else' branch)* ('else' block)?                            # choice
    | 'return' expression?                                               # returnValue
    | 'use' (NAME | text)                                                # use
    | 'seed' expression                                                  # seed
    | 'parameter' NAME '=' expression                                    # parameter
    | 'claim' expression ':' expression                                  # claim
    | sort=('function' | 'network' | 'task' | 'schedule') NAME formals? block # definition
    | 'experiment' NAME block                                            # experiment

    // Experiments and schedules
    | 'subjects' expression                                              # subjects
    | 'vary' NAME 'in' expression 'within'?                              # vary
    | 'record' entries                                                   # recordRow
    | (NAME '=')? 'train' expression trainClause*                        # train

    // Tasks
    | verb=('study' | 'present' | 'test') expression stepClause*         # step
    | 'note' entries                                                     # note

    // Networks
    | role=('input' | 'state' | 'layer' | 'output') NAME ':' size ('=' expression)? layerClause* # declaration
    | 'next' NAME '=' expression                                         # next
    | 'init' expression                                                  # init
    | 'training' entries                                                 # training
    ;

branch  : BLOCK_IF expression block ;
formals : '(' (formal (',' formal)* ','?)? ')' ;
formal  : NAME ('=' expression)? ;
size    : expression ('by' expression)? ;

// Clauses come in any order, and only `every` may repeat. `train` needs `on` and `for`.
trainClause
    : 'on' expression
    | 'for' amount
    | 'until' expression
    | 'with' entries
    | 'every' amount block
    ;
amount      : expression unit=('epochs' | 'epoch' | 'trials' | 'trial') ;
stepClause  : 'expect' expression | 'note' entries ;
layerClause : 'expect' expression | 'with' entries ;

entries : entry (',' entry)* ;
entry   : (NAME '=')? expression ;

// From the tightest binding to the loosest. Comparisons do not chain.
expression
    : expression '(' (entries ','?)? ')'                                 # call
    | expression '[' expression ']'                                      # index
    | expression '.' NAME                                                # member
    | <assoc=right> expression '^' expression                            # binary
    | '-' expression                                                     # negation
    | expression ('*' | '/' | '%' | '@') expression                      # binary
    | expression ('+' | '-') expression                                  # binary
    | expression '..' expression                                         # binary
    | expression '->' expression                                         # binary
    | expression ('==' | '!=' | '<' | '<=' | '>' | '>=' | 'in') expression # comparison
    | 'not' expression                                                   # denial
    | expression 'and' expression                                        # binary
    | expression 'or' expression                                         # binary
    | 'if' expression 'then' expression 'else' expression                # conditional
    | '(' expression ')'                                                 # parenthesized
    | '[' (expression (generator | (',' expression)* ','?))? ']'         # list
    | '{' (entries ','?)? '}'                                            # recordLiteral
    | text                                                               # textLiteral
    | (NUMBER | NAME | 'true' | 'false' | 'none')                        # atom
    ;

generator : 'for' NAME 'in' expression ('if' expression)? ;
text      : '"' (CHARACTERS | '{' expression '}')* UNQUOTE ;

// Reserved words
IF : 'if' ;  THEN : 'then' ;  ELSE : 'else' ;  FOR : 'for' ;  IN : 'in' ;  WHILE : 'while' ;  BREAK : 'break' ;
RETURN : 'return' ;  FUNCTION : 'function' ;  AND : 'and' ;  OR : 'or' ;  NOT : 'not' ;
TRUE : 'true' ;  FALSE : 'false' ;  NONE : 'none' ;

// Words that start a statement
USE : 'use' ;  SEED : 'seed' ;  PARAMETER : 'parameter' ;  CLAIM : 'claim' ;
NETWORK : 'network' ;  TASK : 'task' ;  SCHEDULE : 'schedule' ;  EXPERIMENT : 'experiment' ;
SUBJECTS : 'subjects' ;  VARY : 'vary' ;  RECORD : 'record' ;  TRAIN : 'train' ;
STUDY : 'study' ;  PRESENT : 'present' ;  TEST : 'test' ;  NOTE : 'note' ;
INPUT : 'input' ;  STATE : 'state' ;  LAYER : 'layer' ;  OUTPUT : 'output' ;
NEXT : 'next' ;  INIT : 'init' ;  TRAINING : 'training' ;

// Words that follow a value in a statement that has such a clause
ON : 'on' ;  UNTIL : 'until' ;  WITH : 'with' ;  EVERY : 'every' ;  EXPECT : 'expect' ;  BY : 'by' ;
WITHIN : 'within' ;  EPOCHS : 'epochs' ;  EPOCH : 'epoch' ;  TRIALS : 'trials' ;  TRIAL : 'trial' ;

// Symbols
EQUAL : '==' ;  UNEQUAL : '!=' ;  LESS : '<' ;  AT_MOST : '<=' ;  GREATER : '>' ;  AT_LEAST : '>=' ;
ARROW : '->' ;  DOTS : '..' ;  PLUS : '+' ;  MINUS : '-' ;  STAR : '*' ;  SLASH : '/' ;  PERCENT : '%' ;
AT : '@' ;  CARET : '^' ;  ASSIGN : '=' ;  COMMA : ',' ;  COLON : ':' ;  DOT : '.' ;  QUOTE : '"' ;
LPAREN : '(' ;  RPAREN : ')' ;  LBRACKET : '[' ;  RBRACKET : ']' ;  LBRACE : '{' ;  RBRACE : '}' ;

NUMBER  : ([0-9]+ ('.' [0-9]+)? | '.' [0-9]+) ([eE] [+-]? [0-9]+)? ;
NAME    : [\p{L}_] [\p{L}\p{M}_0-9]* ;
NEWLINE : '\n' ;
COMMENT : '#' ~'\n'* -> channel(HIDDEN) ;
SPACE   : [\t\u000B\f\p{Z}\u0085\u200B\u2060\uFEFF]+ -> skip ;

// No rule takes this, so it is always a mistake.
FOREIGN : . ;
