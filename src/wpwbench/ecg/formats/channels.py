"""From a file's channels, however it spells them, to `Traces`."""

import re
from dataclasses import dataclass

import numpy as np

from wpwbench.ecg.canonical import LEADS
from wpwbench.ecg.formats.limits import TRUNCATED, limit_rate
from wpwbench.ecg.recording import Traces, UnreadableRecordError

# A hyphen after a space is a sign: "Lead -aVR" is not aVR.
LEAD_SPELLING = re.compile(
    r"(?:(?:mdc|ecg|ekg|lead)(?:-|[ _:.]*)){0,3}(\w{1,4}|v[ -]\d)(?: \(einthoven\))?"
)
LEAD_BY_SPELLING = {lead.casefold(): lead for lead in LEADS} | {
    spelling: lead
    for number, lead in enumerate(LEADS[:3], start=1)
    for spelling in (f"d{lead.casefold()}", f"d{number}")
}
# Holter and monitor leads, and channels that are only numbered.
OTHER_LEAD = re.compile(
    r"(?:ecg|ekg|lead|ch|channel|ml|c[cms]|signal)[ _.-]?(?:\d{1,2}|i{1,3}|[a-c]|[x-z])?"
    r"|(?:mod[ .]?)?v\d(?:r|-v\d)?"
)
UNIT_BY_SPELLING = {
    spelling: unit
    for unit, prefix in {"V": "", "mV": "milli", "uV": "micro", "nV": "nano"}.items()
    for spelling in (unit.casefold(), f"{prefix}volt", f"{prefix}volts")
} | {"\N{GREEK SMALL LETTER MU}v": "uV"}


@dataclass(frozen=True)
class Channel:
    name: str
    unit: str
    rate_hz: float
    values: np.ndarray


def standard_lead(name: str) -> str | None:
    """`aVR` for `AVR`, `ECG aVR`, `Lead avr` or `MDC_ECG_LEAD_AVR`."""
    spelling = LEAD_SPELLING.fullmatch(name.strip().casefold())
    return LEAD_BY_SPELLING.get(re.sub("[ _-]", "", spelling[1])) if spelling else None


def is_ecg_lead(name: str) -> bool:
    """A standard lead, or a name such as `MLII`, `ECG1`, `V4R` or `ch2`."""
    return bool(standard_lead(name) or OTHER_LEAD.fullmatch(name.strip().casefold()))


def standard_unit(name: str) -> str | None:
    return UNIT_BY_SPELLING.get(name.strip().casefold())


def _rate_and_length(channels: list[Channel]) -> tuple[float, int]:
    leads = [channel for channel in channels if standard_lead(channel.name)]
    others = [channel for channel in channels if is_ecg_lead(channel.name)]
    longest = max(
        leads or others or channels, key=lambda channel: len(channel.values), default=None
    )
    if longest is None or not len(longest.values):
        raise UnreadableRecordError("no signal", "it holds no samples")
    limit_rate(longest.rate_hz)
    rate_hz, length = longest.rate_hz, len(longest.values)
    for lead in leads:
        if lead.rate_hz != rate_hz:
            detail = f"{lead.name} at {lead.rate_hz:g} Hz, {longest.name} at {rate_hz:g} Hz"
            raise UnreadableRecordError("leads at different rates", detail)
        if len(lead.values) != length:
            detail = f"{lead.name} has {len(lead.values)} samples of {length}"
            raise UnreadableRecordError(TRUNCATED, detail)
    return rate_hz, length


def assemble(channels: list[Channel]) -> Traces:
    """The standard leads, with any other channel that has their rate and length.

    Empties `channels` as it goes, so that a long recording is not held twice.
    """
    rate_hz, length = _rate_and_length(channels)
    channels[:] = [it for it in channels if (it.rate_hz, len(it.values)) == (rate_hz, length)]
    names = tuple(standard_lead(channel.name) or channel.name for channel in channels)
    units = tuple(standard_unit(channel.unit) or channel.unit for channel in channels)
    values = np.empty((len(channels), length))
    for row in values:
        row[:] = channels.pop(0).values
    return Traces(values, names, units, rate_hz)
