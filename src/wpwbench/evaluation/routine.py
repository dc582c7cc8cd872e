"""The one evaluation that every detector gets, on every split."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from wpwbench.config.study import EvaluationSettings
from wpwbench.corpora.folds import patient_numbers
from wpwbench.learning.detector import FrozenDetector
from wpwbench.metrics.ranking import Estimate, ranking_estimates
from wpwbench.metrics.thresholds import best_f1_threshold, confusion
from wpwbench.provenance.tables import detector_columns

METRIC_COLUMNS = ["detector", "split", "selection", "metric", "value", "low", "high"]


def evaluate(
    scores: pd.DataFrame,
    split: str,
    selection: str,
    settings: EvaluationSettings,
    *,
    thresholds: Mapping[str, float] | None = None,
    fitted: Sequence[FrozenDetector] = (),
) -> pd.DataFrame:
    """Rows of metrics.csv for each detector in a score table, over the records that it scored.

    Held-out splits must be given the out-of-fold `thresholds`; without them each detector's is
    the best for F1 on `scores`. `fitted` adds the training gap and the spread over seeds.
    """
    rows = []
    for name in detector_columns(scores):
        scored = scores.dropna(subset=name)
        if scored.empty:
            continue
        labels, values = scored["label"].to_numpy(), scored[name].to_numpy()
        estimates = ranking_estimates(
            labels, values, patient_numbers(scored), settings.resamples, settings.seed
        )
        threshold = thresholds[name] if thresholds else best_f1_threshold(labels, values)
        counts = {"threshold": threshold} | confusion(labels, values >= threshold)
        estimates |= {metric: Estimate(value) for metric, value in counts.items()}
        for detector in fitted:
            if detector.name == name:
                estimates |= _training_estimates(detector, selection, estimates["ap"].value)
        rows += [
            (name, split, selection, metric, *vars(each).values())
            for metric, each in estimates.items()
        ]
    return pd.DataFrame(rows, columns=METRIC_COLUMNS)


def summarise(metrics: pd.DataFrame) -> dict[str, dict[str, str]]:
    """AP with its interval, by split and detector, as the log shows it."""
    summary: dict[str, dict[str, str]] = {}
    for row in metrics[metrics["metric"] == "ap"].itertuples():
        figures = summary.setdefault(f"{row.split}, {row.selection}", {})
        figures[row.detector] = f"{row.value:.3f} ({row.low:.3f} to {row.high:.3f})"
    return summary


def _training_estimates(
    detector: FrozenDetector, selection: str, oof_ap: float
) -> dict[str, Estimate]:
    training_ap, by_seed = detector.training_ap[selection], detector.oof_ap_by_seed[selection]
    return {
        "train_ap": Estimate(training_ap),
        "train_minus_oof_ap": Estimate(training_ap - oof_ap),
        "single_seed_ap": Estimate(float(np.mean(by_seed)), min(by_seed), max(by_seed)),
        "seed_ap_sd": Estimate(float(np.std(by_seed, ddof=1)) if len(by_seed) > 1 else np.nan),
    }
