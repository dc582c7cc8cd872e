"""Training a frozen detector again with one thing changed, by the code that first trained it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import columns_of
from wpwbench.analyses.study import Study
from wpwbench.config.detectors import CoherenceSettings, GateSettings, TreeSettings
from wpwbench.config.folds import FINAL_FIT, FITS
from wpwbench.learning.fitting import TrainingSet
from wpwbench.learning.vote import make_reference, percentile_vote
from wpwbench.metrics.ranking import PatientBootstrap
from wpwbench.provenance.files import read_json
from wpwbench.provenance.tables import as_written
lazy from wpwbench.learning.learners import trees
lazy from wpwbench.learning.selection.gate import select_features

HELD_OUT_FITS = FITS[:-1]
# For each fit, the places in the pool of the features that it takes, best first.
Choices = Mapping[str, np.ndarray]


@dataclass(frozen=True)
class Recipe:
    """A detector's settings and its whole pool, shaped (features, records of folds 1-9)."""

    names: list[str]
    values: np.ndarray
    gate: GateSettings
    coherence: CoherenceSettings
    max_features: int | None
    trees: TreeSettings
    seed: int

    @classmethod
    def of(cls, study: Study, detector: str, names: Sequence[str] | None = None) -> Self:
        """With `names`, the pool holds those features alone."""
        gate, train = study.parameters(f"gate-{detector}"), study.parameters(f"train-{detector}")
        table = study.features(train["representation"])
        rows = study.records.index.to_numpy()
        return cls(
            table.names if names is None else list(names),
            table.by_feature(rows) if names is None else table.matrix(names).T.copy(),
            GateSettings(**gate["gate"]),
            CoherenceSettings(**gate["coherence"]),
            train["max_features"],
            TreeSettings(**train["learner_settings"]),
            train["seeds"][0],
        )

    def without_coherence(self) -> Self:
        return replace(self, coherence=CoherenceSettings(column=None))

    def select(self, training: pd.DataFrame, fits: Sequence[str] = HELD_OUT_FITS) -> Choices:
        values = self.values.take(training.index, axis=1)
        selections = select_features(values, self.names, training, fits, self.gate, self.coherence)
        return {fit: selection.kept for fit, selection in selections.items()}

    def places(self, names: Sequence[str]) -> np.ndarray:
        return pd.Index(self.names).get_indexer(names)

    def inputs(self, chosen: np.ndarray) -> np.ndarray:
        return self.values[chosen[: self.max_features]].T

    def score(
        self, training: pd.DataFrame, fit: str, chosen: np.ndarray, rows: np.ndarray
    ) -> np.ndarray:
        inputs = self.inputs(chosen)
        fitted = trees.fit(inputs, TrainingSet.of(training, fit), self.trees, self.seed)
        return as_written(trees.predict(fitted.model, inputs, rows, self.trees))

    def out_of_fold(
        self, training: pd.DataFrame, scored: pd.DataFrame, choices: Choices | None = None
    ) -> np.ndarray:
        """Score each fold of `scored` by a fit, and unless given a gate, on the other folds."""
        choices = choices or self.select(training)
        scores = np.full(len(scored), np.nan)
        for fit in HELD_OUT_FITS:
            held_out = (scored["fold"] == int(fit)).to_numpy()
            rows = scored.index[held_out].to_numpy()
            scores[held_out] = self.score(training, fit, choices[fit], rows)
        return scores


def frozen_ranking(study: Study, detector: str) -> dict[str, list[str]]:
    return read_json(study.folder(f"gate-{detector}") / "ranking.json")


def pooled_choices(study: Study, detector: str, recipe: Recipe) -> Choices:
    """For every fit, what the frozen gate chose on all eight folds."""
    return dict.fromkeys(HELD_OUT_FITS, recipe.places(frozen_ranking(study, detector)[FINAL_FIT]))


def ranked_recipe(study: Study, detector: str) -> tuple[Recipe, Choices]:
    """A recipe that holds only what the frozen gate kept, and the gate's choice for each fit."""
    ranking = frozen_ranking(study, detector)
    recipe = Recipe.of(study, detector, sorted({n for names in ranking.values() for n in names}))
    return recipe, {fit: recipe.places(names) for fit, names in ranking.items()}


def count_empty(choices: Choices) -> int:
    return sum(not len(chosen) for chosen in choices.values())


def sample_negatives(records: pd.DataFrame, count: int, seed: Sequence[int]) -> pd.DataFrame:
    """All the positives, and `count` negatives."""
    negatives = np.random.default_rng(seed).permutation(records.index[records["label"] == 0])
    return records.drop(negatives[count:])


def with_vote(scores: Mapping[str, np.ndarray] | pd.DataFrame) -> pd.DataFrame:
    """The members' scores, and their vote against themselves as the reference."""
    table = pd.DataFrame(scores)
    return table.assign(vote=percentile_vote(make_reference(table, list(table)), table))


def compare_variants(
    bootstrap: PatientBootstrap, variants: Mapping[str, pd.DataFrame]
) -> pd.DataFrame:
    """Each variant's AP by detector, and its paired difference from the first variant's."""
    baseline, rows = next(iter(variants.values())), []
    for detector in baseline:
        for variant, scores in variants.items():
            if detector not in scores:
                continue
            scored = scores[detector].to_numpy()
            row = {"detector": detector, "variant": variant}
            row |= columns_of(bootstrap.estimates(scored)["ap"])
            if scores is not baseline:
                difference = bootstrap.ap_difference(scored, baseline[detector].to_numpy())
                row |= columns_of(difference, "difference")
            rows.append(row)
    return pd.DataFrame(rows)


def list_clear_differences(table: pd.DataFrame) -> str:
    clear = table[(table["difference_low"] > 0) | (table["difference_high"] < 0)]
    named = [f"{row.detector}, {row.variant}, {row.difference:+.3f}" for row in clear.itertuples()]
    count = f"{len(clear)} of {table['difference'].count()} changes in AP have an interval"
    return f"{count} that excludes zero{': ' if named else ''}{'; '.join(named)}"
