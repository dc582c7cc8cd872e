"""The command line, start-up included."""

import math
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measuring import Figure, Measurement, seconds

WPWBENCH = Path(sys.executable).with_name("wpwbench")


def measurements(data_dir: Path) -> Iterator[Measurement]:
    yield partial(command, "--help", 0.3)
    yield partial(command, "verify ptbxl100", math.inf)
    yield partial(command, "diff results/ptbxl100 results/ptbxl100", math.inf)
    yield partial(dry_run, "ptbxl100")
    yield partial(dry_run, "paper")


def command(arguments: str, target_s: float, folder: str = ".") -> Iterator[Figure]:
    line = [WPWBENCH, *arguments.split()]
    run = partial(subprocess.run, line, cwd=folder, check=True, capture_output=True)
    yield Figure(f"wpwbench {arguments}", seconds(run, 3), "s", target_s)


def dry_run(study: str) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from command(f"run {study} --dry-run", 5, folder)
