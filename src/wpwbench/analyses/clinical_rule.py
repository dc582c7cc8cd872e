"""The textbook rule, short PR and wide QRS, on M1's intervals."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Finding, columns_of, in_words
from wpwbench.analyses.study import Study
from wpwbench.metrics.inference import proportion
from wpwbench.metrics.thresholds import confusion

SHORT_PR_MS = WIDE_QRS_MS = 120
IN_LEAD_II = ["II_pr_interval_ms", "II_qrs_duration_ms"]


def judge_rule(
    study: Study, pr_ms: np.ndarray, qrs_ms: np.ndarray
) -> tuple[pd.DataFrame, dict[str, int]]:
    """Estimates and counts, from the intervals of the development records."""
    records = study.development
    counts = confusion(records["label"].to_numpy(), (pr_ms < SHORT_PR_MS) & (qrs_ms > WIDE_QRS_MS))
    tp, fp, fn, tn = (int(counts[cell]) for cell in ("tp", "fp", "fn", "tn"))
    estimates = {
        "sensitivity": proportion(tp, tp + fn),
        "specificity": proportion(tn, tn + fp),
        "precision": proportion(tp, tp + fp),
    }
    for name, suspicion in (("auc_of_qrs_duration", qrs_ms), ("auc_of_short_pr", -pr_ms)):
        known = ~np.isnan(suspicion)
        estimates[name] = study.bootstrap_of(records[known]).estimates(suspicion[known])["auc"]
    table = pd.DataFrame({"measure": name} | columns_of(each) for name, each in estimates.items())
    missing = int(np.isnan(pr_ms + qrs_ms).sum())
    return table, {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "an_interval_missing": missing}


def analyse(study: Study) -> Finding:
    intervals = study.features(study.subjects("features")[0]).matrix(IN_LEAD_II)
    table, counts = judge_rule(study, *intervals[study.development.index].T)
    return Finding(
        table,
        decision=f"The rule has sensitivity {in_words(table.iloc[0])} and specificity "
        f"{in_words(table.iloc[1])}.",
        rule=f"Flag PR under {SHORT_PR_MS} ms with QRS over {WIDE_QRS_MS} ms, as delineated in "
        "lead II. A record with either missing is not flagged. Shares have Wilson intervals.",
        facts={"counts": counts},
    )
