import csv
import shutil

import numpy as np
import pytest

import wpwbench
from wpwbench.ecg.canonical import LEADS
from wpwbench.screening.review.api import Api
from wpwbench.screening.review.cases import Cases
from wpwbench.screening.review.server import make_app
from wpwbench.simulation.acquisition import PTBXL, acquire_uv
from wpwbench.simulation.heart import Kind, draw_heart

PORT = 8765
HOSTILE_NAME = "=1+1 <img src=x onerror=alert(1)> '; DROP TABLE labels;--"


def simulate_mv(kind, seed):
    rng = np.random.default_rng(seed)
    return acquire_uv(draw_heart(kind, rng), PTBXL, rng) / 1000


def write_ecg(path, signals_mv, leads=LEADS):
    np.savetxt(path, signals_mv.T, "%.3f", ",", header=",".join(leads), comments="")


@pytest.fixture(scope="session")
def scored_folder(tmp_path_factory):
    """Simulated recordings of each kind that the page must deal with, and their worklist."""
    folder = tmp_path_factory.mktemp("scored")
    (ecgs := folder / "ecgs").mkdir()
    normal_mv, wpw_mv = simulate_mv(Kind.NORMAL, 1), simulate_mv(Kind.WPW, 2)
    write_ecg(ecgs / "wpw.csv", wpw_mv)
    write_ecg(ecgs / "long.csv", np.hstack([normal_mv, wpw_mv, normal_mv]))
    write_ecg(ecgs / "normal.csv", normal_mv)
    write_ecg(ecgs / f"{HOSTILE_NAME}.csv", simulate_mv(Kind.NORMAL, 3))
    write_ecg(ecgs / "two_leads.csv", normal_mv[:2, :2000], LEADS[:2])
    (ecgs / "broken.dcm").write_text("no DICOM")
    wpwbench.score(ecgs, folder / "scores.csv", rate_hz=500, unit="mV")
    return folder


class Worklist:
    def __init__(self, folder):
        self.folder, self.path = folder, folder / "scores.csv"

    def edit(self, change):
        """Rewrite the file with what `change` makes of its rows."""
        with self.path.open(newline="") as file:
            rows = change(list(csv.DictReader(file)))
        with self.path.open("w", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)

    def open(self, reader="Anna", *, blind=False, label_set=None, min_readers=1):
        cases = Cases(self.path, label_set=label_set)
        api = Api(cases, reader if blind else None, blind, min_readers)
        return Reader(make_app(api, cases.store.access_key, PORT).test_client(), cases, reader)


class Reader:
    """Makes the page's requests, with no socket."""

    def __init__(self, client, cases, name):
        self.client, self.cases, self.name = client, cases, name
        self.ids = {case.row.record: case.id for case in cases.by_id.values()}

    def request(self, path, body=None, headers=(), **query):
        usual = {
            "Host": f"127.0.0.1:{PORT}",
            "Authorization": f"Bearer {self.cases.store.access_key}",
        }
        return self.client.open(
            path,
            method="POST" if body else "GET",
            json=body,
            headers=usual | dict(headers),
            query_string={"reader": self.name} | query,
        )

    def case(self, record, part="", **query):
        return self.request(f"/api/cases/{self.ids[record]}{part}", **query).json

    def save(self, record, **changes):
        fingerprint = self.case(record)["fingerprint"]
        for field, value in changes.items():
            path = f"/api/cases/{self.ids[record]}/{field.removesuffix('_id')}"
            answer = self.request(path, {"fingerprint": fingerprint, field: value})
            assert answer.status_code == 200, answer.json

    def rows(self, **query):
        return self.request("/api/cases", **query).json["rows"]

    def labels(self):
        return {row["record"]: row["label"] for row in self.rows() if row["label"]}


@pytest.fixture
def worklist(scored_folder, tmp_path):
    copy = Worklist(shutil.copytree(scored_folder, tmp_path / "review"))
    copy.edit(
        lambda rows: [row | {"path": "ecgs/" + row["path"].rpartition("/")[2]} for row in rows]
    )
    return copy


@pytest.fixture
def hostile_name():
    return HOSTILE_NAME
