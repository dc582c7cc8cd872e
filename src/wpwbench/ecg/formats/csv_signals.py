"""A CSV with a column a lead. What the file states wins over `ReadOptions`."""

import csv
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wpwbench.ecg.canonical import INDEPENDENT_LEADS
from wpwbench.ecg.formats import limits
from wpwbench.ecg.formats.channels import Channel, is_ecg_lead, standard_lead, standard_unit
from wpwbench.ecg.formats.csv_timing import SECONDS_PER_UNIT, find_rate, is_time
from wpwbench.ecg.formats.options import ReadOptions
from wpwbench.ecg.recording import UnreadableRecordError
from wpwbench.provenance.foreign_layout import Layout, Row, find_layout
from wpwbench.provenance.foreign_tables import ForeignTable

MAX_HEADING_CHARACTERS = 100
MAX_BLANK_ROWS = 3
BRACKETED_UNIT = re.compile(r"(.*?)[ _]?[(\[](?:in )?(.*)[)\]]")
TRAILING_UNIT = re.compile(r"(.*?)(?: in |[ _/.,-]+)([^\W\d_]+)")
DIGIT = re.compile(r"\d")
STATED_UNIT = re.compile(r"\bunits?[\s:=]+(\w+)(?![\w/])", re.IGNORECASE)


class Column(NamedTuple):
    name: str
    unit: str


def read_channels(path: Path, options: ReadOptions) -> list[Channel]:
    layout, columns, leads = _find_leads(path)
    _refuse_by_shape(path, layout)
    table = ForeignTable(path, [], layout=layout)
    title = "\n".join(" ".join(row.cells) for row in layout.titles)
    times = [column for column in columns if is_time(*column)]
    if not times:
        _refuse_blank_stretch(table)
    rate_hz = find_rate(table, times, title, options.rate_hz)
    stated = STATED_UNIT.search(title)
    unit = (stated and standard_unit(stated[1])) or options.unit or ""
    has_units = all(lead.unit or unit for lead in leads)
    if rate_hz is None or not has_units:
        raise _needs_options(rate=rate_hz is None, unit=not has_units)
    return [Channel(it.name, it.unit or unit, rate_hz, _values(table, it.name)) for it in leads]


def _find_leads(path: Path) -> tuple[Layout, list[Column], list[Column]]:
    """The layout, all columns, and the leads. Beside a standard set, other names are no leads."""
    # Standard names are sought first, since a title may well read "ECG".
    for is_lead in (standard_lead, is_ecg_lead):
        layout, columns = _with_plain_headings(find_layout(path, partial(_heads, is_lead)))
        leads = [column for column in columns if is_lead(column.name)]
        if len(leads) >= INDEPENDENT_LEADS:
            return layout, columns, leads
        if leads:
            return layout, columns, [column for column in columns if is_ecg_lead(column.name)]
    raise UnreadableRecordError("no lead names", "no row names the leads, as in I,II,...,V6 or ECG")


def _heads(is_lead: Callable[[str], object], cell: str) -> object:
    return is_lead(_name_and_unit(cell).name)


def _refuse_blank_stretch(table: ForeignTable) -> None:
    """A few empty rows are layout. More may be lost samples, which would shift all later times."""
    blanks = np.diff(table.rows.index) - 1
    if blanks.max(initial=0) > MAX_BLANK_ROWS:
        row = table.rows.index[blanks.argmax()] + 1
        detail = f"{blanks.max()} from row {row}; delete them, or write NaN for missing samples"
        raise UnreadableRecordError("ambiguous empty rows", detail)


def _name_and_unit(heading: str) -> Column:
    """`I (mV)`, `I [mV]`, `I_mV`, `time/s` or plain `I`."""
    heading = heading[:MAX_HEADING_CHARACTERS].strip("#' ")
    if standard_lead(heading):
        return Column(heading, "")
    if parts := BRACKETED_UNIT.fullmatch(heading):
        return Column(parts[1], parts[2].strip())
    if (parts := TRAILING_UNIT.fullmatch(heading)) and _is_unit(parts[2]):
        return Column(parts[1], parts[2])
    return Column(heading, "")


def _is_unit(text: str) -> bool:
    return bool(standard_unit(text)) or text.casefold() in SECONDS_PER_UNIT


def _with_plain_headings(layout: Layout) -> tuple[Layout, list[Column]]:
    """Units are taken out of the headings, or out of a row below them."""
    cells, line, rows = layout.headings.cells, layout.headings.line, layout.first_rows
    limits.limit_count(len(cells), limits.MAX_CHANNELS, "columns")
    units = [cell.strip("()[]'- ") for row in rows[:1] for cell in row.cells]
    if any(map(_is_unit, units)) and not DIGIT.search("".join(units)):
        line, rows = rows[0].line, rows[1:]
    else:
        units = []
    columns: dict[str, Column] = {}
    for place, (cell, below) in enumerate(zip(cells, chain(units, repeat("")), strict=False)):
        name, unit = _name_and_unit(cell)
        name = standard_lead(name) or name
        if name in columns and standard_lead(name):
            raise UnreadableRecordError("repeated lead", name)
        if name in columns or not name:
            name = f"{name} (column {place + 1})"
        columns[name] = Column(name, unit or below)
    layout = replace(layout, headings=Row(line, list(columns)), first_rows=rows)
    return layout, list(columns.values())


def _refuse_by_shape(path: Path, layout: Layout) -> None:
    content = path.read_bytes()
    lines = max(content.count(b"\n"), content.count(b"\r"))
    width = max(len(row.cells) for row in (layout.headings, *layout.first_rows))
    limits.limit_count(lines * width, limits.MAX_CSV_CELLS, "cells")
    last_line = content[max(content.rfind(b"\n"), content.rfind(b"\r")) + 1 :].decode("latin-1")
    cells = next(csv.reader([last_line], delimiter=layout.separator))
    if _is_cut(cells, layout.first_rows[:-1]):
        raise UnreadableRecordError(limits.TRUNCATED, "it ends in the middle of a row")


def _is_cut(cells: list[str], rows: list[Row]) -> bool:
    """Whether a last row lacks the cells, or the final decimals, that every one of `rows` has."""
    if not rows or not "".join(cells).strip():
        return False
    if len(cells) < min(len(row.cells) for row in rows):
        return True
    usual = {_decimals(row.cells[-1]) for row in rows}
    return len(usual) == 1 and _decimals(cells[-1]) < min(usual) and not cells[-1].isalpha()


def _decimals(cell: str) -> int:
    return len(cell.strip().replace(",", ".").partition(".")[2])


def _needs_options(rate: bool, unit: bool) -> UnreadableRecordError:
    options = " and ".join(["--rate-hz"] * rate + ["--unit"] * unit)
    facts = " or ".join(["sampling rate"] * rate + ["unit"] * unit)
    return UnreadableRecordError(f"needs {options}", f"it does not state its {facts}")


def _values(table: ForeignTable, lead: str) -> np.ndarray:
    values = table.numbers(lead).to_numpy()
    # Whole microvolts that jump from 950 to 1.050 have had their thousands grouped.
    sizes, fractional = np.abs(values), values % 1 > 0
    if (
        0 < fractional.mean() < 0.5
        and sizes[fractional].min() > 1
        and 100 < np.nanmax(sizes) < 1000
    ):
        row = table.rows.index[fractional][0]
        detail = f"row {row}: {lead} ({values[fractional][0]:.3f}); save without grouping thousands"
        raise UnreadableRecordError("ambiguous numbers", detail)
    return values
