"""Extracting a representation from one shard of signals."""

from collections import Counter
from pathlib import Path

import numpy as np

from wpwbench.config.signal import FilterSettings
from wpwbench.ecg.store import StoredSignals, in_batches
from wpwbench.provenance.arrays import map_array
from wpwbench.representations.extraction import compute_features, representation_module
from wpwbench.representations.table import write_features
from wpwbench.representations.waveform import FilteredSignals


def extract_shard(
    representation: str,
    signals: Path,
    filter: FilterSettings,
    landmarks: list[Path],
    features: Path,
    description: Path,
) -> None:
    module = representation_module(representation)
    filtered = FilteredSignals(StoredSignals([signals]), filter)
    records = len(filtered.stored)
    marks = map_array(landmarks[0]) if landmarks else np.empty((records, 0), np.int16)
    values = np.empty((records, len(module.FEATURE_NAMES)), np.float32)
    missing: Counter[str] = Counter()
    for rows in in_batches(np.arange(records)):
        batch = compute_features(module, filtered[rows], np.asarray(marks[rows]))
        values[rows] = batch.values
        missing += batch.missing
    write_features(features, description, values, module.FEATURE_NAMES, missing)
