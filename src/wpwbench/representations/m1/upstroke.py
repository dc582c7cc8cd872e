"""The slopes and the shape of the last 40 ms up to each R peak: one value a beat.

Slopes are first differences. Times count from the start of the window.
"""

import numpy as np

from wpwbench.ecg.canonical import MS_PER_SAMPLE
from wpwbench.representations.columns import Columns
from wpwbench.representations.m1.beats import Beats
from wpwbench.representations.row_statistics import entropy_bits
from wpwbench.representations.segment_measures import area_ms, centred, rms, skewness

UPSTROKE_MS = 40
ENTROPY_BINS = 10


def peak_slope_mv_per_ms(beats: Beats, last_ms: int = UPSTROKE_MS) -> np.ndarray:
    return np.abs(_rate_per_ms(beats.window_mv(-last_ms, 0))).max(axis=1)


def upstroke_area_mv_ms(beats: Beats) -> np.ndarray:
    return area_ms(beats.window_mv(-UPSTROKE_MS, 0))


def describe_slopes(beats: Beats) -> Columns:
    traces_mv = beats.window_mv(-UPSTROKE_MS, 0)
    slopes = _rate_per_ms(traces_mv)
    steepness, peaks = np.abs(slopes), peak_slope_mv_per_ms(beats)
    is_steep = steepness >= peaks[:, None] / 2
    quarter, third, half = (slopes.shape[1] // parts for parts in (4, 3, 2))
    rises_mv = traces_mv - traces_mv[:, :1]
    chords_mv = rises_mv[:, -1:] * np.linspace(0, 1, traces_mv.shape[1])
    return {
        **{
            f"peak_slope_last_{last_ms}_ms_mv_per_ms": peak_slope_mv_per_ms(beats, last_ms)
            for last_ms in (20, 40, 60)
        },
        "mean_absolute_slope_mv_per_ms": steepness.mean(axis=1),
        "time_to_peak_slope_ms": steepness.argmax(axis=1) * MS_PER_SAMPLE,
        "time_to_half_peak_slope_ms": is_steep.argmax(axis=1) * MS_PER_SAMPLE,
        "first_third_over_peak_slope": steepness[:, :third].mean(axis=1) / peaks,
        "peak_acceleration_mv_per_ms2": np.abs(_rate_per_ms(slopes)).max(axis=1),
        "area_from_chord_mv_ms": area_ms(np.abs(rises_mv - chords_mv)),
        "first_quarter_velocity_mv_per_ms": slopes[:, :quarter].mean(axis=1),
        "first_half_velocity_mv_per_ms": slopes[:, :half].mean(axis=1),
        "first_third_area_mv_ms": area_ms(rises_mv[:, : third + 1]),
    }


def describe_shape(beats: Beats) -> Columns:
    """Excursions are from zero, kurtosis is the excess, and arc length counts mV and samples."""
    traces_mv = beats.window_mv(-UPSTROKE_MS, 0)
    sizes_mv, deviations_mv, steps_mv = np.abs(traces_mv), centred(traces_mv), np.diff(traces_mv)
    squares_mv2 = deviations_mv**2
    is_above = deviations_mv > 0
    is_high = sizes_mv >= sizes_mv.max(axis=1, keepdims=True) / 2
    return {
        "area_mv_ms": upstroke_area_mv_ms(beats),
        "absolute_area_mv_ms": area_ms(sizes_mv),
        "energy_mv2_ms": area_ms(traces_mv**2),
        "turning_points": (steps_mv[:, :-1] * steps_mv[:, 1:] < 0).sum(axis=1),
        "mean_crossings": np.diff(is_above).sum(axis=1),
        "local_maxima": ((steps_mv[:, :-1] > 0) & (steps_mv[:, 1:] < 0)).sum(axis=1),
        "skewness": skewness(traces_mv),
        "kurtosis": (rms(squares_mv2) / squares_mv2.mean(axis=1)) ** 2 - 3,
        "third_moment_mv3": (squares_mv2 * deviations_mv).mean(axis=1),
        "range_mv": np.ptp(traces_mv, axis=1),
        "half_height_width_ms": is_high.sum(axis=1) * MS_PER_SAMPLE,
        "time_to_largest_excursion_ms": sizes_mv.argmax(axis=1) * MS_PER_SAMPLE,
        "arc_length": np.hypot(1, steps_mv).sum(axis=1),
        "above_over_below_mean": area_ms(sizes_mv * is_above) / area_ms(sizes_mv * ~is_above),
        "amplitude_entropy_bits": entropy_bits(_histograms(traces_mv)),
    }


def _rate_per_ms(waveforms: np.ndarray) -> np.ndarray:
    return np.diff(waveforms) / MS_PER_SAMPLE


def _histograms(traces_mv: np.ndarray) -> np.ndarray:
    """Counts in equal bins over each trace's own range."""
    heights_mv = traces_mv - traces_mv.min(axis=1, keepdims=True)
    bins = np.floor(ENTROPY_BINS * heights_mv / heights_mv.max(axis=1, keepdims=True))
    return (np.minimum(bins, ENTROPY_BINS - 1)[..., None] == np.arange(ENTROPY_BINS)).sum(axis=1)
