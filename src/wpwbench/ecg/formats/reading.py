"""Reading any supported file."""

from dataclasses import dataclass
from pathlib import Path

from wpwbench.ecg.recording import Recording, Traces, UnreadableRecordError
from wpwbench.ecg.wfdb_reader import read_wfdb_traces


@dataclass(frozen=True)
class ReadOptions:
    """What a CSV may not say itself: `--rate-hz` and `--unit`."""

    rate_hz: float | None = None
    unit: str | None = None


NO_OPTIONS = ReadOptions()


def read_recording(path: Path, options: ReadOptions = NO_OPTIONS) -> Recording:
    """The canonical form of a file's first 10 s."""
    return read_traces(path, options).to_recording()


def read_traces(path: Path, options: ReadOptions = NO_OPTIONS) -> Traces:
    if path.suffix != ".hea":
        raise UnreadableRecordError("unknown format", path.name)
    return read_wfdb_traces(path)
