from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from scipy import signal

import wpwbench
from wpwbench.cli import main
from wpwbench.delineation.delineator import SHIPPED_DIGEST, SHIPPED_WEIGHTS
from wpwbench.delineation.reference import parse_marks
from wpwbench.delineation.waves import group_into_beats
from wpwbench.ecg.canonical import LEADS
from wpwbench.simulation.acquisition import CSN
from wpwbench.simulation.cohort import Cohort
from wpwbench.simulation.marks import true_marks

LOG = Path(__file__).parents[2] / "decision_log/ptbxl100/70-analysis-delineator.yaml"


@pytest.fixture(scope="module")
def heart():
    """A simulated normal record that the delineator has not seen, and its true beats."""
    cohort = Cohort(CSN, 77, records=10, positives=0)
    visit, signals_uv = next(pair for pair in cohort.recordings_uv() if pair[0].kind == "normal")
    symbols, samples = true_marks(cohort, visit)
    return pd.DataFrame(signals_uv.T, columns=LEADS), group_into_beats(
        parse_marks(symbols, 2.0 * samples)
    )


def save(folder, leads, name="ecg.csv"):
    leads.to_csv(folder / name, index=False, na_rep="NaN")
    return folder / name


def onsets_ms(waves):
    return waves.query("wave == 'QRS' and lead == 'II'")["onset_ms"].to_numpy()


def test_the_shipped_weights_are_the_logged_ones():
    assert yaml.safe_load(LOG.read_bytes())["working_files"][SHIPPED_WEIGHTS.name] == SHIPPED_DIGEST


def test_the_command_writes_each_leads_waves_and_goes_on_past_a_bad_file(heart, tmp_path, capsys):
    leads, truth = heart
    save(tmp_path, leads, "=ecg.csv")
    (tmp_path / "broken.xml").write_text("<")
    line = ["delineate", str(tmp_path), "--rate-hz=500", f"--out={tmp_path / 'waves.csv'}"]
    assert main(line) == main(line) == 0
    assert "broken is left out" in capsys.readouterr().err
    waves = pd.read_csv(tmp_path / "waves.csv")
    assert list(waves) == ["record", "lead", "wave", "onset_ms", "offset_ms"]
    assert (set(waves["record"]), set(waves["lead"])) == ({"'=ecg"}, set(LEADS))
    np.testing.assert_allclose(onsets_ms(waves), truth["qrs_onset"], atol=20)
    assert main([*line, "--intervals"]) == 2
    assert main(["delineate", str(tmp_path / "broken.xml")]) == 1


def test_intervals_are_those_of_the_simulated_heart(heart, tmp_path):
    leads, truth = heart
    save(tmp_path, leads)
    save(tmp_path, leads * 0, "flat.csv")
    found, flat = wpwbench.delineate(tmp_path, intervals=True, rate_hz=500).to_dict("records")
    for name in ("pr_ms", "qrs_ms", "qt_ms"):
        assert found[name] == pytest.approx(truth[name].median(), abs=20)
    assert (found["beats"], flat["status"]) == (len(truth), "no beats")


@pytest.mark.parametrize("rate_hz", [100, 360, 1000])
def test_one_long_lead_at_any_rate_has_every_beat_once(heart, tmp_path, rate_hz):
    leads, truth = heart
    start, stop = (truth["p_onset"].iloc[[1, -1]] // 2).astype(int) - 20
    long_uv = np.tile(leads["II"][start:stop], 7) + 50_000.0
    resampled = pd.DataFrame({"II": signal.resample_poly(long_uv, rate_hz, 500, padtype="mean")})
    expected_ms = truth["qrs_onset"][1:-1].to_numpy() + 2 * (
        np.arange(7)[:, None] * (stop - start) - start
    )
    waves = wpwbench.delineate(save(tmp_path, resampled), rate_hz=rate_hz)
    np.testing.assert_allclose(onsets_ms(waves), expected_ms.ravel(), atol=20)


@pytest.mark.parametrize("names", [["ECG"], ["ch1 (adc)"], ["MLII", "V5"]])
def test_leads_need_no_standard_name_or_unit(heart, tmp_path, names):
    leads = heart[0][["II", "V5"][: len(names)]].set_axis(names, axis=1)
    waves = wpwbench.delineate(save(tmp_path, leads), rate_hz=500)
    beats = waves.query("wave == 'QRS'").groupby("lead").size().to_dict()
    assert beats == {name.split()[0]: len(heart[1]) for name in names}


def test_lost_samples_saved_as_empty_rows_do_not_shift_the_times(heart, tmp_path, capsys):
    lead = heart[0]["II"]
    lead.mask((lead.index > 1500) & (lead.index < 2500)).to_csv(tmp_path / "a.csv", index=False)
    out = tmp_path / "waves.csv"
    out.write_text(earlier := "record,lead,wave,onset_ms,offset_ms\nb,II,P,1,2\n")
    assert main(["delineate", str(tmp_path), "--rate-hz=500", f"--out={out}"]) == 1
    assert "ambiguous empty rows: a.csv: 999 from row 1503" in capsys.readouterr().err
    assert out.read_text() == earlier


def test_gaps_and_noise_have_no_waves(heart, tmp_path):
    leads, truth = heart
    leads = leads[["II", "V1"]].assign(V1=np.random.default_rng(0).normal(0, 50, len(leads)))
    leads["II"] = leads["II"].mask((leads.index > 1500) & (leads.index < 2500))
    waves = wpwbench.delineate(save(tmp_path, leads), rate_hz=500)
    assert not ((waves["offset_ms"] > 3002) & (waves["onset_ms"] < 4998)).any()
    assert set(waves["lead"]) == {"II"}
    assert len(onsets_ms(waves)) >= len(truth) - 4
    noise = pd.DataFrame(np.random.default_rng(0).normal(0, 50, (5000, 12)), columns=LEADS)
    found = wpwbench.delineate(save(tmp_path, noise), intervals=True, rate_hz=500)
    assert found["status"][0] == "no beats"


def test_held_out_real_patients_in_fibrillation_get_no_pr(real_data):
    folds = pd.read_csv(LOG.parents[2] / "results/ptbxl100/analyses/marked_strips_folds.csv")
    names = folds.query("corpus == 'ludb' and fold > 8")["record_id"]
    headers = [real_data / f"ludb/1.0.1/data/{name}.hea" for name in names]
    for rhythm, has_pr in (("Atrial fibrillation", False), ("Sinus bradycardia", True)):
        chosen = [header for header in headers if rhythm in header.read_text()]
        assert set(wpwbench.delineate(chosen, intervals=True)["pr_ms"].notna()) == {has_pr}


def test_other_bytes_are_no_model(tmp_path, heart, capsys):
    (tmp_path / "weights").write_bytes(SHIPPED_WEIGHTS.read_bytes()[:1000])
    assert main(["delineate", str(save(tmp_path, heart[0])), f"--model={tmp_path}/weights"]) == 2
    assert "weights: not a delineator" in capsys.readouterr().err
