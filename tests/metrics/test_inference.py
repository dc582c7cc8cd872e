import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import average_precision_score

from wpwbench.config.study import EvaluationSettings
from wpwbench.metrics.inference import holm, mean_over_seeds, permutation_p, proportion
from wpwbench.metrics.ranking import PatientBootstrap

SETTINGS = EvaluationSettings(resamples=4000, seed=1)


def test_holm_by_hand():
    # Sorted: 0.005 x 4, 0.01 x 3, 0.03 x 2, and 0.04 x 1 raised to the one before.
    assert holm(np.array([0.01, 0.04, 0.03, 0.005])) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm(np.array([0.6, 0.9])) == pytest.approx([1, 1])


def test_a_test_that_was_not_run_still_counts_in_holms_family():
    assert holm(np.array([np.nan, 0.02, 0.01])) == pytest.approx([np.nan, 0.04, 0.03], nan_ok=True)


def test_of_the_published_twelve_only_the_first_survives():
    raw = [2.2e-6, 0.0046, 0.019, 0.02, 0.033, 0.051, 0.203, 0.207, 0.791, 0.0073, 0.053, 0.271]
    assert np.flatnonzero(holm(np.array(raw)) < 0.05).tolist() == [0]


@pytest.mark.parametrize("observed", [-3.0, 0.0, 1.0, 9.0])
def test_the_permutation_p_is_scipys(observed):
    shuffled = np.random.default_rng(0).normal(size=99).round()
    expected = stats.monte_carlo_test(
        [observed],
        lambda size: shuffled.reshape(size),
        np.mean,
        n_resamples=99,
        alternative="greater",
    )
    assert permutation_p(observed, shuffled) == pytest.approx(expected.pvalue)


def test_wilsons_interval_by_hand():
    assert list(vars(proportion(9, 14)).values()) == pytest.approx(
        [0.6429, 0.3876, 0.8366], abs=1e-4
    )
    assert np.isnan(proportion(0, 0).value)


def test_the_interval_over_seeds_is_scipys_percentile_bootstrap():
    values = np.random.default_rng(0).normal(size=8)
    expected = stats.bootstrap([values], np.mean, method="percentile", rng=0).confidence_interval
    found = mean_over_seeds(np.r_[values, np.nan][:, None], SETTINGS)
    assert found.value == pytest.approx(values.mean())
    assert (found.low, found.high) == pytest.approx(expected, abs=0.04)


def test_patient_resamples_widen_the_interval_over_seeds():
    generator = np.random.default_rng(0)
    by_seed, by_patients = generator.normal(size=(200, 1)), np.r_[0, generator.normal(0, 0.1, 4000)]
    found = mean_over_seeds(by_seed + by_patients, SETTINGS)
    expected_sd = np.hypot(by_seed.std() / np.sqrt(200), 0.1)
    assert found.high - found.low == pytest.approx(2 * 1.96 * expected_sd, rel=0.07)


def test_the_paired_difference_is_scipys_bootstrap_of_sklearns_ap():
    generator = np.random.default_rng(0)
    positives = generator.normal(1.5, 1, (40, 1)) + generator.normal([0.4, 0], 0.5, (40, 2))
    negatives = generator.normal(0, 1, (160, 1)) + generator.normal(0, 0.5, (160, 2))
    labels = np.repeat([1, 0], [40, 160])

    def difference(some_positives, some_negatives):
        scores = np.vstack([positives[some_positives], negatives[some_negatives]])
        return np.subtract(*(average_precision_score(labels, column) for column in scores.T))

    rows = np.arange(40), np.arange(160)
    expected = stats.bootstrap(rows, difference, n_resamples=600, method="percentile", rng=0)
    found = PatientBootstrap(labels, np.arange(200), 4000, 0).ap_difference(
        *np.vstack([positives, negatives]).T
    )
    assert found.value == pytest.approx(difference(*rows))
    assert (found.low, found.high) == pytest.approx(expected.confidence_interval, abs=0.02)
