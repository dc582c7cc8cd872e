"""AP within each corpus, device, age band and sex."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Finding, columns_of
from wpwbench.analyses.study import Study
from wpwbench.provenance.tables import detector_columns

AGE_BANDS = {"under 40": 40, "40 to 59": 60, "60 and over": np.inf}
# With fewer, resampling them says little, and one patient's records decide the AP.
MIN_POSITIVE_PATIENTS = 3


def analyse(study: Study) -> Finding:
    records, oof, rows = study.development, study.oof(), []
    edges = [-np.inf, *AGE_BANDS.values()]
    ages = pd.cut(records["age_years"], edges, right=False, labels=list(AGE_BANDS))
    columns = {name: records[name] for name in ("corpus", "device", "sex")} | {"age": ages}
    commonest = records["device"][records["label"] == 1].mode()
    if len(commonest) and records["device"].nunique() > 2:
        others = records["device"].notna() & (records["device"] != commonest[0])
        columns["other devices"] = pd.Series(f"not {commonest[0]}", records.index).where(others)
    for column, membership in columns.items():
        for group, members in oof.groupby(membership, observed=True):
            positives = members[members["label"] == 1]
            described = {"column": column, "group": group, "records": len(members)}
            described["positives"] = len(positives)
            if positives["patient_id"].nunique() < MIN_POSITIVE_PATIENTS:
                rows.append(described | {"detector": "vote", "not_run": "too few positives"})
                continue
            whole = study.bootstrap_of(members)
            for name in detector_columns(oof):
                scored = members.dropna(subset=name)
                if scored["label"].any():
                    bootstrap = whole if len(scored) == len(members) else study.bootstrap_of(scored)
                    ap, auc = bootstrap.estimates(scored[name].to_numpy()).values()
                    rows.append(
                        described | {"detector": name} | columns_of(ap) | columns_of(auc, "auc")
                    )
    table = pd.DataFrame(rows)
    votes = table.loc[table["detector"] == "vote", "value"]
    return Finding(
        table,
        decision=f"The vote's AP runs from {votes.min():.3f} to {votes.max():.3f} over "
        f"{votes.count()} subgroups.",
        rule=f"Nested scores, in subgroups with {MIN_POSITIVE_PATIENTS} positive patients or more. "
        "AP rises with prevalence, so AUC is beside it. A masked or unknown age is in no band.",
    )
