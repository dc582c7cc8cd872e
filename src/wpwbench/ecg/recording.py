"""Bringing any leads, unit, rate and length to the canonical form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wpwbench.ecg.canonical import LEADS, RATE_HZ, SAMPLES
from wpwbench.ecg.resampling import resample
from wpwbench.errors import InputError

MIN_DURATION_S = 5
# Resting ECGs often run over 10 s by a beat at most, or by padding or a calibration pulse.
MAX_SINGLE_WINDOW_S = 11
# Past this share of missing samples, a bridged lead would be more line than ECG.
MAX_MISSING_SHARE = 0.2
# Keys are case-folded, which turns the micro sign into the Greek letter.
MV_PER_UNIT = {"v": 1e3, "mv": 1.0, "uv": 1e-3, "nv": 1e-6, "\N{GREEK SMALL LETTER MU}v": 1e-3}
WEIGHTS_OF_I_AND_II = {"III": (-1, 1), "aVR": (-0.5, -0.5), "aVL": (1, -0.5), "aVF": (-0.5, 1)}


class UnreadableRecordError(InputError):
    """A record that yields no usable signal."""

    def __init__(self, cause: str, detail: str) -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause = cause
        self.detail = detail

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return type(self), (self.cause, self.detail)


@dataclass(frozen=True)
class Fault:
    """Why a record was only partly read. `cause` is countable; `detail` is particular."""

    cause: str
    detail: str


@dataclass(frozen=True)
class Recording:
    """Finite signals shaped (12, 5000). A lead that cannot be used is all zero."""

    signals_mv: np.ndarray
    faults: tuple[Fault, ...]


@dataclass(frozen=True)
class Traces:
    """A file's channels, at its own rate and length. `values` is shaped (channels, samples)."""

    values: np.ndarray
    leads: tuple[str, ...]
    units: tuple[str, ...]
    rate_hz: float

    @property
    def duration_s(self) -> float:
        return self.values.shape[1] / self.rate_hz

    def to_recording(self) -> Recording:
        return make_recording(self.values, self.leads, self.units, self.rate_hz)


def windows(traces: Traces) -> Iterator[tuple[float, Traces]]:
    """Each 10 s window with its start in seconds. The last overlaps, to end with the recording.

    A recording of up to 11 s is one window, its first 10 s, as in training.
    """
    length = window_length(traces.rate_hz)
    last = traces.values.shape[1] - length if traces.duration_s > MAX_SINGLE_WINDOW_S else 0
    for start in (*range(0, last, length), last):
        window = replace(traces, values=traces.values[:, start : start + length])
        yield start / traces.rate_hz, window


def make_recording(
    values: np.ndarray, leads: Sequence[str], units: Sequence[str], rate_hz: float
) -> Recording:
    """Canonicalise `values`, shaped (channels, samples). Of a longer record, the first 10 s."""
    duration_s = values.shape[1] / rate_hz
    if duration_s < MIN_DURATION_S:
        raise UnreadableRecordError("too short", f"{duration_s:g} s, under {MIN_DURATION_S} s")
    signals_mv = _order_leads(values[:, : window_length(rate_hz)], leads, units)
    faults = _repair_leads(signals_mv)
    signals_mv = resample(signals_mv, rate_hz)
    if signals_mv.shape[1] < SAMPLES:
        faults.append(Fault("shorter than 10 s, repeated", f"{duration_s:g} s"))
        signals_mv = _repeat_to_length(signals_mv)
    elif duration_s > SAMPLES / RATE_HZ:
        faults.append(Fault("longer than 10 s, cut", f"{duration_s:g} s"))
    return Recording(signals_mv[:, :SAMPLES], tuple(faults))


def window_length(rate_hz: float) -> int:
    return round(SAMPLES * rate_hz / RATE_HZ)


def bridge_gaps(trace: np.ndarray, known: np.ndarray) -> None:
    """Draw straight lines between the known samples, in place."""
    trace[~known] = np.interp(np.flatnonzero(~known), np.flatnonzero(known), trace[known])


def _order_leads(values: np.ndarray, leads: Sequence[str], units: Sequence[str]) -> np.ndarray:
    names = [lead.strip().casefold() for lead in leads]
    signals_mv = np.empty((len(LEADS), values.shape[1]))
    for row, lead in enumerate(LEADS):
        count = names.count(lead.casefold())
        if count == 1:
            channel = names.index(lead.casefold())
            scale = MV_PER_UNIT.get(units[channel].strip().casefold())
            if scale is None:
                raise UnreadableRecordError("unknown unit", f"{units[channel]!r} in lead {lead}")
            np.multiply(values[channel], scale, out=signals_mv[row])
        elif count == 0 and lead in WEIGHTS_OF_I_AND_II:
            signals_mv[row] = np.dot(WEIGHTS_OF_I_AND_II[lead], signals_mv[:2])
        else:
            raise UnreadableRecordError("repeated lead" if count else "absent lead", lead)
    return signals_mv


def _repair_leads(signals_mv: np.ndarray) -> list[Fault]:
    """Bridge gaps, which a filter would spread over the lead, and zero the unusable leads."""
    leads_by_cause: dict[str, list[str]] = {}
    with np.errstate(invalid="ignore"):
        spans_mv = np.ptp(signals_mv, axis=1)
    for row in np.flatnonzero((spans_mv == 0) | ~np.isfinite(spans_mv)):
        trace = signals_mv[row]
        known = np.isfinite(trace)
        if known.mean() < 1 - MAX_MISSING_SHARE:
            cause = "lead with too many missing samples"
            trace[:] = 0
        elif np.ptp(trace[known]) == 0:
            cause = "flat lead"
            trace[:] = 0
        else:
            cause = "missing samples bridged"
            bridge_gaps(trace, known)
        leads_by_cause.setdefault(cause, []).append(LEADS[row])
    return [Fault(cause, " ".join(leads)) for cause, leads in leads_by_cause.items()]


def _repeat_to_length(signals_mv: np.ndarray) -> np.ndarray:
    # Mirroring would reverse the QRS upstroke, so repeat, tilted until the ends meet.
    tilt_mv = np.linspace(0, signals_mv[:, -1] - signals_mv[:, 0], signals_mv.shape[1], axis=1)
    shortfall = SAMPLES - signals_mv.shape[1]
    return np.pad(signals_mv - tilt_mv, ((0, 0), (0, shortfall)), mode="wrap")
