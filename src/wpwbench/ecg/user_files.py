"""The 10 s of a user's file that is scored, reviewed or trained on. All three take the same."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from wpwbench.ecg.canonical import LIMIT_MV, RATE_HZ
from wpwbench.ecg.formats.reading import ReadOptions, read_traces
from wpwbench.ecg.recording import Recording, Traces, UnreadableRecordError, windows
from wpwbench.ecg.resampling import limit_bandwidth
from wpwbench.errors import InputError

# Less than any two windows' starts differ by, and more than a spreadsheet rounds away.
START_TOLERANCE_S = 2e-4


def read_window(path: Path, options: ReadOptions, wanted_s: float) -> Traces:
    for start_s, window in windows(read_traces(path, options)):
        if abs(start_s - wanted_s) < START_TOLERANCE_S:
            return window
    raise UnreadableRecordError("changed file", f"no window starts at {wanted_s:g} s")


def without_offset(window: Traces) -> Recording:
    """An electrode's offset, as DC-coupled devices record it, would ripple through resampling."""
    recording = window.to_recording()
    if np.abs(recording.signals_mv.mean(axis=1)).max() <= LIMIT_MV:
        return recording
    offsets = np.median(np.nan_to_num(window.values), axis=1, keepdims=True)
    return replace(window, values=window.values - offsets).to_recording()


def is_faster(window: Traces, rate_hz: int) -> bool:
    """Whether its canonical form holds frequencies that a recording at `rate_hz` cannot."""
    return rate_hz < min(round(window.rate_hz), RATE_HZ)


@dataclass(frozen=True)
class UserFile:
    """A row of a manifest."""

    path: Path
    options: ReadOptions
    start_s: float
    limit_to_rate_hz: int

    def read(self) -> Recording:
        """Its owner can mend or drop a bad file, so that stops the study."""
        try:
            window = read_window(self.path, self.options, self.start_s)
            recording = without_offset(window)
        except UnreadableRecordError as error:
            raise InputError(f"{self.path}, which a manifest lists: {error}") from error
        if not is_faster(window, self.limit_to_rate_hz):
            return recording
        limited_mv = limit_bandwidth(recording.signals_mv, self.limit_to_rate_hz)
        return replace(recording, signals_mv=limited_mv)
