import numpy as np
import pytest
from scipy import signal

from wpwbench.ecg.resampling import limit_bandwidth, resample


@pytest.mark.parametrize("rate_hz", [100, 240, 257, 360, 1000, 2000])
@pytest.mark.parametrize("samples", [1000, 1013])
def test_resampling_equals_scipys(rate_hz, samples):
    signals = np.random.default_rng(0).normal(size=(3, samples))
    expected = signal.resample_poly(signals, 500, rate_hz, axis=1, padtype="edge")
    np.testing.assert_allclose(resample(signals, rate_hz), expected, atol=1e-12)


def test_limiting_to_100_hz_keeps_what_lies_below_50_hz_and_nothing_else():
    slow, fast = (np.sin(2 * np.pi * hz * np.arange(5000) / 500) for hz in (10, 70))
    limited = limit_bandwidth(np.tile(slow + fast, (2, 12, 1)), 100)
    assert np.abs(limited - slow)[..., 100:-100].max() < 0.01
