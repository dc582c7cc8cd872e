import shutil

import pytest

from wpwbench.ecg.formats.finding import find_recordings
from wpwbench.ecg.formats.reading import read_traces
from wpwbench.ecg.recording import UnreadableRecordError
from wpwbench.errors import InputError


def test_a_folder_gives_each_recording_once_and_nothing_else(tmp_path, write):
    header, table = write("wfdb", name="a/é 1"), write("csv", name="a/b/c")
    edf = write("edf", name="d").rename(tmp_path / "d.EDF")
    dicom = write("dicom").rename(tmp_path / "IM0001")
    numbered = shutil.copy(dicom, tmp_path / "1.2.840.7")
    shutil.copy(dicom, tmp_path / "DICOMDIR")
    write("csv", name=".trash/e")
    for name in ("._d.EDF", "~$c.csv", "README", "notes.txt", "a/é 1.atr"):
        (tmp_path / name).write_text("text")
    (tmp_path / "scores.csv").write_text("record,path,percentile\n")
    (tmp_path / "manifest.csv").write_text("My cases\nPath;patient_id;label\n")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    (tmp_path / "z.edf").symlink_to(edf)
    again = [tmp_path / "a", header.with_suffix(".dat"), tmp_path / "a/../d.EDF"]
    assert find_recordings([tmp_path, *again]) == [numbered, dicom, table, header, edf]
    assert read_traces(dicom).duration_s == 5


@pytest.mark.parametrize("name", ["ecg.hea", "ecg.dat", "ecg"])
def test_a_wfdb_record_goes_by_any_of_its_names(tmp_path, write, name):
    header = write("wfdb")
    assert find_recordings([tmp_path / name]) == [header]
    assert read_traces(tmp_path / name).duration_s == 5


def test_a_signal_file_is_listed_only_if_no_header_names_it(tmp_path, write):
    header = write("wfdb").rename(tmp_path / "renamed.hea")
    write("wfdb", name="lost").unlink()
    assert find_recordings([tmp_path]) == [tmp_path / "lost.dat", header]
    assert find_recordings([tmp_path / "ecg.dat"]) == [header]
    with pytest.raises(UnreadableRecordError, match=r"missing file: lost\.dat: no WFDB header"):
        read_traces(tmp_path / "lost.dat")


def test_a_named_file_of_unknown_kind_is_kept_and_refused_when_read(tmp_path):
    (tmp_path / "scan.pdf").write_bytes(b"%PDF")
    (found,) = find_recordings([tmp_path / "scan.pdf"])
    with pytest.raises(UnreadableRecordError, match=r"unknown format: scan\.pdf"):
        read_traces(found)


def test_a_path_that_does_not_exist_is_an_error(tmp_path):
    with pytest.raises(InputError, match="typo: no such file"):
        find_recordings([tmp_path / "typo"])
