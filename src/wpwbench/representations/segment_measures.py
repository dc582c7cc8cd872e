"""Measures of short waveforms, whose samples run along the last axis."""

import numpy as np

from wpwbench.ecg.canonical import MS_PER_SAMPLE


def gradient_per_ms(waveforms: np.ndarray) -> np.ndarray:
    return np.gradient(waveforms, MS_PER_SAMPLE, axis=-1)


def area_ms(waveforms: np.ndarray) -> np.ndarray:
    """The time integral, by the rectangle rule."""
    return waveforms.sum(axis=-1) * MS_PER_SAMPLE


def centred(waveforms: np.ndarray) -> np.ndarray:
    return waveforms - waveforms.mean(axis=-1, keepdims=True)


def rms(waveforms: np.ndarray) -> np.ndarray:
    return np.sqrt(np.vecdot(waveforms, waveforms) / waveforms.shape[-1])


def skewness(waveforms: np.ndarray) -> np.ndarray:
    deviations = centred(waveforms)
    cubes = np.vecdot(deviations * deviations, deviations)
    return cubes / waveforms.shape[-1] / rms(deviations) ** 3
