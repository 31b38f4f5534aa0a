"""Times hrn alone: each feature at two sizes, networks it was not tuned to, and other vector widths.

python bench/scaling.py [GROUP...]
"""

import os
import re
import sys
from collections.abc import Callable

from timing import BENCH, HRN, SCRATCH, difference, hrn, run

FEATURES = {
    "evaluate": "`evaluate` on 50,000 lists",
    "until": "50 epochs with an `until`",
    "every": "10,000 trials with `every 1 trials`",
    "fresh_trials": "50,000 fresh trials",
    "momentum": "50 epochs of longer lists with momentum",
    "adam": "50 epochs with Adam",
    "lesions": "50 epochs with lesions",
    "step": "20,000 calls to `step`",
    "analyses": "PCA, discriminants and orthogonality of 12,000 patterns",
    "plot": "A plot of 100,000 rows",
    "csv": "Writing and reading 100,000 rows",
    "append": "200,000 appends to a list",
    "subjects": "An experiment of 10,000 subjects",
}


def in_repl(work: str, scale: int) -> float:
    script = (BENCH / "scripts" / "features.hrn").read_text()
    script = re.sub("parameter work.*", f'work = "{work}"', script)
    return run([HRN, "--out", SCRATCH.name], stdin=re.sub("parameter scale.*", f"scale = {scale}", script)).seconds


def features() -> None:
    print("| Seconds for the whole command | As stated | Ten times that | Ten times, in the REPL |\n|---|--:|--:|--:|")
    for work, title in FEATURES.items():
        usual, tenfold = (run(hrn("scripts/features.hrn", work=work, scale=scale)).seconds for scale in (1, 10))
        print(f"| {title} | {usual:.1f} | {tenfold:.1f} | {in_repl(work, 10):.1f} |", flush=True)


def step(epochs: int, networks: int, count: int = 1, **parameters: object) -> str:
    short, long = (
        hrn("scripts/variations.hrn", 1, networks=networks, epochs=n, **parameters)
        for n in (epochs // 4, epochs // 4 + epochs)
    )
    return f"{1e9 * difference(short, long, 1).seconds / (3000 * epochs * networks * count):,.0f}"


def variations() -> None:
    print("| HRN | ns for a step |\n|---|--:|")
    for change in ("none", "bias", "normalize", "gate", "noise", "squash"):
        print(f"| 20 units, 16 subjects, change: {change} | {step(200, 16, change=change)} |", flush=True)
    for units, networks, epochs in ((7, 16, 600), (33, 16, 120), (100, 2, 160), (300, 1, 80)):
        print(f"| {units} units, {networks} subjects | {step(epochs, networks, sizes=units)} |", flush=True)
    print(f"| 5 to 44 units in one experiment | {step(8, 16, 40, sizes='5..44')} |", flush=True)


def widths() -> None:
    """Set JAVA_HOME to try another JDK."""
    print("| Vectors | Small, 16 subjects | 300 units, alone |\n|---|--:|--:|")
    for title, options in (("Widest", ""), ("AVX2", "-XX:UseAVX=2"), ("128 bits", "-XX:MaxVectorSize=16")):
        os.environ["HRN_JAVA_OPTIONS"] = options
        print(f"| {title} | {step(160, 16)} | {step(48, 1, sizes=300)} |", flush=True)
    del os.environ["HRN_JAVA_OPTIONS"]


if __name__ == "__main__":
    groups: dict[str, Callable[[], None]] = {group.__name__: group for group in (features, variations, widths)}
    for name in sys.argv[1:] or groups:
        groups[name]()
        print()
