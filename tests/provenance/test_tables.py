import gzip

import numpy as np
import pandas as pd
import pytest

from wpwbench.errors import InputError
from wpwbench.provenance.files import atomic
from wpwbench.provenance.foreign_tables import ForeignTable
from wpwbench.provenance.tables import as_written, read_table, write_table


def test_scores_and_ids_read_back_as_written(tmp_path):
    scores = np.exp(np.random.default_rng(0).normal(-8, 12, 20000))
    write_table(tmp_path / "a.csv", pd.DataFrame({"record_id": "007", "m4": scores}))
    table = read_table(tmp_path / "a.csv")
    np.testing.assert_array_equal(table["m4"], as_written(scores))
    assert set(table["record_id"]) == {"007"}


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    def write_half(path):
        with atomic(path) as scratch:
            scratch.write_text("half")
            raise OSError("disk full")

    (tmp_path / "a").write_text("old")
    with pytest.raises(OSError, match="disk full"):
        write_half(tmp_path / "a")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "content",
    [
        "id,value\n07,1.5\n08,\n",
        "\ufeffID;value\r\n07;1,5\r\n;\r\n08;\r\n",
        "id\tvalue\t\n 07 \t1.5\t\n\n08\t\t\n",
        "sep=;\nCases, by id, 2020\n\nI d;value\n07;1,5\n08;NA\n",
        'My table\n,id,value\n0,07,"1,5",\n1,08,,\n',
    ],
)
def test_a_table_saved_by_a_spreadsheet_reads_the_same(tmp_path, content):
    (tmp_path / "a.csv").write_bytes(content.encode())
    table = ForeignTable(tmp_path / "a.csv", ["id"])
    assert list(table.rows["id"]) == ["07", "08"]
    np.testing.assert_array_equal(table.numbers("value"), [1.5, np.nan])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("key,value\n1,2\n", "no column id"),
        ("id,value\n1,2\n2,high\n", r"row 3: value \(high\) is not a number"),
        ("id,value\n1,2\n,3\n", "row 3: id is empty"),
        ("Title\nid,value\n\n,3\n", "row 4: id is empty"),
        ("id,value\n1,2,5\n", "row 2 has more cells"),
        ('id,value\n1,"1,250"\n', r"row 2: value \(1,250\) is not a number"),
        ("id,value,ID\n1,2,3\n", "column id twice"),
        ("", "empty"),
    ],
)
def test_a_bad_table_is_named_with_its_row(tmp_path, content, message):
    (tmp_path / "a.csv").write_text(content)
    with pytest.raises(InputError, match=f"a.csv: .*{message}"):
        ForeignTable(tmp_path / "a.csv", ["id"]).numbers("value")


def test_a_compressed_table_is_read_too(tmp_path):
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress(b"id;value\n07;1,5\n"))
    assert list(ForeignTable(tmp_path / "a.csv.gz", ["id"]).numbers("value")) == [1.5]
