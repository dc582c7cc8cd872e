import struct

import numpy as np
import pydicom
import pytest
import wfdb
from ecgdatakit.parsing.codecs.lzw import LzwDecoder

from wpwbench.ecg.formats import limits
from wpwbench.ecg.formats.reading import read_recording, read_traces
from wpwbench.ecg.formats.xli import limit_expansion
from wpwbench.ecg.recording import Fault, UnreadableRecordError


def edit(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))
    return path


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"ecg 12 200 1000", b"ecg.mat 12 200 1000 05-May-2020 14:50:55"),
        (b"ecg 12", b"\xef\xbb\xbf# Ward 3\n\necg\t12"),
        (b"\n", b"\r\n"),
        (b"ecg.dat", b"ecg.DAT"),
    ],
)
def test_wfdb_headers_in_other_dialects(write, noise, old, new):
    np.testing.assert_allclose(read_traces(edit(write("wfdb"), old, new)).values, noise().mv)


def test_a_renamed_wfdb_record_reads_its_own_signal_and_not_its_namesakes(write, noise):
    header = write("wfdb", noise(100))
    for path in list(header.parent.iterdir()):
        path.rename(path.with_stem("ecg (2)"))
    write("wfdb", noise(500))
    np.testing.assert_allclose(read_traces(header.with_stem("ecg (2)")).values, noise(100).mv)


def test_a_wfdb_record_in_two_files_at_two_rates_keeps_the_leads_rate(tmp_path, noise):
    ecg = noise(400, leads=("I", "II"))
    (tmp_path / "a.hea").write_text(
        "a 3 100 500\n"
        "leads.dat 16x4 200/mV 16 0 0 0 0 I\n"
        "leads.dat 16x4 200/mV 16 0 0 0 0 II\n"
        "a.resp 16 1/l 16 0 0 0 0 Resp\n"
    )
    (tmp_path / "leads.dat").write_bytes(ecg.counts.reshape(2, 500, 4).swapaxes(0, 1).tobytes())
    (tmp_path / "a.resp").write_bytes(bytes(1000))
    traces = read_traces(tmp_path / "a.hea")
    assert (traces.leads, traces.rate_hz) == (("I", "II"), 400)
    np.testing.assert_allclose(traces.values, ecg.mv)


@pytest.mark.parametrize("stored_as", ["16", "24", "212"])
def test_what_wfdb_writes_passes_the_checksum(tmp_path, noise, stored_as):
    ecg = noise()
    options = {"p_signal": ecg.mv.T, "fmt": [stored_as] * 12, "write_dir": tmp_path}
    wfdb.wrsamp("a", 200, ["mV"] * 12, list(ecg.leads), **options)
    np.testing.assert_allclose(read_traces(tmp_path / "a.hea").values, ecg.mv, atol=1e-3)


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        ("wfdb", b"200 1000", b"200 9000000000", "too large"),
        ("wfdb", b"ecg.dat", b"gone.dat", "missing file: ecg.hea: gone.dat"),
        ("wfdb", b" 200/mV", b" 0/mV", "unknown unit: 'uncalibrated'"),
        ("muse", b"MICROVOLTS", b"", "unknown unit"),
        ("muse", b"RestingECG", b"Invoice", "unknown format: .*<Invoice>"),
        ("muse", b"<Waveform>", b"<a>" * 101, "nested too deeply"),
        ("muse", b"<Waveform>", b"<a/>" * 200_001, "too large: .* XML elements"),
        ("muse", b'SYSTEM "restecg.dtd"', b'[<!ENTITY a "aa">]', "declares the XML entity a"),
        ("muse", b'SYSTEM "restecg.dtd"', b'[<!ATTLIST a b CDATA "c">]', "declares a default"),
        ("aecg", b"_V6", b"_V7", "absent lead: V6"),
        ("edf", b"+3\x14\x14", b"+9\x14\x14", "with gaps"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(write, kind, old, new, message):
    with pytest.raises(UnreadableRecordError, match=message):
        read_recording(edit(write(kind), old, new))


def test_a_name_in_another_encoding_than_declared_spares_the_signal(write, noise):
    path = edit(write("muse"), b"ISO-8859-1", b"UTF-8")
    edit(path, b"<Waveform>", b"<Name>Dupr\xe9</Name><Waveform>")
    np.testing.assert_allclose(read_traces(path).values / 1000, noise().mv)


def test_sierras_eleventh_second_is_dropped(write, noise):
    assert read_traces(write("sierra", noise(duration_s=11))).duration_s == 10


def xli_chunk(codes):
    bits = np.array(codes)[:, None] >> np.arange(9, -1, -1) & 1
    packed = np.packbits(bits).tobytes()
    return struct.pack("<I4x", len(packed)) + packed


def test_sierras_compression_is_measured_before_it_is_expanded(write, monkeypatch):
    ever_longer = [0, *range(256, 1023)]
    with pytest.raises(UnreadableRecordError, match="too large"):
        read_traces(write("sierra", xli=xli_chunk(ever_longer + [1022] * 10_000)))
    chunk = xli_chunk([*ever_longer, 7, 300, 1000])
    samples = len(LzwDecoder(chunk[8:], bits=10).read_all()) // 2
    monkeypatch.setattr(limits, "MAX_SIERRA_SAMPLES", samples)
    limit_expansion(chunk)
    monkeypatch.setattr(limits, "MAX_SIERRA_SAMPLES", samples - 1)
    with pytest.raises(UnreadableRecordError, match="too large"):
        limit_expansion(chunk)


@pytest.mark.parametrize("padding", [0, -32768])
def test_dicom_padding_is_missing_but_a_true_zero_is_not(write, noise, padding):
    ecg = noise(500, 10)
    ecg.counts[0, 100:120], ecg.counts[6, 1250:] = 0, padding
    recording = read_recording(write("dicom", ecg, padding=padding))
    assert recording.faults == (Fault("lead with too many missing samples", "V1"),)
    assert not recording.signals_mv[0, 100:120].any()


def test_dicom_without_a_waveform_or_deflated_says_so(write):
    path = write("dicom")
    dataset = pydicom.dcmread(path)
    del dataset.WaveformSequence
    dataset.save_as(path)
    with pytest.raises(UnreadableRecordError, match="no signal"):
        read_traces(path)
    dataset.file_meta.TransferSyntaxUID = pydicom.uid.DeflatedExplicitVRLittleEndian
    dataset.save_as(path)
    with pytest.raises(UnreadableRecordError, match=r"unsupported variant: .*Deflated"):
        read_traces(path)
