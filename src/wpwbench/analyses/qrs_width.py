"""QRS width of detected and missed positives, by the instrument that measured it."""

import numpy as np
import pandas as pd

from wpwbench.analyses.errors import compare_medians
from wpwbench.analyses.finding import Finding, columns_of
from wpwbench.analyses.study import Study
from wpwbench.metrics.ranking import Estimate

INSTRUMENTS = {
    "device": "device_qrs_ms",
    "slope proxy": "qrs_proxy_ms",
    "delineator": "delineated_qrs_ms",
}
RENAMED = {
    "errors": "missed",
    "successes": "detected",
    "in_errors": "missed_median_ms",
    "in_successes": "detected_median_ms",
}


def analyse(study: Study) -> Finding:
    cases = study.table("errors", "cases")
    # The same records for every instrument, and only one corpus has the device's.
    if cases["device_qrs_ms"].notna().any():
        cases = cases[cases["device_qrs_ms"].notna()]
    table = pd.DataFrame(
        {"instrument": instrument}
        | compare_medians(cases, column)
        | columns_of(median_gap(cases.dropna(subset=column), column, study))
        for instrument, column in INSTRUMENTS.items()
    ).rename(columns=RENAMED)
    gaps = table.dropna(subset="value")
    return Finding(
        table,
        decision="Detected minus missed median width: "
        + ("; ".join(f"{r.instrument} {r.value:+.0f} ms" for r in gaps.itertuples()) or "unknown")
        + ".",
        rule="Pre-excitation widens the QRS, so a sound instrument gives a positive gap. Intervals "
        "resample patients. The p-values are not corrected.",
    )


def median_gap(cases: pd.DataFrame, column: str, study: Study) -> Estimate:
    if cases["detected"].nunique() < 2:
        return Estimate(np.nan)
    widths_ms, detected = cases[column].to_numpy(), cases["detected"].to_numpy(bool)
    patients = list(cases.groupby(["corpus", "patient_id"]).indices.values())
    generator = np.random.default_rng(study.evaluation.seed)
    draws = generator.integers(len(patients), size=(study.evaluation.resamples, len(patients)))
    gaps_ms = []
    for draw in (range(len(patients)), *draws):
        rows = np.concatenate([patients[patient] for patient in draw])
        found, lost = widths_ms[rows[detected[rows]]], widths_ms[rows[~detected[rows]]]
        if len(found) and len(lost):
            gaps_ms.append(np.median(found) - np.median(lost))
    return Estimate.of(np.array(gaps_ms))
