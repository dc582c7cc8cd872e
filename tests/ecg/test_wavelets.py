import numpy as np
import pytest
import pywt

from wpwbench.ecg import wavelets


@pytest.fixture
def extended():
    return wavelets.extend_leads(np.random.default_rng(0).normal(size=(3, 5000)))


def test_extension_mirrors_the_end_without_repeating_the_last_sample():
    extended = wavelets.extend_leads(np.arange(5000.0)[np.newaxis])
    np.testing.assert_array_equal(extended[0], [*range(5000), *range(4998, 4878, -1)])


@pytest.mark.parametrize("wavelet", ["db4", "sym4", "coif3"])
def test_stationary_bands_equal_pywavelets_sample_for_sample(extended, wavelet):
    expected = pywt.swt(extended.astype(float), wavelet, level=6, norm=True, trim_approx=True)
    bands = wavelets.stationary_transform(extended, wavelet)
    assert list(bands) == ["A6", "D6", "D5", "D4", "D3"]
    np.testing.assert_allclose(list(bands.values()), expected[:5], atol=1e-6)


@pytest.mark.parametrize(
    ("band", "tone_hz"), [("A6", 1), ("D6", 6), ("D5", 11), ("D4", 23), ("D3", 45)]
)
def test_a_tone_lands_in_its_decimated_band(band, tone_hz):
    tone = np.sin(2 * np.pi * tone_hz * np.arange(5000) / 500)[np.newaxis]
    bands = wavelets.decimated_transform(wavelets.extend_leads(tone), "db4")
    assert max(bands, key=lambda name: np.square(bands[name]).sum()) == band


def test_packets_equal_pywavelets_in_frequency_order(extended):
    tree = pywt.WaveletPacket(extended.astype(float), "db4", "periodization", maxlevel=6)
    expected = [node.data for node in tree.get_level(6, "freq")[:16]]
    np.testing.assert_allclose(wavelets.packet_transform(extended, "db4"), expected, atol=1e-5)
