"""Prints the processor seconds of each workload in models.hrn, at its usual and its tenfold size. It needs Linux."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

here = Path(__file__).resolve().parent
times: dict[str, dict[str, float]] = {}
before = 0.0
with tempfile.TemporaryDirectory() as out:
    with subprocess.Popen(
        [here.parent / "hrn", "run", here / "models.hrn", "--out", out], stdout=subprocess.PIPE, text=True
    ) as run:
        for line in run.stdout or []:
            fields = Path(f"/proc/{run.pid}/stat").read_text().split()
            now = sum(map(int, fields[13:15])) / os.sysconf("SC_CLK_TCK")
            name, scale = line.split()
            if scale.isdigit():
                times.setdefault(name, {})[scale] = now - before
            before = now
if run.returncode:
    sys.exit(run.returncode)
for name, seconds in times.items():
    print(f"{name:24} {seconds['1']:6.2f} {seconds['10']:6.2f}")
