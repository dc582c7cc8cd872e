"""From signals to a representation's features, for the workflow and for `wpwbench.extract`."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from types import ModuleType

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from wpwbench.config.base import unknown_name
from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.ecg.canonical import LEADS, RATE_HZ, SAMPLES
from wpwbench.ecg.filtering import filter_signals
from wpwbench.ecg.recording import MIN_DURATION_S, make_recording
from wpwbench.ecg.store import in_batches
from wpwbench.errors import InputError
from wpwbench.provenance.code import SourceTree
from wpwbench.representations.batch import UNDEFINED, Batch, Features
from wpwbench.representations.landmarks import find_landmarks


def extract(
    representation: str,
    signals: ArrayLike,
    *,
    filter: FilterSettings | None = None,
    beats: BeatSettings | None = None,
) -> pd.DataFrame:
    """The features of `representation` ("m1" to "m5", or "intervals"), one row a record.

    `signals` are unfiltered mV at 500 Hz, shaped (records, 12, samples), 5 to 10 s long, in the
    order I, II, III, aVR, aVL, aVF, V1-V6. They take the workflow's path: gaps are bridged, short
    records repeated, and the features of a flat lead are NaN.
    """
    module = signal_representation(representation)
    signals = np.asarray(signals)
    shortest = MIN_DURATION_S * RATE_HZ
    if (
        signals.ndim != 3
        or signals.shape[1] != len(LEADS)
        or not shortest <= signals.shape[2] <= SAMPLES
    ):
        raise InputError(
            f"signals must be shaped (records, 12, {shortest} to {SAMPLES} samples), not "
            f"{signals.shape}; cut longer recordings into 10 s windows"
        )
    filter, beats = filter or FilterSettings(), beats or BeatSettings()
    values = np.empty((len(signals), len(module.FEATURE_NAMES)), np.float32)
    for rows in in_batches(np.arange(len(signals))):
        recordings = [
            make_recording(signals[row], LEADS, ["mV"] * len(LEADS), RATE_HZ) for row in rows
        ]
        filtered_mv = filter_signals(np.stack([each.signals_mv for each in recordings]), filter)
        landmarks = find_landmarks(module.LANDMARKS, filtered_mv, beats)
        values[rows] = compute_features(module, filtered_mv, landmarks).values
    return pd.DataFrame(values, columns=_column_index(module).copy(), copy=False)


@cache
def _column_index(module: ModuleType) -> pd.Index:
    return pd.Index(module.FEATURE_NAMES)


def compute_features(
    module: ModuleType, filtered_mv: np.ndarray, landmarks: np.ndarray
) -> Features:
    return _compute(module.compute, filtered_mv, landmarks)


def compute_named(
    module: ModuleType, filtered_mv: np.ndarray, landmarks: np.ndarray, names: Sequence[str]
) -> np.ndarray:
    """These columns of `compute_features`, and no others where the module can skip them."""
    if hasattr(module, "compute_named"):
        return _compute(partial(module.compute_named, names=names), filtered_mv, landmarks).values
    values = compute_features(module, filtered_mv, landmarks).values
    return values[:, _column_index(module).get_indexer(names)]


def _compute(
    compute: Callable[[Batch], Features], filtered_mv: np.ndarray, landmarks: np.ndarray
) -> Features:
    features = compute(Batch(filtered_mv, np.asarray(filtered_mv.any(axis=2)), landmarks))
    features.blank(~np.isfinite(features.values), UNDEFINED)
    return features


def representation_module(name: str) -> ModuleType:
    return import_module(f"{__package__}.{name}")


@cache
def signal_representation(name: str) -> ModuleType:
    source = SourceTree()
    if "LANDMARKS" not in source.constants(f"{__package__}.{name}"):
        known = source.modules_defining("LANDMARKS", str(__package__))
        raise InputError(unknown_name("representation of signals", name, known))
    return representation_module(name)
