"""Selecting and training on one group of records, and scoring the other."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Arrays, Finding, Parts, columns_of
from wpwbench.analyses.groups import require_both_labels, two_groups
from wpwbench.analyses.refitting import Recipe
from wpwbench.analyses.study import Study
from wpwbench.config.analyses import GroupSettings
from wpwbench.config.folds import FINAL_FIT, VALIDATION_FOLD
from wpwbench.corpora.folds import patient_numbers
from wpwbench.metrics.ranking import average_precision

SCALE_PERCENTILE = 99


def run_part(study: Study, part: str, groups: GroupSettings) -> Arrays:
    recipe, arrays = Recipe.of(study, part).without_coherence(), {}
    membership = two_groups(study.records, groups)[study.development.index]
    require_both_labels(study.development, membership)
    for side, group in enumerate(membership.cat.categories):
        source = study.development[membership == group]
        chosen = recipe.select(source, [FINAL_FIT])[FINAL_FIT]
        arrays[str(side)] = recipe.score(source, FINAL_FIT, chosen, study.records.index.to_numpy())
    return arrays


def analyse(study: Study, parts: Parts, groups: GroupSettings) -> Finding:
    records, joint = study.records, study.oof()
    membership, patients = two_groups(records, groups), patient_numbers(records)
    unseen, rows, shared = records["fold"] == VALIDATION_FOLD, [], {}
    for side, source in enumerate(membership.cat.categories):
        name, in_source = membership.cat.categories[1 - side], membership == source
        # One patient can meet both devices.
        seen = np.isin(patients, patients[in_source])
        target = records[~unseen & ~seen]
        shared[name] = int((~unseen & ~in_source & seen).sum())
        bootstrap, labels = study.bootstrap_of(target), target["label"].to_numpy()
        for detector, arrays in parts.items():
            scores, jointly = arrays[str(side)], joint[detector][target.index].to_numpy()
            ap = bootstrap.estimates(scores[target.index])["ap"]
            rows.append(
                {"detector": detector, "source": source, "target": name}
                | {"source_positives": records["label"][in_source & ~unseen].sum()}
                | {"target_positives": labels.sum()}
                | columns_of(ap)
                | columns_of(bootstrap.ap_difference(scores[target.index], jointly), "difference")
                | {
                    "lift": ap.value / labels.mean(),
                    "jointly_trained_ap": average_precision(labels, jointly),
                    "p99_in_source": _scale(scores[in_source & unseen]),
                    "p99_in_target": _scale(scores[target.index]),
                    "jointly_trained_p99_in_target": _scale(jointly),
                }
            )
    table = pd.DataFrame(rows)
    lower = (table["value"] < table["jointly_trained_ap"]).sum()
    return Finding(
        table,
        decision=f"In {lower} of {len(table)} transfers, AP is below the jointly trained model's "
        "on the same records.",
        rule="Select without coherence and train on the source's folds 1-8; score the target's, "
        "less any patient of the source. The difference is from the frozen model, which "
        "trained on both groups and so on more positives. Lift is AP over prevalence. "
        "Score scale is the raw score's 99th percentile; the source's is from the unseen fold 9.",
        facts={"target_records_left_out_as_their_patient_is_in_the_source": shared},
    )


def _scale(scores: np.ndarray) -> float:
    return pd.Series(scores).quantile(SCALE_PERCENTILE / 100)
