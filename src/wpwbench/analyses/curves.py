"""The corners of each detector's precision-recall and ROC curves."""

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve

from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study
from wpwbench.provenance.tables import detector_columns


def analyse(study: Study) -> Finding:
    oof, curves = study.oof(), []
    for name in detector_columns(oof):
        scored = oof.dropna(subset=name)
        false_rate, recall, thresholds = roc_curve(
            scored["label"], scored[name], drop_intermediate=False
        )
        found, false_alarms = (
            recall * scored["label"].sum(),
            false_rate * (1 - scored["label"]).sum(),
        )
        curve = pd.DataFrame({"detector": name, "threshold": thresholds, "recall": recall})
        curve["precision"] = found / np.maximum(found + false_alarms, 1)
        curve["false_positive_rate"] = false_rate
        curves.append(curve[np.diff(recall, prepend=0) > 0])
    return Finding(
        pd.concat(curves),
        decision="Trace the curves from the nested out-of-fold scores.",
        rule="One row for each score at which recall rises. AP is the area under those steps.",
    )
