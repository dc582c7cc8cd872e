"""A batch's delineated beats as one flat list, and the way back to one value a lead."""

import numpy as np

from wpwbench.delineation.marks import ABSENT, MARKS
from wpwbench.ecg.canonical import MS_PER_SAMPLE, SAMPLES, to_samples

EARLIEST_MS, LATEST_MS = -60, 40


class Beats:
    """The beats of signals shaped (records, leads, samples), under marks of the same leads.

    A beat is left out if its windows pass an end of the record. Whatever needs an absent mark is
    NaN for that beat, and the reductions skip it.
    """

    def __init__(self, signals_mv: np.ndarray, marks: np.ndarray) -> None:
        r_peaks = marks[..., MARKS.index("r_peak")]
        self._slots = (r_peaks >= to_samples(-EARLIEST_MS)) & (
            r_peaks < SAMPLES - to_samples(LATEST_MS)
        )
        self._records, self._leads, _ = np.nonzero(self._slots)
        self._signals_mv = signals_mv
        self._running_areas_mv_ms = signals_mv.cumsum(axis=2) * MS_PER_SAMPLE
        self._marks = dict(zip(MARKS, marks[self._slots].T.astype(int), strict=True))

    def window_mv(self, start_ms: int, stop_ms: int) -> np.ndarray:
        """Samples around each R peak, with both ends, shaped (beats, samples)."""
        offsets = np.arange(to_samples(start_ms), to_samples(stop_ms) + 1)
        samples = self._marks["r_peak"][:, None] + offsets
        return self._signals_mv[self._records[:, None], self._leads[:, None], samples]

    def level_mv(self, mark: str) -> np.ndarray:
        return self._at(mark, self._signals_mv)

    def interval_ms(self, first: str, last: str) -> np.ndarray:
        """NaN where the marks are out of order."""
        start, stop = self._marks[first], self._marks[last]
        return np.where((start != ABSENT) & (stop >= start), (stop - start) * MS_PER_SAMPLE, np.nan)

    def area_mv_ms(self, first: str, last: str) -> np.ndarray:
        start, stop = (self._at(mark, self._running_areas_mv_ms) for mark in (first, last))
        return np.where(np.isnan(self.interval_ms(first, last)), np.nan, stop - start)

    def by_lead(self, values: np.ndarray) -> np.ndarray:
        """Lay out one value a beat as (records, leads, beats), with NaN in the gaps."""
        table = np.full(self._slots.shape, np.nan)
        table[self._slots] = np.where(np.isfinite(values), values, np.nan)
        return table

    def _at(self, mark: str, traces: np.ndarray) -> np.ndarray:
        samples = self._marks[mark]
        inside = (samples != ABSENT) & (samples < SAMPLES)
        return np.where(inside, traces[self._records, self._leads, samples * inside], np.nan)


# NumPy's own NaN-skipping reductions warn about every lead that has no value.


def median_of_known(table: np.ndarray) -> np.ndarray:
    counts = np.isfinite(table).sum(axis=-1, keepdims=True)
    middles = np.concatenate([(counts - 1) // 2, counts // 2], axis=-1)
    return np.take_along_axis(np.sort(table), middles, axis=-1).mean(axis=-1)


def mean_of_known(table: np.ndarray) -> np.ndarray:
    return np.nansum(table, axis=-1) / np.isfinite(table).sum(axis=-1)


def sd_of_known(table: np.ndarray) -> np.ndarray:
    """The population SD, which takes at least two values."""
    variances = mean_of_known((table - mean_of_known(table)[..., None]) ** 2)
    return np.where(np.isfinite(table).sum(axis=-1) > 1, np.sqrt(variances), np.nan)
