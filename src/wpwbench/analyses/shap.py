"""Each final model's mean absolute SHAP value, by family of features, by lead and by feature."""

import re

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Finding, NotRunError
from wpwbench.analyses.study import Study
from wpwbench.ecg.canonical import lead_of_feature
from wpwbench.learning.detector import FrozenDetector
from wpwbench.learning.learners import trees

# A feature belongs to the first family whose pattern is in its name.
FAMILIES = {
    "m1": {
        "between beats": r"(slope|area|amplitude|_r)_(sd|cv)",
        "upstroke": r"upstroke_.*(slope|acceleration|chord|velocity|first_third)",
        "upstroke shape": r"upstroke_",
        "QRS spectrum": r"qrs_.*_hz",
        "ST-T": r"_j_|_t_(area|width|share)",
        "amplitudes": r"_[rt]_|qrs_(minimum|onset_level)",
        "conventional intervals": "",
    },
    "m2": {
        "spectrum": r"power|spectral",
        "Hjorth": r"hjorth",
        "autocorrelation": r"autocorrelation",
        "time asymmetry": r"increment|_rise_|rising",
        "permutation entropy": r"permutation",
        "distribution": "",
    },
    "m3": {
        "onset polarity": r"onset_sign",
        "onset-weighted": r"onset_power",
        "QRS-weighted": r"_qrs_",
        "skewness": r"skewness",
        "Hjorth complexity": r"complexity",
        "Hjorth mobility": r"mobility",
        "band correlations": r"correlation",
        "other band statistics": "",
    },
    "m4": {
        "between beats": r"variability",
        "onset slur": r"_slur_",
        "other onset windows": r"m100_to_m40|m80_to_m20|m60_to_m10",
        "PR zone and P timing": r"m120_to_m40|p_peak",
        "upstroke zone": r"m40_to_0",
        "waveform samples": r"_at_",
        "other zones": "",
    },
    "m5": {
        "between beats": r"between_beat",
        "loop points": r"_point_",
        "early vectors and path": r"_mean_\d+_to_\d+_ms_|path_length",
        "integrals": r"integral",
        "initial directions": r"_at_\d+_ms_(?!octant)|rotation",
        "lead pairs": r"lag|correlation|rms_ratio",
        "whole loop": r"kors|dower",
        "leads and axis": "",
    },
}
FEATURES_LISTED = 10


def family_of(representation: str, feature: str) -> str:
    families = FAMILIES.get(representation, {"all features": ""})
    return next(family for family, pattern in families.items() if re.search(pattern, feature))


def analyse(study: Study) -> Finding:
    tables = []
    for name in study.subjects("train"):
        detector = FrozenDetector.read(study.folder(f"train-{name}") / "detector.json")
        inputs = study.features(detector.representation).matrix(detector.features)
        sizes = np.zeros(len(detector.features))
        for booster in (b for path in detector.models for b in trees.boosters(path.read_bytes())):
            values = booster.predict(inputs[study.development.index], pred_contrib=True)
            sizes += np.abs(np.asarray(values)[:, :-1]).mean(axis=0)
        if not sizes.any():
            continue
        shares = pd.Series(sizes / sizes.sum(), detector.features)
        summaries = {
            "family": shares.groupby([family_of(detector.representation, f) for f in shares.index]),
            "lead": shares.groupby([_lead_of(feature) for feature in shares.index]),
            "feature": shares.nlargest(FEATURES_LISTED).groupby(level=0),
        }
        for by, groups in summaries.items():
            totals = groups.sum().sort_values(ascending=False, kind="stable")
            part = {"detector": name, "by": by, "name": totals.index, "value": totals.to_numpy()}
            tables.append(pd.DataFrame(part))
    if not tables:
        raise NotRunError("no final model uses any feature")
    table = pd.concat(tables)
    leading = table[table["by"] == "family"].groupby("detector").head(1)
    return Finding(
        table,
        decision="The leading families are "
        + "; ".join(f"{row.detector} {row.name} ({row.value:.0%})" for row in leading.itertuples())
        + ".",
        rule="Tree SHAP of the final fit over folds 1-8, as a share of the total mean absolute "
        "value. Nearly all those records are negatives, so this is mostly what rules WPW out.",
    )


def _lead_of(feature: str) -> str:
    return lead_of_feature(feature) or "several leads"
