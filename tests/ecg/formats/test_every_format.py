import pickle
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest

from wpwbench.ecg.canonical import LEADS
from wpwbench.ecg.formats.channels import standard_lead
from wpwbench.ecg.formats.reading import ReadOptions, read_recording, read_traces
from wpwbench.ecg.recording import Traces, UnreadableRecordError, windows

EIGHT_LEADS = ("V6", "V5", "V4", "V3", "V2", "V1", "II", "I")


def signal_file(path):
    return path.with_suffix(".dat") if path.suffix == ".hea" else path


@pytest.mark.parametrize(("rate_hz", "leads"), [(100, LEADS), (2000, EIGHT_LEADS)])
def test_a_file_reads_as_written_whatever_the_options_say(kind, write, noise, rate_hz, leads):
    ecg = noise(rate_hz, leads=leads)
    path = write(kind, ecg, "Hôpital [2]/Mme Dupré 1")
    path = path.rename(path.with_suffix(path.suffix.upper()))
    traces = read_traces(path, ReadOptions(rate_hz=300, unit="V"))
    assert (traces.leads, traces.rate_hz) == (leads, rate_hz)
    mv_per_unit = {"mV": 1, "uV": 1e-3}[traces.units[0]]
    np.testing.assert_allclose(traces.values * mv_per_unit, ecg.mv, atol=1e-9)


def test_the_canonical_form_derives_the_limb_leads(kind, write, noise):
    ecg = noise(500, 10, EIGHT_LEADS)
    recording = read_recording(write(kind, ecg))
    np.testing.assert_allclose(recording.signals_mv[2], ecg.mv[6] - ecg.mv[7], atol=1e-9)
    assert recording.faults == ()


@pytest.mark.parametrize("rate_hz", [50, 2500])
def test_other_rates_are_refused(kind, write, noise, rate_hz):
    with pytest.raises(UnreadableRecordError, match=f"unsupported rate: .* {rate_hz} Hz"):
        read_traces(write(kind, noise(rate_hz, 1)))


@pytest.mark.parametrize("share", [0, 0.3, 0.6, 0.97])
def test_a_truncated_file_is_refused_as_such(kind, write, noise, share):
    path = write(kind, noise(duration_s=10))
    content = signal_file(path).read_bytes()
    kept = content[: int(share * len(content))]
    # A CSV that stops at the end of a row is a shorter recording.
    signal_file(path).write_bytes(kept.rpartition(b",")[0] if kind == "csv" else kept)
    with pytest.raises(UnreadableRecordError, match=f"^truncated file: {path.name}"):
        read_traces(path)


@pytest.mark.parametrize("kind", ["wfdb", "muse", "scp"])
def test_a_changed_sample_fails_the_files_checksum(kind, write):
    path = write(kind)
    content = bytearray(signal_file(path).read_bytes())
    content[-200:-196] = b"AAAA"
    signal_file(path).write_bytes(content)
    with pytest.raises(UnreadableRecordError, match=r"damaged file: .* checksum"):
        read_traces(path)


def test_any_damage_gives_a_cause_or_a_finite_signal_and_nothing_else(kind, write, capfd):
    path = write(kind)
    whole, rng, refused = path.read_bytes(), np.random.default_rng(0), 120
    for trial in range(120):
        content = bytearray(whole)
        # Headers come first, and are where damage does most.
        start = rng.integers(min(len(whole), [300, 3000, 10**6][trial % 3]))
        content[start : start + rng.choice([0, 1, 4, 60])] = rng.bytes(rng.choice([1, 4]))
        path.write_bytes(content)
        with suppress(UnreadableRecordError):
            assert np.isfinite(read_recording(path).signals_mv).all()
            refused -= 1
    assert refused > 20
    assert capfd.readouterr() == ("", "")


def test_a_file_past_the_size_limit_is_refused(kind, write):
    path = write(kind)
    with signal_file(path).open("r+b") as file:
        file.truncate(101_000_000)
    with pytest.raises(UnreadableRecordError, match=r"too large: .* limit of 100 MB"):
        read_traces(path)


def test_a_formats_library_is_imported_only_for_its_files(write):
    script = (
        "import sys, pathlib; from wpwbench.ecg.formats.reading import read_traces;"
        "read_traces(pathlib.Path(sys.argv[1]));"
        "print(*{'wfdb', 'pandas', 'pydicom', 'ecgdatakit'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, write("muse")]) == b"ecgdatakit\n"


def test_a_refusal_can_cross_processes():
    error = pickle.loads(pickle.dumps(UnreadableRecordError("too short", "4 s")))
    assert (error.cause, error.detail) == ("too short", "4 s")


def test_leads_are_known_by_their_usual_spellings():
    spellings = {
        "ECG I": "I",
        "Lead II": "II",
        "ECG Lead III": "III",
        "Lead I (Einthoven)": "I",
        "DII": "II",
        "EKG-AVR": "aVR",
        "lead_avl": "aVL",
        "MDC_ECG_LEAD_V1": "V1",
        " v 2 ": "V2",
        **dict.fromkeys(["-aVR", "Lead -aVR", "V3R", "V10", "ECG", "ECG1", "MLII", "SpO2", ""]),
    }
    assert {name: standard_lead(name) for name in spellings} == spellings


@pytest.mark.parametrize(
    ("duration_s", "starts_s"),
    [(5, [0]), (10, [0]), (10.2, [0]), (11, [0]), (12, [0, 2]), (20, [0, 10]), (25, [0, 10, 15])],
)
def test_windows_are_whole_and_the_last_ends_with_the_recording(duration_s, starts_s):
    times_s = np.arange(round(250 * duration_s))[None] / 250
    found = list(windows(Traces(times_s, ("I",), ("mV",), 250)))
    assert [start_s for start_s, _ in found] == starts_s
    assert [window.values[0, 0] for _, window in found] == starts_s
    assert {window.duration_s for _, window in found} == {min(duration_s, 10)}
