"""Choosing a threshold, and counting what it flags. A score at the threshold is flagged."""

import numpy as np


def best_f1_threshold(labels: np.ndarray, scores: np.ndarray) -> float:
    """The score that maximises F1; of equals, the highest."""
    thresholds, flagged, found = _cumulative_counts(labels, scores)
    return float(thresholds[np.argmax(2 * found / (flagged + labels.sum()))])


def lowest_threshold_for(precision: float, labels: np.ndarray, scores: np.ndarray) -> float:
    """The lowest score at which precision meets the target; infinity if it never does."""
    thresholds, flagged, found = _cumulative_counts(labels, scores)
    return float(thresholds[found / flagged >= precision].min(initial=np.inf))


def confusion(labels: np.ndarray, flagged: np.ndarray) -> dict[str, float]:
    tn, fp, fn, tp = map(int, np.bincount(2 * labels + flagged, minlength=4))
    rates = {"precision": (tp, tp + fp), "recall": (tp, tp + fn), "f1": (2 * tp, 2 * tp + fp + fn)}
    return {"tp": tp, "fp": fp, "fn": fn, "tn": tn} | {
        name: part / whole if whole else np.nan for name, (part, whole) in rates.items()
    }


def _cumulative_counts(labels: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, ...]:
    """Distinct scores from the top, and the records and positives at or above each."""
    negated, place = np.unique(-scores, return_inverse=True)
    return -negated, np.bincount(place).cumsum(), np.bincount(place, labels).cumsum()
