"""Changing the sampling rate, by default to the canonical one."""

import math
from fractions import Fraction
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import signal

from wpwbench.ecg.canonical import RATE_HZ


def resample(signals: np.ndarray, rate_hz: float, to_hz: int = RATE_HZ) -> np.ndarray:
    """SciPy's `resample_poly` of each row with held edges, as one matrix product for speed."""
    if rate_hz == to_hz:
        return signals
    ratio = Fraction(to_hz / rate_hz).limit_denominator(1000)
    up, down = ratio.numerator, ratio.denominator
    weights, reach = _polyphase_weights(up, down)
    length = math.ceil(signals.shape[1] * ratio)
    padded = np.pad(signals, ((0, 0), (reach, len(weights))), mode="edge")
    windows = sliding_window_view(padded, len(weights), axis=1)[:, ::down]
    blocks = np.ascontiguousarray(windows[:, : math.ceil(length / up)]) @ weights
    return blocks.reshape(len(signals), -1)[:, :length]


def limit_bandwidth(signals: np.ndarray, rate_hz: int) -> np.ndarray:
    """Canonical signals as they would be had they been stored at a lower rate."""
    stored = signal.resample_poly(signals, rate_hz, RATE_HZ, axis=-1, padtype="edge")
    return resample(stored.reshape(-1, stored.shape[-1]), rate_hz).reshape(signals.shape)


@cache
def _polyphase_weights(up: int, down: int) -> tuple[np.ndarray, int]:
    """Weights from a window of input to `up` outputs, and how far back the window starts."""
    half = 10 * max(up, down)
    taps = up * signal.firwin(2 * half + 1, 1 / max(up, down), window=("kaiser", 5.0))
    reach = half // up
    places = half + down * np.arange(up) - up * np.arange(-reach, down + reach + 1)[:, None]
    inside = (places >= 0) & (places < len(taps))
    return np.where(inside, taps.take(places, mode="clip"), 0), reach
