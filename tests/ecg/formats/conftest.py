"""Small files in every format, written from each standard's layout or by another library."""

import base64
import binascii
import struct
import zlib
from types import SimpleNamespace

import edfio
import numpy as np
import pytest
from pydicom import Dataset, uid

from wpwbench.ecg.canonical import LEADS

SCP_CODES = dict(zip(LEADS, (1, 2, 61, 62, 63, 64, 3, 4, 5, 6, 7, 8), strict=True))
STEP_UV = 5


def make_ecg(rate_hz=200, duration_s=5, leads=LEADS):
    counts = np.random.default_rng(0).integers(-300, 300, (len(leads), int(rate_hz * duration_s)))
    counts = counts.astype("<i2")
    return SimpleNamespace(counts=counts, mv=counts * STEP_UV / 1000, leads=leads, rate_hz=rate_hz)


def write_wfdb(stem, ecg):
    lines = [f"{stem.name} {len(ecg.leads)} {ecg.rate_hz} {ecg.counts.shape[1]}"]
    for lead, row in zip(ecg.leads, ecg.counts, strict=True):
        lines.append(f"{stem.name}.dat 16 200/mV 16 0 {row[0]} {row.sum(dtype='i2')} 0 {lead}")
    stem.with_name(f"{stem.name}.dat").write_bytes(ecg.counts.T.tobytes())
    return save(stem, ".hea", "\n".join(lines) + "\n")


