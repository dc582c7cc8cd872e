"""The arguments of the commands that read users' ECG files."""

import argparse
from pathlib import Path

# Printed when there is no `--out`.
ROWS_SHOWN = 20


def add_recording_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare `paths`, `out`, `rate_hz` and `unit`."""
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="ECG files, and folders to search"
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE.csv",
        help="write every row here; without it, print the first",
    )
    parser.add_argument(
        "--rate-hz", type=float, metavar="HZ", help="the sampling rate of CSVs that do not state it"
    )
    parser.add_argument("--unit", help="V, mV or uV: the unit of CSVs that do not state it")
