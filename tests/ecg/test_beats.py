import numpy as np
import pytest
import pywt
from scipy import signal

from wpwbench.config.signal import BeatSettings
from wpwbench.ecg.beat_stacks import (
    cut_beats,
    has_enough_beats,
    median_across_beats,
    screen_beats,
)
from wpwbench.ecg.beats import DETECTORS, MAX_BEATS, detect_beats

pytestmark = pytest.mark.filterwarnings("error")
every_detector = pytest.mark.parametrize("detector", DETECTORS)


def heartbeats(r_peaks):
    """Narrow QRS complexes, negative in lead II, each with a broad T wave."""
    offsets = np.arange(5000) - np.array(r_peaks)[:, None]
    trace = np.exp(-((offsets / 7) ** 2)) + 0.3 * np.exp(-(((offsets - 110) / 30) ** 2))
    return np.linspace(-1, 1.5, 12)[:, None] * trace.sum(axis=0)


def detect(signals, detector):
    return detect_beats(np.array(signals), BeatSettings(detector=detector))


@every_detector
def test_anchors_are_the_r_peaks_and_a_zero_record_has_none(detector):
    r_peaks = [20, 400, 690, 1300, 1750, 2400, 2700, 3300, 4100, 4975]
    anchors = detect([heartbeats(r_peaks), np.zeros((12, 5000))], detector)
    assert anchors.dtype == np.int16
    assert anchors.tolist() == [r_peaks + [-1] * (MAX_BEATS - 10), [-1] * MAX_BEATS]


def test_the_fastest_rhythm_fills_the_table():
    r_peaks = list(range(60, 5000, 125))
    assert detect([heartbeats(r_peaks)], "wavelet")[0].tolist() == r_peaks


def test_only_the_single_lead_detector_depends_on_lead_ii():
    signals = heartbeats([500, 1500, 2500])
    signals[1] = 0
    counts = {name: (detect([signals], name) >= 0).sum() for name in DETECTORS}
    assert counts == {"wavelet": 3, "pan_tompkins": 3, "single_lead": 0}


def test_wavelet_detector_matches_a_six_level_transform_on_noise():
    signals = np.random.default_rng(0).normal(size=(12, 5000))
    rms = np.sqrt((signals**2).mean(axis=0))
    bands = pywt.swt(np.pad(rms, (0, 120), "reflect"), "db4", 6, trim_approx=True, norm=True)
    envelope = np.convolve((abs(bands[3]) + abs(bands[4]))[:5000], np.ones(20) / 20, "same")
    peaks, _ = signal.find_peaks(envelope, envelope.mean() + envelope.std() / 2, distance=125)
    expected = [max(p - 25, 0) + rms[max(p - 25, 0) : p + 26].argmax() for p in peaks]
    anchors = detect([signals], "wavelet")[0]
    assert anchors[anchors >= 0].tolist() == expected


def test_only_complete_beats_are_cut_and_counted():
    anchors = np.array([[124, 125, 2000, 4775, 4776, -1], [124, 125, 4775, 4776, -1, -1]], np.int16)
    stacks = cut_beats(np.tile(np.arange(5000.0), (12, 1)), anchors[0])
    assert stacks.shape == (12, 3, 350)
    assert stacks[5][:, [0, 125, -1]].tolist() == [
        [0, 125, 349],
        [1875, 2000, 2224],
        [4650, 4775, 4999],
    ]
    assert has_enough_beats(anchors).tolist() == [True, False]


def test_median_of_kept_beats_equals_numpy_for_every_count():
    rng = np.random.default_rng(1)
    for count in range(1, MAX_BEATS + 1):
        stacks = rng.normal(size=(4, count, 101)).round(1)
        kept = rng.random((4, count)) < 0.7
        kept[0] = kept[:, -1] = True
        expected = [np.median(stack[mask], 0) for stack, mask in zip(stacks, kept, strict=True)]
        np.testing.assert_array_equal(median_across_beats(stacks, kept), expected)


def test_screen_drops_unlike_beats_unless_fewer_than_three_remain():
    phase = np.linspace(0, 2 * np.pi, 350, endpoint=False)
    wave, other, third = np.sin(phase), np.sin(5 * phase), np.sin(9 * phase)
    stacks = np.array(
        [
            [wave, wave + 3, wave, wave + 1.2 * other, -wave],
            [wave, wave, wave + 9 * other, wave + 9 * third, wave - 9 * (other + third)],
        ]
    )
    medians, kept = screen_beats(stacks)
    np.testing.assert_array_equal(medians, np.median(stacks, axis=1))
    assert kept.tolist() == [[True, True, True, True, False], [True] * 5]
