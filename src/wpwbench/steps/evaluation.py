"""Evaluating the frozen scores of folds 1-9."""

from pathlib import Path

import pandas as pd

from wpwbench.config.study import EvaluationSettings
from wpwbench.evaluation.routine import evaluate, summarise
from wpwbench.learning.detector import read_detectors
from wpwbench.learning.vote import FrozenVote
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import read_table, write_table


def evaluate_development(
    oof: Path,
    oof_pooled: Path,
    validation: Path,
    detectors: list[Path],
    vote: Path,
    evaluation: EvaluationSettings,
    metrics: Path,
    entry: Entry,
) -> None:
    fitted, thresholds = read_detectors(detectors), FrozenVote.read(vote).thresholds
    table = pd.concat(
        [
            evaluate(read_table(oof), "oof", "nested", evaluation, fitted=fitted),
            evaluate(read_table(oof_pooled), "oof", "pooled", evaluation, fitted=fitted),
            evaluate(
                read_table(validation), "validation", "nested", evaluation, thresholds=thresholds
            ),
        ]
    )
    write_table(metrics, table, simulated=entry.simulated)
    entry.write(
        decision="The headline is nested out-of-fold AP. Pooled AP selects features on the folds "
        "that it scores, as the published study did.",
        rule="95% percentile intervals resample patients, those with a positive record apart "
        "from the rest. Counts are at the threshold that maximises out-of-fold F1.",
        ap=summarise(table),
        results=[metrics],
    )
