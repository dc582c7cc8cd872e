"""What is measured across beats. Columns are shaped (records, leads)."""

import numpy as np

from wpwbench.delineation.marks import ABSENT
from wpwbench.ecg.canonical import MS_PER_SAMPLE
from wpwbench.representations.columns import Columns
from wpwbench.representations.m1.beats import Beats, mean_of_known, median_of_known, sd_of_known
from wpwbench.representations.m1.upstroke import peak_slope_mv_per_ms, upstroke_area_mv_ms

MS_PER_MINUTE = 60_000
INTERVALS = {
    "pr_interval_ms": ("p_onset", "qrs_onset"),
    "qrs_duration_ms": ("qrs_onset", "qrs_offset"),
    "qt_interval_ms": ("qrs_onset", "t_offset"),
    "p_duration_ms": ("p_onset", "p_offset"),
    "pr_segment_ms": ("p_offset", "qrs_onset"),
    "st_segment_ms": ("qrs_offset", "t_onset"),
}


def describe_conventional(beats: Beats, r_peaks: np.ndarray) -> Columns:
    """The rate is that of the mean RR interval."""
    intervals = {name: beats.by_lead(beats.interval_ms(*ends)) for name, ends in INTERVALS.items()}
    rr_ms = np.diff(np.where(r_peaks == ABSENT, np.nan, r_peaks)) * MS_PER_SAMPLE
    return {
        **{name: median_of_known(table) for name, table in intervals.items()},
        "rr_mean_ms": mean_of_known(rr_ms),
        "rr_sd_ms": sd_of_known(rr_ms),
        "heart_rate_bpm": MS_PER_MINUTE / mean_of_known(rr_ms),
        "beat_count": count_beats(r_peaks),
        "qrs_duration_sd_ms": sd_of_known(intervals["qrs_duration_ms"]),
        "qt_interval_sd_ms": sd_of_known(intervals["qt_interval_ms"]),
        "p_amplitude_mv": median_of_known(beats.by_lead(beats.level_mv("p_peak"))),
    }


def describe_variation(beats: Beats) -> Columns:
    columns = {}
    for name, unit, values in (
        ("onset_to_r", "ms", beats.interval_ms("qrs_onset", "r_peak")),
        ("r_amplitude", "mv", beats.level_mv("r_peak")),
        ("upstroke_peak_slope", "mv_per_ms", peak_slope_mv_per_ms(beats)),
    ):
        table = beats.by_lead(values)
        columns[f"{name}_sd_{unit}"] = sd_of_known(table)
        columns[f"{name}_cv"] = sd_of_known(table) / np.abs(mean_of_known(table))
    columns["upstroke_area_sd_mv_ms"] = sd_of_known(beats.by_lead(upstroke_area_mv_ms(beats)))
    return columns


def count_beats(r_peaks: np.ndarray) -> np.ndarray:
    return (r_peaks != ABSENT).sum(axis=-1)
