import ast
import hashlib
from collections import Counter

import numpy as np
import pandas as pd
import pytest
import wfdb
from pydantic import ValidationError
from scipy.io import loadmat
from sklearn.metrics import roc_auc_score

from wpwbench.config.simulation import SimulationSettings
from wpwbench.ecg.recording import UnreadableRecordError
from wpwbench.ecg.wfdb_reader import read_wfdb
from wpwbench.simulation.releases import write_releases

PTBXL, CSN, GEORGIA = "ptb-xl/1.0.3", "ecg-arrhythmia/1.0.0", "challenge-2021/1.0.3"
SIZES = {
    "ptbxl_records": 200,
    "ptbxl_positives": 23,
    "csn_records": 110,
    "csn_positives": 14,
    "georgia_records": 20,
}
SMALLEST = dict(zip(SIZES, (11, 10, 11, 10, 2), strict=True))


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("releases")
    write_releases(folder, SimulationSettings(seed=0, **SIZES))
    return folder


@pytest.fixture(scope="module")
def database(root):
    table = pd.read_csv(root / PTBXL / "ptbxl_database.csv", index_col="ecg_id")
    return table.assign(wpw=[ast.literal_eval(codes).get("WPW") for codes in table.scp_codes])


def contents(folder, pattern="*"):
    paths = (path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def count_headers(folder, text):
    return sum(text.encode() in header for header in contents(folder, "*.hea").values())


def count_faults(folder):
    causes = Counter()
    for header in folder.rglob("*.hea"):
        try:
            causes.update(fault.cause for fault in read_wfdb(header).faults)
        except UnreadableRecordError:
            causes["unreadable"] += 1
    return causes


@pytest.mark.parametrize(
    "change", [{"ptbxl_positives": 9}, {"csn_positives": 9}, {"csn_records": 14}, {"seed": -1}]
)
def test_impossible_settings_are_refused(change):
    with pytest.raises(ValidationError, match=next(iter(change))):
        SimulationSettings(**{"seed": 0} | SIZES | change)


def test_the_seed_decides_every_byte(tmp_path):
    for name, seed in {"first": 1, "again": 1, "other": 2}.items():
        write_releases(tmp_path / name, SimulationSettings(seed=seed, **SMALLEST))
    assert contents(tmp_path / "first") == contents(tmp_path / "again")
    first, other = (set(contents(tmp_path / n, "*.?at").values()) for n in ("first", "other"))
    assert len(first) == 24 + 2 * 10
    assert not first & other


def test_the_returned_counts_are_those_requested(tmp_path):
    counts = write_releases(tmp_path, SimulationSettings(seed=0, **SMALLEST))
    assert {
        hospital: (sum(kinds.values()), kinds["wpw"] + kinds["intermittent_wpw"])
        for hospital, kinds in counts.items()
    } == {"ptbxl": (11, 10), "csn": (11, 10), "georgia": (2, 1)}


@pytest.mark.parametrize("release", [PTBXL, "ptb-xl-plus/1.0.1", CSN, GEORGIA, "ludb/1.0.1"])
def test_checksums_cover_every_file(root, release):
    files = contents(root / release)
    listed = files.pop("SHA256SUMS.txt").decode().splitlines()
    assert sorted(listed) == sorted(
        f"{hashlib.sha256(data).hexdigest()} {path}" for path, data in files.items()
    )


def test_every_header_says_that_it_is_simulated(root):
    assert count_headers(root, "\n# Simulated") == len(contents(root, "*.hea")) == 330 + 2 * 10


def test_ptbxl_folds_keep_patients_whole_and_share_out_the_positives(database):
    assert list(database.index) == list(range(1, 201))
    assert database.patient_id.duplicated().any()
    assert database.groupby("patient_id").strat_fold.nunique().max() == 1
    positives_by_fold = database[database.wpw == 100].strat_fold.value_counts()
    assert sorted(positives_by_fold.index) == list(range(1, 11))
    assert sorted(positives_by_fold) == [2] * 7 + [3] * 3


def test_the_ptbxl_table_has_the_real_quirks(database):
    assert (database.wpw == 50).sum() == 3
    assert database.patient_id.dtype == float
    assert set(database.age[database.age > 89]) == {300}
    assert set(database.device) == {"CS100    3", "AT-6 C 5.5"}


def test_wfdb_reads_ptbxl_and_the_limb_leads_obey_einthoven(root, database):
    for stem in database.filename_hr[:10]:
        record = wfdb.read_record(root / PTBXL / stem, layout="uniform")
        names = [channel.name for channel in record.metadata.signals]
        mv = dict(zip(names, record.signals.values.T, strict=True))
        assert 0.3 < np.ptp(mv["V2"]) < 8
        np.testing.assert_allclose(mv["I"] + mv["III"], mv["II"], atol=0.001)
        np.testing.assert_allclose(mv["AVR"] + mv["AVL"] + mv["AVF"], 0, atol=0.002)


def test_scipy_and_wfdb_read_the_same_samples_from_a_mat_file(root):
    header = root / GEORGIA / "training/georgia/g1/E00001.hea"
    samples = loadmat(header.with_suffix(".mat"))["val"]
    np.testing.assert_allclose(read_wfdb(header).signals_mv[:, :2500], samples[:, :2500] / 1000)
    for line, lead in zip(header.read_text().splitlines()[1:13], samples.tolist(), strict=True):
        first, checksum = map(int, line.split()[5:7])
        assert (first, checksum % 2**16) == (lead[0], sum(lead) % 2**16)


def test_the_device_table_is_unsorted_and_measures_the_same_hearts(root, database):
    table = pd.read_csv(root / "ptb-xl-plus/1.0.1/features/12sl_features.csv")
    assert table.shape == (200, 783)
    assert table.columns[144] == "ecg_id"
    assert not table.ecg_id.is_monotonic_increasing
    assert 0 < table.PR_Int_Global.isna().mean() < 0.1
    joined = table.join(database, on="ecg_id").dropna(subset="PR_Int_Global")
    assert 0.7 < roc_auc_score(joined.wpw == 100, -joined.PR_Int_Global) < 0.98
    assert 0.7 < roc_auc_score(joined.wpw == 100, joined.QRS_Dur_Global) < 0.98
    assert joined.R_Area_V5.median() > 3 * joined.R_Area_V1.median()


def test_csn_is_indexed_by_folder_and_coded_in_snomed(root):
    folders = (root / CSN / "RECORDS").read_text().split()
    assert folders == ["WFDBRecords/01/010/", "WFDBRecords/01/011/"]
    assert [len(contents(root / CSN / folder, "JS*.mat")) for folder in folders] == [100, 10]
    assert count_headers(root / CSN, "74390002") == 14
    assert count_headers(root / CSN, "195060002") == 2


def test_csn_has_each_real_fault(root):
    assert count_faults(root / CSN) == {
        "unreadable": 1,
        "flat lead": 1,
        "missing samples bridged": 1,
    }
    for text in (" 12 500 500000/mV 16 0 ", "#Age: NaN", "# Dx: "):
        assert count_headers(root / CSN, text) == 1
    assert sum(loadmat(path)["val"].max() > 10_000 for path in (root / CSN).rglob("*.mat")) == 1


def test_georgia_has_one_positive_and_each_real_fault(root):
    assert count_headers(root / GEORGIA, "74390002") == 1
    assert count_faults(root / GEORGIA) == {"shorter than 10 s, repeated": 2}
    for text in (".mat 12 500 5000 05-May-2020 14:50:55\n", "1000/mv"):
        assert count_headers(root / GEORGIA, text) == 2
