"""NeuroKit2's R peaks and wavelet delineation, as one row of marks a beat."""

import warnings

import neurokit2
import numpy as np

from wpwbench.delineation.marks import ABSENT, DELINEATED_LEADS, MARKS, MAX_BEATS, empty_marks
from wpwbench.ecg.canonical import LEADS, RATE_HZ

# NeuroKit2's key for each mark, and on which side of its R peak the mark must lie.
NEUROKIT_MARKS = {
    "p_onset": ("ECG_P_Onsets", "before"),
    "p_peak": ("ECG_P_Peaks", "before"),
    "p_offset": ("ECG_P_Offsets", "before"),
    "qrs_onset": ("ECG_R_Onsets", "before"),
    "qrs_offset": ("ECG_R_Offsets", "after"),
    "t_onset": ("ECG_T_Onsets", "after"),
    "t_peak": ("ECG_T_Peaks", "after"),
    "t_offset": ("ECG_T_Offsets", "after"),
}
# How NeuroKit2 fails on a trace with few or odd beats.
NEUROKIT_FAILURES = (ValueError, IndexError, KeyError, ZeroDivisionError)


def delineate(signals_mv: np.ndarray) -> np.ndarray:
    """Marks of filtered signals shaped (records, 12, samples); see `marks.empty_marks`.

    A lead that is flat, or on which NeuroKit2 fails, has no mark at all.
    """
    marks = empty_marks(len(signals_mv))
    for record, column in np.ndindex(marks.shape[:2]):
        trace_mv = signals_mv[record, LEADS.index(DELINEATED_LEADS[column])]
        if trace_mv.any():
            try:
                r_peaks, waves = call_neurokit(trace_mv)
            except NEUROKIT_FAILURES:
                continue
            marks[record, column, : len(r_peaks)] = pair_by_time(r_peaks, waves)[:MAX_BEATS]
    return marks


def call_neurokit(
    trace_mv: np.ndarray, rate_hz: int = RATE_HZ, method: str = "dwt"
) -> tuple[np.ndarray, dict[str, list[float]]]:
    with warnings.catch_warnings():
        # Its warnings about poor traces end as missing values, which are counted.
        warnings.simplefilter("ignore")
        r_peaks = neurokit2.ecg_findpeaks(trace_mv, sampling_rate=rate_hz)["ECG_R_Peaks"]
        _, waves = neurokit2.ecg_delineate(trace_mv, r_peaks, sampling_rate=rate_hz, method=method)
    return np.asarray(r_peaks, dtype=int), waves


def pair_by_time(r_peaks: np.ndarray, waves: dict[str, list[float]]) -> np.ndarray:
    """Give each mark to the R peak beside it: NeuroKit2's lists can skip a beat."""
    beats = np.full((len(r_peaks), len(MARKS)), ABSENT)
    beats[:, MARKS.index("r_peak")] = r_peaks
    for mark, (key, side) in NEUROKIT_MARKS.items():
        samples = np.asarray(waves[key], dtype=float)
        samples = np.sort(samples[np.isfinite(samples)])
        # Where two marks fall to one beat, the nearer is written last and stays.
        if side == "before":
            owners = np.searchsorted(r_peaks, samples, side="left")
        else:
            samples = samples[::-1]
            owners = np.searchsorted(r_peaks, samples, side="right") - 1
        inside = (owners >= 0) & (owners < len(r_peaks))
        beats[owners[inside], MARKS.index(mark)] = samples[inside]
    return beats
