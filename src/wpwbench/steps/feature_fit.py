"""Training a detector on selected features, on one set of folds with one seed."""

from pathlib import Path
from typing import Any

import pandas as pd

from wpwbench.config.detectors import LEARNER_SETTINGS
from wpwbench.config.folds import FINAL_FIT
from wpwbench.corpora.records import read_records
from wpwbench.learning.cross_validation import fit_and_score, save_fit
from wpwbench.learning.fitting import Fitted, learner_module
from wpwbench.provenance.files import read_json
from wpwbench.representations.table import FeatureTable


def fit_on_features(
    labels: Path,
    features: list[Path],
    description: Path,
    ranking: Path,
    max_features: int | None,
    learner: str,
    learner_settings: dict[str, Any],
    fit: str,
    seed: int,
    model: Path,
    scores: Path,
    facts: Path,
) -> None:
    """Fit with the features chosen inside this fit's folds, and with those chosen on all eight."""
    records, table = read_records([labels]), FeatureTable(features, description)
    settings, rankings = LEARNER_SETTINGS[learner](**learner_settings), read_json(ranking)
    outcomes = {}
    for chosen_on in dict.fromkeys((fit, FINAL_FIT)) if table.names else ():
        inputs = table.matrix(rankings[chosen_on][:max_features])
        outcomes[chosen_on] = fit_and_score(
            learner_module(learner), inputs, table.covered(records), fit, settings, seed
        )
    not_run = (Fitted(b"", {}), pd.Series(dtype=float))
    nested, pooled = outcomes.get(fit, not_run), outcomes.get(FINAL_FIT, not_run)
    save_fit(nested[0], [nested[1], pooled[1]], records, model, scores, facts)
