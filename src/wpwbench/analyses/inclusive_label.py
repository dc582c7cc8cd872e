"""Results when doubtful WPW and ventricular pre-excitation count as positive."""

import pandas as pd

from wpwbench.analyses.finding import Arrays, Finding, Parts, in_words
from wpwbench.analyses.refitting import Recipe, compare_variants, with_vote
from wpwbench.analyses.study import Study
from wpwbench.config.study import LabelRule
from wpwbench.corpora.labels import apply_label_rule


def run_part(study: Study, part: str, label_rule: LabelRule) -> Arrays:
    records = _relabelled(study, label_rule)
    return {"scores": Recipe.of(study, part).out_of_fold(records, records)}


def analyse(study: Study, parts: Parts, label_rule: LabelRule) -> Finding:
    records = _relabelled(study, label_rule)
    frozen = study.oof().drop(columns=records.columns, errors="ignore").dropna(axis=1)
    retrained = with_vote({name: arrays["scores"] for name, arrays in parts.items()})
    variants = {"frozen scores": frozen, "retrained": retrained}
    table = compare_variants(study.bootstrap_of(records), variants)
    positives, added = records["label"].sum(), (records["label"] > study.development["label"]).sum()
    return Finding(
        table,
        decision=f"The inclusive label adds {added} positives, for {positives}. The retrained "
        f"vote's AP is {in_words(table.iloc[-1])}.",
        rule="No record changes fold. Every detector that scored all records is judged on its "
        "frozen scores, and the vote's members are also selected and trained again.",
    )


def _relabelled(study: Study, rule: LabelRule) -> pd.DataFrame:
    return study.development.assign(label=apply_label_rule(study.development["diagnoses"], rule))
