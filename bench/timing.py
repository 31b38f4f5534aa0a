"""Runs commands and times them."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
HRN = str(BENCH.parent / "hrn")
SCRATCH = tempfile.TemporaryDirectory()


@dataclass(frozen=True)
class Timed:
    seconds: float
    output: str


def run(command: list[str], one_core: bool = False, repeats: int = 1, stdin: str = "") -> Timed:
    """The quickest of several runs, as other work on the machine can only slow one down."""
    core = {min(os.sched_getaffinity(0))}

    def once() -> Timed:
        began = time.perf_counter()
        done = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            text=True,
            check=False,
            preexec_fn=(lambda: os.sched_setaffinity(0, core)) if one_core else None,
        )
        if done.returncode != 0:
            sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
        return Timed(time.perf_counter() - began, done.stdout)

    return min((once() for _ in range(repeats)), key=lambda timed: timed.seconds)


def hrn(script: str, threads: int | None = None, **parameters: object) -> list[str]:
    command = [HRN, "run", str(BENCH / script), "--out", SCRATCH.name, "--fresh"]
    command += [f"--set={name}={value}" for name, value in parameters.items()]
    return command + ([f"--threads={threads}"] if threads else [])


def peer(script: str, *arguments: object) -> list[str]:
    return [sys.executable, str(BENCH / "peers" / script), *map(str, arguments)]


def difference(short: list[str], long: list[str], repeats: int, one_core: bool = True) -> Timed:
    """What the longer command takes beyond the shorter, which cancels starting up and compiling."""
    extra = run(long, one_core, repeats)
    return Timed(extra.seconds - run(short, one_core, repeats).seconds, extra.output)
