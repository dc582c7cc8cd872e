"""Strips with their reference marks, and which of their samples were marked at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from wpwbench.delineation.waves import paint, to_samples, wave_table
from wpwbench.ecg.resampling import resample
from wpwbench.ecg.strips import (
    STRIP_MS,
    STRIP_MS_PER_SAMPLE,
    STRIP_RATE_HZ,
    STRIP_SAMPLES,
    UNMARKED,
    Wave,
)

TIMES = ["onset_ms", "peak_ms", "offset_ms"]
MIN_MARKED_BEATS = 3
# Room before the first mark of a long record, so that its first beat is not at a strip's edge.
LEAD_IN_MS = 500


@dataclass(frozen=True)
class MarkedLead:
    """`waves` has `strip` 0. With `skips_beats`, some beats between the marked ones are not."""

    name: str
    signal_mv: np.ndarray
    rate_hz: float
    waves: pd.DataFrame
    skips_beats: bool = False


@dataclass(frozen=True)
class MarkedStrips:
    signals_mv: np.ndarray
    classes: np.ndarray
    waves: pd.DataFrame

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        firsts = np.cumsum([0, *(len(part.classes) for part in parts[:-1])])
        waves = [
            part.waves.assign(strip=part.waves["strip"] + first)
            for part, first in zip(parts, firsts, strict=True)
        ]
        return cls(
            np.concatenate([part.signals_mv for part in parts]),
            np.concatenate([part.classes for part in parts]),
            pd.concat(waves, ignore_index=True),
        )


def parse_marks(symbols: Sequence[str], times_ms: np.ndarray) -> pd.DataFrame:
    """WFDB's brackets around `p`, a beat's letter or `t`. U waves count as background."""
    padded, kinds, rows = ["", *symbols, ""], {"p": Wave.P, "t": Wave.T}, []
    for place, symbol in enumerate(symbols):
        if symbol not in "()u":
            onset_ms = times_ms[place - 1] if padded[place] == "(" else np.nan
            offset_ms = times_ms[place + 1] if padded[place + 2] == ")" else np.nan
            rows.append((0, kinds.get(symbol, Wave.QRS), onset_ms, times_ms[place], offset_ms))
    return wave_table(rows)


def cut_strips(lead: MarkedLead) -> list[MarkedStrips]:
    """The 10 s strips, end to end, that hold at least three marked beats."""
    beats_ms = lead.waves["peak_ms"][lead.waves["wave"] == Wave.QRS]
    if beats_ms.empty:
        return []
    signal_mv = resample(np.nan_to_num(lead.signal_mv)[None], lead.rate_hz, STRIP_RATE_HZ)[0]
    known_ms, unmarked_ms = _known_spans(lead)
    last = len(signal_mv) - STRIP_SAMPLES
    first = int(np.clip((beats_ms.min() - LEAD_IN_MS) // STRIP_MS_PER_SAMPLE, 0, last))
    strips = []
    for start in range(first, last + 1, STRIP_SAMPLES):
        start_ms = start * STRIP_MS_PER_SAMPLE
        if beats_ms.between(start_ms, start_ms + STRIP_MS).sum() >= MIN_MARKED_BEATS:
            waves = lead.waves.copy()
            waves[TIMES] -= start_ms
            known = waves.assign(onset_ms=known_ms[0] - start_ms, offset_ms=known_ms[1] - start_ms)
            classes = paint(known, 1)
            cut = (known["onset_ms"] <= 0) | (known["offset_ms"] >= STRIP_MS)
            cut_ms = known[cut][["onset_ms", "offset_ms"]].to_numpy()
            for begin, end in to_samples(np.vstack([unmarked_ms - start_ms, cut_ms])):
                classes[0, begin:end] = UNMARKED
            signals_mv = signal_mv[None, start : start + STRIP_SAMPLES].astype(np.float32)
            strips.append(MarkedStrips(signals_mv, classes, waves[~cut]))
    return strips


def _known_spans(lead: MarkedLead) -> tuple[np.ndarray, np.ndarray]:
    """The starts and ends of what is surely each wave, and the unmarked spans, one a row."""
    _, wave, onset_ms, peak_ms, offset_ms = lead.waves.to_numpy().T
    starts_ms, ends_ms = np.fmin(onset_ms, peak_ms), np.fmax(offset_ms, peak_ms)
    gaps_ms = np.c_[np.r_[-np.inf, ends_ms], np.r_[starts_ms, np.inf]]
    unmarked = np.r_[True, np.isnan(offset_ms)] | np.r_[np.isnan(onset_ms), True]
    if lead.skips_beats:
        # A gap that is longer than a beat could hide one.
        first_of_beat = np.r_[True, np.diff(wave) <= 0]
        lengths_ms = ends_ms[np.roll(first_of_beat, -1)] - starts_ms[first_of_beat]
        unmarked |= np.diff(gaps_ms)[:, 0] > np.median(lengths_ms)
    return np.array([starts_ms, ends_ms]), gaps_ms[unmarked]
