"""`wpwbench score` and `wpwbench card`."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

lazy import pandas as pd

from wpwbench.commands.options import ROWS_SHOWN, add_recording_arguments
from wpwbench.errors import on_one_line
lazy from wpwbench.learning.bundle import read_bundle
lazy from wpwbench.screening.ranking import score
lazy from wpwbench.screening.worklist import OK


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "score",
        help="rank your own ECGs, the most suspicious first",
        description="Rank ECGs by suspicion of WPW, for research use only. Exits with 1 if none "
        "could be judged.",
    )
    add_recording_arguments(parser)
    parser.add_argument(
        "--recalibrate",
        action="store_true",
        help="take percentiles among these recordings, and save that as FILE.bundle.json.gz",
    )
    parser.add_argument("--workers", type=int, metavar="N", help="default: one a core, up to 8")
    parser.set_defaults(command=_score)

    card = commands.add_parser(
        "card",
        help="print the model card",
        description="Print what a model was trained on, its figures and its limits.",
    )
    card.set_defaults(command=_print_card)
    for each in (parser, card):
        each.add_argument(
            "--model", type=Path, metavar="BUNDLE", help="default: the shipped one, of ptbxl100"
        )


def _score(options: argparse.Namespace) -> bool:
    table = score(
        options.paths,
        options.out,
        model=options.model,
        rate_hz=options.rate_hz,
        unit=options.unit,
        recalibrate=options.recalibrate,
        workers=options.workers,
        progress=True,
    )
    if not options.out:
        print(_first_rows(table))
    print(*_summary(table), sep="\n", file=sys.stderr)
    if options.recalibrate:
        print(f"To use this reference again: --model {table['model'][0]}", file=sys.stderr)
    return not (table["status"] == OK).any()


def _first_rows(table: pd.DataFrame) -> str:
    shown = table.head(ROWS_SHOWN)[["record", "percentile", "level", "status"]]
    shown = shown.assign(record=shown["record"].map(on_one_line))
    text = shown.to_string(index=False, na_rep="-", float_format="{:.2f}".format)
    hidden = len(table) - len(shown)
    return f"{text}\n... and {hidden:,} more; --out FILE.csv keeps them all" if hidden else text


def _summary(table: pd.DataFrame) -> Iterator[str]:
    levels = table["level"].value_counts(sort=False)
    counts = ", ".join(f"{count:,} {level}" for level, count in levels.items())
    yield f"Scored {levels.sum():,} of {len(table):,}" + (f": {counts}." if counts else ".")
    for cause, rows in table[table["status"] != OK].groupby("status"):
        example = on_one_line(f"{rows['record'].iloc[0]}: {rows['detail'].iloc[0]}")
        yield f"Not judged, {cause}: {len(rows):,}, as {example}"
    yield "For research use only; a low level rules nothing out. See `wpwbench card`."


def _print_card(options: argparse.Namespace) -> bool:
    print(read_bundle(options.model).card.text(), end="")
    return False
