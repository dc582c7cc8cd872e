"""Reading a WFDB record of a corpus, whose files have been checked against its digests."""

import shutil
import tempfile
from pathlib import Path

import wfdb

from wpwbench.ecg.formats.wfdb_files import CHALLENGE_RECORD_LINE
from wpwbench.ecg.recording import Recording, UnreadableRecordError, make_recording


def read_wfdb(header: Path) -> Recording:
    """Read the record that a `.hea` file describes, or raise `UnreadableRecordError`."""
    try:
        record = _read_record(header)
    except wfdb.io.header.HeaderSyntaxError as error:
        raise UnreadableRecordError("malformed header", f"{header.name}: {error}") from error
    except (ValueError, IndexError) as error:
        raise UnreadableRecordError("damaged record", f"{header.name}: {error}") from error
    channels = record.metadata.signals
    if not channels:
        raise UnreadableRecordError("malformed header", f"{header.name}: no signals")
    return make_recording(
        record.signals.values.T,
        [channel.name or "" for channel in channels],
        [channel.units for channel in channels],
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
