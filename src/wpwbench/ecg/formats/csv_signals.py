"""A CSV with a column a lead. What the file states wins over `ReadOptions`."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from wpwbench.ecg.formats import limits
from wpwbench.ecg.formats.channels import Channel, standard_lead, standard_unit
from wpwbench.ecg.formats.csv_timing import SECONDS_PER_UNIT, is_time, rate_in_title, rate_of_times
from wpwbench.ecg.formats.options import ReadOptions
from wpwbench.ecg.recording import UnreadableRecordError
from wpwbench.provenance.foreign_layout import Layout, Row, find_layout
from wpwbench.provenance.foreign_tables import ForeignTable

MAX_HEADING_CHARACTERS = 100
BRACKETED_UNIT = re.compile(r"(.*?)[ _]?[(\[](?:in )?(.*)[)\]]")
TRAILING_UNIT = re.compile(r"(.*?)(?: in |[ _/.,-]+)([^\W\d_]+)")
STATED_UNIT = re.compile(r"\bunits?[\s:=]+(\w+)(?![\w/])", re.IGNORECASE)


def read_channels(path: Path, options: ReadOptions) -> list[Channel]:
    layout = find_layout(path, lambda cell: standard_lead(_name_and_unit(cell)[0]))
    columns, layout = _columns(layout)
    names = [
        standard_lead(name) or f"column {place + 1}" for place, (name, _) in enumerate(columns)
    ]
    units = {name: unit for name, (_, unit) in zip(names, columns, strict=True)}
    leads = [name for name in names if standard_lead(name)]
    if not leads:
        raise UnreadableRecordError("no lead names", "no row names the leads, as in I,II,...,V6")
    if repeated := [lead for lead in leads if leads.count(lead) > 1]:
        raise UnreadableRecordError("repeated lead", repeated[0])
    _refuse_by_shape(path, layout)
    table = ForeignTable(
        path, [], layout=replace(layout, headings=Row(layout.headings.line, names))
    )
    title = "\n".join(" ".join(row.cells) for row in layout.titles)
    times = [
        (name, unit or heading)
        for name, (heading, unit) in zip(names, columns, strict=True)
        if is_time(heading, unit)
    ]
    rate_hz = _stated_rate(table, times, title) or options.rate_hz
    stated = STATED_UNIT.search(title)
    default_unit = (stated and standard_unit(stated[1])) or options.unit
    units = {lead: units[lead] or default_unit or "" for lead in leads}
    if rate_hz is None or not all(units.values()):
        raise _needs_options(rate=rate_hz is None, unit=not all(units.values()))
    return [Channel(lead, units[lead], rate_hz, _values(table, lead)) for lead in leads]


def _name_and_unit(heading: str) -> tuple[str, str]:
    """`I (mV)`, `I [mV]`, `I_mV`, `time/s` or plain `I`."""
    heading = heading[:MAX_HEADING_CHARACTERS].strip("#' ")
    if standard_lead(heading):
        return heading, ""
    if parts := BRACKETED_UNIT.fullmatch(heading):
        return parts[1], parts[2].strip()
    if (parts := TRAILING_UNIT.fullmatch(heading)) and _is_unit(parts[2]):
        return parts[1], parts[2]
    return heading, ""


def _is_unit(text: str) -> bool:
    return bool(standard_unit(text)) or text.casefold() in SECONDS_PER_UNIT


def _columns(layout: Layout) -> tuple[list[tuple[str, str]], Layout]:
    """Each column's name and unit. A row of units is taken for part of the headings."""
    limits.limit_count(len(layout.headings.cells), limits.MAX_CHANNELS, "columns")
    columns = [_name_and_unit(cell) for cell in layout.headings.cells]
    below = [cell.strip("()[]' ") for row in layout.first_rows[:1] for cell in row.cells]
    pairs = list(zip(columns, below + [""] * len(columns), strict=False))
    if not any(standard_lead(name) and standard_unit(cell) for (name, _), cell in pairs):
        return columns, layout
    headings = Row(layout.first_rows[0].line, layout.headings.cells)
    layout = replace(layout, headings=headings, first_rows=layout.first_rows[1:])
    return [(name, unit or cell) for (name, unit), cell in pairs], layout


def _refuse_by_shape(path: Path, layout: Layout) -> None:
    content = path.read_bytes()
    lines = max(content.count(b"\n"), content.count(b"\r"))
    width = max(len(row.cells) for row in (layout.headings, *layout.first_rows))
    limits.limit_count(lines * width, limits.MAX_CSV_CELLS, "cells")
    last_line = content[max(content.rfind(b"\n"), content.rfind(b"\r")) + 1 :]
    cells = last_line.count(layout.separator.encode()) + 1
    usual = min((len(row.cells) for row in layout.first_rows[:2]), default=0)
    if last_line.strip() and cells < usual:
        raise UnreadableRecordError(limits.TRUNCATED, f"its last row has {cells} cells of {usual}")


def _stated_rate(table: ForeignTable, times: list[tuple[str, str]], title: str) -> float | None:
    stated = [rate_of_times(table, column, unit) for column, unit in times]
    rates_hz = [rate for rate in (rate_in_title(title), *stated) if rate is not None]
    for rate_hz in rates_hz:
        limits.limit_rate(rate_hz)
        if abs(rate_hz - rates_hz[0]) > 1:
            detail = f"it states both {rates_hz[0]:g} and {rate_hz:g} Hz"
            raise UnreadableRecordError("conflicting rates", detail)
    return rates_hz[0] if rates_hz else None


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
