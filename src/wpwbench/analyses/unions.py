"""One model on the features that all the detectors' gates kept."""

from dataclasses import replace

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Arrays, Finding, Parts, columns_of, in_words
from wpwbench.analyses.refitting import HELD_OUT_FITS, Recipe, frozen_ranking
from wpwbench.analyses.study import Study
from wpwbench.config.analyses import UnionSettings
from wpwbench.config.detectors import GateSettings, TreeSettings
from wpwbench.config.folds import FINAL_FIT
from wpwbench.learning.fitting import TrainingSet
from wpwbench.learning.learners import trees
from wpwbench.metrics.ranking import average_precision
from wpwbench.provenance.tables import RECORD_COLUMNS

UNION_GATE = GateSettings(max_correlation=0.9, min_stability=0.5)
RANKING_TREES = TreeSettings(depth=2, learning_rate=0.05, rounds=200)
NOISE_COLUMNS = 50
REPEATS = 5


def run_part(study: Study, part: str, unions: dict[str, UnionSettings]) -> Arrays:
    name, selection = part.split()
    records = study.development
    if selection == "nested":
        scores = np.zeros(len(records))
        for fit in HELD_OUT_FITS:
            recipe, held_out = _pool(study, fit, unions[name]), records["fold"] == int(fit)
            chosen = recipe.select(records, [fit])[fit]
            scores[held_out] = recipe.score(records, fit, chosen, records.index[held_out])
        return {"scores": scores}
    recipe = _pool(study, FINAL_FIT, unions[name])
    stable = recipe.select(records, [FINAL_FIT])[FINAL_FIT]
    noise = np.random.default_rng(recipe.seed).standard_normal(
        (NOISE_COLUMNS, len(study.records)), np.float32
    )
    importance = permutation_importance(
        np.vstack([recipe.values[stable], noise]).T, records, recipe.seed
    )
    order = np.argsort(-importance[:-NOISE_COLUMNS], kind="stable")
    choices = dict.fromkeys(HELD_OUT_FITS, stable[order])
    return {
        "scores": recipe.out_of_fold(records, records, choices),
        "counts": np.array(
            [len(recipe.names), len(stable), (importance > importance[-NOISE_COLUMNS:].max()).sum()]
        ),
    }


def permutation_importance(inputs: np.ndarray, records: pd.DataFrame, seed: int) -> np.ndarray:
    """The fall in a held-out fold's AP when a column is shuffled, summed over folds."""
    generator, importance = np.random.default_rng(seed), np.zeros(inputs.shape[1])
    for fit in HELD_OUT_FITS:
        held_out = records[records["fold"] == int(fit)]
        if not held_out["label"].any():
            continue
        fitted = trees.fit(inputs, TrainingSet.of(records, fit), RANKING_TREES, seed)
        (booster,) = trees.boosters(fitted.model)
        values, labels = np.ascontiguousarray(inputs[held_out.index]), held_out["label"].to_numpy()
        intact = average_precision(labels, trees.margins(booster, values))
        # Shuffling a column that no tree splits on changes nothing.
        for column in np.flatnonzero(booster.feature_importance()):
            original = values[:, column].copy()
            for _ in range(REPEATS):
                values[:, column] = generator.permutation(original)
                shuffled = average_precision(labels, trees.margins(booster, values))
                importance[column] += (intact - shuffled) / REPEATS
            values[:, column] = original
    return importance


def analyse(study: Study, parts: Parts, unions: dict[str, UnionSettings]) -> Finding:
    table = pd.DataFrame(
        dict(zip(("detector", "selection"), part.split(), strict=True))
        | columns_of(study.bootstrap.estimates(arrays["scores"])["ap"])
        for part, arrays in parts.items()
    )
    scores = {
        detail: study.development[RECORD_COLUMNS].assign(
            **{name: parts[f"{name} {selection}"]["scores"] for name in unions}
        )
        for detail, selection in (("scores", "nested"), ("scores_pooled", "pooled"))
    }
    nested = table[table["selection"] == "nested"]
    steps = ("pool", "distinct_and_stable", "above_every_noise_column")
    return Finding(
        table,
        decision="Nested AP: "
        + "; ".join(f"{row['detector']} {in_words(row)}" for _, row in nested.iterrows())
        + ".",
        rule="Pool what each gate kept, prune at a correlation of 0.9, and keep what is stable in "
        "half of the resamples. Pooled selection then ranks by permutation importance on the "
        "scored folds, as published, which leaks. Nested selection ranks by d inside each fit.",
        facts={
            "features_in_pooled_selection": {
                name: dict(zip(steps, parts[f"{name} pooled"]["counts"].tolist(), strict=True))
                for name in unions
            }
        },
        details=scores,
    )


def _pool(study: Study, fit: str, union: UnionSettings) -> Recipe:
    """What the gates of `fit` kept, and every feature of the representations that are added."""
    detectors = study.subjects("train")
    wanted = {added: dict.fromkeys(study.features(added).names) for added in union.adds}
    for name in detectors:
        kept = wanted.setdefault(study.parameters(f"train-{name}")["representation"], {})
        kept |= dict.fromkeys(frozen_ranking(study, name)[fit])
    values = [study.features(source).matrix(list(names)).T for source, names in wanted.items()]
    return replace(
        Recipe.of(study, detectors[0], []),
        names=[f"{source} {name}" for source, names in wanted.items() for name in names],
        values=np.ascontiguousarray(np.vstack(values)),
        gate=UNION_GATE,
        max_features=union.max_features,
        trees=union.trees,
    )
