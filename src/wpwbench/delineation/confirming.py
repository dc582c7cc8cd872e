"""Dropping the waves of one recording that its other beats and leads do not bear out."""

import numpy as np
import pandas as pd

from wpwbench.ecg.strips import Wave

PULSE_REACH_MS, LONGEST_RR_MS = 15_000, 3_000
P_REACH_MS, MIN_P_PER_QRS = 5_000, 1 / 3


def confirm(waves: pd.DataFrame, duration_ms: float) -> pd.DataFrame:
    """The network marks a stray wave in noise now and then, and takes some of fibrillation's
    waves for P. So a lead needs a pulse, and P waves must be common among the beats nearby."""
    strips, kinds, peaks_ms = (waves[name].to_numpy() for name in ("strip", "wave", "peak_ms"))
    # With the leads end to end and far apart, one count serves them all.
    in_turn_ms = peaks_ms + strips * (duration_ms + 2 * PULSE_REACH_MS)
    starts_ms, stops_ms = np.clip(
        [peaks_ms - PULSE_REACH_MS, peaks_ms + PULSE_REACH_MS], 0, duration_ms
    )
    own_beats = _count_near(in_turn_ms, kinds == Wave.QRS, PULSE_REACH_MS)
    has_pulse = own_beats >= (stops_ms - starts_ms) / LONGEST_RR_MS
    p_waves, beats = (
        _count_near(peaks_ms, has_pulse & (kinds == wave), P_REACH_MS)
        for wave in (Wave.P, Wave.QRS)
    )
    return waves[has_pulse & ((kinds != Wave.P) | (p_waves >= MIN_P_PER_QRS * beats))]


def _count_near(times_ms: np.ndarray, counted: np.ndarray, reach_ms: float) -> np.ndarray:
    """For each time, how many of the `counted` ones lie within reach."""
    found_ms = np.sort(times_ms[counted])
    return found_ms.searchsorted(times_ms + reach_ms) - found_ms.searchsorted(times_ms - reach_ms)
