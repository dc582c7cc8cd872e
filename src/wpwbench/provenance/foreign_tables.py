"""Reading a CSV that someone else wrote, or that a spreadsheet has saved again."""

from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from wpwbench.errors import InputError

SEPARATORS = ",;\t"


class ForeignTable:
    """`rows` has no empty rows, and is indexed by row number, counting the heading as row 1.

    Columns named in `required` or `text` are found in any letter case and read as text.
    """

    def __init__(self, path: Path, required: Sequence[str], text: Collection[str] = ()) -> None:
        self.path = path
        known = {name.casefold(): name for name in (*required, *text)}
        try:
            headings = {sep: self._read(sep, nrows=0).columns for sep in SEPARATORS}
            self._separator = max(SEPARATORS, key=lambda sep: len(headings[sep]))
            names = {
                heading: known.get(heading.strip().casefold(), heading.strip())
                for heading in headings[self._separator]
            }
            as_text = {heading: "str" for heading, name in names.items() if name in known.values()}
            rows = self._read(self._separator, dtype=as_text).rename(columns=names)
        except ValueError as error:
            raise InputError(f"{path}: not a UTF-8 CSV table: {error}") from error
        if absent := [column for column in required if column not in rows]:
            raise InputError(f"{path}: the first line has no column {', '.join(absent)}")
        if not isinstance(rows.index, pd.RangeIndex):
            raise InputError(f"{path}: the rows have more cells than the first line has columns")
        for column in rows.select_dtypes("str"):
            rows[column] = rows[column].str.strip().replace("", np.nan)
        rows = rows.set_axis(rows.index + 2).dropna(how="all")
        unnamed = [name for name in rows if name.startswith("Unnamed: ")]
        self.rows = rows.drop(columns=unnamed)
        for column in required:
            self._refuse(self.rows[column].isna(), column, "is empty")

    def numbers(self, column: str) -> pd.Series:
        """An empty cell is NaN. A comma is a decimal mark, unless it is the separator."""
        cells = self.rows[column]
        if cells.dtype == "str" and self._separator != ",":
            cells = cells.str.replace(",", ".")
        numbers = pd.to_numeric(cells, errors="coerce").astype(float)
        self._refuse(numbers.isna() & cells.notna(), column, "is not a number")
        return numbers

    def integers(self, column: str) -> pd.Series:
        """Accepts `15709.0`, as PhysioNet writes some ids."""
        numbers = self.numbers(column)
        self._refuse(numbers % 1 != 0, column, "is not a whole number")
        return numbers.astype(int)

    def _read(self, separator: str, **options: object) -> pd.DataFrame:
        return pd.read_csv(
            self.path, sep=separator, encoding="utf-8-sig", low_memory=False, **options
        )

    def _refuse(self, wrong: pd.Series, column: str, problem: str) -> None:
        if wrong.any():
            row = wrong.idxmax()
            cell = self.rows[column][row]
            shown = "" if pd.isna(cell) else f" ({cell})"
            raise InputError(f"{self.path}: row {row}: {column}{shown} {problem}")
