"""Intervals and p-values beyond those of AP and AUC."""

import numpy as np
from scipy import stats

from wpwbench.config.study import EvaluationSettings
from wpwbench.metrics.ranking import Estimate


def holm(p_values: np.ndarray) -> np.ndarray:
    """Holm's adjustment. A test that was not run is NaN, and still counts in the family."""
    order = np.argsort(p_values, kind="stable")
    scaled = p_values[order] * np.arange(len(order), 0, -1)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum(np.maximum.accumulate(scaled), 1)
    return adjusted


def permutation_p(observed: float, shuffled: np.ndarray) -> float:
    """One-sided, with the observed labels counted among the permutations."""
    return float((1 + (shuffled >= observed).sum()) / (1 + len(shuffled)))


def proportion(count: int, total: int) -> Estimate:
    """With Wilson's 95% interval."""
    if not total:
        return Estimate(np.nan)
    interval = stats.binomtest(int(count), int(total)).proportion_ci(method="wilson")
    return Estimate(count / total, *interval)


def mean_over_seeds(values: np.ndarray, settings: EvaluationSettings) -> Estimate:
    """The mean over rows, which are seeds, with an interval that resamples them.

    `values` has one column; or a value and then its patient resamples, in which case each of
    those meets its own draw of seeds. Seeds with NaN are left out.
    """
    values = values[~np.isnan(values[:, 0])]
    if not len(values):
        return Estimate(np.nan)
    values = np.broadcast_to(values, (len(values), 1 + settings.resamples))
    draws = np.random.default_rng(settings.seed).integers(len(values), size=values.shape)
    draws[:, 0] = np.arange(len(values))
    return Estimate.of(np.take_along_axis(values, draws, axis=0).mean(axis=0))
