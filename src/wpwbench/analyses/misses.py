"""The vote's misses by likely cause, and their heart rate within each group."""

import contextlib

import numpy as np
import pandas as pd

from wpwbench.analyses.errors import compare_medians
from wpwbench.analyses.false_alarms import list_cases
from wpwbench.analyses.finding import Finding, NotRunError, columns_of
from wpwbench.analyses.groups import two_groups
from wpwbench.analyses.study import Study
from wpwbench.config.analyses import GroupSettings
from wpwbench.corpora.diagnoses import QRS_ALTERING
from wpwbench.corpora.labels import has_any_code
from wpwbench.metrics.inference import proportion

UNKNOWN = "validation not recorded"
CAUSES = ("not validated", "validated, with a QRS-altering diagnosis", "validated, with none")


def analyse(study: Study, groups: GroupSettings) -> Finding:
    positives = study.development[study.development["label"] == 1]
    missed, validated = ~study.flagged[positives.index], positives["validated"]
    reasons = [validated.isna(), validated == 0, has_any_code(positives["diagnoses"], QRS_ALTERING)]
    causes = pd.Series(np.select(reasons, [UNKNOWN, *CAUSES[:2]], CAUSES[2]), positives.index)
    known = causes != UNKNOWN
    table = pd.DataFrame(
        {"cause": cause, "misses": (missed & (causes == cause)).sum()}
        | {"of": (missed & known).sum()}
        | columns_of(proportion((missed & (causes == cause)).sum(), (missed & known).sum()))
        | {"share_of_detections": (causes[~missed & known] == cause).mean()}
        for cause in CAUSES
    )

    cases = study.table("errors", "cases").set_axis(positives.index)
    subsets = {"pooled": cases}
    with contextlib.suppress(NotRunError):
        subsets |= dict(iter(cases.groupby(two_groups(study.development, groups), observed=True)))
    rates = [{"group": name} | compare_medians(c, "heart_rate_bpm") for name, c in subsets.items()]
    return Finding(
        table,
        decision=f"The vote misses {missed.sum()} of {len(positives)} positives; "
        f"{table['misses'][0]} of those have a label that no person validated.",
        rule="Causes are exclusive, in the order listed, and need a corpus that records "
        "validation. A cause explains misses only if it is rarer among detections.",
        details={
            "cases": list_cases(study, positives[missed]).assign(cause=causes[missed]),
            "heart_rate": pd.DataFrame(rates),
        },
    )
