"""A study's frozen artifacts, as an analysis reads them."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from wpwbench.config.folds import DEVELOPMENT_FOLDS
from wpwbench.config.signal import FilterSettings
from wpwbench.config.study import EvaluationSettings
from wpwbench.corpora.folds import patient_numbers
from wpwbench.corpora.records import read_records
from wpwbench.learning.vote import FrozenVote
from wpwbench.metrics.ranking import PatientBootstrap
from wpwbench.provenance.artifacts import Artifacts
from wpwbench.provenance.tables import read_table
from wpwbench.representations.table import FeatureTable
lazy from wpwbench.ecg.store import StoredSignals
lazy from wpwbench.representations.waveform import FilteredSignals


class Study(Artifacts):
    """In every table of records here, the index is the record's row of signals and features."""

    def __init__(
        self, entries: Sequence[Path], evaluation: EvaluationSettings, data_dir: Path
    ) -> None:
        super().__init__(entries)
        self.evaluation, self.data_dir = evaluation, data_dir

    @cached_property
    def records(self) -> pd.DataFrame:
        """Folds 1-9."""
        return read_records([self.folder("labels") / "development.csv"])

    @cached_property
    def development(self) -> pd.DataFrame:
        return self.records[self.records["fold"].isin(DEVELOPMENT_FOLDS)]

    @cached_property
    def vote(self) -> FrozenVote:
        return FrozenVote.read(self.folder("vote") / "vote.json")

    @cached_property
    def flagged(self) -> pd.Series:
        """Whether the nested vote reaches its best-F1 threshold."""
        return self.oof()["vote"] >= self.vote.thresholds["vote"]

    @cached_property
    def bootstrap(self) -> PatientBootstrap:
        return self.bootstrap_of(self.development)

    def bootstrap_of(self, records: pd.DataFrame) -> PatientBootstrap:
        labels, settings = records["label"].to_numpy(), self.evaluation
        return PatientBootstrap(labels, patient_numbers(records), settings.resamples, settings.seed)

    def oof(self, selection: str = "nested") -> pd.DataFrame:
        name = "oof_scores.csv" if selection == "nested" else "oof_scores_pooled.csv"
        return read_table(self.folder("vote") / name).set_axis(self.development.index)

    def features(self, representation: str) -> FeatureTable:
        folder = self.folder(f"features-{representation}")
        return FeatureTable(sorted(folder.glob("[!.]*.npy")), folder / "description.json")

    def signals(self, settings: FilterSettings | None = None) -> FilteredSignals:
        """Through the study's own filter, unless another is given."""
        shards = sorted(self.folder("ingest").glob("[!.]*.int16"))
        return FilteredSignals(StoredSignals(shards), settings or self.filter)

    @property
    def filter(self) -> FilterSettings:
        return FilterSettings(**self.parameters("filter")["filter"])

    def parameters(self, step: str) -> dict[str, Any]:
        return self.entries[step]["parameters"]
