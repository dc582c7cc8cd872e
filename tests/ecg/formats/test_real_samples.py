import base64
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy.io import loadmat
from scipy.signal import find_peaks

from wpwbench.ecg.formats.reading import ReadOptions, read_recording, read_traces
from wpwbench.ecg.recording import UnreadableRecordError
from wpwbench.ecg.wfdb_reader import read_wfdb


@pytest.fixture
def sample(real_data):
    return lambda pattern: next((real_data / "extras/formats").glob(pattern))


def test_the_aecg_scp_and_dicom_twins_equal_the_aecgs_digits(sample):
    aecg, scp, dicom = (read_recording(sample(f"{it}/*")) for it in ("aecg", "scp", "dicom"))
    digits = re.findall(r"<digits>([^<]*)", sample("aecg/*").read_text())[:12]
    stored_mv = np.array([each.split() for each in digits], float) * 0.0025
    np.testing.assert_allclose(aecg.signals_mv, stored_mv[[0, 1, *range(8, 12), *range(2, 8)]])
    np.testing.assert_array_equal(scp.signals_mv, aecg.signals_mv)
    np.testing.assert_array_equal(dicom.signals_mv, aecg.signals_mv)
    assert aecg.faults == scp.faults == dicom.faults == ()


@pytest.mark.parametrize("kind", ["edf", "csv"])
def test_the_edf_and_csv_equal_the_record_they_were_made_from(real_data, sample, kind):
    stored_uv = loadmat(next(real_data.rglob("HR00001.mat")))["val"]
    found = read_recording(sample(f"{kind}/*"), ReadOptions(500, "mV"))
    np.testing.assert_allclose(found.signals_mv, stored_uv / 1000, atol=1e-5)


def test_muse_equals_its_decoded_leads(sample):
    leads = ElementTree.parse(sample("muse/*")).findall("Waveform[WaveformType='Rhythm']/LeadData")
    counts = [np.frombuffer(base64.b64decode(it.findtext("WaveFormData")), "<i2") for it in leads]
    traces = read_traces(sample("muse/*"))
    assert traces.leads == tuple(lead.findtext("LeadID") for lead in leads)
    assert (traces.rate_hz, set(traces.units)) == (240, {"uV"})
    np.testing.assert_allclose(traces.values, 4.88 * np.array(counts))


@pytest.mark.parametrize("name", ["1_03*", "1_04*"])
def test_sierra_has_the_qrs_amplitudes_that_the_cart_measured(sample, name):
    path = sample(f"sierra/{name}")
    carts_uv = [int(it.text) for it in ElementTree.parse(path).iterfind(".//{*}qrsppk")]
    signals_uv = read_recording(path).signals_mv * 1000
    slopes = np.abs(np.diff(signals_uv)).sum(axis=0)
    beats, _ = find_peaks(slopes[:-40], height=slopes.max() / 2, distance=200)
    spans_uv = [np.ptp(signals_uv[:, beat - 30 : beat + 30], axis=1) for beat in beats]
    # The cart leaves a raised ST segment out of a QS wave, which one aVF has; it is derived below.
    ratios = np.delete(np.median(spans_uv, axis=0) / carts_uv, 5)
    np.testing.assert_allclose(ratios, 1, atol=0.1)
    one, two = signals_uv[:2]
    derived = [two - one, -(one + two) / 2, one - two / 2, two - one / 2]
    np.testing.assert_allclose(signals_uv[2:6], derived, atol=20)


def test_sierras_calibration_pulse_would_read_one_millivolt(sample, monkeypatch):
    monkeypatch.setattr("wpwbench.ecg.formats.kit._without_calibration_pulse", lambda it: it)
    for name in ("1_03*", "1_04*"):
        traces = read_traces(sample(f"sierra/{name}"))
        assert (np.ptp(traces.values[0, -200:]), traces.units[0]) == (1000, "uV")


def test_ludb_gets_its_microvolts_back(real_data):
    for header in sorted(real_data.glob("ludb/*/data/*.hea"))[::5]:
        stored_uv = np.fromfile(header.with_suffix(".dat"), "<i2").reshape(-1, 12).T
        found_uv = read_recording(header).signals_mv * 1000
        np.testing.assert_allclose(np.diff(found_uv), np.diff(stored_uv), atol=1e-6)


def test_corpus_records_read_as_the_workflow_reads_them(real_data):
    headers = [path.with_suffix(".hea") for path in real_data.glob("challenge-2021/**/*.mat")]
    for header in [*headers, next(real_data.rglob("00001_lr.hea"))]:
        found, expected = read_recording(header), read_wfdb(header)
        np.testing.assert_array_equal(found.signals_mv, expected.signals_mv)
        assert found.faults == expected.faults
    with pytest.raises(UnreadableRecordError, match="malformed header"):
        read_traces(next(real_data.rglob("JS01052.hea")))
