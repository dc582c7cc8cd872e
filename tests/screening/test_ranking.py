import shutil

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import wpwbench
from wpwbench.cli import main
from wpwbench.ecg.canonical import LEADS
from wpwbench.errors import InputError
from wpwbench.learning.bundle import read_bundle
from wpwbench.screening import ranking
from wpwbench.screening.recalibration import recalibrate
from wpwbench.screening.worklist import read_worklist
from wpwbench.simulation.heart import Kind


@pytest.fixture
def archive(simulate_uv, write_wfdb):
    return [write_wfdb(f"r{seed}", simulate_uv(seed)) for seed in range(4)][-1].parent


def percentile(path, **options):
    return wpwbench.score(path, **options)["percentile"].item()


def test_the_command_writes_what_python_returns_most_suspicious_first(archive, tmp_path, capsys):
    out = tmp_path / "new folder/ranked.csv"
    assert main(["score", str(archive), "--out", str(out)]) == 0
    assert "Scored 4 of 4" in capsys.readouterr().err
    assert out.read_text().startswith("record,path,percentile,level,status,")
    written, returned = pd.read_csv(out).iloc[:, :5], wpwbench.score(archive).iloc[:, :5]
    pd.testing.assert_frame_equal(written, returned)
    assert (written["percentile"].diff()[1:] < 0).all()


def test_without_out_it_prints_a_table_and_fails_if_nothing_is_judged(archive, write_wfdb, capsys):
    assert main(["score", str(archive / "r1.hea")]) == 0
    printed = capsys.readouterr().out.split()
    assert printed[4:6] == ["r1", f"{percentile(archive / 'r1.hea'):.2f}"]
    assert main(["score", str(write_wfdb("flat", np.zeros((12, 5000))))]) == 1
    assert "Not judged, flat lead: 1" in capsys.readouterr().err


def test_workers_change_nothing(archive, monkeypatch):
    alone = wpwbench.score(archive, workers=1)
    monkeypatch.setattr(ranking, "FILES_PER_WORKER", 1)
    monkeypatch.setattr(ranking, "FILES_PER_TASK", 1)
    pd.testing.assert_frame_equal(wpwbench.score(archive, workers=2), alone, check_exact=True)


def test_what_training_never_saw_is_taken_out(simulate_uv, write_wfdb):
    """Under a bundle trained at 100 Hz, and with a filter that would let it through."""
    path = write_wfdb("clean", simulate_uv()).parent / "unfiltered.json.gz"
    bundle = read_bundle()
    wide = bundle.filter.model_copy(update={"band_hz": (0.5, 200)})
    bundle.model_copy(update={"filter": wide}).write(path)
    hum_uv = 200 * np.sin(np.arange(5000) * 2 * np.pi * 125 / 500) * np.hanning(5000)
    humming = write_wfdb("humming", simulate_uv() + hum_uv)
    assert percentile(humming, model=path) == pytest.approx(
        percentile(path.with_name("clean.hea"), model=path), abs=1
    )


def test_a_long_recording_scores_as_its_highest_window(simulate_uv, write_wfdb, tmp_path):
    parts = [simulate_uv(1), np.zeros((12, 5000)), simulate_uv(2, Kind.WPW), simulate_uv(3)]
    alone = [percentile(write_wfdb(f"part{n}", part)) for n, part in enumerate(parts)]
    wpwbench.score(write_wfdb("long", np.hstack(parts)), tmp_path / "out.csv")
    (row,) = read_worklist(tmp_path / "out.csv")
    assert row.percentile == np.nanmax(alone) == alone[2]
    assert (row.window_start_s, row.detail) == (20, "3 of 4 windows judged")
    np.testing.assert_allclose(row.read_window().to_recording().signals_mv, parts[2] / 1000)
    mostly_flat = write_wfdb("gappy", np.hstack([parts[0], parts[1], parts[1]]))
    assert wpwbench.score(mostly_flat)["status"].item() == "flat lead"


def test_a_csv_needs_its_options_which_the_worklist_keeps(simulate_uv, write_wfdb, tmp_path):
    path, out = tmp_path / "bare.csv", tmp_path / "out.csv"
    # An electrode's offset, far beyond what the training store could hold.
    pd.DataFrame(simulate_uv().T + np.int32(300_000), columns=LEADS).to_csv(path, index=False)
    assert "--rate-hz" in wpwbench.score(path)["status"].item()
    found = percentile(path, out=out, rate_hz=500, unit="uV")
    assert found == pytest.approx(percentile(write_wfdb("twin", simulate_uv())), abs=0.1)
    assert read_worklist(out)[0].read_window().rate_hz == 500


def test_its_own_output_is_replaced_and_never_scored(archive):
    out = archive / "ranked.csv"
    out.touch()
    wpwbench.score(archive, out)
    first = out.read_bytes()
    shutil.copy(out, archive / "older.csv")
    assert len(wpwbench.score([archive, archive / "older.csv"], out)) == 4
    assert out.read_bytes() == first


@pytest.mark.parametrize("name", ["r0.hea", "r0.dat", ".", "r0.hea/out.csv"])
def test_an_unsafe_output_is_refused_before_any_work(name, archive, monkeypatch):
    before = {path: path.read_bytes() for path in archive.iterdir()}
    monkeypatch.delattr(ranking, "screen")
    with pytest.raises(InputError, match=r"not overwritten|cannot be written"):
        wpwbench.score(archive, archive / name)
    assert {path: path.read_bytes() for path in archive.iterdir()} == before


def test_recalibration_ranks_within_the_archive_and_can_be_reused(
    simulate_uv, write_wfdb, tmp_path
):
    headers = [write_wfdb(f"r{seed}", simulate_uv(seed)) for seed in range(24)]
    headers.append(write_wfdb("flat", np.zeros((12, 5000))))
    shipped, coarse, out = read_bundle(), tmp_path / "coarse.json.gz", tmp_path / "site.csv"
    one_member = {"members": shipped.members[1:], "reference": {"m4": shipped.reference["m4"]}}
    shipped.model_copy(update=one_member | {"level_starts": {"low": 0.51}}).write(coarse)
    before = wpwbench.score(headers, model=coarse).set_index("record")["percentile"]

    table = wpwbench.score(headers, out, model=coarse, recalibrate=True)
    expected = 100 * stats.rankdata(before[table["record"][:24]], "max") / 24
    assert table["percentile"][:24].tolist() == pytest.approx(expected)
    assert table["level"].value_counts().to_dict() == {"low": 12, "very_low": 12}
    site = read_worklist(out)[0].model
    assert percentile(table["path"][5], model=site) == table["percentile"][5]
    assert "unlabelled archive of 24 recordings" in read_bundle(site).card.text()
    with pytest.raises(InputError, match="is the --model of this run"):
        wpwbench.score(headers, out, model=site, recalibrate=True)


def test_a_small_archive_cannot_recalibrate(archive, tmp_path):
    with pytest.raises(InputError, match="needs 3,829 recordings, and 4 were found"):
        wpwbench.score(archive, tmp_path / "out.csv", recalibrate=True)
    mostly_unjudged = pd.DataFrame({"m3": [0.5, np.nan] * 2000, "m4": [0.5, np.nan] * 2000})
    with pytest.raises(InputError, match="2,000 could be judged"):
        recalibrate(read_bundle(), mostly_unjudged)
