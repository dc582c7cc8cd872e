"""How many features each criterion of the gate leaves."""

import pandas as pd

from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study


def analyse(study: Study) -> Finding:
    rows = []
    for detector in study.subjects("gate"):
        for step, left in study.entries[f"gate-{detector}"]["features_left"].items():
            nested = [int(count) for count in left["nested"].split()]
            rows.append((detector, step, left["pooled"], min(nested), max(nested)))
    table = pd.DataFrame(
        rows, columns=["detector", "step", "pooled", "nested_least", "nested_most"]
    )
    counts = table.groupby("detector")["pooled"]
    return Finding(
        table,
        decision=f"The gates keep {counts.last().sum():,} of {counts.first().sum():,} features.",
        rule="Counts after each criterion, on all eight folds and over the eight nested fits.",
    )
