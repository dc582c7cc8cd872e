"""Whether a detector's scores on true negatives give away their corpus or device."""

import pandas as pd

from wpwbench.analyses.finding import Finding, NotRunError, columns_of, in_words
from wpwbench.analyses.study import Study
from wpwbench.config.analyses import GroupSettings
from wpwbench.provenance.tables import detector_columns

GROUP_ALONE = "group alone"


def analyse(study: Study, groups: GroupSettings) -> Finding:
    oof, rows = study.oof(), []
    for column in dict.fromkeys([groups.column, "corpus", "device"]):
        known = study.development[column].dropna()
        if known.nunique() < 2:
            continue
        named = groups.value if column == groups.column and groups.value in set(known) else None
        group = named or known[oof["label"][known.index] == 1].mode().get(0, known.iloc[0])
        records, member = oof.loc[known.index], (known == group).astype(int)
        described = {"column": column, "group": group}
        for name in detector_columns(oof):
            negatives = records.assign(label=member)[records["label"] == 0].dropna(subset=name)
            if negatives["label"].nunique() == 2:
                auc = study.bootstrap_of(negatives).estimates(negatives[name].to_numpy())["auc"]
                rows.append(described | {"predictor": name, "of": "group"} | columns_of(auc))
        auc = study.bootstrap_of(records).estimates(member.to_numpy(float))["auc"]
        rows.append(described | {"predictor": GROUP_ALONE, "of": "label"} | columns_of(auc))
    if not rows:
        raise NotRunError("it needs a second corpus or device")
    table = pd.DataFrame(rows)
    return Finding(
        table,
        decision="Among true negatives, the vote's AUC is "
        + "; ".join(
            f"{in_words(row)} for {row['column']} {row['group']}"
            for _, row in table[table["predictor"] == "vote"].iterrows()
        )
        + ".",
        rule="AUC of nested scores for one group against the rest: the configured one, or else "
        "the one with most positives. 0.5 means no trace of it. The last row of each is the AUC "
        "for the label that the group alone would give.",
    )
