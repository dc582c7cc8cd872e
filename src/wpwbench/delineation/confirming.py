"""Dropping the waves of one recording that its other beats and leads do not bear out."""

import numpy as np
import pandas as pd

from wpwbench.ecg.strips import Wave

PULSE_REACH_MS, LONGEST_RR_MS = 15_000, 3_000
P_REACH_MS, MIN_P_PER_QRS = 5_000, 1 / 3


def confirm(waves: pd.DataFrame, duration_ms: float) -> pd.DataFrame:
    """The network marks a stray wave in noise now and then, and takes some of fibrillation's
    waves for P. So a lead needs a pulse, and P waves must be common among the beats nearby."""
    has_pulse = np.zeros(len(waves), bool)
    for rows in waves.groupby("strip").indices.values():
        lead = waves.iloc[rows]
        starts_ms, stops_ms = lead["peak_ms"] - PULSE_REACH_MS, lead["peak_ms"] + PULSE_REACH_MS
        spans_ms = stops_ms.clip(upper=duration_ms) - starts_ms.clip(lower=0)
        has_pulse[rows] = _count_near(lead, Wave.QRS, PULSE_REACH_MS) >= spans_ms / LONGEST_RR_MS
    waves = waves[has_pulse]
    p_waves, beats = (_count_near(waves, wave, P_REACH_MS) for wave in (Wave.P, Wave.QRS))
    return waves[(waves["wave"] != Wave.P) | (p_waves >= MIN_P_PER_QRS * beats)]


def _count_near(waves: pd.DataFrame, wave: Wave, reach_ms: float) -> np.ndarray:
    """For each row, how many waves of one kind lie within reach of it."""
    peaks_ms = waves["peak_ms"].to_numpy()
    found_ms = np.sort(peaks_ms[waves["wave"] == wave])
    return found_ms.searchsorted(peaks_ms + reach_ms) - found_ms.searchsorted(peaks_ms - reach_ms)
