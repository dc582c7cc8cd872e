"""The published search over the number of features and the tree settings."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from wpwbench.config.detectors import SweepSettings
from wpwbench.metrics.ranking import average_precision, ranking_estimates

# Depth, learning rate and rounds of the model that traces AP against the number of features.
LIGHT_MODEL = (2, 0.05, 100)
LIGHT_SHARE_OF_BEST = 0.95
AP_MARGIN = 0.01
INTERVAL_RESAMPLES = 1000


def candidates(settings: SweepSettings) -> pd.DataFrame:
    """Every model that the search fits. `max_features` is infinite for "all that survive"."""
    models = dict.fromkeys([LIGHT_MODEL, *settings.grid])
    return pd.DataFrame(
        [
            (count, *model, model == LIGHT_MODEL, model in settings.grid)
            for count in (*sorted(set(settings.feature_counts)), np.inf)
            for model in models
        ],
        columns=["max_features", "depth", "learning_rate", "rounds", "light", "in_grid"],
    )


@dataclass(frozen=True)
class Search:
    """`table` is `candidates` with `oof_ap` and `gap`; `winner` is one of its rows."""

    table: pd.DataFrame
    plateau_features: float
    winner: int


def search(
    settings: SweepSettings,
    scores: np.ndarray,
    training_aps: np.ndarray,
    labels: np.ndarray,
    patients: np.ndarray,
    seed: int,
) -> Search:
    """Choose from out-of-fold `scores`, shaped (candidates, records).

    Ties go to the higher out-of-fold AP, where the published search looked at fold 9.
    """
    table = candidates(settings)
    table["oof_ap"] = [average_precision(labels, each) for each in scores]
    table["gap"] = training_aps - table["oof_ap"]
    by_interval = settings.winner == "within_interval"

    def lower_bound(rows: pd.DataFrame) -> float:
        best = scores[rows["oof_ap"].idxmax()]
        estimate = ranking_estimates(labels, best, patients, INTERVAL_RESAMPLES, seed)["ap"]
        return min(estimate.low, estimate.value)

    light = table[table["light"]]
    enough = lower_bound(light) if by_interval else LIGHT_SHARE_OF_BEST * light["oof_ap"].max()
    plateau = light["max_features"][light["oof_ap"] >= enough].min()

    eligible = table[table["in_grid"]]
    if by_interval:
        counts = np.array(settings.feature_counts)
        nearest = [counts[np.abs(counts - share * plateau).argmin()] for share in (0.5, 1, 1.5)]
        eligible = eligible[eligible["max_features"].isin([*nearest, np.inf])]
    order = ["max_features"]
    if settings.max_gap is not None:
        # If every model overfits by more than the limit, those that overfit least remain.
        eligible = eligible[eligible["gap"] <= max(settings.max_gap, eligible["gap"].min())]
        order.append("depth")
    enough = lower_bound(eligible) if by_interval else eligible["oof_ap"].max() - AP_MARGIN
    close = eligible[eligible["oof_ap"] >= enough].sort_values(
        "oof_ap", ascending=False, kind="stable"
    )
    return Search(table, float(plateau), int(close.sort_values(order, kind="stable").index[0]))
