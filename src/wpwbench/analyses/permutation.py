"""The whole procedure, selection included, on labels that are shuffled by patient."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Arrays, Finding, Parts
from wpwbench.analyses.refitting import (
    HELD_OUT_FITS,
    Recipe,
    count_empty,
    pooled_choices,
    sample_negatives,
    with_vote,
)
from wpwbench.analyses.study import Study
from wpwbench.corpora.folds import patient_numbers
from wpwbench.learning.fitting import MissingClassError
from wpwbench.metrics.inference import permutation_p
from wpwbench.metrics.ranking import average_precision

PUBLISHED_SHUFFLES = 5
ARMS = {"inside": "selection inside", "fixed": "fixed features"}


def shuffle_labels(records: pd.DataFrame, shuffle: int) -> np.ndarray:
    """Patients swap labels with others of their corpus who have as many records.

    That keeps the number of positives, and how they cluster. Shuffle 0 is the true labels.
    """
    labels = records["label"].to_numpy().copy()
    if not shuffle:
        return labels
    generator = np.random.default_rng(shuffle)
    table = pd.DataFrame({"corpus": records["corpus"].array, "patient": patient_numbers(records)})
    table["size"] = table.groupby("patient").transform("size")
    for (_, size), stratum in table.sort_values("patient", kind="stable").groupby(
        ["corpus", "size"]
    ):
        rows = stratum.index.to_numpy().reshape(-1, size)
        labels[rows] = labels[generator.permutation(rows)]
    return labels


def run_part(
    study: Study, part: str, shuffles: int, per_part: int, training_negatives: int
) -> Arrays:
    detector, first = part.split()[0], int(part.split()[1])
    recipe, arrays = Recipe.of(study, detector), {}
    pooled = pooled_choices(study, detector, recipe)
    for shuffle in range(first, min(first + per_part, shuffles + 1)):
        records = study.development.assign(label=shuffle_labels(study.development, shuffle))
        training = sample_negatives(records, training_negatives, [recipe.seed, shuffle])
        try:
            choices = recipe.select(training)
        except MissingClassError as error:
            print(f"shuffle {shuffle}: {error}")
            continue
        arrays[f"inside {shuffle}"] = recipe.out_of_fold(training, records, choices)
        arrays[f"empty {shuffle}"] = np.array(count_empty(choices))
        if shuffle <= PUBLISHED_SHUFFLES:
            arrays[f"fixed {shuffle}"] = recipe.out_of_fold(training, records, pooled)
    return arrays


def analyse(study: Study, parts: Parts, shuffles: int, training_negatives: int) -> Finding:
    by_member: Parts = {name: {} for name in study.subjects("train")}
    for part, arrays in parts.items():
        by_member[part.split()[0]] |= arrays
    rows = []
    for shuffle in range(shuffles + 1):
        labels = shuffle_labels(study.development, shuffle)
        for arm, features in ARMS.items():
            if all(f"{arm} {shuffle}" in arrays for arrays in by_member.values()):
                scores = {name: arrays[f"{arm} {shuffle}"] for name, arrays in by_member.items()}
                for name, column in with_vote(scores).items():
                    gated = arm == "inside" and name in by_member
                    empty = by_member[name][f"empty {shuffle}"].item() if gated else np.nan
                    ap = average_precision(labels, column.to_numpy())
                    rows.append((features, name, shuffle, ap, empty))
    runs = pd.DataFrame(rows, columns=["features", "detector", "shuffle", "ap", "empty_gates"])
    table = pd.DataFrame(
        {"features": features, "detector": name} | _summarise(each)
        for (features, name), each in runs.groupby(["features", "detector"], sort=False)
    )
    vote = table[table["detector"] == "vote"].iloc[0]
    return Finding(
        table,
        decision=f"The vote's AP of {vote.true_ap:.3f} has p = {vote.p:.3g}; the best of "
        f"{vote.shuffles} shuffles reaches {vote.highest:.4f}.",
        rule="Patients swap labels within their corpus, and every fit repeats the gate. True and "
        f"shuffled labels alike train on up to {training_negatives:,} negatives. The published "
        "control keeps the features that the true labels chose.",
        facts={"not_estimable_as_a_training_group_has_no_positives": int(shuffles - vote.shuffles)},
        details={"runs": runs},
    )


def _summarise(runs: pd.DataFrame) -> dict[str, float]:
    true_ap, shuffled = runs["ap"].iloc[0], runs.iloc[1:]
    return {
        "true_ap": true_ap,
        "shuffles": len(shuffled),
        "value": shuffled["ap"].mean(),
        "low": shuffled["ap"].quantile(0.025),
        "high": shuffled["ap"].quantile(0.975),
        "highest": shuffled["ap"].max(),
        "p": permutation_p(true_ap, shuffled["ap"].to_numpy()),
        "empty_gate_share": shuffled["empty_gates"].mean() / len(HELD_OUT_FITS),
    }
