"""The 187 features of one beat.

Evenly spaced samples are the nearest recorded ones, gradients are central differences, and a peak
gradient is that of the whole beat.
"""

from itertools import pairwise

import numpy as np

from wpwbench.ecg.beat_stacks import BEAT_SAMPLES, BEAT_TIMES_MS, beat_window
from wpwbench.ecg.canonical import MS_PER_SAMPLE
from wpwbench.representations.columns import Columns, span_label, time_label
from wpwbench.representations.segment_measures import (
    area_ms,
    centred,
    gradient_per_ms,
    rms,
    skewness,
)

ZONES_MS = tuple(pairwise((-250, -120, -40, 0, 40, 80, 250, 450)))
ONSET_WINDOWS_MS = ((-100, -40), (-80, -20), (-60, -10))
P_WAVE = beat_window(-250, -120)
STEEP_SHARE = 0.2


def evenly_spaced(count: int) -> np.ndarray:
    return np.linspace(0, BEAT_SAMPLES - 1, count).round().astype(int)


def slur(steepness: np.ndarray, window: slice) -> np.ndarray:
    """The mean absolute gradient in a window, over the beat's peak."""
    return steepness[..., window].mean(axis=-1) / steepness.max(axis=-1)


def describe_morphology(beats: np.ndarray) -> Columns:
    gradients = gradient_per_ms(beats)
    steepness = np.abs(gradients)
    is_steep = steepness[..., beat_window(-60, 80)] > STEEP_SHARE * steepness.max(-1, keepdims=True)
    return {
        **_samples("amplitude", beats, 50),
        **_samples("gradient", gradients, 50),
        **_samples("second_gradient", gradient_per_ms(gradients), 30),
        **_zones(beats),
        **_onset_windows(beats, steepness),
        "p_peak_to_anchor_ms": -BEAT_TIMES_MS[P_WAVE][beats[..., P_WAVE].argmax(axis=-1)],
        "steep_duration_ms": is_steep.sum(axis=-1) * MS_PER_SAMPLE,
        "mean_m40_to_0_ms": beats[..., beat_window(-40, 0)].mean(axis=-1),
    }


def _samples(quantity: str, waveforms: np.ndarray, count: int) -> Columns:
    return {
        f"{quantity}_at_{time_label(BEAT_TIMES_MS[sample])}_ms": waveforms[..., sample]
        for sample in evenly_spaced(count).tolist()
    }


def _zones(beats: np.ndarray) -> Columns:
    columns: Columns = {}
    for zone_ms in ZONES_MS:
        span, part = span_label(*zone_ms), beats[..., beat_window(*zone_ms)]
        columns |= {
            f"area_{span}": area_ms(part),
            f"slope_{span}": _least_squares_slope_per_ms(part),
            f"maximum_{span}": part.max(axis=-1),
            f"minimum_{span}": part.min(axis=-1),
            f"rms_{span}": rms(part),
            f"skewness_{span}": skewness(part),
        }
    return columns


def _onset_windows(beats: np.ndarray, steepness: np.ndarray) -> Columns:
    columns: Columns = {}
    for window_ms in ONSET_WINDOWS_MS:
        span, window = span_label(*window_ms), beat_window(*window_ms)
        columns |= {
            f"slope_{span}": _least_squares_slope_per_ms(beats[..., window]),
            f"absolute_area_{span}": area_ms(np.abs(beats[..., window])),
            f"mean_{span}": beats[..., window].mean(axis=-1),
            f"slur_{span}": slur(steepness, window),
        }
    return columns


def _least_squares_slope_per_ms(waveforms: np.ndarray) -> np.ndarray:
    times_ms = centred(np.arange(waveforms.shape[-1]) * MS_PER_SAMPLE)
    return np.vecdot(waveforms, times_ms) / np.vecdot(times_ms, times_ms)
