import numpy as np
import pandas as pd

from wpwbench.ecg.canonical import LEADS
from wpwbench.simulation.acquisition import GEORGIA
from wpwbench.simulation.cohort import Cohort

STUDY = {
    "study": "mine",
    "simulation": {"ptbxl_records": 100},
    "expected": None,
    "shards": 1,
    "corpora": ["ptbxl", "clinic"],
    "corpus_settings": {"clinic": {"manifest": "reviewed/cases.csv"}},
    "coherence": {"column": None},
    "external_corpora": [],
    "detectors": ["m4"],
    "vote": {"members": ["m4"]},
    "analyses": {"groups": {"column": "ward", "value": "east"}},
}


def test_a_manifest_joins_a_study_by_config_alone(new_user):
    user, rows = new_user(), []
    (user.folder / "reviewed").mkdir()
    for visit, signals_uv in Cohort(GEORGIA, 5, records=60, positives=20).recordings_uv():
        name = f"écg {visit.number}.csv"
        np.savetxt(user.folder / name, signals_uv.T, "%d", ",", header=",".join(LEADS), comments="")
        ward = ("east", "west")[visit.number % 2]
        rows.append(
            (f"../{name}", f"{visit.patient:04}", int("wpw" in visit.kind), ward, 500, "uV")
        )
    columns = ["path", "patient_id", "label", "ward", "given_rate_hz", "given_unit"]
    manifest = pd.DataFrame(rows, columns=columns)
    manifest.to_csv(user.folder / "reviewed/cases.csv", index=False)

    user("run", "demo", "development", "confounding", "bundle", user.overlay(**STUDY))
    results = user.folder / "results/mine"
    scores = pd.read_csv(results / "oof_scores.csv", dtype={"patient_id": str})
    mine = scores.merge(manifest, left_on="record_id", right_on="path", suffixes=("", "_given"))
    assert len(mine) == (scores["corpus"] == "clinic").sum() > 35
    assert mine["label"].equals(mine["label_given"])
    assert mine["patient_id"].equals(mine["patient_id_given"])
    first = pd.read_csv(next(user.folder.glob("work/labels/*/development.csv")))["header"][0]
    stored_uv = np.fromfile(next(user.folder.glob("work/ingest/*/000.int16")), "<i2", 12 * 5000)
    np.testing.assert_array_equal(stored_uv, pd.read_csv(user.folder / first).to_numpy().T.ravel())
    assert "east" in (results / "analyses/confounding.csv").read_text()
    assert "clinic" in user("card", "--model", results / "bundle.json.gz")

    assert user.would_run("demo", "development", user.overlay(**STUDY)) == set()
    manifest[1:].to_csv(user.folder / "reviewed/cases.csv", index=False)
    assert "train m4" in user.would_run("demo", "development", user.overlay(**STUDY))
