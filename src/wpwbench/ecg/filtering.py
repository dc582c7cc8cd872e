"""The Butterworth band-pass."""

from functools import cache

import numpy as np
from scipy import signal

from wpwbench.compiled import kernel
from wpwbench.config.signal import FilterSettings
from wpwbench.ecg.canonical import RATE_HZ

# Twelve leads, rounded up to whole vector registers.
LANES = 16


@cache
def design_filter(settings: FilterSettings) -> tuple[np.ndarray, np.ndarray]:
    """Second-order sections, and their steady state under a unit step."""
    if settings.band_hz is None:
        sections = np.array([[1.0, 0, 0, 1, 0, 0]])
    else:
        sections = signal.butter(
            settings.order, settings.band_hz, "bandpass", fs=RATE_HZ, output="sos"
        )
    return sections, signal.sosfilt_zi(sections)


def filter_signals(signals_mv: np.ndarray, settings: FilterSettings) -> np.ndarray:
    """Filter finite signals shaped (records, 12, samples), in double precision.

    Zero phase equals SciPy's `sosfiltfilt`, but steps all leads through each sample together.
    The causal filter starts in the steady state of the first sample.
    """
    sections, steady_state = design_filter(settings)
    signals_mv = np.ascontiguousarray(signals_mv, dtype=np.float64)
    filtered_mv = np.empty_like(signals_mv)
    _filter_records(signals_mv, sections, steady_state, settings.phase == "zero", filtered_mv)
    return filtered_mv


@kernel
def _filter_records(
    signals: np.ndarray,
    sections: np.ndarray,
    steady_state: np.ndarray,
    zero_phase: bool,
    filtered: np.ndarray,
) -> None:
    records, leads, samples = signals.shape
    pad = 3 * (2 * len(sections) + 1) if zero_phase else 0
    rows = np.zeros((samples + 2 * pad, LANES))
    first, last = pad, pad + samples - 1
    for record in range(records):
        for sample in range(samples):
            for lead in range(leads):
                rows[pad + sample, lead] = signals[record, lead, sample]
        for step in range(1, pad + 1):
            for lead in range(leads):
                rows[first - step, lead] = 2 * rows[first, lead] - rows[first + step, lead]
                rows[last + step, lead] = 2 * rows[last, lead] - rows[last - step, lead]
        _run_sections(rows, sections, steady_state, 0, 1)
        if zero_phase:
            _run_sections(rows, sections, steady_state, len(rows) - 1, -1)
        for sample in range(samples):
            for lead in range(leads):
                filtered[record, lead, sample] = rows[pad + sample, lead]


@kernel
def _run_sections(
    rows: np.ndarray, sections: np.ndarray, steady_state: np.ndarray, start: int, direction: int
) -> None:
    """Transposed direct form II, in place, down or up the rows."""
    lanes = rows.shape[1]
    near = np.empty((len(sections), lanes))
    far = np.empty((len(sections), lanes))
    for section in range(len(sections)):
        for lane in range(lanes):
            near[section, lane] = steady_state[section, 0] * rows[start, lane]
            far[section, lane] = steady_state[section, 1] * rows[start, lane]
    for step in range(len(rows)):
        row = np.uint64(start + direction * step)
        for section in range(len(sections)):
            b0, b1, b2 = sections[section, 0], sections[section, 1], sections[section, 2]
            a1, a2 = sections[section, 4], sections[section, 5]
            for lane in range(lanes):
                value = rows[row, lane]
                output = b0 * value + near[section, lane]
                near[section, lane] = b1 * value - a1 * output + far[section, lane]
                far[section, lane] = b2 * value - a2 * output
                rows[row, lane] = output
