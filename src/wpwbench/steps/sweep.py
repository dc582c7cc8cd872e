"""Running the published search, and for some detectors again inside the training folds."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from wpwbench.config.detectors import CoherenceSettings, GateSettings, SweepSettings, TreeSettings
from wpwbench.config.folds import DEVELOPMENT_FOLDS, FINAL_FIT, training_folds
from wpwbench.corpora.folds import patient_numbers
from wpwbench.corpora.records import read_records
from wpwbench.learning.cross_validation import fit_and_score
from wpwbench.learning.learners import trees as tree_learner
from wpwbench.learning.search import Search, candidates, search
from wpwbench.learning.selection.gate import select_features
from wpwbench.metrics.ranking import average_precision
from wpwbench.provenance.files import atomic, read_json
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import write_table
from wpwbench.representations.table import FeatureTable

MODEL_COLUMNS = ["depth", "learning_rate", "rounds"]


def fit_grid(
    labels: Path,
    features: list[Path],
    description: Path,
    ranking: Path,
    gate: GateSettings,
    coherence: CoherenceSettings,
    sweep: SweepSettings,
    trees: TreeSettings,
    seed: int,
    fit: str,
    scores: Path,
) -> None:
    """Fit every candidate without the one or two folds in `fit`, and score those folds."""
    table = FeatureTable(features, description)
    records, rankings = _development(labels, table), read_json(ranking)
    if fit in rankings:
        chosen = {"pooled": rankings[FINAL_FIT]} | (
            {"nested": rankings[fit]} if sweep.nested else {}
        )
    else:
        values = table.by_feature(records.index.to_numpy())
        kept = select_features(values, table.names, records, [fit], gate, coherence)[fit].kept
        chosen = {"nested": [table.names[index] for index in kept]}
    in_training = records["fold"].isin(training_folds(fit)).to_numpy()
    training_labels, arrays = records["label"].to_numpy()[in_training], {}
    for selection, names in chosen.items():
        inputs, grid = table.matrix(names), candidates(sweep)
        grid["max_features"] = grid["max_features"].clip(upper=len(names)).astype(int)
        models = list(grid[["max_features", *MODEL_COLUMNS]].itertuples(index=False, name=None))
        scored = {}
        for count, *model in dict.fromkeys(models):
            settings = trees.model_copy(update=dict(zip(MODEL_COLUMNS, model, strict=True)))
            _, outcome = fit_and_score(
                tree_learner, inputs[:, :count], records, fit, settings, seed
            )
            scored[count, *model] = outcome.to_numpy()
        arrays[selection] = np.array([scored[model][~in_training] for model in models])
        arrays[f"{selection}_training_ap"] = np.array(
            [average_precision(training_labels, scored[model][in_training]) for model in models]
        )
    with atomic(scores) as scratch, scratch.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)


def choose(
    labels: Path,
    features: list[Path],
    description: Path,
    scores: list[Path],
    sweep: SweepSettings,
    seed: int,
    table: Path,
    entry: Entry,
) -> None:
    grids = _Grids(_development(labels, FeatureTable(features, description)), scores, sweep, seed)
    published = grids.search("pooled")
    columns = ["max_features", *MODEL_COLUMNS, "oof_ap", "gap"]
    rows = published.table[columns].assign(winner=published.table.index == published.winner)
    write_table(table, rows, simulated=entry.simulated)
    entry.write(
        decision=f"The search chooses {_describe(published)}. The study keeps its configured "
        "settings; an overlay can adopt these.",
        rule="With pooled selection, the fewest features whose AP is "
        + (
            "above the best one's lower bound."
            if sweep.winner == "within_interval"
            else "within 0.01 of the best."
        ),
        plateau_features=_count(published.plateau_features),
        tuning_optimism=grids.tuning_optimism() if sweep.nested else {},
        results=[table],
    )


class _Grids:
    """The held-out scores of every candidate, from every fit of the sweep."""

    def __init__(
        self, records: pd.DataFrame, paths: list[Path], sweep: SweepSettings, seed: int
    ) -> None:
        self._records, self._sweep, self._seed = records, sweep, seed
        self._fits = {path.stem: path for path in paths}
        self._folds, self._labels = records["fold"].to_numpy(), records["label"].to_numpy()

    def search(self, selection: str, without: int | None = None) -> Search:
        """Search over all eight folds, or over the seven other than `without`."""
        rows = self._folds != without
        scores, training_aps = self._cross_validated(selection, without)
        patients = patient_numbers(self._records[rows])
        return search(
            self._sweep, scores[:, rows], training_aps, self._labels[rows], patients, self._seed
        )

    def tuning_optimism(self) -> dict[str, Any]:
        """With nested selection: AP tuned on the scored folds, against AP tuned without each."""
        tuned_on_all, (scores, _) = self.search("nested"), self._cross_validated("nested", None)
        inner = {fold: self.search("nested", fold) for fold in DEVELOPMENT_FOLDS}
        winners = [inner[fold].winner for fold in self._folds]
        honest = average_precision(self._labels, scores[winners, np.arange(len(winners))])
        optimistic = float(tuned_on_all.table["oof_ap"][tuned_on_all.winner])
        return {
            "ap_tuned_on_scored_folds": round(optimistic, 4),
            "ap_tuned_inside_training_folds": round(honest, 4),
            "optimism": round(optimistic - honest, 4),
            "inner_winners": {
                f"without fold {fold}": _describe(each) for fold, each in inner.items()
            },
        }

    def _cross_validated(
        self, selection: str, without: int | None
    ) -> tuple[np.ndarray, np.ndarray]:
        scores = np.full((len(candidates(self._sweep)), len(self._folds)), np.nan)
        training_aps = []
        for fold in sorted(set(DEVELOPMENT_FOLDS) - {without}):
            held_out = sorted({fold, without or fold})
            with np.load(self._fits["+".join(map(str, held_out))]) as arrays:
                own = self._folds[np.isin(self._folds, held_out)] == fold
                scores[:, self._folds == fold] = arrays[selection][:, own]
                training_aps.append(arrays[f"{selection}_training_ap"])
        return scores, np.mean(training_aps, axis=0)


def _development(labels: Path, table: FeatureTable) -> pd.DataFrame:
    records = table.covered(read_records([labels]))
    return records[records["fold"].isin(DEVELOPMENT_FOLDS)]


def _count(max_features: float) -> int | str:
    return "all" if np.isinf(max_features) else int(max_features)


def _describe(found: Search) -> str:
    row = found.table.loc[found.winner]
    return (
        f"{_count(row.max_features)} features, depth {row.depth}, rate {row.learning_rate} and "
        f"{row.rounds} rounds (AP {row.oof_ap:.3f})"
    )
