import csv
import io
import shutil

import pytest

from wpwbench.cli import main


def export(worklist, out, *options):
    return main(["review", str(worklist.path), "--export", str(out), *options])


def read_rows(path):
    return list(csv.DictReader(io.StringIO(path.read_text())))


def test_only_settled_cases_go_in_and_the_rest_are_counted(worklist, hostile_name, capsys):
    worklist.edit(lambda rows: [row | {"site": "01"} for row in rows])
    anna, ben = worklist.open("Anna"), worklist.open("Ben")
    anna.save("long", label="WPW", patient_id="007")
    ben.save("long", label="WPW")
    anna.save(hostile_name, label="not WPW", patient_id="=2+2")
    anna.save("wpw", label="WPW", patient_id="8")
    ben.save("wpw", label="unsure")
    anna.save("normal", label="not WPW")
    anna.save("broken", label="unreadable")

    out = worklist.folder / "out/manifest.csv"
    assert export(worklist, out) == 0
    rows = read_rows(out)
    assert [(row["path"], row["patient_id"], row["label"], row["site"]) for row in rows] == [
        ("./../ecgs/long.csv", "007", "1", "01"),
        (f"./../ecgs/{hostile_name}.csv", "'=2+2", "0", "01"),
    ]
    assert (rows[0]["window_start_s"], rows[0]["given_unit"]) == ("10.0", "mV")
    causes = ("readers disagree", "no patient id", "labelled unreadable", "not read")
    assert set(capsys.readouterr().out.splitlines()[1:]) == {f"Left out, {c}: 1" for c in causes}

    on_page = anna.request("/api/manifest").json
    assert dict(on_page["left_out"]) == dict.fromkeys(causes, 1)
    assert list(csv.DictReader(io.StringIO(on_page["csv"]))) == [
        row | {"path": str((out.parent / row["path"]).resolve())} for row in rows
    ]
    assert export(worklist, out, "--min-readers", "2") == 0
    assert [row["patient_id"] for row in read_rows(out)] == ["007"]


def test_a_listed_patient_id_outlasts_its_column(worklist, tmp_path):
    ids = {"wpw": "0042", "normal": "NA"}
    worklist.edit(lambda rows: [row | {"Patient_ID": ids.get(row["record"])} for row in rows])
    anna = worklist.open()
    anna.save("wpw", label="WPW")
    anna.save("normal", label="not WPW")
    worklist.edit(lambda rows: [row | {"Patient_ID": ""} for row in rows])
    export(worklist, tmp_path / "manifest.csv")
    assert [row["patient_id"] for row in read_rows(tmp_path / "manifest.csv")] == ["0042"]


def test_copies_and_changed_files_are_left_out(worklist):
    ecgs = worklist.folder / "ecgs"
    shutil.copy(ecgs / "wpw.csv", ecgs / "copy.csv")
    worklist.edit(lambda rows: [*rows, rows[0] | {"record": "copy", "path": "ecgs/copy.csv"}])
    anna = worklist.open()
    for record in ("wpw", "copy", "normal"):
        anna.save(record, label="WPW", patient_id=record)
    (ecgs / "normal.csv").write_text("changed")
    manifest = anna.request("/api/manifest").json
    assert manifest["cases"] == 1
    assert dict(manifest["left_out"]) == {
        "not read": 5,
        "a copy of another file": 1,
        "labelled, but its file is gone, changed or not in this worklist": 1,
    }


@pytest.mark.parametrize("name", ["scores.csv", "review.sqlite", "ecgs/wpw.csv"])
def test_an_export_replaces_nothing_but_a_manifest(worklist, name):
    worklist.open().save("wpw", label="WPW", patient_id="1")
    before = (worklist.folder / name).read_bytes()
    assert export(worklist, worklist.folder / name) == 2
    assert (worklist.folder / name).read_bytes() == before


def test_nothing_is_written_when_nothing_is_settled(worklist, tmp_path):
    assert export(worklist, tmp_path / "manifest.csv") == 2
    worklist.open().save("wpw", label="WPW")
    assert export(worklist, tmp_path / "manifest.csv") == 1
    assert not (tmp_path / "manifest.csv").exists()
