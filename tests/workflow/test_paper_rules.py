"""The `paper` config with downloads and real-format readers, on small simulated releases."""

import shutil

import pandas as pd
import pytest

from wpwbench.config.simulation import SimulationSettings
from wpwbench.simulation.releases import write_releases
from wpwbench.steps.planning.analyses import ANALYSES

SIZES = {"ptbxl_records": 100, "ptbxl_positives": 20, "csn_records": 100, "csn_positives": 20}
CHECKED_ANALYSES = {
    "errors",
    "qrs_width",
    "test_duplicates",
    "duplicates",
    "pretraining",
    "external_check",
}
QUICK = {
    "study": "mirrored",
    "expected": None,
    "shards": 2,
    "detector_settings": {"m7": {"seeds": [0, 1], "network": {"max_epochs": 1}}},
    "analyses": {"skip": sorted(set(ANALYSES) - CHECKED_ANALYSES)},
}


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    """As on PhysioNet, but without the 12SL table."""
    folder = tmp_path_factory.mktemp("releases")
    write_releases(folder, SimulationSettings(seed=2, georgia_records=4, **SIZES))
    shutil.rmtree(folder / "ptb-xl-plus")
    return folder


def test_the_study_runs_from_download_to_the_test_fold(releases, serve, new_user):
    user, mirror = new_user(), serve(releases)
    overlay = user.overlay(**QUICK, mirrors=[mirror.url], contact_reason="A rehearsal.")
    assert "going on without m6" in user("run", "paper", overlay)
    folds = pd.read_csv(user.folder / "results/mirrored/folds.csv")
    held_back = folds.query("corpus == 'csn' and fold == 10")["record_id"].iloc[0]
    assert not list(user.folder.glob(f"data/**/{held_back}.mat"))
    assert not [name for name in mirror.requests if "records100" in name]
    page = user.folder / "results/mirrored/report.html"
    for reason in (
        "the 12SL table is not among",
        "Not run: the test fold has not been opened",
        "Not run: it rests on masked_encoder, and it is listed in analyses.skip",
    ):
        assert reason in page.read_text(encoding="utf-8")

    user("run", "paper", "test", overlay)
    user("run", "paper", overlay)
    assert "has not been opened" not in page.read_text(encoding="utf-8")
    scores = pd.read_csv(user.folder / "results/mirrored/test_scores.csv")
    assert list(scores)[5:] == ["m1", "m2", "m3", "m4", "m5", "m7", "vote"]
    assert len(scores.dropna()) == (folds["fold"] == 10).sum()
    assert user.entry("mirrored", "42-vote")["not_run"] == ["m6"]
    assert len(user.entry("mirrored", "41-train-m7")["oof_ap_by_seed"]["nested"]) == 2
    assert len(pd.read_csv(user.folder / "results/mirrored/external_scores.csv").dropna()) == 4
    assert "FAILED" not in user("verify")


def test_pinned_external_records_are_the_only_ones_fetched_and_scored(releases, serve, new_user):
    user, mirror = new_user(), serve(releases)
    ids = sorted(path.stem for path in releases.glob("challenge-2021/**/*.hea"))
    settings = QUICK | {"mirrors": [mirror.url], "shards": 1, "detectors": ["m4"]}
    settings |= {"corpora": ["ptbxl"], "vote": {"members": ["m4"]}}
    pinned = {"georgia": {"record_ids": f"{ids[0]} {ids[2]}"}}
    user("run", "paper", "external", user.overlay(**settings, corpus_settings=pinned))
    scores = pd.read_csv(user.folder / "results/mirrored/external_scores.csv")
    assert scores["record_id"].tolist() == [ids[0], ids[2]]
    assert not [name for name in mirror.requests if ids[1] in name]
    absent = user.overlay(**settings, corpus_settings={"georgia": {"record_ids": "E99999"}})
    assert "the first is E99999" in user("run", "paper", "external", absent, status=1)


def test_other_data_than_the_papers_stops_it_before_any_signal_is_fetched(
    releases, serve, new_user
):
    user, mirror = new_user(), serve(releases)
    output = user("run", "paper", "development", user.overlay(mirrors=[mirror.url]), status=1)
    assert "expected {'records': 66951, 'positives': 142" in output
    assert not [name for name in mirror.requests if name.endswith((".mat", ".dat"))]


def test_without_its_test_signals_ptbxl100_names_them_and_spends_no_contact(real_data, new_user):
    user = new_user()
    output = user(
        "run", "ptbxl100", "test", user.overlay(mirrors=[], data_dir=str(real_data)), status=1
    )
    assert "test records are missing: ptb-xl/1.0.3 lacks records100/00000/00009_lr.dat" in output
    assert "Traceback" not in output
    assert not list(user.folder.glob("decision_log/ledger/0*"))
