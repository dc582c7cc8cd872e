"""Reading a WFDB record."""

import re
import shutil
import tempfile
from pathlib import Path

import wfdb

from wpwbench.ecg.recording import Recording, Traces, UnreadableRecordError

# Challenge 2021 record lines may carry a file extension and a date such as 05-May-2020. wfdb
# rejects both, and neither bears on the signal.
CHALLENGE_RECORD_LINE = re.compile(
    rb"\A([\w-]+)(?:\.mat)?( \d+ \d+ \d+) \d\d-[A-Za-z]{3}-\d{4}[^\r\n]*"
)


def read_wfdb(header: Path) -> Recording:
    """Read the record that a `.hea` file describes, or raise `UnreadableRecordError`."""
    return read_wfdb_traces(header).to_recording()


def read_wfdb_traces(header: Path) -> Traces:
    try:
        record = _read_record(header)
    except wfdb.io.header.HeaderSyntaxError as error:
        raise UnreadableRecordError("malformed header", f"{header.name}: {error}") from error
    except (ValueError, IndexError) as error:
        raise UnreadableRecordError("damaged record", f"{header.name}: {error}") from error
    channels = record.metadata.signals
    if not channels:
        raise UnreadableRecordError("malformed header", f"{header.name}: no signals")
    return Traces(
        record.signals.values.T,
        tuple(channel.name or "" for channel in channels),
        tuple(channel.units for channel in channels),
        record.metadata.fs,
    )


def _read_record(header: Path) -> wfdb.RecordData:
    text, repairs = CHALLENGE_RECORD_LINE.subn(rb"\1\2", header.read_bytes())
    if not repairs:
        return wfdb.read_record(header.absolute(), layout="uniform")
    # wfdb parses headers from files only, and the corpus folder may be read-only.
    with tempfile.TemporaryDirectory() as folder:
        repaired = Path(folder, header.name)
        repaired.write_bytes(text)
        shutil.copy(header.with_suffix(".mat"), folder)
        return wfdb.read_record(repaired, layout="uniform")
