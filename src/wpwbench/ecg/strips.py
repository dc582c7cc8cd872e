"""A strip: 10 s of one lead at 250 Hz, with one class a sample. Delineators work on these."""

from enum import IntEnum
from functools import cache

import numpy as np
from scipy import signal

STRIP_RATE_HZ = 250
STRIP_SAMPLES = 2500
STRIP_MS_PER_SAMPLE = 1000 // STRIP_RATE_HZ
STRIP_MS = STRIP_SAMPLES * STRIP_MS_PER_SAMPLE
BAND_HZ = (0.67, 40)
# Below this a lead is flat, and z-scoring would only magnify rounding.
FLAT_SD_MV = 1e-6

UNMARKED, BACKGROUND = -1, 0


class Wave(IntEnum):
    P = 1
    QRS = 2
    T = 3


CLASSES = 1 + len(Wave)


def standardise(strips_mv: np.ndarray) -> np.ndarray:
    """Band-passed and z-scored rows of any length. A flat one becomes all zero."""
    filtered_mv = signal.sosfiltfilt(_band_pass(), strips_mv)
    filtered_mv -= filtered_mv.mean(axis=-1, keepdims=True)
    sd_mv = filtered_mv.std(axis=-1, keepdims=True)
    return (filtered_mv / np.where(sd_mv > FLAT_SD_MV, sd_mv, np.inf)).astype(np.float32)


@cache
def _band_pass() -> np.ndarray:
    return signal.butter(2, BAND_HZ, "bandpass", fs=STRIP_RATE_HZ, output="sos")