def write_aecg(stem, ecg):
    def sequence(code, value):
        content = f'<code code="{code}"/><value>{value}</value>'
        return f"<component><sequence>{content}</sequence></component>"

    parts = [sequence("TIME_RELATIVE", f'<increment value="{1 / ecg.rate_hz}" unit="s"/>')]
    for lead, row in zip(ecg.leads, ecg.counts, strict=True):
        scale = f'<origin value="50" unit="uV"/><scale value="{STEP_UV}" unit="uV"/>'
        digits = " ".join(map(str, row - 50 // STEP_UV))
        parts.append(sequence(f"MDC_ECG_LEAD_{lead.upper()}", f"{scale}<digits>{digits}</digits>"))
    return save(
        stem,
        ".xml",
        '<AnnotatedECG xmlns="urn:hl7-org:v3"><component><series><code code="RHYTHM"/><component>'
        f"<sequenceSet>{''.join(parts)}</sequenceSet></component></series></component></AnnotatedECG>",
    )


def write_muse(stem, ecg):
    leads = "".join(
        f"<LeadData><LeadID>{lead}</LeadID><LeadAmplitudeUnits>MICROVOLTS</LeadAmplitudeUnits>"
        f"<LeadAmplitudeUnitsPerBit>{STEP_UV}</LeadAmplitudeUnitsPerBit>"
        f"<LeadDataCRC32>{zlib.crc32(row)}</LeadDataCRC32>"
        f"<WaveFormData>{base64.b64encode(row).decode()}</WaveFormData></LeadData>"
        for lead, row in zip(ecg.leads, ecg.counts, strict=True)
    )
    return save(
        stem,
        ".xml",
        '<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE RestingECG SYSTEM "restecg.dtd">'
        "<RestingECG><Waveform><WaveformType>Rhythm</WaveformType>"
        f"<SampleBase>{ecg.rate_hz}</SampleBase>{leads}</Waveform></RestingECG>",
    )


def write_sierra(stem, ecg, xli=None):
    text = (
        "<restingecgdata><documentinfo><documenttype>PhilipsECG</documenttype>"
        "<documentversion>1.04</documentversion></documentinfo><waveforms>"
        f'<parsedwaveforms dataencoding="Base64" leadlabels="{" ".join(ecg.leads)}" '
        f'compression="{"XLI" if xli else "none"}" resolution="{STEP_UV}" '
        f'durationperchannel="{1000 * ecg.counts.shape[1] // ecg.rate_hz}" '
        f'samplespersecond="{ecg.rate_hz}">{base64.b64encode(xli or ecg.counts).decode()}'
        "</parsedwaveforms></waveforms></restingecgdata>"
    )
    return save(stem, ".xml", text.encode("utf-16"))


def write_scp(stem, ecg):
    def checked(body):
        return struct.pack("<H", binascii.crc_hqx(body, 0xFFFF)) + body

    def section(number, body):
        return checked(struct.pack("<HIBB6s", number, 16 + len(body), 20, 20, b"SCPECG") + body)

    count, length = ecg.counts.shape
    leads = b"".join(struct.pack("<IIB", 1, length, SCP_CODES[lead]) for lead in ecg.leads)
    rhythm = struct.pack("<HHBB", 1000 * STEP_UV, 10**6 // ecg.rate_hz, 0, 0)
    sections = {
        1: section(1, b"\xff\0\0\0"),
        3: section(3, bytes([count, 4]) + leads),
        6: section(6, rhythm + struct.pack("<H", 2 * length) * count + ecg.counts.tobytes()),
    }
    pointers, start = struct.pack("<HII", 0, 56, 7), 63
    for number, content in sections.items():
        pointers += struct.pack("<HII", number, len(content), start)
        start += len(content)
    body = section(0, pointers) + b"".join(sections.values())
    return save(stem, ".scp", checked(struct.pack("<I", len(body) + 6) + body))


def dataset(**elements):
    made = Dataset()
    made.update(elements)
    return made


def write_dicom(stem, ecg, padding=0):
    def group(counts):
        channels = [
            dataset(
                ChannelSourceSequence=[dataset(CodeValue=f"2:{SCP_CODES[lead]}")],
                ChannelSensitivity=STEP_UV / 2,
                ChannelSensitivityCorrectionFactor=2,
                ChannelSensitivityUnitsSequence=[dataset(CodeValue="uV")],
            )
            for lead in ecg.leads
        ]
        made = dataset(
            NumberOfWaveformChannels=len(counts),
            NumberOfWaveformSamples=counts.shape[1],
            SamplingFrequency=ecg.rate_hz,
            ChannelDefinitionSequence=channels,
            WaveformBitsAllocated=16,
            WaveformSampleInterpretation="SS",
        )
        made.add_new("WaveformPaddingValue", "OW", struct.pack("<h", padding))
        made.add_new("WaveformData", "OW", counts.T.tobytes())
        return made

    median_beats, rhythm = group(ecg.counts[:, :100]), group(ecg.counts)
    made = dataset(
        SOPClassUID=uid.TwelveLeadECGWaveformStorage,
        SOPInstanceUID="1.2.3",
        WaveformSequence=[median_beats, rhythm],
    )
    path = stem.with_suffix(".dcm")
    made.save_as(path, implicit_vr=True, little_endian=True, enforce_file_format=True)
    return path


def write_edf(stem, ecg):
    limits = {"physical_range": (-10, 10), "digital_range": (-2000, 2000)}
    signals = [
        edfio.EdfSignal(row, ecg.rate_hz, label=f"ECG {lead}", physical_dimension="mV", **limits)
        for lead, row in zip(ecg.leads, ecg.mv, strict=True)
    ]
    slow = edfio.EdfSignal(np.arange(ecg.mv.shape[1] / ecg.rate_hz), 1, label="SpO2")
    path = stem.with_suffix(".edf")
    edfio.Edf([slow, *signals], annotations=[edfio.EdfAnnotation(1, None, "rest")]).write(path)
    return path


def write_csv(stem, ecg):
    lines = [",".join(["time (s)", *(f"{lead} (mV)" for lead in ecg.leads)])]
    for place, row in enumerate(ecg.mv.T):
        lines.append(",".join([f"{place / ecg.rate_hz:.5f}", *(f"{mv:.3f}" for mv in row)]))
    return save(stem, ".csv", "\n".join(lines) + "\n")


def save(stem, suffix, content):
    path = stem.with_name(stem.name + suffix)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


WRITERS = {
    "wfdb": write_wfdb,
    "aecg": write_aecg,
    "muse": write_muse,
    "sierra": write_sierra,
    "scp": write_scp,
    "dicom": write_dicom,
    "edf": write_edf,
    "csv": write_csv,
}


@pytest.fixture(params=WRITERS)
def kind(request):
    return request.param


@pytest.fixture
def noise():
    """Makes seeded noise, in which any sample that is misplaced or misscaled shows."""
    return make_ecg


@pytest.fixture
def write(tmp_path):
    def write_file(kind, ecg=None, name="ecg", **options):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        return WRITERS[kind](tmp_path / name, ecg or make_ecg(), **options)

    return write_file
