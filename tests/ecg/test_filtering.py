import numpy as np
import pytest
from scipy import signal

from wpwbench.config.signal import FilterSettings
from wpwbench.ecg.filtering import filter_signals

SIGNALS = np.random.default_rng(0).normal(size=(2, 12, 5000)).cumsum(axis=2) / 20


@pytest.mark.parametrize(("band_hz", "order"), [((0.5, 40), 4), ((0.5, 75), 4), ((5, 15), 3)])
def test_zero_phase_equals_sosfiltfilt(band_hz, order):
    sections = signal.butter(order, band_hz, "bandpass", fs=500, output="sos")
    found = filter_signals(SIGNALS, FilterSettings(band_hz=band_hz, order=order))
    np.testing.assert_allclose(found, signal.sosfiltfilt(sections, SIGNALS), atol=1e-9)


def test_causal_equals_sosfilt_from_the_steady_state():
    sections = signal.butter(4, (0.5, 40), "bandpass", fs=500, output="sos")
    trace = SIGNALS[1, 7]
    expected, _ = signal.sosfilt(sections, trace, zi=signal.sosfilt_zi(sections) * trace[0])
    found = filter_signals(SIGNALS, FilterSettings(phase="causal"))
    np.testing.assert_allclose(found[1, 7], expected, atol=1e-9)


def test_no_band_means_no_change():
    np.testing.assert_array_equal(filter_signals(SIGNALS, FilterSettings(band_hz=None)), SIGNALS)
