import numpy as np
import pytest
from scipy import signal

from wpwbench.ecg.resampling import resample


@pytest.mark.parametrize("rate_hz", [100, 240, 257, 360, 1000, 2000])
@pytest.mark.parametrize("samples", [1000, 1013])
def test_resampling_equals_scipys(rate_hz, samples):
    signals = np.random.default_rng(0).normal(size=(3, samples))
    expected = signal.resample_poly(signals, 500, rate_hz, axis=1, padtype="edge")
    np.testing.assert_allclose(resample(signals, rate_hz), expected, atol=1e-12)
