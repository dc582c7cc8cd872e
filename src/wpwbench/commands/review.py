"""`wpwbench review`."""

import argparse
from pathlib import Path

from wpwbench.errors import InputError
lazy from wpwbench.screening.review.api import Api
lazy from wpwbench.screening.review.cases import Cases, database_beside
lazy from wpwbench.screening.review.label_set import read_label_set
lazy from wpwbench.screening.review.manifest import settle
lazy from wpwbench.screening.review.server import serve


def add_to(commands: argparse._SubParsersAction) -> None:
    parser = commands.add_parser(
        "review",
        help="read and label a worklist in your browser",
        description="Open a local page on which to label the ECGs of a worklist, or export the "
        "settled cases. That exits with 1 if there are none.",
    )
    add = parser.add_argument
    add("worklist", type=Path, metavar="FILE.csv", help="what `wpwbench score --out` wrote")
    add("--reader", metavar="NAME", help="who is reading; default: the page asks")
    add("--blind", action="store_true", help="hide scores, their order and others' labels")
    add("--labels", type=Path, metavar="SET.yaml", help="default: the database's, at first WPW")
    add("--database", type=Path, metavar="FILE", help="default: review.sqlite beside the worklist")
    add("--port", type=int, metavar="N", help="default: 8765, or a free one if that is taken")
    add("--no-browser", action="store_true", help="only print the link")
    add("--export", type=Path, metavar="MANIFEST.csv", help="write the settled cases and exit")
    add("--min-readers", type=int, default=1, metavar="N", help="how many settle a case; default 1")
    parser.set_defaults(command=_review)


def _review(options: argparse.Namespace) -> bool:
    if options.blind and not options.reader:
        raise InputError("--blind needs --reader NAME, whose labels alone are shown")
    if options.min_readers < 1:
        raise InputError(f"--min-readers must be 1 or more, not {options.min_readers}")
    database = options.database or database_beside(options.worklist)
    if options.export and not database.exists():
        raise InputError(f"{database}: no such database, so there are no labels to export")
    cases = Cases(options.worklist, database, options.labels and read_label_set(options.labels))
    if options.export:
        return _export(cases, options.export, options.min_readers)
    api = Api(cases, options.reader, options.blind, options.min_readers)
    print(f"Recordings: {len(cases.by_id):,}. Labels are saved in {cases.store.path}")
    serve(api, cases.store.access_key, options.port, open_browser=not options.no_browser)
    return False


def _export(cases: Cases, path: Path, min_readers: int) -> bool:
    manifest = settle(cases, min_readers)
    if manifest.rows:
        manifest.write(path)
        print(f"{path}: {len(manifest.rows):,} settled, {manifest.positives:,} of them positive")
    else:
        print(f"No case is settled, so {path} was not written")
    for cause, count in manifest.left_out.most_common():
        print(f"Left out, {cause}: {count:,}")
    return not manifest.rows
