"""Average precision and ROC AUC, with intervals that resample patients.

Both depend only on how many records of each class lie at, and between, the positives' scores.
With rare positives that is a short vector, so a resample costs one sparse product and no sort.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

RANKING_METRICS = ("ap", "auc")


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float = np.nan
    high: float = np.nan


def average_precision(labels: np.ndarray, scores: np.ndarray) -> float:
    """As scikit-learn defines it: tied scores form one step. NaN with no positives."""
    bins, bin_count = _bin_records(labels, scores)
    return float(_metrics_of(np.bincount(bins, minlength=bin_count)[None])[0, 0])


def ranking_estimates(
    labels: np.ndarray, scores: np.ndarray, patients: np.ndarray, resamples: int, seed: int
) -> dict[str, Estimate]:
    """AP and AUC with 95% percentile intervals.

    Patients with a positive record and the others are resampled apart. The draws depend on the
    labels, patients and seed only, so detectors' resamples are paired.
    """
    bins, bin_count = _bin_records(labels, scores)
    _, patients = np.unique(patients, return_inverse=True)
    records_in_bin = sparse.csr_array(
        (np.ones(len(bins), np.int64), (bins, patients)), shape=(bin_count, patients.max() + 1)
    )
    has_positive = np.bincount(patients, labels) > 0
    generator = np.random.default_rng(seed)
    counts = np.zeros((resamples, bin_count), np.int64)
    for members in (has_positive, ~has_positive):
        stratum, size = records_in_bin[:, members], int(members.sum())
        for resample in counts if size else ():
            resample += stratum @ np.bincount(generator.integers(size, size=size), minlength=size)
    values = _metrics_of(np.bincount(bins, minlength=bin_count)[None])[:, 0]
    lows, highs = np.percentile(_metrics_of(counts), [2.5, 97.5], axis=1)
    return {
        name: Estimate(*map(float, estimate))
        for name, *estimate in zip(RANKING_METRICS, values, lows, highs, strict=True)
    }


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
