"""The gate and the redundancy step, for any number of training sets at once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats

from wpwbench.config.base import unknown_name
from wpwbench.config.detectors import CoherenceSettings, GateSettings
from wpwbench.config.folds import training_folds
from wpwbench.errors import InputError
from wpwbench.learning.fitting import MissingClassError
from wpwbench.learning.selection.effects import EffectBootstrap, cohens_d, moments_by_cell
from wpwbench.learning.selection.ranks import mann_whitney_p, order_codes, spearman

STABILITY_RESAMPLES = 60
FEATURES_PER_SORT = 64


@dataclass
class Selection:
    """`kept` indexes the pool, best first. `funnel` counts the features left after each step."""

    effects: np.ndarray
    kept: np.ndarray
    funnel: dict[str, int]

    def keep(self, step: str, passes: np.ndarray) -> None:
        """Narrow by a mask over the features that are still kept."""
        self.kept = self.kept[passes]
        self.funnel[step] = len(self.kept)


def coherence_groups(records: pd.DataFrame, settings: CoherenceSettings) -> pd.Series:
    """Each record's group, or NaN for a record that is in none."""
    if settings.column is None:
        return pd.Series("all", records.index)
    if settings.column not in records:
        raise InputError(unknown_name("coherence column", settings.column, records.columns))
    groups = records[settings.column].astype("str")
    if settings.value is None:
        return groups
    if not (groups == settings.value).any():
        raise InputError(unknown_name(settings.column, settings.value, set(groups.dropna())))
    return groups.where(groups == settings.value, f"not {settings.value}")


def select_features(
    values: np.ndarray,
    names: Sequence[str],
    records: pd.DataFrame,
    fits: Sequence[str],
    gate: GateSettings,
    coherence: CoherenceSettings,
) -> dict[str, Selection]:
    """A selection for each fit, which depends on the labels of that fit's training folds alone.

    `values` is float32, shaped (features, records), and `records` has `fold` and `label`.
    """
    if absent := [name for name in gate.always if name not in names]:
        raise InputError(unknown_name("feature", absent[0], names))
    labels, folds = records["label"].to_numpy(), records["fold"].to_numpy()
    rows = {fit: np.flatnonzero(np.isin(folds, training_folds(fit))) for fit in fits}
    moments = _Moments(values, labels, folds, coherence_groups(records, coherence))
    selections = {}
    for fit, p_values in zip(fits, _p_values(values, labels, list(rows.values())), strict=True):
        effects, group_effects = moments.effects(fit)
        by_effect = np.argsort(-np.abs(effects), kind="stable")
        selection = selections[fit] = Selection(effects, by_effect, {"pool": len(names)})
        selection.keep("effect_size", np.abs(effects[by_effect]) > gate.min_effect)
        significant = stats.false_discovery_control(p_values) < gate.max_false_discovery_rate
        selection.keep("significance", significant[selection.kept])
        if len(group_effects) > 1:
            agreeing = group_effects * np.sign(group_effects[0]) > coherence.min_effect
            selection.keep("coherence", agreeing.all(axis=0)[selection.kept])

    candidates = np.unique(np.concatenate([each.kept for each in selections.values()]))
    bootstrap = EffectBootstrap(values[candidates], labels, folds, gate.resamples, gate.seed)
    for fit, selection in selections.items():
        resampled = bootstrap.effects(training_folds(fit))
        _keep_reliable(selection, resampled[:, np.searchsorted(candidates, selection.kept)], gate)
    del bootstrap

    codes = order_codes(values[candidates])
    always = np.array([names.index(name) for name in gate.always], int)
    for fit, selection in selections.items():
        if gate.exclude:
            eligible = [not re.search(gate.exclude, names[index]) for index in selection.kept]
            selection.keep("not_excluded", np.array(eligible, bool))
        survivors = codes[np.searchsorted(candidates, selection.kept)]
        correlations = spearman(survivors, rows[fit], gate.missing_ranks)
        selection.keep("not_redundant", _first_of_each_kind(correlations, gate.max_correlation))
        selection.kept = np.concatenate([always, selection.kept[~np.isin(selection.kept, always)]])
    return selections


class _Moments:
    """Moments of every feature by fold, coherence group and label."""

    def __init__(
        self, values: np.ndarray, labels: np.ndarray, folds: np.ndarray, groups: pd.Series
    ) -> None:
        # Records of no group get -1, and so the last place.
        group_numbers, self._groups = pd.factorize(groups, sort=True)
        shape = (folds.max() + 1, len(self._groups) + 1, 2)
        cells = np.ravel_multi_index((folds, group_numbers, labels), shape, mode="wrap")
        cell_count = int(np.prod(shape))
        self._records = np.bincount(cells, minlength=cell_count).reshape(shape)
        self._moments = moments_by_cell(values, cells, cell_count).reshape(3, *shape, -1)

    def effects(self, fit: str) -> tuple[np.ndarray, np.ndarray]:
        """d over the fit's training folds, and d within each group."""
        folds = list(training_folds(fit))
        for group, counts in zip(self._groups, self._records[folds].sum(axis=0), strict=False):
            if not counts.all():
                raise MissingClassError(
                    f"coherence group {group!r} has no {'negatives' if counts[1] else 'positives'} "
                    f"in training folds {folds}, so no effect can be measured in it. Choose "
                    "other groups with `coherence.column` and `coherence.value`."
                )
        by_group = self._moments[:, folds].sum(axis=1)
        overall = by_group.sum(axis=1)
        return cohens_d(overall[:, 1], overall[:, 0]), cohens_d(
            by_group[:, :-1, 1], by_group[:, :-1, 0]
        )


def _p_values(values: np.ndarray, labels: np.ndarray, row_sets: list[np.ndarray]) -> np.ndarray:
    p_values = np.empty((len(row_sets), len(values)))
    positive_sets = [rows[labels[rows] == 1] for rows in row_sets]
    for start in range(0, len(values), FEATURES_PER_SORT):
        chunk = slice(start, start + FEATURES_PER_SORT)
        codes = order_codes(values[chunk])
        for target, rows, positives in zip(p_values, row_sets, positive_sets, strict=True):
            target[chunk] = mann_whitney_p(codes, rows, positives)
    return p_values


def _keep_reliable(selection: Selection, resampled: np.ndarray, gate: GateSettings) -> None:
    # A resample with no value for a class says nothing for the feature, so it counts as zero.
    resampled = np.nan_to_num(resampled, posinf=1e9, neginf=-1e9)
    low, high = np.percentile(resampled, [2.5, 97.5], axis=0)
    excludes_zero = (low > 0) | (high < 0)
    selection.keep("interval", excludes_zero)
    if gate.min_stability:
        large = np.abs(resampled[:STABILITY_RESAMPLES, excludes_zero]) > gate.min_effect
        selection.keep("stability", large.mean(axis=0) >= gate.min_stability)


def _first_of_each_kind(correlations: np.ndarray, max_correlation: float) -> np.ndarray:
    """Go down the features, keeping each that is not too like one already kept."""
    kept = np.ones(len(correlations), bool)
    for index, row in enumerate(correlations):
        if kept[index]:
            kept[index + 1 :] &= np.minimum(np.abs(row[index + 1 :]), 1) <= max_correlation
    return kept
