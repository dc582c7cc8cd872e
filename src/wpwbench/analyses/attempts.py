"""The five published attempts to beat the vote, each with a paired interval."""

from typing import Any

import pandas as pd

from wpwbench.analyses.finding import Finding, columns_of
from wpwbench.analyses.refitting import with_vote
from wpwbench.analyses.study import Study
from wpwbench.learning.detector import SELECTIONS
from wpwbench.metrics.ranking import Estimate

# The column of scores that each one tries, and the one that it must beat.
ATTEMPTS = {
    "add M5 to the vote": ("vote_with_m5", "vote"),
    "feature union": ("union", "vote"),
    "union with intervals": ("union_with_intervals", "vote"),
    "M7 against M3": ("m7", "m3"),
}


def analyse(study: Study) -> Finding:
    rows: list[dict[str, Any]] = []
    for selection in SELECTIONS:
        scores = _all_scores(study, selection)
        for attempt, pair in ATTEMPTS.items():
            row = {"attempt": attempt, "selection": selection}
            if absent := [name for name in pair if name not in scores]:
                rows.append(row | {"not_run": f"the study has no {absent[0]}"})
                continue
            scored = scores.dropna(subset=list(pair))
            difference = study.bootstrap_of(scored).ap_difference(*scored[list(pair)].to_numpy().T)
            rows.append(row | columns_of(difference))
    row = {"attempt": "masked pretraining", "selection": "none"}
    if reason := study.why_not_run("pretraining"):
        rows.append(row | {"not_run": reason})
    else:
        arm = study.table("pretraining").set_index("arm").loc["fine_tuned"]
        rows.append(row | columns_of(Estimate(*arm.filter(like="difference"))))
    table = pd.DataFrame(rows)
    judged = table[table["selection"] != "pooled"].dropna(subset="value")
    gaining = judged["attempt"][judged["low"] > 0]
    return Finding(
        table,
        decision=f"Of the {len(judged)} attempts that were run, these gain AP with an interval "
        f"above zero and no pooled selection: {', '.join(gaining) or 'none'}.",
        rule="The difference in out-of-fold AP, paired over patient resamples. Pretraining is set "
        "against the same network from scratch, on folds 1-4.",
    )


def _all_scores(study: Study, selection: str) -> pd.DataFrame:
    scores = study.oof(selection)
    if "m5" in scores:
        members = list(dict.fromkeys([*study.vote.reference, "m5"]))
        scores["vote_with_m5"] = with_vote(scores[members])["vote"]
    if study.why_not_run("unions"):
        return scores
    unions = study.table("unions", "scores" if selection == "nested" else "scores_pooled")
    return scores.join(unions.set_axis(scores.index)[unions.columns.difference(scores.columns)])
