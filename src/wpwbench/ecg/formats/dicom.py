"""DICOM waveforms, through pydicom: ecgdatakit takes a true zero for padding."""

import io
from pathlib import Path

import numpy as np
import pydicom
from pydicom import Dataset, uid
from pydicom.waveforms import multiplex_array
from scipy.ndimage import maximum_filter1d, minimum_filter1d

from wpwbench.ecg.canonical import LEADS
from wpwbench.ecg.formats import limits
from wpwbench.ecg.formats.channels import Channel
from wpwbench.ecg.recording import MIN_DURATION_S, UnreadableRecordError

# The SCP-ECG and MDC coding schemes number the leads alike.
LEAD_BY_CODE = {
    f"{scheme}{number}": lead
    for scheme in ("5.6.3-9-", "2:")
    for number, lead in zip((1, 2, 61, 62, 63, 64, 3, 4, 5, 6, 7, 8), LEADS, strict=True)
}
REFUSED_SYNTAXES = (uid.DeflatedExplicitVRLittleEndian, uid.ExplicitVRBigEndian)


class WholeReads(io.BytesIO):
    """pydicom accepts an element that the file's end cuts short, but for this."""

    def read(self, size: int | None = -1) -> bytes:
        content = super().read(size)
        if size and 0 < len(content) < size:
            raise UnreadableRecordError(limits.TRUNCATED, "it ends inside a DICOM element")
        return content


def read_channels(path: Path) -> list[Channel]:
    syntax = pydicom.filereader.read_file_meta_info(path).get("TransferSyntaxUID")
    if syntax in REFUSED_SYNTAXES:
        raise UnreadableRecordError(limits.UNSUPPORTED, syntax.name)
    dataset = pydicom.dcmread(WholeReads(path.read_bytes()), stop_before_pixels=True)
    groups = dataset.get("WaveformSequence")
    if not groups:
        raise UnreadableRecordError("no signal", "no DICOM waveform: an image, a report or a stub")
    index = max(range(len(groups)), key=lambda index: _merit(groups[index]))
    group = groups[index]
    samples = group.NumberOfWaveformChannels * group.NumberOfWaveformSamples
    limits.limit_count(samples, limits.MAX_SAMPLES, "samples")
    limits.limit_count(group.NumberOfWaveformChannels, limits.MAX_CHANNELS, "channels")
    stored = multiplex_array(dataset, index).T
    definitions = group.ChannelDefinitionSequence
    return [_channel(group, *pair) for pair in zip(definitions, stored, strict=True)]


def _merit(group: Dataset) -> tuple[bool, int, float]:
    """The rhythm, not the median beats or a one-lead strip."""
    duration_s = group.NumberOfWaveformSamples / group.SamplingFrequency
    return duration_s >= MIN_DURATION_S, group.NumberOfWaveformChannels, duration_s


def _channel(group: Dataset, definition: Dataset, stored: np.ndarray) -> Channel:
    rate_hz = float(group.SamplingFrequency)
    limits.limit_rate(rate_hz)
    source = definition.ChannelSourceSequence[0]
    name = LEAD_BY_CODE.get(source.get("CodeValue")) or str(source.get("CodeMeaning", ""))
    sensitivity = definition.get("ChannelSensitivity")
    units = definition.get("ChannelSensitivityUnitsSequence")
    unit = str(units[0].CodeValue) if units and sensitivity else "uncalibrated"
    step = float(sensitivity or 1) * float(
        definition.get("ChannelSensitivityCorrectionFactor") or 1
    )
    values = stored * step + float(definition.get("ChannelBaseline") or 0)
    if padding := group.get("WaveformPaddingValue"):
        values[_padded(stored, np.frombuffer(padding, stored.dtype)[0], rate_hz)] = np.nan
    return Channel(name, unit, rate_hz, values)


def _padded(stored: np.ndarray, padding: int, rate_hz: float) -> np.ndarray:
    """Zero is also a true voltage, so it counts as padding only where it lasts a second."""
    padded = stored == padding
    if padding:
        return padded
    width = round(rate_hz) | 1
    return maximum_filter1d(minimum_filter1d(padded, width, mode="constant"), width)
