"""The project's CSV tables, which read back exactly as they were written."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from wpwbench.provenance.files import atomic

KEY_COLUMNS = ["corpus", "record_id"]
RECORD_COLUMNS = [*KEY_COLUMNS, "patient_id", "fold", "label"]
NUMBER_FORMAT = "%.7g"
# A table of pairs has `other_` before the columns of its second record.
TEXT_COLUMNS = {
    prefix + name: "str"
    for prefix in ("", "other_")
    for name in (*KEY_COLUMNS, "patient_id", "diagnoses", "device", "sex")
}


def write_table(path: Path, table: pd.DataFrame, *, simulated: bool = False) -> None:
    """Write a CSV. A simulated study's says so in `data`, unless its corpus names already do."""
    if simulated and "corpus" not in table:
        table = table.assign(data="simulated")
    compression = {"method": "gzip", "mtime": 0, "filename": ""} if path.suffix == ".gz" else None
    with atomic(path) as scratch, scratch.open("wb") as file:
        table.to_csv(
            file,
            index=False,
            float_format=NUMBER_FORMAT,
            lineterminator="\n",
            compression=compression,
        )


def read_table(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype=TEXT_COLUMNS)


def as_written(values: Iterable[float]) -> np.ndarray:
    """Round as `write_table` does, so that a figure can be recomputed from the frozen file."""
    return np.array([float(NUMBER_FORMAT % value) for value in values])


def detector_columns(scores: pd.DataFrame) -> list[str]:
    return [column for column in scores.columns if column not in RECORD_COLUMNS]
