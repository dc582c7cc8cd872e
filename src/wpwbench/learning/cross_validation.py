"""One fit of a leave-one-fold-out cross-validation."""

from pathlib import Path
from types import ModuleType

import numpy as np
import pandas as pd

from wpwbench.config.base import Settings
from wpwbench.config.folds import FINAL_FIT, VALIDATION_FOLD
from wpwbench.learning.fitting import Fitted, Inputs, TrainingSet
from wpwbench.provenance.arrays import write_array
from wpwbench.provenance.files import write_bytes, write_json


def fit_and_score(
    learner: ModuleType,
    inputs: Inputs,
    records: pd.DataFrame,
    fit: str,
    settings: Settings,
    seed: int,
) -> tuple[Fitted, pd.Series]:
    """Fit on the folds of `fit`, and score folds 1-8. Only the final fit scores fold 9."""
    fitted = learner.fit(inputs, TrainingSet.of(records, fit), settings, seed)
    rows = records.index[(records["fold"] != VALIDATION_FOLD) | (fit == FINAL_FIT)]
    return fitted, pd.Series(learner.predict(fitted.model, inputs, rows.to_numpy(), settings), rows)


def save_fit(
    fitted: Fitted,
    nested_and_pooled: list[pd.Series],
    records: pd.DataFrame,
    model: Path,
    scores: Path,
    facts: Path,
) -> None:
    write_bytes(model, fitted.model)
    write_array(scores, np.stack([each.reindex(records.index) for each in nested_and_pooled]))
    write_json(facts, fitted.facts)
