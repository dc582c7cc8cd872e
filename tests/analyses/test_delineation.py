import numpy as np
import pandas as pd
import pytest
from scipy import stats

from wpwbench.analyses.delineation.fitting import training_pool
from wpwbench.analyses.delineation.material import Benchmark
from wpwbench.analyses.delineation.patients import find_test_sets
from wpwbench.config.study import EvaluationSettings
from wpwbench.delineation.reference import MarkedStrips

METRIC = ("iou", "qrs")


def counts_of(method, trained_on, shared):
    patients = pd.DataFrame({"patient_id": np.arange(40), "fold": np.arange(40) % 10 + 1})
    fixed = {"corpus": "a", "rhythm": "sinus", "method": method, "trained_on": trained_on}
    return patients.assign(**fixed, **{"shared qrs": shared, "either qrs": 100.0})


def test_no_method_is_scored_on_a_patient_that_it_trained_on():
    methods = [("peer", ""), ("inside", "a b"), ("outside", "b")]
    counts = pd.concat(counts_of(*method, 50.0) for method in methods)
    sets = dict(find_test_sets(counts, EvaluationSettings(resamples=10, seed=0)))
    assert sets["a, held out"].methods == methods[:2]
    assert set(sets["a, held out"].counts["fold"]) == {9, 10}
    assert (sets["a, all"].methods, sets["a, all"].size) == (methods[::2], 40)


def test_comparisons_are_paired_by_patient():
    generator = np.random.default_rng(0)
    level, gain = generator.uniform(20, 80, 40), generator.normal(1, 1, 40)
    counts = pd.concat([counts_of("first", "", level + gain), counts_of("second", "", level)])
    patients = dict(find_test_sets(counts, EvaluationSettings(resamples=4000, seed=0)))["a, all"]
    gap, p_values = patients.compare(("first", ""), ("second", ""), METRIC)
    expected = stats.bootstrap([gain / 100], np.mean, method="percentile", rng=0)
    assert gap.value == pytest.approx(gain.mean() / 100)
    assert [gap.low, gap.high] == pytest.approx(list(expected.confidence_interval), abs=3e-4)
    assert p_values["wilcoxon_p"] == pytest.approx(stats.wilcoxon(gain).pvalue)
    assert p_values["bootstrap_p"] < 0.001


def test_training_draws_on_folds_1_to_7_in_the_given_shares():
    table = pd.DataFrame({"corpus": ["a"] * 20 + ["b"] * 10, "fold": np.arange(30) % 10 + 1})
    folds = np.tile(table[["fold"]], 2500)
    strips = MarkedStrips(np.random.default_rng(0).normal(size=folds.shape), folds, pd.DataFrame())
    pool = training_pool(Benchmark(strips, table), {"a": 3, "b": 1}, seed=0)
    assert pool.classes[:, 0].tolist() == [*range(1, 8)] * 3
    assert pool.chances[:14].sum() == pytest.approx(0.75)
