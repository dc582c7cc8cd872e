"""The suspicion levels of records from hospitals that took no part in development."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Finding, columns_of
from wpwbench.analyses.study import Study
from wpwbench.corpora.diagnoses import CONDUCTION_BLOCKS
from wpwbench.corpora.labels import has_any_code
from wpwbench.corpora.records import read_records
from wpwbench.learning.vote import LOWEST_LEVEL
from wpwbench.metrics.inference import proportion
from wpwbench.provenance.tables import read_table

ALARM = "high or above"


def analyse(study: Study) -> Finding:
    folders = [study.folder(f"catalogue-{name}") for name in study.subjects("catalogue")]
    records = read_records([folder / "catalogue.csv" for folder in folders])
    scores = read_table(study.folder("external") / "external_scores.csv")
    votes = scores["vote"].to_numpy()
    scored, levels = ~np.isnan(votes), study.vote.levels(votes)
    bands = {name: levels == name for name in (LOWEST_LEVEL, *study.vote.level_starts)}
    bands[ALARM] = votes >= study.vote.level_starts["high"]
    subsets = {
        "all": scored,
        **{name: scores["corpus"] == name for name in scores["corpus"].unique()},
        "conduction block": has_any_code(records["diagnoses"], CONDUCTION_BLOCKS),
        "positive": scores["label"] == 1,
    }
    table = pd.DataFrame(
        {"records": name, "level": level, "count": (inside & members).sum()}
        | {"of": (scored & members).sum()}
        | columns_of(proportion((inside & members).sum(), (scored & members).sum()))
        for name, members in subsets.items()
        for level, inside in bands.items()
    )
    return Finding(
        table,
        decision=f"{bands[ALARM].sum()} of {scored.sum():,} external records reach high or above. "
        f"Positives among all of them: {scores['label'].sum()}.",
        rule="The frozen vote and levels. With few or no positives, this checks false alarms and "
        "says nothing of sensitivity. Shares have Wilson intervals.",
        facts={"unreadable_and_left_out": int((~scored).sum())},
    )
