"""From 12-lead beats to QRS loops."""

import numpy as np

from wpwbench.ecg.beat_stacks import ANCHOR, beat_window
from wpwbench.ecg.canonical import LEADS, to_samples
from wpwbench.representations.m5.geometry import magnitude
from wpwbench.representations.segment_measures import gradient_per_ms

PROJECTED_LEADS = ("I", "II", "V1", "V2", "V3", "V4", "V5", "V6")
PROJECTIONS = {
    "kors": (
        (0.38, -0.07, -0.13, 0.05, -0.01, 0.14, 0.06, 0.54),
        (-0.07, 0.93, 0.06, -0.02, -0.05, 0.06, -0.17, 0.13),
        (0.11, -0.23, -0.43, -0.06, -0.14, -0.20, -0.11, 0.31),
    ),
    "dower": (
        (0.156, -0.010, -0.172, -0.074, 0.122, 0.231, 0.239, 0.194),
        (-0.227, 0.887, 0.057, -0.019, -0.106, -0.022, 0.041, 0.048),
        (0.022, 0.102, -0.229, -0.310, -0.246, -0.063, 0.055, 0.108),
    ),
}
LOOP_MS = 120
LOOP_SAMPLES = to_samples(LOOP_MS)
PEAK_SPEED_WINDOW = beat_window(-60, 60)
SLOW_SHARE, SLOW_SEARCH_MS = 0.15, 120
STILL_SHARE, STILL_SEARCH_MS = 0.05, 30
T_WAVE = beat_window(200, 450)


def project(blocks_mv: np.ndarray, projection: str) -> np.ndarray:
    """Turn beats shaped (..., 12, samples) into paths shaped (..., 3, samples)."""
    weights = np.zeros((3, len(LEADS)))
    weights[:, [LEADS.index(lead) for lead in PROJECTED_LEADS]] = PROJECTIONS[projection]
    return weights @ blocks_mv


def find_onsets(paths_mv: np.ndarray) -> np.ndarray:
    """The last slow sample up to the anchor, or the nearest still one shortly before that.

    A path that is never slow starts where the search ends.
    """
    speeds = magnitude(gradient_per_ms(paths_mv[..., : PEAK_SPEED_WINDOW.stop + 1]))
    peaks = speeds[:, PEAK_SPEED_WINDOW].max(axis=1, keepdims=True)
    is_slow = speeds[:, ANCHOR - np.arange(to_samples(SLOW_SEARCH_MS) + 1)] < SLOW_SHARE * peaks
    is_slow[:, -1] = True
    onsets = ANCHOR - is_slow.argmax(axis=1)
    earlier = onsets[:, None] - np.arange(to_samples(STILL_SEARCH_MS) + 1)
    is_still = np.take_along_axis(speeds, earlier, axis=1) < STILL_SHARE * peaks
    return onsets - is_still.argmax(axis=1)


class Loops:
    """The QRS loops and T waves of paths shaped (loops, 3, 350). The origin is zero volts."""

    def __init__(self, paths_mv: np.ndarray) -> None:
        self.onsets = find_onsets(paths_mv)
        samples = self.onsets[:, None, None] + np.arange(LOOP_SAMPLES)
        self.qrs_mv = np.take_along_axis(paths_mv, samples, axis=2)
        self.t_wave_mv = paths_mv[..., T_WAVE]
        self.peak_samples, self.peak_mv = largest_vectors(self.qrs_mv)
        self.size_mv = magnitude(self.peak_mv)
        self.relative = self.qrs_mv / self.size_mv[:, None, None]


def largest_vectors(paths_mv: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each path is farthest from the origin, and its vector there."""
    samples = magnitude(paths_mv).argmax(axis=1)
    return samples, paths_mv[np.arange(len(paths_mv)), :, samples]
