"""Scoring records from their files with frozen detectors, by the code that trained them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

import joblib
import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, Field

from wpwbench.config.detectors import LEARNER_SETTINGS, WAVEFORM
from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.corpora.faults import fault_table
from wpwbench.corpora.records import signal_sources
from wpwbench.ecg.filtering import filter_signals
from wpwbench.ecg.resampling import limit_bandwidth
from wpwbench.ecg.store import UV_PER_MV, in_batches, read_microvolts
from wpwbench.learning.detector import FrozenDetector
from wpwbench.learning.fitting import learner_module
from wpwbench.provenance.tables import as_written
from wpwbench.representations.extraction import compute_named, representation_module
from wpwbench.representations.landmarks import find_landmarks

# Fixed, so that scores do not depend on the number of workers, nor memory on that of records.
RECORDS_PER_TASK = 128

# A batch's landmarks, by their kind.
type Landmarks = Callable[[str | None], np.ndarray]


class LoadedDetector(BaseModel):
    """A frozen detector with its models in memory, as a bundle holds it."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    representation: str
    learner: Literal["trees", "network"]
    learner_settings: dict[str, Any]
    features: list[str]
    models: list[bytes] = Field(min_length=1)

    @classmethod
    def of(cls, detector: FrozenDetector) -> Self:
        models = [path.read_bytes() for path in detector.models]
        return cls.model_validate(dict(detector) | {"models": models})

    def inputs(self, filtered_mv: np.ndarray, landmarks: Landmarks) -> np.ndarray:
        """What the models read: the signals, or one column for each of `features`."""
        if self.representation == WAVEFORM:
            return filtered_mv
        module = representation_module(self.representation)
        batches = zip(in_batches(filtered_mv), in_batches(landmarks(module.LANDMARKS)), strict=True)
        return np.concatenate([compute_named(module, *batch, self.features) for batch in batches])

    def predict(self, inputs: np.ndarray) -> np.ndarray:
        learner = learner_module(self.learner)
        settings = LEARNER_SETTINGS[self.learner](**self.learner_settings)
        rows = np.arange(len(inputs))
        by_seed = [learner.predict(model, inputs, rows, settings) for model in self.models]
        return as_written(np.mean(by_seed, axis=0))


def front_end(
    signals_uv: np.ndarray, filter: FilterSettings, limit_to_rate_hz: int | None
) -> np.ndarray:
    """From records as they are stored to the filtered mV that every detector starts from."""
    signals_mv = signals_uv / UV_PER_MV
    if limit_to_rate_hz:
        signals_mv = limit_bandwidth(signals_mv, limit_to_rate_hz)
    return filter_signals(signals_mv, filter)


def landmarks_of(filtered_mv: np.ndarray, beats: BeatSettings) -> Landmarks:
    """Each kind is found when it is first asked for."""
    return cache(lambda kind: find_landmarks(kind, filtered_mv, beats))


def score_signals(
    detectors: Iterable[LoadedDetector], filtered_mv: np.ndarray, landmarks: Landmarks
) -> pd.DataFrame:
    """One column of scores a detector."""
    scores = {each.name: each.predict(each.inputs(filtered_mv, landmarks)) for each in detectors}
    return pd.DataFrame(scores, index=range(len(filtered_mv)))


@dataclass(frozen=True)
class Scorer:
    """Scores the records of a corpus."""

    detectors: Sequence[FrozenDetector]
    filter: FilterSettings
    beats: BeatSettings
    # For detectors that were trained at a lower rate than the records have, that rate.
    limit_to_rate_hz: int | None = None

    def score(
        self, records: pd.DataFrame, data_dir: Path, workers: int
    ) -> tuple[pd.DataFrame, pd.DataFrame]:
        """One column of scores a detector, and the table of faults met in reading."""
        sources = np.array(signal_sources(records, data_dir))
        tasks = list(in_batches(sources, RECORDS_PER_TASK))
        with joblib.parallel_config("loky", inner_max_num_threads=1):
            pool = joblib.Parallel(min(workers, len(tasks)))
            outcomes = pool(joblib.delayed(self._score_files)(task) for task in tasks)
        scores = pd.concat([scored for scored, _ in outcomes]).set_axis(records.index)
        for detector in self.detectors:
            if detector.corpora is not None:
                scores[detector.name] = _score_from_table(detector, records, data_dir)
        faults = fault_table(records, [each for _, found in outcomes for each in found])
        return scores[[detector.name for detector in self.detectors]], faults

    def _score_files(self, sources: np.ndarray) -> tuple[pd.DataFrame, list[list[tuple]]]:
        signals_uv, faults = zip(*map(read_microvolts, sources), strict=True)
        filtered_mv = front_end(np.stack(signals_uv), self.filter, self.limit_to_rate_hz)
        loaded = [LoadedDetector.of(each) for each in self.detectors if each.corpora is None]
        scores = score_signals(loaded, filtered_mv, landmarks_of(filtered_mv, self.beats))
        return scores, [[astuple(fault) for fault in found] for found in faults]


def _score_from_table(detector: FrozenDetector, records: pd.DataFrame, data_dir: Path) -> pd.Series:
    module = representation_module(detector.representation)
    record_ids = records["record_id"][records["corpus"].isin(detector.corpora)]
    if record_ids.empty:
        return pd.Series(np.nan, records.index)
    names, features = module.join(data_dir / module.RELEASE / module.TABLE, record_ids)
    inputs = features.values[:, [names.index(name) for name in detector.features]]
    return pd.Series(LoadedDetector.of(detector).predict(inputs), record_ids.index)
