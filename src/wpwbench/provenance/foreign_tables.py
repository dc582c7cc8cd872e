"""Reading a CSV that someone else wrote, or that a spreadsheet has saved again."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from wpwbench.errors import InputError
from wpwbench.provenance.foreign_layout import Layout, find_layout, opened

MISSING_WORDS = ["NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "None"]
GROUPED_THOUSANDS = r"[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?"


class ForeignTable:
    """`rows` has no empty rows, and is indexed by row number, as a spreadsheet counts them.

    Columns named in `required` or `text` are found in any case or spacing, and read as text.
    Rows above the headings are passed over.
    """

    def __init__(
        self,
        path: Path,
        required: Sequence[str],
        text: Collection[str] = (),
        layout: Layout | None = None,
    ) -> None:
        self.path = path
        known = {_spelling(name): name for name in (*required, *text)}
        self._layout = layout or find_layout(path, lambda cell: _spelling(cell) in known)
        names = [known.get(_spelling(cell), cell) for cell in self._layout.headings.cells]
        if absent := [column for column in required if column not in names]:
            raise InputError(f"{path}: the headings have no column {', '.join(absent)}")
        if repeated := [column for column in known.values() if names.count(column) > 1]:
            raise InputError(f"{path}: the headings have column {repeated[0]} twice")
        rows = self._read([place for place, name in enumerate(names) if name in known.values()])
        self.rows = _name_columns(self._without_blanks(rows), names)
        for column in required:
            self.refuse(self.rows[column].isna(), column, "is empty")

    def numbers(self, column: str) -> pd.Series:
        """An empty cell is NaN. A comma is a decimal mark, unless it may be grouping thousands."""
        cells = self.rows[column]
        if cells.dtype != "str":
            return cells.astype(float)
        decimal = cells.str.contains(",") & ~cells.str.fullmatch(GROUPED_THOUSANDS)
        if self._layout.separator != "," or decimal.any():
            cells = cells.str.replace(",", ".")
        cells = cells.str.replace("\N{MINUS SIGN}", "-")
        numbers = pd.to_numeric(cells, errors="coerce").astype(float)
        self.refuse(numbers.isna() & cells.notna(), column, "is not a number")
        return numbers

    def integers(self, column: str) -> pd.Series:
        """Accepts `15709.0`, as PhysioNet writes some ids."""
        numbers = self.numbers(column)
        self.refuse(numbers % 1 != 0, column, "is not a whole number")
        return numbers.astype(int)

    def refuse(self, wrong: pd.Series, column: str, problem: str) -> None:
        if wrong.any():
            row = wrong.idxmax()
            cell = self.rows[column][row]
            shown = "" if pd.isna(cell) else f" ({cell})"
            raise InputError(f"{self.path}: row {row}: {column}{shown} {problem}")

    def _read(self, text_places: list[int]) -> pd.DataFrame:
        layout = self._layout
        width = max(len(row.cells) for row in (layout.headings, *layout.first_rows))
        with opened(self.path) as file:
            for _ in range(layout.headings.line):
                file.readline()
            try:
                rows = pd.read_csv(
                    file,
                    sep=layout.separator,
                    decimal=layout.decimal_mark,
                    names=range(width),
                    dtype=dict.fromkeys(text_places, "str") or None,
                    keep_default_na=False,
                    na_values=[""],
                    skip_blank_lines=False,
                    skipinitialspace=True,
                    low_memory=False,
                )
            except pd.errors.ParserError as error:
                place = f"counting from line {layout.headings.line + 1}"
                raise InputError(f"{self.path}: {str(error).strip()}, {place}") from error
        return rows.set_axis(np.arange(len(rows)) + layout.headings.line + 1)

    def _without_blanks(self, rows: pd.DataFrame) -> pd.DataFrame:
        """A row of `NaN` stays, since in a signal it takes time."""
        texts = [place for place, kind in rows.dtypes.items() if kind.kind == "O"]
        for place in texts:
            rows[place] = rows[place].astype("str").str.strip().replace("", np.nan)
        filled = rows.notna().to_numpy()
        if (overlong := filled[:, len(self._layout.headings.cells) :].any(axis=1)).any():
            row = rows.index[overlong][0]
            raise InputError(f"{self.path}: row {row} has more cells than there are headings")
        for place in texts:
            rows[place] = rows[place].mask(rows[place].isin(MISSING_WORDS))
        return rows[filled.any(axis=1)]


def _spelling(heading: str) -> str:
    """`Patient ID` is `patient_id`."""
    return re.sub(r"[\s_-]", "", heading.casefold())


def _name_columns(rows: pd.DataFrame, names: list[str]) -> pd.DataFrame:
    """Columns without a heading are dropped, and a repeated heading is numbered by its place."""
    places: dict[str, int] = {}
    for place, name in enumerate(names):
        if name and not name.startswith("Unnamed: "):
            places[f"{name}.{place + 1}" if name in places else name] = place
    return rows[list(places.values())].set_axis(list(places), axis=1)
