"""Wave boundaries and intervals of users' files: `wpwbench delineate`, and `wpwbench.delineate`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import batched, chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from torch import nn
from tqdm import tqdm

from wpwbench.delineation.across_leads import record_intervals
from wpwbench.delineation.confirming import confirm
from wpwbench.delineation.delineator import SHIPPED_WEIGHTS, find_waves, load_delineator
from wpwbench.delineation.waves import INTERVALS, wave_table
from wpwbench.ecg.formats.channels import is_ecg_lead
from wpwbench.ecg.formats.finding import AnyPath, require_recordings
from wpwbench.ecg.formats.reading import ReadOptions, read_traces
from wpwbench.ecg.recording import MV_PER_UNIT, Traces, UnreadableRecordError, bridge_gaps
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
RECORDINGS_PER_TABLE = 32


class Delineated(NamedTuple):
    name: str
    leads: list[str]
    waves: pd.DataFrame
    fault: str | None = None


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
    """Rows are made as they are written, so memory does not grow with the archive."""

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
        found = self._delineate_each(progress)
        if self._intervals:
            for batch in batched(found, RECORDINGS_PER_TABLE, strict=False):
                yield from _interval_rows(batch)
            return
        for each in found:
            for strip, wave, onset_ms, _, offset_ms in each.waves.to_numpy(int).tolist():
                yield each.name, each.leads[strip], Wave(wave).name, onset_ms, offset_ms

    def _delineate_each(self, progress: bool) -> Iterator[Delineated]:
        uses = Counter(map(record_name, self._recordings))
        for path in tqdm(self._recordings, unit=" ECGs", disable=not progress, delay=1):
            name = printable(record_name(path) if uses[record_name(path)] == 1 else str(path))
            try:
                leads, waves = _find_in(self._network, read_traces(path, self._options))
            except UnreadableRecordError as error:
                warn(on_one_line(f"{name} is left out: {error}"))
                yield Delineated(name, [], wave_table([]), error.cause)
            else:
                self.delineated += 1
                yield Delineated(name, leads, waves)


def _interval_rows(batch: Sequence[Delineated]) -> Iterator[tuple[Cell, ...]]:
    """Many recordings in one table, whose overhead would outweigh the network on one."""
    leads = max(len(each.leads) for each in batch) or 1
    waves = pd.concat(
        each.waves.assign(strip=each.waves["strip"] + leads * place)
        for place, each in enumerate(batch)
    )
    table = record_intervals(waves, len(batch), leads)[[*INTERVALS, "beats"]]
    for each, (*times_ms, beats) in zip(batch, table.to_numpy(float).tolist(), strict=True):
        status = each.fault or (OK if beats else "leads disagree")
        yield (
            each.name,
            *(None if np.isnan(ms) else round(ms) for ms in times_ms),
            int(beats),
            status,
        )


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
            bridge_gaps(lead_mv, ~gaps)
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
