"""The table of waves that every delineator and every marked corpus gives, and its other forms.

It has one row a wave: `strip`, `wave` (a `Wave`), `onset_ms`, `peak_ms` and `offset_ms`. A
boundary may be missing. The peak is always there, and puts the waves in order.
"""

import numpy as np
import pandas as pd

from wpwbench.ecg.strips import BACKGROUND, STRIP_MS_PER_SAMPLE, STRIP_SAMPLES, Wave

WAVE_COLUMNS = ["strip", "wave", "onset_ms", "peak_ms", "offset_ms"]
INTERVALS = {
    "pr_ms": ("p_onset", "qrs_onset"),
    "qrs_ms": ("qrs_onset", "qrs_offset"),
    "qt_ms": ("qrs_onset", "t_offset"),
}
SPANS_MS = INTERVALS | {"p_ms": ("p_onset", "p_offset"), "p_to_qrs_ms": ("p_offset", "qrs_onset")}
# From peak to peak. A wave that is further from a QRS is no part of that beat.
MAX_P_TO_QRS_MS, MAX_QRS_TO_T_MS = 500.0, 700.0


def wave_table(rows: np.ndarray | list) -> pd.DataFrame:
    table = pd.DataFrame(np.reshape(rows, (-1, len(WAVE_COLUMNS))), columns=WAVE_COLUMNS)
    return table.astype(float).astype({"strip": int, "wave": int})


def to_samples(times_ms: pd.Series | np.ndarray) -> np.ndarray:
    """The first sample at or after each time, within the strip."""
    return np.ceil(np.asarray(times_ms) / STRIP_MS_PER_SAMPLE).clip(0, STRIP_SAMPLES).astype(int)


def paint(waves: pd.DataFrame, strips: int) -> np.ndarray:
    """One class a sample, from the waves that have both boundaries. A QRS covers what it meets."""
    classes = np.full((strips, STRIP_SAMPLES), BACKGROUND, np.int8)
    whole = waves[waves["onset_ms"] < waves["offset_ms"]]
    for wave in (Wave.T, Wave.P, Wave.QRS):
        rows = whole[whole["wave"] == wave]
        spans = zip(
            rows["strip"], to_samples(rows["onset_ms"]), to_samples(rows["offset_ms"]), strict=True
        )
        for strip, start, stop in spans:
            classes[strip, start:stop] = wave
    return classes


def find_runs(classes: np.ndarray) -> pd.DataFrame:
    """The reverse of `paint`, for rows of any length. A run's middle stands for its peak."""
    strips, edges = np.nonzero(np.diff(classes, prepend=-2, append=-2))
    is_start = edges[:-1] < classes.shape[1]
    strips, starts, stops = strips[:-1][is_start], edges[:-1][is_start], edges[1:][is_start]
    times_ms = STRIP_MS_PER_SAMPLE * np.array([starts, (starts + stops) / 2, stops])
    runs = np.column_stack([strips, classes[strips, starts], *times_ms])
    return wave_table(runs[runs[:, 1] > BACKGROUND])


def group_into_beats(waves: pd.DataFrame) -> pd.DataFrame:
    """One row a QRS: `strip`, `p_onset`, `p_peak`, ... `t_offset`, in ms, and `SPANS_MS`.

    Its P wave is the last since the QRS before, and its T wave the first before the next.
    """
    p, qrs, t = (_columns_of(waves, wave) for wave in Wave)
    beats = qrs
    for others, peak, direction, reach_ms, rival in (
        (p, "p_peak", "backward", MAX_P_TO_QRS_MS, "first"),
        (t, "t_peak", "forward", MAX_QRS_TO_T_MS, "last"),
    ):
        beats = pd.merge_asof(
            beats,
            others,
            by="strip",
            left_on="qrs_peak",
            right_on=peak,
            direction=direction,
            tolerance=reach_ms,
        )
        beats.loc[beats.duplicated(["strip", peak], keep=rival), others.columns[1:]] = np.nan
    return add_intervals(beats).sort_values(["strip", "qrs_peak"], ignore_index=True)


def add_intervals(beats: pd.DataFrame) -> pd.DataFrame:
    """An interval whose ends are out of order is missing. A P wave may run into its QRS."""
    spans_ms = pd.DataFrame({name: beats[b] - beats[a] for name, (a, b) in SPANS_MS.items()})
    spans_ms["p_to_qrs_ms"] = spans_ms["p_to_qrs_ms"].clip(lower=0)
    return beats.join(spans_ms.where(spans_ms >= 0))


def _columns_of(waves: pd.DataFrame, wave: Wave) -> pd.DataFrame:
    rows = waves[waves["wave"] == wave].sort_values("peak_ms", kind="stable").drop(columns="wave")
    marks = [f"{wave.name.lower()}_{mark}" for mark in ("onset", "peak", "offset")]
    return rows.set_axis(["strip", *marks], axis=1)
