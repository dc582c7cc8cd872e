import numpy as np
import pytest
from scipy.io import loadmat

from wpwbench.ecg.canonical import LEADS
from wpwbench.ecg.recording import Fault, UnreadableRecordError, make_recording
from wpwbench.ecg.store import StoredSignals, read_microvolts, write_shard
from wpwbench.ecg.wfdb_reader import read_wfdb
from wpwbench.simulation.challenge import DIALECT
from wpwbench.simulation.files import header_text, open_release

MV = ["mV"] * 12


def tones(rate_hz=500, duration_s=10):
    time_s = np.arange(round(rate_hz * duration_s)) / rate_hz
    return np.sin(2 * np.pi * np.arange(1, 13)[:, None] * time_s)


def write_record(folder, name, signals_uv):
    with open_release(folder) as release:
        release.write_record(name, header_text(name, signals_uv, DIALECT), signals_uv, DIALECT)
    return folder / f"{name}.hea"


def test_leads_are_matched_by_name_and_converted_by_unit():
    leads = [lead.swapcase() for lead in reversed(LEADS)]
    scales = np.array([1, 1000, 1000] * 4)[:, None]
    found = make_recording(tones()[::-1] * scales, leads, ["mv", "uV", "\u00b5V"] * 4, 500)
    np.testing.assert_allclose(found.signals_mv, tones(), atol=1e-12)
    assert found.faults == ()


def test_absent_limb_leads_follow_from_einthoven():
    rows = [0, 1, *range(6, 12)]
    found = make_recording(tones()[rows], [LEADS[row] for row in rows], MV, 500).signals_mv
    one, two = tones()[:2]
    expected = [two - one, -(one + two) / 2, one - two / 2, two - one / 2]
    np.testing.assert_allclose(found[2:6], expected, atol=1e-12)


@pytest.mark.parametrize("rate_hz", [100, 240, 1000])
def test_other_rates_give_the_same_tones(rate_hz):
    found = make_recording(tones(rate_hz), LEADS, MV, rate_hz).signals_mv
    np.testing.assert_allclose(found[:, 100:-100], tones()[:, 100:-100], atol=0.005)


def test_a_five_second_record_is_repeated_and_says_so():
    signals_mv = np.tile(np.sin(np.linspace(0, 10 * np.pi, 2500)), (12, 1))
    recording = make_recording(signals_mv, LEADS, ["mV"] * 12, 500)
    np.testing.assert_allclose(recording.signals_mv, np.tile(signals_mv, 2), atol=1e-9)
    assert [fault.cause for fault in recording.faults] == ["shorter than 10 s, repeated"]


def test_gaps_and_dead_leads_get_their_causes_and_spare_the_rest():
    values = tones()
    values[0, 100:103], values[6], values[7, :2000] = np.nan, 0.7, np.nan
    found = make_recording(values, LEADS, MV, 500)
    assert set(found.faults) == {
        Fault("missing samples bridged", "I"),
        Fault("flat lead", "V1"),
        Fault("lead with too many missing samples", "V2"),
    }
    expected = tones()
    expected[6:8] = 0
    np.testing.assert_allclose(found.signals_mv, expected, atol=1e-3)


@pytest.mark.parametrize(
    ("duration_s", "leads", "units", "cause"),
    [
        (4, LEADS, MV, "too short"),
        (10, ("X", *LEADS[1:]), MV, "absent lead: I"),
        (10, (*LEADS[:-1], "V5"), MV, "repeated lead: V5"),
        (10, LEADS, ["mmHg"] * 12, "unknown unit"),
    ],
)
def test_unusable_records_name_their_cause(duration_s, leads, units, cause):
    with pytest.raises(UnreadableRecordError, match=cause):
        make_recording(tones(duration_s=duration_s), leads, units, 500)


def test_shards_keep_every_microvolt_and_every_place(tmp_path):
    signals_uv = np.random.default_rng(0).integers(-20_000, 20_000, (3, 12, 5000), np.int16)
    headers = [write_record(tmp_path, f"r{n}", each) for n, each in enumerate(signals_uv)]
    headers[1].with_suffix(".mat").write_bytes(bytes(1000))
    shards = [tmp_path / name for name in "abc"]
    faults = write_shard(shards[0], headers[:2])
    faults += write_shard(shards[1], []) + write_shard(shards[2], headers[2:])
    assert [[fault.cause for fault in each] for each in faults] == [
        [],
        ["unreadable, damaged record"],
        [],
    ]
    assert str(tmp_path) not in faults[1][0].detail
    signals_uv[1] = 0
    rows = np.array([2, 0, 1])
    np.testing.assert_array_equal(StoredSignals(shards)[rows], signals_uv[rows] / 1000)


def find(real_data, name):
    return next(real_data.rglob(f"{name}.hea"))


@pytest.mark.parametrize("name", ["JS00459", "JS11438", "JS20004", "E00271", "HR00001"])
def test_real_records_equal_scipys_reading(real_data, name):
    header = find(real_data, name)
    stored_uv = loadmat(header.with_suffix(".mat"))["val"]
    signals_uv, faults = read_microvolts(header)
    flat = np.ptp(stored_uv, axis=1) == 0
    if stored_uv.shape[1] == 5000:
        np.testing.assert_array_equal(signals_uv, stored_uv * ~flat[:, None])
    assert flat.any() == name.startswith("JS")
    assert ("flat lead" in [fault.cause for fault in faults]) == flat.any()
    assert signals_uv[~flat].any(axis=1).all()


def test_of_the_real_challenge_format_records_only_the_merged_header_is_unreadable(real_data):
    headers = [path.with_suffix(".hea") for path in real_data.rglob("*.mat")]
    causes = {path.stem: [fault.cause for fault in read_microvolts(path)[1]] for path in headers}
    assert [name for name in causes if "unreadable" in str(causes[name])] == ["JS01052"]


def test_a_real_100_hz_record_resembles_its_500_hz_twin(real_data):
    low, high = (read_wfdb(find(real_data, name)).signals_mv for name in ("00001_lr", "HR00001"))
    assert min(np.corrcoef(pair)[0, 1] for pair in zip(low, high, strict=True)) > 0.95
