"""Writing a CSV that is safe to open in a spreadsheet, and that replaces nothing but its like."""

import csv
import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from wpwbench.errors import InputError
from wpwbench.provenance.files import atomic

# A spreadsheet runs a cell that starts so, unless an apostrophe comes first.
NEEDS_APOSTROPHE = re.compile(r"[=+\-@'\s]")
HEADING_BYTES = 1000

type Cell = str | float | None


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Write the whole file or none of it. Text is quoted and numbers are not; None is empty."""
    with atomic(path.resolve()) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerow(map(protect, columns))
        writer = csv.writer(file, quoting=csv.QUOTE_STRINGS, lineterminator="\n")
        writer.writerows([protect(c) if isinstance(c, str) else c for c in row] for row in rows)


def protect(text: str) -> str:
    return ("'" if NEEDS_APOSTROPHE.match(text) else "") + printable(text)


def unprotect(text: str) -> str:
    """A cell's text as it was before `write_csv`."""
    return text[1:] if text.startswith("'") and NEEDS_APOSTROPHE.match(text, 1) else text


def printable(text: str) -> str:
    """With the bytes of a file name that are not UTF-8 spelt out."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def has_columns(path: Path, columns: Sequence[str]) -> bool:
    """Whether a file starts with these headings, even if a spreadsheet has saved it again."""
    return _heading_words(path)[: len(columns)] == list(columns)


def check_table_output(path: Path, main_columns: Sequence[str], columns: Sequence[str]) -> None:
    """As `check_output`. An earlier table is replaced unless someone has added a column to it."""
    check_output(path, lambda earlier: has_columns(earlier, main_columns))
    written = re.findall(r"\w+", " ".join(columns))
    if added := [word for word in _heading_words(path) if word not in written]:
        raise InputError(
            f"{path}: has a column, {added[0]}, that would be lost, so it is not overwritten"
        )


def _heading_words(path: Path) -> list[str]:
    heading = ""
    if path.is_file():
        with suppress(OSError), path.open("rb") as file:
            heading = file.readline(HEADING_BYTES).decode(errors="replace")
    return re.findall(r"\w+", re.split("[\r\n]", heading)[0])


def check_output(path: Path, is_earlier_output: Callable[[Path], bool]) -> None:
    """Fail before any work if `path` cannot be written, or holds what must not be lost."""
    if path.exists() and not (
        path.is_file() and (path.stat().st_size == 0 or is_earlier_output(path))
    ):
        raise InputError(
            f"{path}: exists and is no earlier output of this command, so it is not overwritten"
        )
    try:
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error
