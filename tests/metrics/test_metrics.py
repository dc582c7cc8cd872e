import numpy as np
import pytest
from sklearn.metrics import average_precision_score, f1_score, roc_auc_score

from wpwbench.metrics.ranking import average_precision, ranking_estimates
from wpwbench.metrics.thresholds import best_f1_threshold, confusion, lowest_threshold_for


def tied_scores(seed, count=300):
    generator = np.random.default_rng(seed)
    labels = 1 * (generator.random(count) < 0.1)
    return labels, (generator.normal(size=count) + labels).round(seed % 3)


@pytest.mark.parametrize("seed", range(9))
def test_ap_and_auc_equal_scikit_learns(seed):
    labels, scores = tied_scores(seed)
    found = ranking_estimates(labels, scores, np.arange(len(labels)), 10, 0)
    assert average_precision(labels, scores) == found["ap"].value
    assert found["ap"].value == pytest.approx(average_precision_score(labels, scores))
    assert found["auc"].value == pytest.approx(roc_auc_score(labels, scores))


def test_the_interval_matches_a_plain_bootstrap_of_patients():
    labels, scores = tied_scores(2)
    patients = np.arange(len(labels)) // 3
    sick = np.bincount(patients, labels) > 0
    generator, plain = np.random.default_rng(1), []
    for _ in range(1000):
        drawn = [generator.choice(np.flatnonzero(kind), kind.sum()) for kind in (sick, ~sick)]
        weights = np.bincount(np.concatenate(drawn), minlength=len(sick))[patients]
        plain.append(average_precision_score(labels, scores, sample_weight=weights))
    found = ranking_estimates(labels, scores, patients, 4000, 0)["ap"]
    assert [found.low, found.high] == pytest.approx(np.percentile(plain, [2.5, 97.5]), abs=0.02)


def test_copies_of_a_patients_record_do_not_narrow_the_interval():
    labels, scores = tied_scores(2)
    once = (labels, scores, np.arange(len(labels)))
    repeated = (np.repeat(each, 5) for each in once)
    assert vars(ranking_estimates(*repeated, 200, 0)["ap"]) == pytest.approx(
        vars(ranking_estimates(*once, 200, 0)["ap"])
    )


@pytest.mark.parametrize("seed", range(3))
def test_no_threshold_has_a_better_f1(seed):
    labels, scores = tied_scores(seed, 100)
    best = max(f1_score(labels, scores >= threshold) for threshold in np.unique(scores))
    found = confusion(labels, scores >= best_f1_threshold(labels, scores))
    assert found["f1"] == pytest.approx(best)


def test_precision_targets_by_hand():
    labels, scores = np.array([0, 1, 1, 0, 1, 0, 0]), np.arange(7.0, 0, -1)
    found = [lowest_threshold_for(target, labels, scores) for target in (0.5, 0.6, 0.65, 0.7)]
    assert found == [2, 3, 5, np.inf]
