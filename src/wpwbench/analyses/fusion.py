"""The mean of calibrated scores in place of the mean of ranks."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from wpwbench.analyses.finding import Finding, in_words
from wpwbench.analyses.refitting import compare_variants
from wpwbench.analyses.study import Study
from wpwbench.learning.detector import SELECTIONS


def analyse(study: Study) -> Finding:
    tables = []
    for selection in SELECTIONS:
        oof = study.oof(selection).dropna(subset="vote")
        calibrated = [_calibrate(oof, name, selection) for name in study.vote.reference]
        variants = {
            "ranks": oof[["vote"]],
            "calibrated scores": pd.DataFrame({"vote": np.mean(calibrated, axis=0)}),
        }
        table = compare_variants(study.bootstrap_of(oof), variants).drop(columns="detector")
        table.insert(0, "selection", selection)
        tables.append(table)
    return Finding(
        pd.concat(tables),
        decision="Keep the rank vote, which was fixed beforehand. Calibrated scores change nested "
        f"AP by {in_words(tables[0].iloc[-1], 'difference')}.",
        rule="A logistic regression calibrates each member's raw score: for nested scores on the "
        "other seven folds, and for pooled ones on all eight, as published.",
    )


def _calibrate(oof: pd.DataFrame, name: str, selection: str) -> np.ndarray:
    model, scores, labels = LogisticRegression(), oof[[name]], oof["label"]
    if selection == "pooled":
        return model.fit(scores, labels).predict_proba(scores)[:, 1]
    return cross_val_predict(
        model, scores, labels, groups=oof["fold"], cv=LeaveOneGroupOut(), method="predict_proba"
    )[:, 1]
