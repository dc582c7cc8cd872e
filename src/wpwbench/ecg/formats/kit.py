"""HL7 aECG, GE MUSE, Philips Sierra, SCP-ECG and EDF, through ecgdatakit.

It reads what it can of a damaged file and warns. Here such a file is refused.
"""

import base64
from dataclasses import replace
from pathlib import Path

import numpy as np
from ecgdatakit import ECGRecord, UnsupportedFormatError
from ecgdatakit.parsing import Parser
lazy from ecgdatakit.parsing.parsers.edf import EDFParser
lazy from ecgdatakit.parsing.parsers.ge_muse_xml import GEMuseXMLParser
lazy from ecgdatakit.parsing.parsers.hl7_aecg import HL7aECGParser
lazy from ecgdatakit.parsing.parsers.scp_ecg import SCPECGParser
lazy from ecgdatakit.parsing.parsers.sierra_xml import SierraXMLParser

from wpwbench.ecg.canonical import RATE_HZ, SAMPLES
from wpwbench.ecg.formats import limits
from wpwbench.ecg.formats.channels import Channel
from wpwbench.ecg.formats.xli import limit_expansion
from wpwbench.ecg.formats.xml_outline import XmlOutline
from wpwbench.ecg.recording import MAX_SINGLE_WINDOW_S, UnreadableRecordError

EDF_BLOCK_BYTES = 256
EDF_RECORDS, EDF_RECORD_S, EDF_SIGNALS = slice(236, 244), slice(244, 252), slice(252, 256)
SCP_SIZE = slice(2, 6)


def read_xml(path: Path) -> list[Channel]:
    outline = XmlOutline(path)
    match outline.root.lower():
        case "annotatedecg":
            return _channels(_parse(HL7aECGParser(), path))
        case "restingecg":
            return _channels(_parse(GEMuseXMLParser(), path))
        case "restingecgdata":
            for text in outline.xli_texts:
                limit_expansion(base64.b64decode("".join(text)))
            channels = _channels(_parse(SierraXMLParser(), path))
            return [_without_calibration_pulse(channel) for channel in channels]
    raise UnreadableRecordError("unknown format", f"<{outline.root}> is not aECG, MUSE or Sierra")


def read_scp(path: Path) -> list[Channel]:
    size_bytes = path.stat().st_size
    limits.limit_size(size_bytes, limits.MAX_SCP_MB)
    content = path.read_bytes()
    declared_bytes = int.from_bytes(content[SCP_SIZE], "little")
    if SCPECGParser.can_parse(path, content) and size_bytes < declared_bytes:
        detail = f"{size_bytes:,} bytes of {declared_bytes:,}"
        raise UnreadableRecordError(limits.TRUNCATED, detail)
    return _channels(_parse(SCPECGParser(), path))


def read_edf(path: Path) -> list[Channel]:
    with path.open("rb") as file:
        header = file.read(EDF_BLOCK_BYTES)
    if EDFParser.can_parse(path, header) and header.startswith(b"0"):
        _refuse_short_edf(path, int(header[EDF_SIGNALS]), int(header[EDF_RECORDS]))
    record = _parse(EDFParser(), path)
    steps_s = np.diff(record.raw_metadata.get("record_onsets", []))
    if not np.allclose(steps_s, float(header[EDF_RECORD_S]), atol=1 / limits.MAX_RATE_HZ):
        raise UnreadableRecordError(limits.UNSUPPORTED, "an EDF+D recording with gaps")
    return _channels(record)


def _refuse_short_edf(path: Path, signals: int, records: int) -> None:
    limits.limit_count(signals, limits.MAX_CHANNELS, "channels")
    size_bytes, declared_bytes = path.stat().st_size, EDF_BLOCK_BYTES * (1 + signals)
    if size_bytes >= declared_bytes:
        # Each signal's samples a record come last but for 32 reserved bytes.
        start = declared_bytes - 40 * signals
        counts = np.fromfile(path, "S8", signals, offset=start).astype(int)
        declared_bytes += 2 * records * int(counts.sum())
    if size_bytes < declared_bytes:
        detail = f"{size_bytes:,} bytes, and its header needs {declared_bytes:,}"
        raise UnreadableRecordError(limits.TRUNCATED, detail)


def _parse(parser: Parser, path: Path) -> ECGRecord:
    try:
        record = parser.parse(path)
    except UnsupportedFormatError as error:
        raise UnreadableRecordError(limits.UNSUPPORTED, str(error)) from error
    if record.raw_metadata.get("checksum_valid") is False:
        raise UnreadableRecordError(limits.DAMAGED, "it fails its own checksum")
    return record


def _channels(record: ECGRecord) -> list[Channel]:
    channels = []
    for lead in record.leads:
        unit = lead.units
        if lead.is_raw:
            lead.samples *= lead.resolution
            lead.samples += lead.offset
            unit = lead.resolution_unit
        channels.append(Channel(lead.label, unit, lead.sampling_rate, lead.samples))
    return channels


def _without_calibration_pulse(channel: Channel) -> Channel:
    """Philips carts follow the 10 s with a second that ends in a 1 mV step."""
    if len(channel.values) > MAX_SINGLE_WINDOW_S * channel.rate_hz:
        return channel
    return replace(channel, values=channel.values[: round(SAMPLES * channel.rate_hz / RATE_HZ)])
