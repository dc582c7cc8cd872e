"""What each suspicion level costs in tracings to read, and what it finds."""

import pandas as pd

from wpwbench.analyses.finding import Finding, columns_of
from wpwbench.analyses.study import Study
from wpwbench.metrics.inference import proportion
from wpwbench.provenance.tables import read_table


def analyse(study: Study) -> Finding:
    rows = []
    for level in read_table(study.folder("vote") / "levels.csv").itertuples():
        flagged = level.tp + level.fp
        share = proportion(flagged, flagged + level.fn + level.tn)
        rows.append(
            {"level": level.level, "split": level.split, "flagged": flagged, "found": level.tp}
            | {name: 1000 * each for name, each in columns_of(share).items()}
            | columns_of(proportion(level.tp, level.tp + level.fn), "recall")
            | columns_of(proportion(level.tp, flagged), "precision")
        )
    table = pd.DataFrame(rows).sort_values("split", kind="stable")
    high = table.set_index(["split", "level"]).loc["oof", "high"]
    return Finding(
        table,
        decision=f"Reading high and above costs {high['value']:.1f} reviews per 1,000 records and "
        f"finds {high['recall']:.0%} of the positives.",
        rule="The value is reviews per 1,000 at a level or above. Each fold is judged by levels "
        "that the other folds set. Wilson intervals count records as independent.",
    )
