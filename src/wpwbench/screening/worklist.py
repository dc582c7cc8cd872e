"""The ranked CSV that `wpwbench score` writes and `wpwbench review` reads."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

import pandas as pd

from wpwbench.ecg.formats.reading import ReadOptions
from wpwbench.ecg.recording import Traces
from wpwbench.ecg.user_files import read_window
from wpwbench.errors import InputError
from wpwbench.provenance.foreign_tables import ForeignTable
from wpwbench.provenance.spreadsheet import Cell, has_columns, unprotect, write_csv

OK = "ok"
MAIN_COLUMNS = ("record", "path", "percentile", "level", "status")
NUMBER_COLUMNS = ("percentile", "window_start_s", "given_rate_hz")
PATH_COLUMNS = ("path", "model")


@dataclass(frozen=True, slots=True)
class WorklistRow:
    """One recording. It has a `percentile` and a `level` if and only if `status` is "ok".

    The rest says what was scored and how: the window, the read options, and the bundle, which is
    None for the shipped one.
    """

    record: str
    path: Path
    percentile: float | None
    level: str | None
    status: str
    detail: str | None = None
    window_start_s: float | None = None
    given_rate_hz: float | None = None
    given_unit: str | None = None
    model: Path | None = None

    @property
    def read_options(self) -> ReadOptions:
        return ReadOptions(self.given_rate_hz, self.given_unit)

    def read_window(self) -> Traces:
        """The window that was scored, or the one that could not be judged."""
        return read_window(self.path, self.read_options, self.window_start_s or 0)

    def cells(self) -> list[Cell]:
        values = (getattr(self, column) for column in COLUMNS)
        return [str(value) if isinstance(value, Path) else value for value in values]


COLUMNS = tuple(field.name for field in fields(WorklistRow))


def record_name(path: Path) -> str:
    """The file's name without its extension. A DICOM file is often named 1.2.840.5 and has none."""
    return path.name if path.suffix[1:].isdigit() else path.stem


def write_worklist(path: Path, rows: Iterable[WorklistRow]) -> None:
    write_csv(path, COLUMNS, (row.cells() for row in rows))


def is_worklist(path: Path) -> bool:
    return has_columns(path, MAIN_COLUMNS)


def read_worklist(path: Path) -> list[WorklistRow]:
    """The rows in the file's order. Paths come back absolute."""
    table = ForeignTable(path, ["path", "status"], COLUMNS)
    table.rows = table.rows.reindex(columns=COLUMNS)
    cells = table.rows.assign(**{name: table.numbers(name) for name in NUMBER_COLUMNS})
    is_ok = cells["status"] == OK
    if (wrong := (cells["percentile"].notna() != is_ok) | (cells["level"].notna() != is_ok)).any():
        raise InputError(
            f"{path}: row {wrong.idxmax()}: a row has a percentile and a level if its status is "
            f"{OK}, and neither otherwise"
        )
    folder = path.resolve().parent

    def value(column: str, cell: Any) -> Any:
        if pd.isna(cell):
            return None
        if column in NUMBER_COLUMNS:
            return cell
        return folder / unprotect(cell) if column in PATH_COLUMNS else unprotect(cell)

    rows = (
        WorklistRow(*map(value, COLUMNS, row, strict=True)) for row in cells.itertuples(index=False)
    )
    # A record called NA reads as missing.
    return [replace(row, record=row.record or record_name(row.path)) for row in rows]
