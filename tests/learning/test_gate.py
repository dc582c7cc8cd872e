import numpy as np
import pandas as pd
import pytest
from scipy import stats

from wpwbench.config.detectors import CoherenceSettings, GateSettings, TreeSettings
from wpwbench.config.folds import FITS
from wpwbench.errors import InputError
from wpwbench.learning.cross_validation import fit_and_score
from wpwbench.learning.learners import trees
from wpwbench.learning.selection.effects import EffectBootstrap
from wpwbench.learning.selection.gate import select_features
from wpwbench.learning.selection.ranks import mann_whitney_p, order_codes, spearman
from wpwbench.metrics.ranking import average_precision


@pytest.fixture
def records(make_records):
    return make_records(1600, 160).assign(corpus=np.where(np.arange(1600) // 8 % 2, "a", "b"))


def noise(features, records, seed=0):
    return np.random.default_rng(seed).normal(size=(features, len(records))).astype(np.float32)


def untidy(records):
    """Features of graded effect, with ties, gaps and a large offset."""
    values = noise(12, records) + np.linspace(-1, 1, 12)[:, None] * records["label"].to_numpy()
    values[::2] = values[::2].round()
    values[1] += 1000
    values[::3][noise(4, records, 1) > 1] = np.nan
    return values.astype(np.float32)


def select(values, records, fits=("final",), coherence=None, **gate):
    names = [f"f{index}" for index in range(len(values))]
    coherence = coherence or CoherenceSettings()
    return select_features(values, names, records, fits, GateSettings(**gate), coherence)


def plain_d(positives, negatives, axis=-1):
    result = stats.ttest_ind(positives, negatives, axis=axis)
    return result.statistic * np.sqrt(1 / positives.shape[axis] + 1 / negatives.shape[axis])


def by_class(feature, labels):
    return [feature[(labels == label) & ~np.isnan(feature)].astype(float) for label in (1, 0)]


def test_d_and_p_of_a_training_set_equal_scipys_on_that_set_alone(records):
    values, labels = untidy(records), records["label"].to_numpy()
    rows = np.flatnonzero(records["fold"] != 3)
    classes = [by_class(feature[rows], labels[rows]) for feature in values]
    effects = select(values, records, ["3"])["3"].effects
    np.testing.assert_allclose(effects, [plain_d(*each) for each in classes], rtol=1e-9)
    found = mann_whitney_p(order_codes(values), rows, rows[labels[rows] == 1])
    np.testing.assert_allclose(found, [stats.mannwhitneyu(*each).pvalue for each in classes])


def test_order_codes_keep_order_and_ties_at_the_edges_of_float32():
    values = np.float32([[0.0, -0.0, np.nan, -np.nan, np.inf, -np.inf, 1e-45, -1e-45, -3, 3, 3]])
    expected = np.nan_to_num(stats.rankdata(values[0], "dense", nan_policy="omit")) - 1
    np.testing.assert_array_equal(order_codes(values)[0], expected)


def test_the_interval_of_d_matches_scipys_bootstrap(records):
    values, labels = untidy(records)[:3], records["label"].to_numpy()
    bootstrap = EffectBootstrap(values.copy(), labels, records["fold"].to_numpy(), 4000, 0)
    found = np.percentile(bootstrap.effects(range(1, 9)), [2.5, 97.5], axis=0).T
    for feature, interval in zip(values, found, strict=True):
        expected = stats.bootstrap(
            by_class(feature, labels), plain_d, n_resamples=4000, method="percentile", rng=0
        )
        np.testing.assert_allclose(interval, expected.confidence_interval, atol=0.02)


def test_spearman_equals_pandas_under_both_rules_for_gaps(records):
    values, rows = untidy(records), np.arange(0, len(records), 3)
    table, codes = pd.DataFrame(values.T[rows]), order_codes(values)
    pairwise, ranks = table.corr("spearman"), table.rank()
    np.testing.assert_allclose(spearman(codes, rows, "complete_pairs"), pairwise, atol=1e-5)
    np.testing.assert_allclose(
        spearman(codes, rows, "mean"), ranks.fillna(ranks.mean()).corr(), atol=1e-5
    )


def test_each_criterion_removes_its_own_kind(records):
    labels, in_a = records["label"].to_numpy(), (records["corpus"] == "a").to_numpy()
    values = noise(7, records)
    values[0] += 1.0 * labels
    values[1] -= 2.0 * labels
    values[2] = 0.9 * values[1] + 0.1 * values[2]
    values[3] += np.where(in_a, 2.0, -0.5) * labels
    values[4] = 1
    values[5] = np.nan
    found = select(values, records)["final"]
    assert list(found.kept) == [1, 0]
    assert list(found.funnel.values()) == [7, 4, 4, 3, 3, 2]
    one_group = select(values, records, coherence=CoherenceSettings(column=None))["final"]
    assert list(one_group.kept) == [1, 0, 3]
    assert "coherence" not in one_group.funnel
    assert list(select(values, records, exclude="f[12]", always=["f6"])["final"].kept) == [6, 0]


def test_a_group_without_positives_is_named(records):
    records.loc[1000:, "corpus"] = "c"
    with pytest.raises(InputError, match="coherence group 'c' has no positives"):
        select(noise(2, records), records)


@pytest.mark.parametrize("fold", [1, 5])
def test_held_out_labels_and_values_change_no_nested_selection(records, fold):
    values = noise(300, records) + np.float32(0.33) * records["label"].to_numpy(np.float32)
    before = select(values, records, FITS)
    held_out = (records["fold"] == fold).to_numpy()
    records.loc[held_out, "label"] = records["label"][held_out].to_numpy()[::-1]
    values[:, held_out] += 3
    after = select(values, records, FITS)
    assert len(before[str(fold)].kept) > 50
    assert list(after[str(fold)].kept) == list(before[str(fold)].kept)
    assert list(after["final"].kept) != list(before["final"].kept)


def test_nested_selection_gains_nothing_from_a_feature_that_leaks_held_out_labels(records):
    """The leak marks every positive of fold 3, and too few elsewhere to pass the gate there."""
    labels, held_out = records["label"].to_numpy(), (records["fold"] == 3).to_numpy()
    honest, leak = noise(1, records) + 0.7 * labels, noise(1, records, 1).clip(-2, 2)
    leak[0, held_out & (labels == 1)] = leak[0, np.flatnonzero(labels)[1::27]] = 5

    def held_out_ap(values, chosen_on):
        values = values.astype(np.float32)
        kept = select(values, records, FITS)[chosen_on].kept
        _, scores = fit_and_score(trees, values[kept].T, records, "3", TreeSettings(rounds=30), 0)
        return average_precision(labels[held_out], scores[held_out].to_numpy())

    planted, baseline = np.vstack([honest, leak]), held_out_ap(honest, "3")
    assert held_out_ap(planted, "final") > baseline + 0.3
    assert held_out_ap(planted, "3") == baseline
