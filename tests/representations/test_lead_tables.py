import numpy as np
import pytest

from wpwbench.representations import m2, m3
from wpwbench.representations.batch import UNUSABLE_LEAD, Batch
from wpwbench.representations.extraction import compute_named

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def signals():
    rng = np.random.default_rng(4)
    phase = (np.arange(5000) + rng.integers(400, size=(3, 12, 1))) % 410
    return np.exp(-(((phase - 100) / 7) ** 2)) + rng.normal(0, 0.02, phase.shape)


def compute(module, signals):
    return module.compute(Batch(signals, signals.any(axis=2), np.empty(0)))


@pytest.mark.parametrize("module", [m2, m3])
def test_a_row_is_the_same_in_any_batch(module, signals):
    together = compute(module, signals).values
    np.testing.assert_array_equal(compute(module, signals[2:]).values, together[2:])
    np.testing.assert_array_equal(compute(module, signals[::-1]).values, together[::-1])


@pytest.mark.parametrize(("module", "features_per_lead"), [(m2, 121), (m3, 417)])
def test_a_flat_lead_loses_its_own_features_only(module, features_per_lead, signals):
    expected = compute(module, signals).values
    assert np.isfinite(expected).all()
    expected[1, [name.startswith("V1_") for name in module.FEATURE_NAMES]] = np.nan
    signals[1, 6] = 0
    features = compute(module, signals)
    np.testing.assert_array_equal(features.values, expected)
    assert features.missing == {UNUSABLE_LEAD: features_per_lead}


@pytest.mark.parametrize("module", [m2, m3])
@pytest.mark.parametrize("count", [0, 40, 1400])
def test_named_columns_are_those_of_the_whole_pool_bit_for_bit(module, count, signals):
    signals[1, 6] = 0
    columns = np.random.default_rng(count).permutation(len(module.FEATURE_NAMES))[:count]
    names = [module.FEATURE_NAMES[column] for column in columns]
    named = compute_named(module, signals, np.empty(0), names)
    np.testing.assert_array_equal(named, compute(module, signals).values[:, columns])
