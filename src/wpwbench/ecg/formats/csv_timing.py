"""The sampling rate that a CSV states, in a time column or above its headings."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from wpwbench.ecg.formats import limits
from wpwbench.ecg.recording import UnreadableRecordError
from wpwbench.provenance.foreign_tables import ForeignTable

TIME_NAME = re.compile(r"t|(?:elapsed[ _]?)?time(?:[ _]?stamp)?|elapsed|zeit|temps|tiempo|tempo")
SECONDS_PER_UNIT = {
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1),
    **dict.fromkeys(["ms", "msec", "millisecond", "milliseconds"], 1e-3),
    **dict.fromkeys(["us", "\N{GREEK SMALL LETTER MU}s", "microseconds"], 1e-6),
}
STATED_RATE = re.compile(
    r"\b(?:sampl(?:e|ing)[ _]?(?:rate|freq[a-z]*)|fs)(?:[ _]?\(?hz\)?)?[\s:=]*"
    r"(\d+(?:[.,]\d+)?)\s*(k?)",
    re.IGNORECASE,
)
FREQUENCY = re.compile(r"\b(\d{1,6}(?:[.,]\d{1,6})?)[ _]?(k?)hz", re.IGNORECASE)
FILTER_WORD = re.compile(r"filter|pass|band|\b[lh]pf?\b", re.IGNORECASE)
CLOCK_SECONDS = r"\d:(\d\d[.,]\d+|\d\d(?![:\d]))"


def is_time(name: str, unit: str) -> bool:
    name = name.casefold()
    return bool(TIME_NAME.fullmatch(name)) or (not unit and name in SECONDS_PER_UNIT)


def find_rate(
    table: ForeignTable, times: Sequence[tuple[str, str]], title: str, given_hz: float | None
) -> float | None:
    """The rate in the title or of the `times` (column and unit), and failing those, `given_hz`."""
    rates_hz = [_hertz(*stated) for stated in STATED_RATE.findall(title)]
    rates_hz += [rate for time in times if (rate := _rate_of_times(table, *time)) is not None]
    if not rates_hz and given_hz:
        # A bare frequency may be the rate or not: too little to go by, but enough to object.
        lines = [line for line in title.splitlines() if not FILTER_WORD.search(line)]
        mentioned = [_hertz(*each) for each in FREQUENCY.findall("\n".join(lines))]
        plausible = [rate for rate in mentioned if rate >= limits.MIN_RATE_HZ]
        rates_hz = [given_hz] if given_hz in plausible else [given_hz, *plausible]
    for rate_hz in rates_hz:
        limits.limit_rate(rate_hz)
        if abs(rate_hz - rates_hz[0]) > 1:
            detail = f"{rates_hz[0]:g} Hz against the file's {rate_hz:g} Hz"
            raise UnreadableRecordError("conflicting rates", detail)
    return rates_hz[0] if rates_hz else None


def _hertz(number: str, kilo: str) -> float:
    return float(number.replace(",", ".")) * (1000 if kilo else 1)


def _rate_of_times(table: ForeignTable, column: str, unit: str) -> float | None:
    """To the nearest hertz, as times are rounded. None if they may be counting samples."""
    cells = table.rows[column]
    if cells.dtype == "str" and cells.str.contains(":").any():
        times, unit = _clock_seconds(cells), "s"
    else:
        times = table.numbers(column).to_numpy()
    places = np.flatnonzero(np.isfinite(times))
    times = times[places]
    if len(times) < 2 or not np.ptp(times):
        return None
    times = times - times[0]
    step, start = np.polyfit(places, times, 1)
    steps = np.diff(times)
    resolution = np.abs(steps[steps != 0]).min()
    if step <= 0 or np.abs(times - start - step * places).max() > max(step, resolution):
        row = cells.index[places[np.abs(steps - step).argmax() + 1]]
        raise UnreadableRecordError("uneven times", f"the time jumps or runs back at row {row}")
    if scale := SECONDS_PER_UNIT.get((unit or column).casefold()):
        return round(1 / (step * scale))
    if (steps == 1).all():
        return None
    # Of seconds, milliseconds and microseconds, at most one gives a rate that is supported.
    rates_hz = [round(1 / (step * scale)) for scale in set(SECONDS_PER_UNIT.values())]
    supported = [rate for rate in rates_hz if limits.MIN_RATE_HZ <= rate <= limits.MAX_RATE_HZ]
    if not supported:
        raise UnreadableRecordError("unsupported rate", f"the time steps by {step:g}")
    return supported[0]


def _clock_seconds(cells: pd.Series) -> np.ndarray:
    """From `0:01.002`, `12:00:01.002` or a date and time."""
    seconds = cells.str.extract(CLOCK_SECONDS)[0].str.replace(",", ".").astype(float)
    times = seconds.to_numpy(copy=True)
    known = np.isfinite(times)
    times[known] = np.unwrap(times[known], period=60)
    return times
