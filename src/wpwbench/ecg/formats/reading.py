"""Reading any supported file. A format's library is imported when a file first needs it."""

import stat
import warnings
from pathlib import Path

from wpwbench.ecg.formats import limits
from wpwbench.ecg.formats.channels import Channel, assemble
from wpwbench.ecg.formats.finding import recording_named_by
from wpwbench.ecg.formats.kinds import WFDB_SIGNAL_SUFFIXES, kind_of
from wpwbench.ecg.formats.options import NO_OPTIONS, ReadOptions
from wpwbench.ecg.recording import Recording, Traces, UnreadableRecordError
from wpwbench.errors import InputError
lazy from wpwbench.ecg.formats import csv_signals, dicom, kit, wfdb_records

__all__ = ["NO_OPTIONS", "ReadOptions", "read_recording", "read_traces"]

MAX_DETAIL_CHARACTERS = 300


def read_recording(path: Path, options: ReadOptions = NO_OPTIONS) -> Recording:
    """The canonical form of a file's first 10 s, or `UnreadableRecordError`."""
    return read_traces(path, options).to_recording()


def read_traces(path: Path, options: ReadOptions = NO_OPTIONS) -> Traces:
    """A file's channels, or `UnreadableRecordError`. Standard leads get their standard names."""
    try:
        # The libraries' warnings are of dates and identifiers; the readers check the signal.
        with warnings.catch_warnings(action="ignore"):
            return assemble(_read_channels(recording_named_by(path), options))
    except ImportError:
        raise
    except Exception as error:  # A parser that meets damage can raise anything.
        cause, detail = _explain(error, path)
        detail = " ".join(detail.replace(f"{path}: ", "").replace(str(path), path.name).split())
        raise UnreadableRecordError(
            cause, f"{path.name}: {detail[:MAX_DETAIL_CHARACTERS]}"
        ) from error


def _read_channels(path: Path, options: ReadOptions) -> list[Channel]:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise UnreadableRecordError("cannot be opened", "not a file, or a folder that is locked")
    kind = kind_of(path) or ("csv" if path.suffix.lower() == ".txt" else None)
    if kind is None and path.suffix.lower() in WFDB_SIGNAL_SUFFIXES:
        raise UnreadableRecordError("missing file", "no WFDB header (.hea) beside it names it")
    if kind is None:
        known = "WFDB, aECG, MUSE, Sierra, DICOM, SCP-ECG, EDF or CSV"
        raise UnreadableRecordError("unknown format", f"its extension is not that of {known}")
    if not status.st_size:
        raise UnreadableRecordError(limits.TRUNCATED, "it is empty")
    limits.limit_size(status.st_size, limits.MAX_FILE_MB)
    match kind:
        case "wfdb":
            return wfdb_records.read_channels(path)
        case "xml":
            return kit.read_xml(path)
        case "scp":
            return kit.read_scp(path)
        case "edf":
            return kit.read_edf(path)
        case "dicom":
            return dicom.read_channels(path)
        case _:
            return csv_signals.read_channels(path, options)


def _explain(error: Exception, path: Path) -> tuple[str, str]:
    match error:
        case UnreadableRecordError():
            return error.cause, error.detail
        case OSError(__context__=UnreadableRecordError() as refusal):  # pydicom wraps ours.
            return refusal.cause, refusal.detail
        case InputError():
            return "malformed table", str(error)
        case FileNotFoundError():
            return "missing file", f"{Path(error.filename or path).name} is not there"
        case OSError(strerror=str(reason)):
            return "cannot be opened", reason
    return limits.DAMAGED, str(error) or type(error).__name__
