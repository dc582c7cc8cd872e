"""What the benchmark's steps hand to each other in work/: strips, waves and counts."""

import io
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Arrays
from wpwbench.analyses.study import Study
from wpwbench.delineation.reference import MarkedStrips
from wpwbench.delineation.scoring import count_agreement
from wpwbench.delineation.waves import wave_table
from wpwbench.provenance.tables import read_table

# Every marked corpus is dealt by patient into ten folds.
TRAINING_FOLDS, CHOOSING_FOLD, HELD_OUT_FOLDS = range(1, 8), 8, (9, 10)
RECORD_KEYS = ["corpus", "record_id", "patient_id", "fold", "rhythm"]
METHOD_KEYS = ["method", "trained_on", "seed"]
ARRAYS_FILE, STRIPS_FILE, COUNTS_FILE = "arrays.npz", "strips.csv", "counts.csv"


@dataclass(frozen=True)
class Benchmark:
    """All marked strips, and a table that gives the record and lead of each."""

    strips: MarkedStrips
    table: pd.DataFrame

    @classmethod
    def of(cls, study: Study) -> Self:
        arrays = read_arrays(study, "marked_strips")
        strips = MarkedStrips(arrays["signals_mv"], arrays["classes"], wave_table(arrays["waves"]))
        return cls(strips, read_table(study.folder("analysis-marked_strips") / STRIPS_FILE))

    def count(
        self, waves: np.ndarray, method: str, trained_on: str = "", seed: int = 0
    ) -> pd.DataFrame:
        """How a method's waves on all strips agree with the marks, one row a record."""
        counts = count_agreement(self.strips, wave_table(waves))
        by_record = counts.groupby([self.table[key] for key in RECORD_KEYS]).sum().reset_index()
        return by_record.assign(method=method, trained_on=trained_on, seed=seed)


def pack_arrays(arrays: Arrays) -> dict[str, bytes]:
    """As a finding's working file."""
    content = io.BytesIO()
    np.savez(content, allow_pickle=False, **arrays)
    return {ARRAYS_FILE: content.getvalue()}


def read_arrays(study: Study, analysis: str) -> Arrays:
    with np.load(study.folder(f"analysis-{analysis}") / ARRAYS_FILE) as arrays:
        return dict(arrays)


def pack_table(name: str, table: pd.DataFrame) -> dict[str, bytes]:
    return {name: table.to_csv(index=False, lineterminator="\n").encode()}
