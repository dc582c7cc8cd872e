"""The vote's members from the signal up, under other filters."""

from dataclasses import replace

import numpy as np

from wpwbench.analyses.finding import Arrays, Finding, Parts
from wpwbench.analyses.refitting import (
    Recipe,
    compare_variants,
    list_clear_differences,
    with_vote,
)
from wpwbench.analyses.study import Study
from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.ecg.store import in_batches
from wpwbench.representations.extraction import compute_features, representation_module
from wpwbench.representations.landmarks import find_landmarks


def run_part(
    study: Study, part: str, filters: dict[str, FilterSettings], beats: BeatSettings
) -> Arrays:
    detector, variant = part.split()
    module = representation_module(study.parameters(f"train-{detector}")["representation"])
    signals, records = study.signals(filters[variant]), study.development
    values = np.zeros((len(study.records), len(module.FEATURE_NAMES)), np.float32)
    for rows in in_batches(records.index.to_numpy()):
        filtered_mv = signals[rows]
        landmarks = find_landmarks(module.LANDMARKS, filtered_mv, beats)
        values[rows] = compute_features(module, filtered_mv, landmarks).values
    values = values.T.copy()
    recipe = replace(
        Recipe.of(study, detector, []), names=list(module.FEATURE_NAMES), values=values
    )
    return {"scores": recipe.out_of_fold(records, records)}


def analyse(study: Study, parts: Parts, filters: dict[str, FilterSettings]) -> Finding:
    members = study.subjects("train")
    variants = {"as frozen": with_vote(study.oof()[members])} | {
        variant: with_vote({name: parts[f"{name} {variant}"]["scores"] for name in members})
        for variant in filters
    }
    table = compare_variants(study.bootstrap, variants)
    return Finding(
        table,
        decision=f"Keep the study's filter. Against it, {list_clear_differences(table)}.",
        rule="Beats, features, the nested gate and the trees are all redone under each filter. "
        "Intervals resample patients, and are not corrected for their number.",
    )
