"""Twelve tests of how the vote's errors differ from its successes, under one Holm correction."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from wpwbench.analyses.beat_descriptors import DESCRIPTORS, describe_beats
from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study
from wpwbench.config.delineation import M1_REPRESENTATIONS
from wpwbench.corpora.diagnoses import CONDUCTION_BLOCKS, QRS_ALTERING
from wpwbench.corpora.labels import has_any_code
from wpwbench.corpora.readers import ptbxl
from wpwbench.metrics.inference import holm
from wpwbench.provenance.tables import RECORD_COLUMNS

# Columns that other representations give, if the study has them.
MEASURED_ELSEWHERE = {
    "device_qrs_ms": (["m6"], "QRS_Dur_Global"),
    "delineated_qrs_ms": (M1_REPRESENTATIONS, "II_qrs_duration_ms"),
}
NO_DEVICE_TABLE = "the 12SL table is not among the study's inputs"
ALPHA = 0.05


def compare_medians(cases: pd.DataFrame, column: str) -> dict[str, Any]:
    """Mann-Whitney, between the missed and the detected positives."""
    missed, detected = (cases[column][cases["detected"] == side].dropna() for side in (0, 1))
    row = {"errors": len(missed), "successes": len(detected)}
    if cases[column].isna().all() and column == "device_qrs_ms":
        return row | {"not_run": NO_DEVICE_TABLE}
    if missed.empty or detected.empty:
        return row | {"not_run": "it needs both missed and detected cases with this measure"}
    p = stats.mannwhitneyu(missed, detected).pvalue
    return row | {"in_errors": missed.median(), "in_successes": detected.median(), "p": p}


def compare_shares(trait: np.ndarray, is_error: np.ndarray) -> dict[str, Any]:
    """Fisher's exact test."""
    errors, successes = trait[is_error], trait[~is_error]
    row: dict[str, Any] = {"errors": len(errors), "successes": len(successes)}
    if not (len(errors) and len(successes)):
        return row | {"not_run": "it needs both errors and successes in PTB-XL"}
    p = stats.fisher_exact([[each.sum(), (~each).sum()] for each in (errors, successes)]).pvalue
    return row | {"in_errors": errors.mean(), "in_successes": successes.mean(), "p": p}


def analyse(study: Study) -> Finding:
    cases = _describe_positives(study)
    records = study.development.assign(flagged=study.flagged)
    records = records[records["release"] == ptbxl.RELEASE]
    positives, negatives = (records[records["label"] == label] for label in (1, 0))
    missed, known = ~positives["flagged"].to_numpy(), positives["validated"].notna().to_numpy()
    shares = {
        "qrs_altering_diagnosis": (has_any_code(positives["diagnoses"], QRS_ALTERING), missed),
        "block_among_false_alarms": (
            has_any_code(negatives["diagnoses"], CONDUCTION_BLOCKS),
            negatives["flagged"].to_numpy(),
        ),
        "validated_by_a_person": ((positives["validated"] == 1).to_numpy()[known], missed[known]),
    }
    rows = [
        {"measure": name, "test": "Mann-Whitney"} | compare_medians(cases, name)
        for name in ("device_qrs_ms", *DESCRIPTORS)
    ] + [
        {"measure": name, "test": "Fisher"} | compare_shares(*each) for name, each in shares.items()
    ]
    columns = ["measure", "test", "errors", "successes", "in_errors", "in_successes", "p"]
    table = pd.DataFrame(rows).reindex(columns=[*columns, "holm_p", "not_run"])
    table["holm_p"] = holm(table["p"].to_numpy(float))
    survivors = table["measure"][table["holm_p"] < ALPHA]
    return Finding(
        table,
        decision=f"Of the {table['p'].count()} tests that were run, these survive correction: "
        f"{', '.join(survivors) or 'none'}.",
        rule="Errors are those of the nested vote at its best-F1 threshold. Mann-Whitney rows give "
        "medians, and Fisher rows shares in PTB-XL. A test that was not run still counts among the "
        "twelve. As published, records count as independent, though some share a patient.",
        details={"cases": cases},
    )


def _describe_positives(study: Study) -> pd.DataFrame:
    positives = study.development[study.development["label"] == 1]
    signals, rows = study.signals(), positives.index.to_numpy()
    cases = positives[RECORD_COLUMNS].assign(
        vote=study.oof()["vote"], detected=study.flagged.astype(int)
    )
    cases = cases.join(pd.DataFrame(map(describe_beats, signals[rows]), rows))
    for column, (representations, feature) in MEASURED_ELSEWHERE.items():
        cases[column] = np.nan
        for representation in sorted({*representations} & {*study.subjects("features")}):
            table = study.features(representation)
            if feature in table.names:
                cases[column] = table.matrix([feature])[rows, 0]
    return cases
