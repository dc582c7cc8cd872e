import csv
from pathlib import Path

import pytest

from wpwbench.errors import InputError
from wpwbench.screening.worklist import WorklistRow, read_worklist, write_worklist

NAMES = ["00123", "NA", "1e5", "=1+1", "+1", "-1", "@SUM(A1)", "'=x", "'x", ' a,"b";\nc', "<b>é"]


def test_names_stay_text_and_come_back_whole(tmp_path):
    rows = [WorklistRow(name, tmp_path / f"{name}.xml", 99.5, "high", "ok") for name in NAMES]
    rows.append(WorklistRow("b", tmp_path / "b.csv", None, None, "flat lead", "=V1", 20, 250, "uV"))
    write_worklist(path := tmp_path / "out.csv", rows)
    assert read_worklist(path) == rows
    with path.open(newline="", encoding="utf-8") as file:
        next(file)
        cells = list(csv.reader(file, quoting=csv.QUOTE_STRINGS))
    assert [row[0] for row in cells[:3]] == NAMES[:3]
    assert not [cell for row in cells for cell in row if str(cell)[0] in "=+-@"]


def test_a_name_that_is_not_utf8_is_spelt_out(tmp_path):
    write_worklist(tmp_path / "out.csv", [WorklistRow("M\udcfc", Path("a"), None, None, "flat")])
    assert read_worklist(tmp_path / "out.csv")[0].record == r"M\xfc"


def test_a_worklist_saved_by_a_spreadsheet_finds_its_files_beside_it(tmp_path):
    path = tmp_path / "saved.csv"
    text = "record;path;percentile;level;status\r\na;ecgs/a.hea;97,5;moderate;ok\r\n"
    path.write_text(text, encoding="utf-8-sig")
    assert read_worklist(path) == [
        WorklistRow("a", tmp_path / "ecgs/a.hea", 97.5, "moderate", "ok")
    ]
    path.write_text(text.replace("97,5", ""))
    with pytest.raises(InputError, match="row 2: a row has a percentile"):
        read_worklist(path)
    path.write_text("I,II\n1,2\n")
    with pytest.raises(InputError, match=r"saved\.csv.*no column path"):
        read_worklist(path)


def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    def rows():
        yield WorklistRow("a", Path("a"), 1, "low", "ok")
        raise KeyboardInterrupt

    (path := tmp_path / "out.csv").write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        write_worklist(path, rows())
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]
