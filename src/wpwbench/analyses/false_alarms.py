"""What the vote's false alarms were diagnosed with."""

import pandas as pd

from wpwbench.analyses.finding import Finding, columns_of
from wpwbench.analyses.study import Study
from wpwbench.config.study import LabelRule
from wpwbench.corpora.diagnoses import CONDUCTION_BLOCKS, name_diagnoses
from wpwbench.corpora.labels import apply_label_rule, has_any_code
from wpwbench.metrics.inference import proportion

PRE_EXCITATION = "doubtful WPW or pre-excitation"


def analyse(study: Study, label_rule: LabelRule) -> Finding:
    negatives = study.development[study.development["label"] == 0]
    diagnoses, flagged = negatives["diagnoses"], study.flagged[negatives.index].to_numpy()
    traits = {
        PRE_EXCITATION: apply_label_rule(diagnoses, label_rule).astype(bool),
        "conduction block": has_any_code(diagnoses, CONDUCTION_BLOCKS),
        "premature ventricular beats": has_any_code(diagnoses, ["PVC", "427172004", "17338001"]),
        "paced rhythm": has_any_code(diagnoses, ["PACE", "10370003"]),
    }
    table = pd.DataFrame(
        {"diagnosis": name, "false_alarms": (has & flagged).sum(), "of": flagged.sum()}
        | columns_of(proportion((has & flagged).sum(), flagged.sum()))
        | {"among_all_negatives": has.sum(), "share_of_all_negatives": has.mean()}
        for name, has in traits.items()
    )
    return Finding(
        table,
        decision=f"{table['false_alarms'][0]} of {flagged.sum()} false alarms are positive under "
        "the inclusive label. No label is changed.",
        rule="Negatives that the nested vote flags at its best-F1 threshold, by their own codes.",
        details={"cases": list_cases(study, negatives[flagged]).iloc[::-1]},
    )


def list_cases(study: Study, records: pd.DataFrame) -> pd.DataFrame:
    """Records with their vote and diagnoses, lowest vote first."""
    cases = records[["corpus", "record_id", "patient_id", "fold", "diagnoses"]].assign(
        vote=study.oof()["vote"][records.index],
        in_words=records["diagnoses"].fillna("").map(name_diagnoses),
    )
    return cases.sort_values("vote", kind="stable")
