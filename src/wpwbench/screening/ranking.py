"""Ranking an archive: `wpwbench score`, and `wpwbench.score`."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
from tqdm import tqdm

from wpwbench.ecg.formats.finding import AnyPath, require_recordings
from wpwbench.ecg.formats.reading import ReadOptions
from wpwbench.errors import InputError
from wpwbench.learning.bundle import Bundle, read_bundle
from wpwbench.provenance.spreadsheet import check_table_output, printable
from wpwbench.screening import recalibration
from wpwbench.screening.screener import Outcome, screen
from wpwbench.screening.worklist import (
    COLUMNS,
    MAIN_COLUMNS,
    NUMBER_COLUMNS,
    OK,
    WorklistRow,
    is_worklist,
    record_name,
    write_worklist,
)

# Starting a worker takes about as long as scoring this many files.
FILES_PER_WORKER = 250
FILES_PER_TASK = 32
DEFAULT_MAX_WORKERS = 8
PERCENTILE_DECIMALS = 5


def score(
    paths: AnyPath | Iterable[AnyPath],
    out: AnyPath | None = None,
    *,
    model: AnyPath | None = None,
    rate_hz: float | None = None,
    unit: str | None = None,
    recalibrate: bool = False,
    workers: int | None = None,
    progress: bool = False,
) -> pd.DataFrame:
    """Rank the ECGs in files and folders: one row a recording, the most suspicious first.

    The rows also go to the CSV file `out`. `model` is a bundle other than the shipped one.
    `rate_hz` and `unit` are for CSV recordings that do not state them. `recalibrate` takes
    percentiles among these recordings, and saves that reference as a bundle beside `out`.
    """
    out, model = (None if path is None else Path(path).absolute() for path in (out, model))
    bundle, options = read_bundle(model), ReadOptions(rate_hz, unit)
    if out:
        check_table_output(out, MAIN_COLUMNS, COLUMNS)
    # A shell's wildcard may name an earlier worklist among the recordings.
    recordings = [
        path for path in require_recordings(paths) if path != out and not is_worklist(path)
    ]
    if not recordings:
        raise InputError("no ECG file among the paths, only a worklist")
    if recalibrate:
        recalibration.check_archive_size(bundle, len(recordings), "were found")
        model = recalibration.place_for_bundle(out, model)

    outcomes = list(_screen_all(recordings, bundle, options, workers, progress))
    scores = pd.DataFrame(
        [outcome.scores or [np.nan] * len(bundle.members) for outcome in outcomes],
        columns=list(bundle.reference),
    )
    if recalibrate and model:
        bundle = recalibration.recalibrate(bundle, scores)
        bundle.write(model)
    votes = bundle.frozen_vote.vote(scores)
    levels = bundle.frozen_vote.levels(votes)
    # NaN sorts last.
    ranked = np.argsort(-votes, kind="stable")
    rows = [_row(outcomes[at], votes[at], levels[at], options, model) for at in ranked]
    if out:
        write_worklist(out, rows)
    return _as_table(rows)


def _screen_all(
    paths: Sequence[Path], bundle: Bundle, options: ReadOptions, workers: int | None, progress: bool
) -> Iterator[Outcome]:
    if workers is not None and workers < 1:
        raise InputError(f"the number of workers must be 1 or more, not {workers}")
    workers = workers or min(joblib.cpu_count(), DEFAULT_MAX_WORKERS)
    tasks = batched(paths, FILES_PER_TASK, strict=False)
    with (
        joblib.parallel_config("loky", inner_max_num_threads=1),
        tqdm(total=len(paths), unit=" ECGs", disable=not progress, delay=1) as bar,
    ):
        pool = joblib.Parallel(
            min(workers, math.ceil(len(paths) / FILES_PER_WORKER)), return_as="generator"
        )
        for outcomes in pool(joblib.delayed(screen)(task, bundle, options) for task in tasks):
            bar.update(len(outcomes))
            yield from outcomes


def _row(
    outcome: Outcome, vote: float, level: str | None, options: ReadOptions, model: Path | None
) -> WorklistRow:
    fault = outcome.fault
    return WorklistRow(
        record=record_name(outcome.path),
        path=outcome.path,
        percentile=None if fault else round(100 * float(vote), PERCENTILE_DECIMALS),
        level=level,
        status=fault.cause if fault else OK,
        detail="; ".join([fault.detail, *outcome.notes] if fault else outcome.notes) or None,
        window_start_s=round(outcome.start_s, 4),
        given_rate_hz=options.rate_hz,
        given_unit=options.unit,
        model=model,
    )


def _as_table(rows: list[WorklistRow]) -> pd.DataFrame:
    cells = [
        [printable(cell) if isinstance(cell, str) else cell for cell in row.cells()] for row in rows
    ]
    types = {column: float if column in NUMBER_COLUMNS else "str" for column in COLUMNS}
    return pd.DataFrame(cells, columns=COLUMNS).astype(types)
