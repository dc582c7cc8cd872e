import numpy as np
import pytest

import wpwbench
from wpwbench.ecg.canonical import LEADS
from wpwbench.simulation.heart import Kind

TIMES_S = np.arange(5000) / 500
NOISE_UV = np.random.default_rng(1).normal(0, 300, (12, 5000))
IS_CHEST = (np.arange(12) >= 6)[:, None]


def two_beats(ecg_uv):
    """On a slow wave, so that no lead is flat."""
    peak = 1000 + np.abs(ecg_uv[:, 1000:2000]).sum(axis=0).argmax()
    beat_uv = ecg_uv[:, peak - 100 : peak + 100] * np.hanning(200)
    signals_uv = np.outer(np.arange(40, 52), np.sin(TIMES_S * 3))
    for start in (1000, 3500):
        signals_uv[:, start : start + 200] += beat_uv
    return signals_uv


SPOILT = {
    "all flat": (lambda ecg: 0 * ecg + 50, "flat lead"),
    "flat chest": (lambda ecg: ecg * ~IS_CHEST, "flat lead"),
    "idle chest": (lambda ecg: np.where(IS_CHEST, NOISE_UV / 200, ecg), "flat lead"),
    "padded": (lambda ecg: ecg * (TIMES_S < 6), "flat lead"),
    "tiny": (lambda ecg: ecg / 100, "implausible amplitude"),
    "noise": (lambda ecg: NOISE_UV, "no distinct beats"),
    "noisy chest": (lambda ecg: np.where(IS_CHEST, NOISE_UV, ecg), "no distinct beats"),
    "sine": (
        lambda ecg: 900 * np.sin(TIMES_S * 8 + np.arange(12)[:, None] / 9),
        "no distinct beats",
    ),
    "calibration": (lambda ecg: np.tile(1000 * (TIMES_S % 1 < 0.2), (12, 1)), "identical leads"),
    "two beats": (two_beats, "too few beats"),
    "four seconds": (lambda ecg: ecg[:, :2000], "too short"),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILT.values(), ids=SPOILT)
def test_a_spoilt_ecg_gets_its_cause_and_no_level(spoil, cause, simulate_uv, write_wfdb):
    (row,) = wpwbench.score(write_wfdb("spoilt", spoil(simulate_uv()))).itertuples()
    assert row.status == cause
    assert np.isnan([row.percentile, row.level]).all()


def test_bad_files_come_last_and_change_no_other_score(simulate_uv, write_wfdb):
    ecg_uv = simulate_uv()
    good = write_wfdb("good", ecg_uv)
    write_wfdb("a_wrong_unit", ecg_uv, unit="mV")
    write_wfdb("b_limbs_only", ecg_uv[:6], leads=LEADS[:6])
    cut = write_wfdb("c_cut", ecg_uv).with_suffix(".dat")
    cut.write_bytes(cut.read_bytes()[:90_000])
    table = wpwbench.score(good.parent)
    assert table["record"].tolist() == ["good", "a_wrong_unit", "b_limbs_only", "c_cut"]
    assert table["status"].tolist()[:3] == ["ok", "implausible amplitude", "absent lead"]
    assert "truncated" in table["status"][3]
    assert table[["percentile", "level"]][1:].isna().all(axis=None)
    assert table["percentile"][0] == wpwbench.score(good)["percentile"][0]


def test_no_kind_of_simulated_heart_is_refused(simulate_uv, write_wfdb):
    headers = [write_wfdb(f"r{n}", simulate_uv(n, kind)) for n, kind in enumerate([*Kind] * 3)]
    assert set(wpwbench.score(headers)["status"]) == {"ok"}
