"""AP against the share of training positives, with and without a fixed evaluation set."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Arrays, Finding, Parts, columns_of, in_words
from wpwbench.analyses.refitting import (
    HELD_OUT_FITS,
    Recipe,
    count_empty,
    pooled_choices,
    sample_negatives,
    with_vote,
)
from wpwbench.analyses.study import Study
from wpwbench.analyses.subsampling import keep_positives
from wpwbench.learning.fitting import MissingClassError
from wpwbench.metrics.inference import mean_over_seeds
from wpwbench.metrics.ranking import average_precision

FIXED_EVALUATION = "fixed evaluation set"
# The scores that each kind takes. All but the first drop the removed positives from evaluation.
KINDS = {
    FIXED_EVALUATION: "reselected",
    "shrinking evaluation set": "reselected",
    "shrinking, fixed features": "fixed_features",
    "shrinking, no retraining": "frozen",
}


def run_part(study: Study, part: str, percents: list[int], training_negatives: int) -> Arrays:
    """One detector and seed. A point that cannot be estimated has NaN scores."""
    detector, seed = part.split()[0], int(part.split()[1])
    records, recipe = study.development, replace(Recipe.of(study, detector), seed=seed)
    pooled = pooled_choices(study, detector, recipe)
    reselected, fixed_features = np.full((2, len(percents), len(records)), np.nan)
    empty_gates = np.zeros(len(percents), int)
    for point, percent in enumerate(percents):
        kept = records[keep_positives(records, percent, seed)]
        training = sample_negatives(kept, training_negatives, [seed])
        try:
            fixed_features[point] = recipe.out_of_fold(training, records, pooled)
            choices = recipe.select(training)
        except MissingClassError as error:
            print(f"{percent}%: {error}")
            continue
        reselected[point] = recipe.out_of_fold(training, records, choices)
        empty_gates[point] = count_empty(choices)
    return {"reselected": reselected, "fixed_features": fixed_features, "empty_gates": empty_gates}


def analyse(study: Study, parts: Parts, percents: list[int], training_negatives: int) -> Finding:
    runs, resampled = _score_runs(study, parts, percents)
    rows = []
    for (kind, detector, percent), point in runs.groupby(
        ["kind", "detector", "percent"], sort=False
    ):
        estimate = mean_over_seeds(point[["ap"]].to_numpy(), study.evaluation)
        rows.append(
            {"kind": kind, "detector": detector, "percent": percent}
            | {"positives": point["positives"].mean(), "seeds": point["ap"].count()}
            | columns_of(estimate)
        )
    gains = _gains(study, runs, resampled, percents)
    headline = gains.query("detector == 'vote' and resampled != 'seeds'").iloc[0]
    lost = runs[runs["ap"].isna() & (runs["kind"] == FIXED_EVALUATION)]
    return Finding(
        pd.DataFrame(rows),
        decision=f"With a fixed evaluation set, going from {headline.from_percent}% to all of the "
        f"training positives changes the vote's AP by {in_words(headline)}.",
        rule="Positive patients are drawn within each corpus. Each fit repeats the gate on its "
        f"own folds, keeps K and the tree settings, and trains on up to {training_negatives:,} "
        "negatives; all negatives are scored. The shrinking kinds drop the removed positives from "
        "evaluation, as published, and fixed features are the pooled selection. The curve's "
        "intervals resample seeds. An empty gate scores its fold 0.",
        facts={
            "fits_with_empty_gate": _empty_gates(study, parts, percents),
            "not_estimable_as_a_training_group_has_no_positives": [
                f"{run.detector} at {run.percent}%, seed {run.seed}" for run in lost.itertuples()
            ],
        },
        details={"gains": gains, "runs": runs},
    )


def _score_runs(study: Study, parts: Parts, percents: list[int]) -> tuple[pd.DataFrame, dict]:
    """Each run's AP; and with the fixed set, its patient resamples by detector and percent."""
    members, records = study.subjects("train"), study.development
    labels, frozen = records["label"].to_numpy(), study.oof()[members]
    rows, resampled = [], defaultdict(list)
    for seed in range(len(parts) // len(members)):
        for point, percent in enumerate(percents):
            kept = keep_positives(records, percent, seed)
            arms = {"frozen": with_vote(frozen)} | {
                arm: with_vote({name: parts[f"{name} {seed}"][arm][point] for name in members})
                for arm in ("reselected", "fixed_features")
            }
            for kind, arm in KINDS.items():
                scored = kept | (kind == FIXED_EVALUATION)
                for detector, column in arms[arm].items():
                    scores, lost = column.to_numpy(), column.isna().any()
                    ap = np.nan if lost else average_precision(labels[scored], scores[scored])
                    rows.append((kind, detector, percent, seed, labels[kept].sum(), ap))
                    if kind == FIXED_EVALUATION:
                        draws = study.bootstrap.resample(np.nan_to_num(scores))
                        resampled[detector, percent].append(draws * (np.nan if lost else 1))
    runs = pd.DataFrame(rows, columns=["kind", "detector", "percent", "seed", "positives", "ap"])
    return runs.sort_values(["kind", "detector", "percent", "seed"]), resampled


def _gains(study: Study, runs: pd.DataFrame, resampled: dict, percents: list[int]) -> pd.DataFrame:
    """The rise to all positives from the point nearest to half, and over the last step."""
    starts = dict.fromkeys([min(percents[:-1], key=lambda each: abs(each - 50)), percents[-2]])
    rows = []
    for (kind, detector), curve in runs.groupby(["kind", "detector"]):
        by_seed = curve.pivot(index="seed", columns="percent", values="ap")
        for start in starts:
            gains = {"seeds": (by_seed[100] - by_seed[start]).to_numpy()[:, None]}
            if kind == FIXED_EVALUATION:
                ends = resampled[detector, 100], resampled[detector, start]
                gains["patients and seeds"] = np.subtract(*ends)
            rows += [
                {"kind": kind, "detector": detector, "from_percent": start, "resampled": units}
                | columns_of(mean_over_seeds(values, study.evaluation))
                for units, values in gains.items()
            ]
    return pd.DataFrame(rows)


def _empty_gates(study: Study, parts: Parts, percents: list[int]) -> dict[str, dict[str, str]]:
    found = {}
    for name in study.subjects("train"):
        counts = [each["empty_gates"] for part, each in parts.items() if part.split()[0] == name]
        found[name] = {
            f"{percent}%": f"{count} of {len(counts) * len(HELD_OUT_FITS)}"
            for percent, count in zip(percents, np.sum(counts, axis=0), strict=True)
            if count
        }
    return found
