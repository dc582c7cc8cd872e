"""Wave boundaries and intervals of users' files: `wpwbench delineate`, and `wpwbench.delineate`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd
from torch import nn
from tqdm import tqdm

from wpwbench.delineation.across_leads import record_intervals
from wpwbench.delineation.confirming import confirm
from wpwbench.delineation.delineator import SHIPPED_WEIGHTS, find_waves, load_delineator
from wpwbench.delineation.waves import INTERVALS
from wpwbench.ecg.formats.channels import is_ecg_lead
from wpwbench.ecg.formats.finding import AnyPath, require_recordings
from wpwbench.ecg.formats.reading import ReadOptions, read_traces
from wpwbench.ecg.recording import MV_PER_UNIT, Traces, UnreadableRecordError
from wpwbench.ecg.strips import Wave
from wpwbench.errors import on_one_line, warn
from wpwbench.provenance.spreadsheet import (
    Cell,
    check_table_output,
    printable,
    write_csv,
)
from wpwbench.screening.worklist import OK, record_name

WAVE_COLUMNS = ("record", "lead", "wave", "onset_ms", "offset_ms")
INTERVAL_COLUMNS = ("record", *INTERVALS, "beats", "status")
MIN_DURATION_S = 1


def delineate(
    paths: AnyPath | Iterable[AnyPath],
    *,
    intervals: bool = False,
    model: AnyPath | None = None,
    rate_hz: float | None = None,
) -> pd.DataFrame:
    """The waves in each lead of the ECGs in files and folders, one row a wave.

    With `intervals`, one row a recording instead: PR, QRS and QT across its leads. `model` is a
    file of other weights, and `rate_hz` is for CSV recordings that do not state theirs. A file
    that cannot be read is named on standard error, and the rest go on.
    """
    job = Delineation(paths, intervals, model, ReadOptions(rate_hz))
    return pd.DataFrame(job.rows(), columns=job.columns)


class Delineation:
    """Rows are made one recording at a time, so memory does not grow with the archive."""

    def __init__(
        self,
        paths: AnyPath | Iterable[AnyPath],
        intervals: bool,
        model: AnyPath | None,
        options: ReadOptions,
    ) -> None:
        self._recordings = require_recordings(paths)
        self._network = load_delineator(Path(model) if model else SHIPPED_WEIGHTS)
        # Each lead is z-scored, so a CSV need not state its unit.
        self._options = replace(options, unit=options.unit or "mV")
        self._intervals = intervals
        self.columns = INTERVAL_COLUMNS if intervals else WAVE_COLUMNS
        self.delineated = 0

    def write(self, out: Path) -> None:
        check_table_output(out, self.columns, self.columns)
        rows = self.rows(progress=True)
        # With no row at all, an earlier table is worth more than an empty one.
        if first := next(rows, None):
            write_csv(out, self.columns, chain([first], rows))

    def rows(self, *, progress: bool = False) -> Iterator[tuple[Cell, ...]]:
        uses = Counter(map(record_name, self._recordings))
        for path in tqdm(self._recordings, unit=" ECGs", disable=not progress, delay=1):
            name = printable(record_name(path) if uses[record_name(path)] == 1 else str(path))
            try:
                leads, waves = _find_in(self._network, read_traces(path, self._options))
            except UnreadableRecordError as error:
                warn(on_one_line(f"{name} is left out: {error}"))
                if self._intervals:
                    yield name, *[None] * len(INTERVALS), 0, error.cause
                continue
            self.delineated += 1
            if self._intervals:
                found = record_intervals(waves, 1, len(leads)).iloc[0]
                beats = int(found["beats"])
                times_ms = (None if np.isnan(ms) else round(ms) for ms in found[list(INTERVALS)])
                yield name, *times_ms, beats, OK if beats else "leads disagree"
            else:
                for strip, wave, onset_ms, _, offset_ms in waves.to_numpy(int).tolist():
                    yield name, leads[strip], Wave(wave).name, onset_ms, offset_ms


def _find_in(network: nn.Module, traces: Traces) -> tuple[list[str], pd.DataFrame]:
    """The channels named as ECG leads, or else those that hold a voltage, and their waves."""
    rows = [row for row, name in enumerate(traces.leads) if is_ecg_lead(name)]
    rows = rows or [row for row, unit in enumerate(traces.units) if unit.casefold() in MV_PER_UNIT]
    if not rows:
        raise UnreadableRecordError("no ECG lead", "no channel has a lead's name, or a voltage")
    if traces.duration_s < MIN_DURATION_S:
        raise UnreadableRecordError("too short", f"under {MIN_DURATION_S} s")
    leads_mv = traces.values[rows]
    missing = ~np.isfinite(leads_mv)
    for lead_mv, gaps, row in zip(leads_mv, missing, rows, strict=True):
        if gaps.all():
            lead_mv[:] = 0
        elif gaps.any():
            lead_mv[gaps] = np.interp(np.flatnonzero(gaps), np.flatnonzero(~gaps), lead_mv[~gaps])
        # An electrode's offset would ripple through resampling.
        lead_mv -= np.median(lead_mv)
        lead_mv *= MV_PER_UNIT.get(traces.units[row].casefold(), 1)
    waves = find_waves(network, leads_mv, traces.rate_hz)
    waves = confirm(waves, 1000 * traces.duration_s)
    waves = waves[~_meets_gap(waves, missing, traces.rate_hz)]
    if not (waves["wave"] == Wave.QRS).any():
        raise UnreadableRecordError("no beats", "no lead has 20 QRS complexes a minute")
    return [traces.leads[row] for row in rows], waves


def _meets_gap(waves: pd.DataFrame, missing: np.ndarray, rate_hz: float) -> np.ndarray:
    gaps, lead_starts = np.flatnonzero(missing), waves["strip"] * missing.shape[1]
    before_onset, before_offset = (
        gaps.searchsorted(lead_starts + waves[side] * rate_hz / 1000)
        for side in ("onset_ms", "offset_ms")
    )
    return before_onset != before_offset
