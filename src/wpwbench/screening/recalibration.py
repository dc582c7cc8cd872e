"""Replacing a bundle's reference with a site's own unlabelled archive."""

import math
from pathlib import Path

import pandas as pd

from wpwbench.errors import InputError
from wpwbench.learning.bundle import Bundle, read_bundle
from wpwbench.learning.vote import make_reference
from wpwbench.provenance.spreadsheet import check_output

# With fewer than this above the top level's start, one recording would move that start.
MIN_RECORDS_IN_TOP_LEVEL = 10


def recalibrate(bundle: Bundle, scores: pd.DataFrame) -> Bundle:
    """The same models and level starts, with percentiles taken among `scores`, one row an ECG."""
    judged = len(scores.dropna())
    check_archive_size(bundle, judged, "could be judged")
    reference = make_reference(scores, list(bundle.reference))
    changes = {
        "card": bundle.card.model_copy(update={"recalibrated_on_records": judged}),
        "reference": {name: each.tolist() for name, each in reference.items()},
    }
    # Not `model_copy`, which would keep the cached vote of the old reference.
    return Bundle.model_validate(dict(bundle) | changes)


def check_archive_size(bundle: Bundle, records: int, which: str) -> None:
    top_start = max((at for at in bundle.level_starts.values() if at < 1), default=0)
    needed = math.ceil(MIN_RECORDS_IN_TOP_LEVEL / (1 - top_start))
    if records < needed:
        raise InputError(
            f"recalibration needs {needed:,} recordings, and {records:,} {which}: fewer cannot "
            f"place a level that starts at percentile {100 * top_start:.2f}"
        )


def place_for_bundle(worklist: Path | None, model: Path | None) -> Path:
    """Where the recalibration of `model` can be saved."""
    if worklist is None:
        raise InputError("--recalibrate needs --out, beside which it saves the new bundle")
    path = worklist.with_suffix(".bundle.json.gz")
    if model and path.exists() and path.samefile(model):
        raise InputError(f"{path}: is the --model of this run, so give --out another name")
    check_output(path, _is_recalibrated)
    return path


def _is_recalibrated(path: Path) -> bool:
    try:
        return read_bundle(path).card.recalibrated_on_records is not None
    except InputError:
        return False
