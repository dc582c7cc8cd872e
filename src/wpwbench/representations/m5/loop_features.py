"""The 318 features of a loop, and the 19 of the spread between a record's loops.

Times count from the onset. A turning angle lies between successive tangents of the resampled
loop, and a rotation between successive heart vectors. The QRS-T angle lies between the two peaks.
"""

from itertools import pairwise

import numpy as np

from wpwbench.ecg.canonical import MS_PER_SAMPLE, to_samples
from wpwbench.representations.columns import Columns, span_label
from wpwbench.representations.m5.geometry import (
    angle_deg,
    direction,
    magnitude,
    successive_angles_deg,
)
from wpwbench.representations.m5.loops import LOOP_SAMPLES, Loops, largest_vectors
from wpwbench.representations.segment_measures import area_ms, centred

POINTS = 56
EARLY_WINDOWS_MS = ((0, 20), (20, 40), (40, 60))
INSTANTS_MS = range(10, 41, 5)
INITIAL_MS = 40


def describe_loops(loops: Loops) -> Columns:
    return {
        **_trajectory(loops),
        **_early_windows(loops),
        **_integrals(loops),
        **_instants(loops),
        **_rotation(loops),
        **_peak(loops),
        **_whole_loop(loops),
    }


def describe_spread(loops: Loops, beat_counts: list[int]) -> Columns:
    """SDs over each record's beats, which lie together in `loops`.

    The study does not list its 19. These are of the onset, early windows, rotation and peak.
    """
    measures = {
        "onset_ms": loops.onsets * MS_PER_SAMPLE,
        **_early_windows(loops),
        **_rotation(loops),
        **_peak(loops),
    }
    table = np.column_stack(list(measures.values()))
    spreads = np.empty((len(beat_counts), len(measures)))
    for record, (start, stop) in enumerate(pairwise(np.cumsum([0, *beat_counts]))):
        spreads[record] = table[start:stop].std(axis=0)
    return dict(zip(measures, spreads.T, strict=True))


def _trajectory(loops: Loops) -> Columns:
    points = _interpolate(loops.relative, np.linspace(0, LOOP_SAMPLES - 1, POINTS))
    series = {"x": points[:, 0], "y": points[:, 1], "z": points[:, 2], "size": magnitude(points)}
    turns_deg = successive_angles_deg(np.gradient(points, axis=2))
    return {
        f"point_{point}_relative_{name}": values[:, point]
        for name, values in series.items()
        for point in range(POINTS)
    } | {f"point_{point}_turn_deg": turns_deg[:, point] for point in range(0, POINTS - 1, 2)}


def _early_windows(loops: Loops) -> Columns:
    steps = magnitude(np.diff(loops.relative))
    columns: Columns = {}
    for start_ms, stop_ms in EARLY_WINDOWS_MS:
        span, window = span_label(start_ms, stop_ms), slice(*map(to_samples, (start_ms, stop_ms)))
        mean = loops.relative[..., window].mean(axis=2)
        columns |= direction(f"mean_{span}", mean)
        columns[f"mean_{span}_relative_size"] = magnitude(mean)
        columns[f"relative_path_length_{span}"] = steps[:, window].sum(axis=1)
    return columns


def _integrals(loops: Loops) -> Columns:
    qrs, t_wave = area_ms(loops.qrs_mv), area_ms(loops.t_wave_mv)
    integrals_mv_ms = {
        "qrs": qrs,
        "first_half": area_ms(loops.qrs_mv[..., : LOOP_SAMPLES // 2]),
        "second_half": area_ms(loops.qrs_mv[..., LOOP_SAMPLES // 2 :]),
        "t": t_wave,
        "qrs_plus_t": qrs + t_wave,
    }
    columns: Columns = {}
    for part, integral_mv_ms in integrals_mv_ms.items():
        columns[f"{part}_integral_mv_ms"] = magnitude(integral_mv_ms)
        columns |= direction(f"{part}_integral", integral_mv_ms)
    return columns


def _instants(loops: Loops) -> Columns:
    vectors = _interpolate(loops.relative, np.array(INSTANTS_MS) / MS_PER_SAMPLE)
    columns: Columns = {}
    for time_ms, vector in zip(INSTANTS_MS, np.moveaxis(vectors, 2, 0), strict=True):
        columns |= direction(f"at_{time_ms}_ms", vector)
        columns[f"at_{time_ms}_ms_relative_size"] = magnitude(vector)
        columns[f"at_{time_ms}_ms_angle_to_peak_deg"] = angle_deg(vector, loops.peak_mv)
    return columns


def _rotation(loops: Loops) -> Columns:
    initial_mv = loops.qrs_mv[..., : to_samples(INITIAL_MS) + 1]
    rates_deg_per_ms = successive_angles_deg(initial_mv) / MS_PER_SAMPLE
    return {
        "initial_mean_rotation_deg_per_ms": rates_deg_per_ms.mean(axis=1),
        "initial_peak_rotation_deg_per_ms": rates_deg_per_ms.max(axis=1),
    }


def _peak(loops: Loops) -> Columns:
    return {
        "peak_size_mv": loops.size_mv,
        **direction("peak", loops.peak_mv),
        "peak_time_ms": loops.peak_samples * MS_PER_SAMPLE,
    }


def _whole_loop(loops: Loops) -> Columns:
    _, t_peak_mv = largest_vectors(loops.t_wave_mv)
    deviations_mv = centred(loops.qrs_mv)
    least, middle, greatest = np.linalg.eigvalsh(deviations_mv @ deviations_mv.mT).T
    is_positive = loops.qrs_mv[..., to_samples(INITIAL_MS)] > 0
    return {
        "qrs_t_angle_deg": angle_deg(loops.peak_mv, t_peak_mv),
        "t_peak_relative_size": magnitude(t_peak_mv) / loops.size_mv,
        "least_to_greatest_eigenvalue": least / greatest,
        "middle_to_greatest_eigenvalue": middle / greatest,
        f"at_{INITIAL_MS}_ms_octant": is_positive @ np.array([4, 2, 1]),
    }


def _interpolate(paths: np.ndarray, positions: np.ndarray) -> np.ndarray:
    before = np.minimum(positions.astype(int), LOOP_SAMPLES - 2)
    share = positions - before
    return paths.take(before, axis=2) * (1 - share) + paths.take(before + 1, axis=2) * share
