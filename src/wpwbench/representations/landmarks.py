"""The marks in time that representations build on. Each kind is found once a record."""

from importlib import import_module

import numpy as np

from wpwbench.config.signal import BeatSettings


def find_landmarks(kind: str | None, filtered_mv: np.ndarray, beats: BeatSettings) -> np.ndarray:
    # Loaded by name, so that each kind's jobs neither import nor depend on the other's code.
    if kind == "beats":
        return import_module("wpwbench.ecg.beats").detect_beats(filtered_mv, beats)
    if kind == "waves":
        return import_module("wpwbench.delineation.neurokit").delineate(filtered_mv)
    if kind == "learned_waves":
        return import_module("wpwbench.delineation.learned").delineate(filtered_mv)
    return np.empty((len(filtered_mv), 0), np.int16)
