"""Finding the separator and the headings of a CSV that someone else wrote."""

import csv
import gzip
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

from wpwbench.errors import InputError

SEPARATORS = ",;\t|"
# Headings are looked for in this much of a file's start.
HEAD_LINES = 100
HEAD_CHARACTERS = 1_000_000
SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)
LETTER = re.compile(r"[^\W\d_]")
DECIMAL_COMMA = re.compile(r"\d,\d")


@dataclass(frozen=True)
class Row:
    """`line` is the last line of the file that the row takes, counting from 1."""

    line: int
    cells: list[str]


@dataclass(frozen=True)
class Layout:
    """`titles` are the rows above the headings, and `first_rows` some of those below."""

    separator: str
    titles: list[Row]
    headings: Row
    first_rows: list[Row]

    @property
    def decimal_mark(self) -> str:
        cells = " ".join(" ".join(row.cells) for row in self.first_rows)
        return "," if self.separator != "," and DECIMAL_COMMA.search(cells) else "."


@contextmanager
def opened(path: Path) -> Iterator[TextIO]:
    open_text = gzip.open if path.suffix == ".gz" else open
    try:
        with open_text(path, "rt", encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not a UTF-8 CSV table; save it as CSV UTF-8") from error


def find_layout(path: Path, is_expected: Callable[[str], object]) -> Layout:
    """The headings are the row with the most expected cells, under whichever separator."""
    with opened(path) as file:
        lines = list(islice(io.StringIO(file.read(HEAD_CHARACTERS)), HEAD_LINES))
    declared = SEPARATOR_LINE.match(lines[0]) if lines else None
    if declared:
        lines[0] = "\n"
    best: tuple[tuple[int, bool, int], Layout] | None = None
    for separator in declared[1] if declared else SEPARATORS:
        rows = _split(lines, separator)
        for place, row in enumerate(rows):
            if place and not LETTER.search("".join(row.cells)):
                continue
            expected = sum(bool(is_expected(cell.strip())) for cell in row.cells)
            below = rows[place + 1 :]
            fits = len(row.cells) > 1 and all(len(it.cells) == len(row.cells) for it in below[:1])
            merit = (expected, fits, -place)
            if best is None or merit > best[0]:
                headings = Row(row.line, [cell.strip() for cell in row.cells])
                best = merit, Layout(separator, rows[:place], headings, below)
    if best is None:
        raise InputError(f"{path}: the table is empty")
    return best[1]


def _split(lines: list[str], separator: str) -> list[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = []
    # Under the wrong separator, a wide row is one cell that is too long.
    with suppress(csv.Error):
        for cells in reader:
            if "".join(cells).strip():
                rows.append(Row(reader.line_num, cells))
    return rows
