"""`wpwbench delineate`."""

import argparse
from itertools import islice
from pathlib import Path

lazy import pandas as pd

from wpwbench.commands.options import ROWS_SHOWN, add_recording_arguments
from wpwbench.errors import on_one_line
lazy from wpwbench.ecg.formats.reading import ReadOptions
lazy from wpwbench.screening.delineating import Delineation


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "delineate",
        help="mark the P, QRS and T waves of your own ECGs",
        description="Find where each wave starts and ends, in any number of leads of any length, "
        "for research use only. Exits with 1 if no recording could be delineated.",
    )
    add_recording_arguments(parser)
    parser.add_argument(
        "--intervals", action="store_true", help="one row a recording: PR, QRS and QT across leads"
    )
    parser.add_argument("--model", type=Path, metavar="WEIGHTS", help="default: the shipped ones")
    parser.set_defaults(command=_delineate)


def _delineate(options: argparse.Namespace) -> bool:
    reading = ReadOptions(options.rate_hz, options.unit)
    job = Delineation(options.paths, options.intervals, options.model, reading)
    if options.out:
        job.write(options.out)
    elif rows := list(islice(job.rows(), ROWS_SHOWN + 1)):
        shown = pd.DataFrame(rows[:ROWS_SHOWN], columns=job.columns, dtype=object)
        print(shown.fillna("-").map(on_one_line).to_string(index=False))
        if len(rows) > ROWS_SHOWN:
            print("... and more; --out FILE.csv keeps them all")
    return not job.delineated
