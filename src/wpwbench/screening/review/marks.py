"""The wave marks that the page draws on the 12 leads."""

from typing import Any

import numpy as np

from wpwbench.delineation.confirming import confirm
from wpwbench.delineation.delineator import find_waves, load_delineator
from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE, RATE_HZ
from wpwbench.ecg.recording import MIN_DURATION_S
from wpwbench.ecg.strips import Wave


def wave_marks(signals_mv: np.ndarray) -> list[dict[str, Any]]:
    """Of a window's unfiltered 12 leads at 500 Hz. Times are from the window's start."""
    if signals_mv.shape[1] < MIN_DURATION_S * RATE_HZ:
        return []
    waves = find_waves(load_delineator(), signals_mv, RATE_HZ)
    waves = confirm(waves, MS_PER_SAMPLE * signals_mv.shape[1])
    return [
        {
            "lead": LEADS[wave.strip],
            "wave": Wave(wave.wave).name,
            "onset_ms": wave.onset_ms,
            "offset_ms": wave.offset_ms,
        }
        for wave in waves.itertuples()
    ]
