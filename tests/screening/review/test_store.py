import sqlite3
from contextlib import closing

import pytest

from wpwbench.errors import InputError
from wpwbench.screening.review.fingerprints import fingerprint
from wpwbench.screening.review.label_set import read_label_set
from wpwbench.screening.review.store import LabelStore, StoreError

INFARCTION = """
task: Infarction
labels:
  - {name: yes, key: Y, value: 1}
  - {name: no, key: 0, value: 0}
  - {name: paced, key: x}
"""
# Every later release must open this whole.
FORMAT_1 = """
PRAGMA application_id = 1464883058;
PRAGMA user_version = 1;
CREATE TABLE review (label_set TEXT, access_key TEXT);
CREATE TABLE folders (folder BLOB PRIMARY KEY);
CREATE TABLE locations (fingerprint TEXT, location TEXT, PRIMARY KEY (fingerprint, location));
CREATE TABLE labels (id INTEGER PRIMARY KEY, fingerprint, reader, label, blind, saved_at);
CREATE TABLE patients (id INTEGER PRIMARY KEY, fingerprint, reader, patient_id, saved_at);
INSERT INTO review VALUES ('{"task": "T", "labels": [{"name": "a", "key": "a", "value": 1},
    {"name": "b", "key": "b", "value": 0}]}', 'key');
INSERT INTO locations VALUES ('ba7816bf8f01cfea', 'one.xml');
INSERT INTO labels VALUES (1, 'ba7816bf8f01cfea', 'Anna', 'a', 0, '2027-01-08T10:00:00Z');
INSERT INTO patients VALUES (1, 'ba7816bf8f01cfea', 'Anna', '007', '2027-01-08T10:00:00Z');
"""


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_the_latest_label_counts_and_the_history_stays(tmp_path):
    store = LabelStore(tmp_path / "a?b#c.sqlite")
    given = [("Anna", "WPW"), ("Ben", "WPW"), ("Anna", "unsure"), ("Ben", None)]
    for reader, label in given:
        store.add_label("f", "f.xml", reader, label, blind=False)
    again = LabelStore(tmp_path / "a?b#c.sqlite")
    assert again.labels() == {"f": {"Anna": "unsure"}}
    assert [(row["reader"], row["label"]) for row in again.history("f")] == given
    assert [path.name for path in tmp_path.iterdir()] == ["a?b#c.sqlite"]


def test_format_1_opens_and_its_fingerprints_hold(tmp_path):
    run_sql(tmp_path / "old.sqlite", FORMAT_1)
    (tmp_path / "one.xml").write_text("abc")
    store, key = LabelStore(tmp_path / "old.sqlite"), fingerprint(tmp_path / "one.xml")
    assert store.labels() == {key: {"Anna": "a"}}
    assert store.patients() == {key: "007"}


def test_a_wfdb_fingerprint_covers_the_signal_file(tmp_path):
    header = tmp_path / "a.hea"
    header.write_text("a 1 500 2\na.dat 16\n")
    (tmp_path / "a.dat").write_bytes(b"1234")
    before = fingerprint(header)
    (tmp_path / "a.dat").write_bytes(b"123456")
    assert fingerprint(header) != before


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (FORMAT_1 + "PRAGMA user_version = 2", "has format 2"),
        ("CREATE TABLE other (x)", "not a database of wpwbench review"),
        (None, "file is not a database"),
    ],
)
def test_other_files_are_refused_untouched(tmp_path, script, message):
    path = tmp_path / "other.sqlite"
    run_sql(path, script) if script else path.write_text("record,path\n" * 20)
    before = path.read_bytes()
    with pytest.raises(InputError, match=f"other.sqlite: {message}"):
        LabelStore(path)
    assert path.read_bytes() == before


def test_saving_fails_once_the_file_has_gone(tmp_path):
    store = LabelStore(tmp_path / "a.sqlite")
    store.path.unlink()
    with pytest.raises(StoreError):
        store.add_label("f", "f.xml", "Anna", "WPW", blind=False)


def test_a_database_keeps_its_label_set(tmp_path):
    (tmp_path / "set.yaml").write_text(INFARCTION)
    infarction = read_label_set(tmp_path / "set.yaml")
    LabelStore(tmp_path / "mi.sqlite", infarction)
    store = LabelStore(tmp_path / "mi.sqlite")
    assert store.label_set.values == {"yes": 1, "no": 0, "paced": None}
    assert [label.key for label in store.label_set.labels] == ["y", "0", "x"]
    with pytest.raises(InputError, match="not a label of task Infarction"):
        store.add_label("f", "f.xml", "Anna", "WPW", blind=False)
    LabelStore(tmp_path / "wpw.sqlite")
    with pytest.raises(InputError, match="holds the labels of task WPW"):
        LabelStore(tmp_path / "wpw.sqlite", infarction)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("key: x", "key: y", "same name or key"),
        ("key: x", "key: f", "page's own"),
        ("value: 0", "value: 1", "one label needs"),
        ("value: 0", "valu: 0", "did you mean 'value'"),
        ("labels:", "labels: [", "not YAML"),
    ],
)
def test_a_bad_label_set_is_refused_with_its_cause(tmp_path, old, new, message):
    (tmp_path / "set.yaml").write_text(INFARCTION.replace(old, new))
    with pytest.raises(InputError, match=f"set.yaml: .*{message}"):
        read_label_set(tmp_path / "set.yaml")
