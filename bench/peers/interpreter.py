"""The workloads of bench/scripts/interpreter.hrn in CPython and pandas."""

import random
import sys


def next_in_series(x: float) -> float:
    if x % 2 == 0:
        return x / 2
    return 3 * x + 1


def loops(n: int) -> int:
    total = 0.0
    for i in range(1, n + 1):
        total = total + next_in_series(i)
    return int(total)


def recognition(words: list[str], length: int) -> tuple[dict[str, object], list[tuple[str, str, str]]]:
    studied = random.sample(words, length)
    old = random.random() < 0.5
    probe = random.choice(studied if old else [word for word in words if word not in studied])
    steps = [("study", word, "blank") for word in studied]
    steps += [("present", probe, "blank"), ("test", "pause", "yes" if old else "no")]
    return {"list": studied, "old": old, "probe_position": studied.index(probe) + 1 if old else None}, steps


def trials(n: int) -> int:
    words = [f"w{i}" for i in range(1, 21)]
    return len([recognition(words, 10) for _ in range(n)])


def groups(n: int) -> int:
    import numpy as np
    import pandas as pd

    rows = np.arange(1.0, 1_000_001)
    table = pd.DataFrame({"length": rows % 8, "decay": rows % 5, "score": rows % 1009})
    for _ in range(n):
        table.groupby(["length", "decay"])["score"].agg(["count", "mean", "std"])
    return len(table)


if __name__ == "__main__":
    print({"loops": loops, "trials": trials, "groups": groups}[sys.argv[1]](int(sys.argv[2])))
