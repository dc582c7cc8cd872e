"""Reading a user's WFDB record, with the checks that a corpus gets from its published digests."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import wfdb
from wfdb.io.headers import SignalHeader, SingleSegmentHeader

from wpwbench.ecg.canonical import INDEPENDENT_LEADS
from wpwbench.ecg.formats import limits
from wpwbench.ecg.formats.channels import Channel, standard_lead
from wpwbench.ecg.formats.wfdb_files import RecordFiles
from wpwbench.ecg.recording import UnreadableRecordError

LUDB_STEPS_PER_MV = 1000
FLAC_FORMATS = ("508", "516", "524")


def read_channels(path: Path) -> list[Channel]:
    limits.limit_size(path.stat().st_size, limits.MAX_HEADER_MB)
    files = RecordFiles(path)
    with files.staged() as staged:
        header = _read_header(staged)
        sizes = [file.stat().st_size for file in files.signal_files()]
        limits.limit_size(sum(sizes), limits.MAX_FILE_MB)
        files.copy_signals(staged)
        try:
            traces = wfdb.read_record(staged, layout="expanded").signals.values
        except ValueError as error:
            if "ends early" not in str(error):
                raise
            detail = f"its {sum(sizes):,} bytes of signal fall short of {header.n_frames} samples"
            raise UnreadableRecordError(limits.TRUNCATED, detail) from error
    channels = []
    for signal, values in zip(header.signals, traces, strict=True):
        _verify_checksum(signal, values)
        unit = (signal.units or "mV") if signal.adc_gain else "uncalibrated"
        rate_hz = header.fs * (signal.samples_per_frame or 1)
        channels.append(Channel(signal.name or "", unit, rate_hz, values))
    return _undo_normalising_gains(channels, [signal.adc_gain for signal in header.signals])


def _read_header(staged: Path) -> SingleSegmentHeader:
    try:
        header = wfdb.read_header(staged)
    except (ValueError, IndexError) as error:
        raise UnreadableRecordError("malformed header", str(error)) from error
    if not isinstance(header, SingleSegmentHeader):
        detail = "a multi-segment record; each segment is read as a recording of its own"
        raise UnreadableRecordError(limits.UNSUPPORTED, detail)
    if not header.signals:
        raise UnreadableRecordError("malformed header", "no signals")
    if header.n_frames is None and any(it.format in FLAC_FORMATS for it in header.signals):
        raise UnreadableRecordError("malformed header", "compressed signals of no stated length")
    limits.limit_count(len(header.signals), limits.MAX_CHANNELS, "channels")
    frames = (header.n_frames or 1) + max(signal.skew or 0 for signal in header.signals)
    per_frame = sum(signal.samples_per_frame or 1 for signal in header.signals)
    limits.limit_count(frames * per_frame, limits.MAX_SAMPLES, "samples")
    return header


def _verify_checksum(signal: SignalHeader, values: np.ndarray) -> None:
    # Many writers put 0 for a checksum that they did not compute.
    if not signal.checksum or not signal.adc_gain or signal.skew:
        return
    total = values.sum() * signal.adc_gain + len(values) * (signal.baseline or 0)
    if np.isfinite(total) and (round(total) - signal.checksum) % 2**16:
        raise UnreadableRecordError(limits.DAMAGED, f"{signal.name} fails the header's checksum")


def _undo_normalising_gains(channels: list[Channel], gains: list[float]) -> list[Channel]:
    """LUDB's gains scale each lead to 1 mV peak to peak. Its samples are microvolts."""
    normalised = (
        len(channels) >= INDEPENDENT_LEADS
        and len(set(gains)) > 1
        and all(
            gain and standard_lead(channel.name) and abs(np.ptp(channel.values) - 1) * gain < 1.5
            for channel, gain in zip(channels, gains, strict=True)
        )
    )
    if not normalised:
        return channels
    return [
        replace(channel, values=channel.values * gain / LUDB_STEPS_PER_MV)
        for channel, gain in zip(channels, gains, strict=True)
    ]
