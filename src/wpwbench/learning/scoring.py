"""Scoring records from their files with frozen detectors, by the code that trained them."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

import joblib
import numpy as np
import pandas as pd

from wpwbench.config.detectors import LEARNER_SETTINGS, WAVEFORM
from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.corpora.faults import fault_table
from wpwbench.corpora.records import header_paths
from wpwbench.ecg.filtering import filter_signals
from wpwbench.ecg.resampling import limit_bandwidth
from wpwbench.ecg.store import UV_PER_MV, in_batches, read_microvolts
from wpwbench.learning.detector import FrozenDetector
from wpwbench.learning.fitting import learner_module
from wpwbench.provenance.tables import as_written
from wpwbench.representations.extraction import compute_features, representation_module
from wpwbench.representations.landmarks import find_landmarks

# Fixed, so that scores do not depend on the number of workers, nor memory on that of records.
RECORDS_PER_TASK = 128


@dataclass(frozen=True)
class Scorer:
    detectors: Sequence[FrozenDetector]
    filter: FilterSettings
    beats: BeatSettings
    # For detectors that were trained at a lower rate than the records have, that rate.
    limit_to_rate_hz: int | None = None

    def score(
        self, records: pd.DataFrame, data_dir: Path, workers: int
    ) -> tuple[pd.DataFrame, pd.DataFrame]:
        """One column of scores a detector, and the table of faults met in reading."""
        headers = np.array(header_paths(records, data_dir))
        tasks = list(in_batches(headers, RECORDS_PER_TASK))
        with joblib.parallel_config("loky", inner_max_num_threads=1):
            pool = joblib.Parallel(min(workers, len(tasks)))
            outcomes = pool(joblib.delayed(self._score_files)(task) for task in tasks)
        scores = pd.concat([scored for scored, _ in outcomes]).set_axis(records.index)
        for detector in self.detectors:
            if detector.corpora is not None:
                scores[detector.name] = _score_from_table(detector, records, data_dir)
        faults = fault_table(records, [each for _, found in outcomes for each in found])
        return scores[[detector.name for detector in self.detectors]], faults

    def _score_files(self, headers: np.ndarray) -> tuple[pd.DataFrame, list[list[tuple]]]:
        signals_uv, faults = zip(*map(read_microvolts, headers), strict=True)
        signals_mv = np.stack(signals_uv) / UV_PER_MV
        if self.limit_to_rate_hz:
            signals_mv = limit_bandwidth(signals_mv, self.limit_to_rate_hz)
        filtered_mv = filter_signals(signals_mv, self.filter)
        landmarks: dict[str | None, np.ndarray] = {}
        scores = pd.DataFrame(index=range(len(headers)))
        for detector in self.detectors:
            if detector.representation == WAVEFORM:
                scores[detector.name] = _predict(detector, filtered_mv)
            elif detector.corpora is None:
                module = representation_module(detector.representation)
                if module.LANDMARKS not in landmarks:
                    found = find_landmarks(module.LANDMARKS, filtered_mv, self.beats)
                    landmarks[module.LANDMARKS] = found
                batches = zip(
                    in_batches(filtered_mv), in_batches(landmarks[module.LANDMARKS]), strict=True
                )
                values = np.concatenate(
                    [compute_features(module, *batch).values for batch in batches]
                )
                scores[detector.name] = _predict(
                    detector, _chosen(detector, values, module.FEATURE_NAMES)
                )
        return scores, [[astuple(fault) for fault in found] for found in faults]


def _score_from_table(detector: FrozenDetector, records: pd.DataFrame, data_dir: Path) -> pd.Series:
    module = representation_module(detector.representation)
    record_ids = records["record_id"][records["corpus"].isin(detector.corpora)]
    if record_ids.empty:
        return pd.Series(np.nan, records.index)
    names, features = module.join(data_dir / module.RELEASE / module.TABLE, record_ids)
    return pd.Series(
        _predict(detector, _chosen(detector, features.values, names)), record_ids.index
    )


def _chosen(detector: FrozenDetector, values: np.ndarray, names: Sequence[str]) -> np.ndarray:
    place = {name: index for index, name in enumerate(names)}
    return values[:, [place[name] for name in detector.features]]


def _predict(detector: FrozenDetector, inputs: np.ndarray) -> np.ndarray:
    learner = learner_module(detector.learner)
    settings = LEARNER_SETTINGS[detector.learner](**detector.learner_settings)
    rows = np.arange(len(inputs))
    by_seed = [
        learner.predict(model.read_bytes(), inputs, rows, settings) for model in detector.models
    ]
    return as_written(np.mean(by_seed, axis=0))
