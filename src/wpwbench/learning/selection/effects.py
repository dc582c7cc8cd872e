"""Cohen's d and its bootstrap for many training sets, from sums that are taken fold by fold.

*Moments* are a count, a sum and a sum of squares, along the first axis. A fold's moments read
that fold's labels alone, so a training set that leaves the fold out has seen none of them.
"""

from collections.abc import Sequence

import numpy as np

from wpwbench.compiled import kernel


def cohens_d(positives: np.ndarray, negatives: np.ndarray) -> np.ndarray:
    """The difference of means over the SD pooled with weights n - 1; NaN if undefined."""
    with np.errstate(divide="ignore", invalid="ignore"):
        means = [total / count for count, total, _ in (positives, negatives)]
        scatter = positives[2] - positives[1] * means[0] + negatives[2] - negatives[1] * means[1]
        variance = np.maximum(scatter, 0) / (positives[0] + negatives[0] - 2)
        return (means[0] - means[1]) / np.sqrt(variance)


def moments_by_cell(values: np.ndarray, cells: np.ndarray, cell_count: int) -> np.ndarray:
    """Moments shaped (3, cells, features), of (features, records) with each record in one cell."""
    moments = np.zeros((len(values), cell_count, 3))
    _accumulate(values, cells, moments)
    return moments.T


class EffectBootstrap:
    """Resamples of d, each class on its own.

    Positives are resampled over the whole training set. Negatives are resampled within each fold,
    which makes no practical difference with thousands a fold, and lets training sets share them.
    It takes `values` over, and rescales them in place.
    """

    def __init__(
        self, values: np.ndarray, labels: np.ndarray, folds: np.ndarray, resamples: int, seed: int
    ) -> None:
        _standardise(values)
        self._values = values
        self._labels, self._folds, self._resamples, self._seed = labels, folds, resamples, seed
        self._negatives: dict[int, np.ndarray] = {}

    def effects(self, training_folds: Sequence[int]) -> np.ndarray:
        """d shaped (resamples, features)."""
        for fold in set(training_folds) - self._negatives.keys():
            self._negatives[fold] = self._resample(
                (self._folds == fold) & (self._labels == 0), fold
            )
        positives = self._resample(np.isin(self._folds, training_folds) & (self._labels == 1), 0)
        negatives = sum(self._negatives[fold].astype(float) for fold in training_folds)
        return cohens_d(positives.astype(float), np.asarray(negatives))

    def _resample(self, members: np.ndarray, stream: int) -> np.ndarray:
        values = self._values.take(np.flatnonzero(members), axis=1).T
        generator = np.random.default_rng([self._seed, stream])
        weights = np.empty((self._resamples, len(values)), np.float32)
        for row in weights if len(values) else ():
            row[:] = np.bincount(generator.integers(len(row), size=len(row)), minlength=len(row))
        missing = np.isnan(values)
        values[missing] = 0
        incomplete = missing.any(axis=1)
        counts = len(values) - weights[:, incomplete] @ missing[incomplete].astype(np.float32)
        return np.stack([counts, weights @ values, weights @ np.square(values)])


def _standardise(values: np.ndarray) -> None:
    """A shift and scale change no d, and keep single-precision sums of squares exact enough."""
    for row in values:
        known = row[~np.isnan(row)]
        low, middle, high = np.sort(known)[[0, len(known) // 2, -1]].astype(float)
        row[:] = (row - middle) / (high - low)


@kernel
def _accumulate(values: np.ndarray, cells: np.ndarray, moments: np.ndarray) -> None:
    for feature in range(len(values)):
        # Measuring from one of the values keeps a constant feature's variance exactly zero.
        origin = np.nan
        for record in range(len(cells)):
            value = np.float64(values[feature, record])
            if not np.isnan(value):
                if np.isnan(origin):
                    origin = value
                moments[feature, cells[record], 0] += 1
                moments[feature, cells[record], 1] += value - origin
                moments[feature, cells[record], 2] += (value - origin) ** 2
