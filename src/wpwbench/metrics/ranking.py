"""Average precision and ROC AUC, with intervals that resample patients.

Both depend only on how many records of each class lie at, and between, the positives' scores.
With rare positives that is a short vector, so a resample costs one sparse product and no sort.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

RANKING_METRICS = ("ap", "auc")
DRAWS_PER_PRODUCT = 32


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float = np.nan
    high: float = np.nan

    @classmethod
    def of(cls, value_then_resamples: np.ndarray) -> Self:
        """With the 95% percentile interval."""
        low, high = np.percentile(value_then_resamples[1:], [2.5, 97.5])
        return cls(float(value_then_resamples[0]), float(low), float(high))


def average_precision(labels: np.ndarray, scores: np.ndarray) -> float:
    """As scikit-learn defines it: tied scores form one step. NaN with no positives."""
    bins, bin_count = _bin_records(labels, scores)
    return float(_metrics_of(np.bincount(bins, minlength=bin_count)[None])[0, 0])


class PatientBootstrap:
    """Resamples of patients, those with a positive record apart from the rest.

    The draws depend on the labels, patients and seed only, so any two scores' resamples are paired.
    """

    def __init__(self, labels: np.ndarray, patients: np.ndarray, resamples: int, seed: int) -> None:
        self._labels = labels
        _, self._patients = np.unique(patients, return_inverse=True)
        has_positive = np.bincount(self._patients, labels) > 0
        generator = np.random.default_rng(seed)
        # The first row draws everyone once, which gives the point estimate.
        self._draws = np.ones((1 + resamples, len(has_positive)), np.uint8)
        for members in map(np.flatnonzero, (has_positive, ~has_positive)):
            size = len(members)
            for draw in self._draws[1:] if size else ():
                draw[members] = np.bincount(generator.integers(size, size=size), minlength=size)

    def resample(self, scores: np.ndarray, metric: str = "ap") -> np.ndarray:
        """The metric on the records themselves, then on each resample."""
        return self._metrics(scores)[RANKING_METRICS.index(metric)]

    def estimates(self, scores: np.ndarray) -> dict[str, Estimate]:
        return dict(zip(RANKING_METRICS, map(Estimate.of, self._metrics(scores)), strict=True))

    def ap_difference(self, scores: np.ndarray, baseline: np.ndarray) -> Estimate:
        return Estimate.of(self.resample(scores) - self.resample(baseline))

    def _metrics(self, scores: np.ndarray) -> np.ndarray:
        bins, bin_count = _bin_records(self._labels, scores)
        records_in_bin = sparse.csc_array(
            (np.ones(len(bins), np.float32), (bins, self._patients)),
            shape=(bin_count, self._draws.shape[1]),
        )
        chunks = np.array_split(self._draws, -(-len(self._draws) // DRAWS_PER_PRODUCT))
        counts = np.hstack([records_in_bin @ chunk.T.copy() for chunk in chunks])
        return _metrics_of(np.ascontiguousarray(counts.T, np.int64))


def ranking_estimates(
    labels: np.ndarray, scores: np.ndarray, patients: np.ndarray, resamples: int, seed: int
) -> dict[str, Estimate]:
    """AP and AUC with 95% percentile intervals."""
    return PatientBootstrap(labels, patients, resamples, seed).estimates(scores)


def _bin_records(labels: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, int]:
    """Three bins for each distinct positive score, from the top: negatives above it and below
    the one before, negatives tied with it, positives at it. Then the remaining negatives."""
    steps = np.unique(-scores[labels == 1])
    step = np.searchsorted(steps, -scores)
    tied = np.append(steps, np.nan)[step] == -scores
    return 3 * step + tied + labels, 3 * len(steps) + 1


def _metrics_of(counts: np.ndarray) -> np.ndarray:
    """AP and AUC, shaped (2, rows), of rows of bin counts."""
    above, tied, positives = (counts[:, offset:-1:3] for offset in range(3))
    found, false_alarms = positives.cumsum(axis=1), (above + tied).cumsum(axis=1)
    positive_count = positives.sum(axis=1)
    negative_count = counts.sum(axis=1) - positive_count
    precision = found / np.maximum(found + false_alarms, 1)
    misordered = (positives * (false_alarms - tied / 2)).sum(axis=1)
    with np.errstate(invalid="ignore"):
        ap = (positives * precision).sum(axis=1) / positive_count
        return np.stack([ap, 1 - misordered / (positive_count * negative_count)])
