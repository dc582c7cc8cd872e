import pandas as pd
import pytest

from wpwbench.config.study import CorpusSettings
from wpwbench.corpora.challenge_headers import catalogue_from_headers
from wpwbench.corpora.labels import apply_label_rule
from wpwbench.corpora.readers import csn, georgia, ptbxl
from wpwbench.errors import InputError

STRICT = {"WPW": 100, "74390002": 100}
INCLUSIVE = {"WPW": 50, "74390002": 100, "195060002": 100}
LOW_RATE = CorpusSettings(reader="ptbxl", rate_hz=100)
TABLE = """ecg_id,patient_id,age,sex,device,scp_codes,strat_fold,filename_lr
1,15709.0,56.0,1,CS100    3,"{'WPW': 100.0, 'SR': 0.0}",3,records100/00001_lr
2,13243.0,300.0,0,AT-6 C,"{'WPW': 50.0}",10,records100/00002_lr
"""


def read_ptbxl(folder, text):
    (folder / ptbxl.TABLES).write_bytes(text.encode())
    return ptbxl.read_catalogue(folder, LOW_RATE).reset_index(drop=True)


def test_label_rules_by_hand():
    diagnoses = pd.Series(
        ["SR:0 WPW:100", "WPW:50", "WPW:0", "195060002:100", "174390002:100", None]
    )
    assert list(apply_label_rule(diagnoses, STRICT)) == [1, 0, 0, 0, 0, 0]
    assert list(apply_label_rule(diagnoses, INCLUSIVE)) == [1, 1, 0, 1, 0, 0]
    assert list(apply_label_rule(diagnoses, {"SR": 0})) == [1, 0, 0, 0, 0, 0]


def test_ptbxl_table_by_hand(tmp_path):
    first, second = read_ptbxl(tmp_path, TABLE).itertuples()
    assert (first.patient_id, first.diagnoses, first.device) == ("15709", "WPW:100 SR:0", "CS100")
    assert (first.age_years, first.sex, second.fold) == (56, "female", 10)
    assert pd.isna(second.age_years)


@pytest.mark.parametrize(
    "resaved",
    [
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        TABLE.replace(",", ";").replace("0; '", "0, '").replace(".0;", ",0;"),
        TABLE.replace("ecg_id,patient_id", "ECG_ID, Patient_ID") + ",,,,,,,\n\n",
    ],
    ids=["windows", "semicolons", "headings and empty rows"],
)
def test_a_resaved_table_reads_the_same(tmp_path, resaved):
    pd.testing.assert_frame_equal(read_ptbxl(tmp_path, resaved), read_ptbxl(tmp_path, TABLE))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("strat_fold", "fold", "no column strat_fold"),
        ("15709.0", "n/k", r"row 2: patient_id \(n/k\) is not a number"),
        ("{'WPW': 50.0}", "WPW", "scp_codes 'WPW'"),
    ],
)
def test_a_bad_table_is_named_with_its_cause(tmp_path, old, new, message):
    with pytest.raises(InputError, match=rf"ptbxl_database\.csv.*{message}"):
        read_ptbxl(tmp_path, TABLE.replace(old, new))


def test_a_header_without_diagnoses_is_not_taken_for_a_negative(tmp_path):
    header = tmp_path / "JS1.hea"
    header.write_text("JS1 12 500 5000\n#Age: 50\n")
    with pytest.raises(InputError, match=r"JS1\.hea: no `#Dx:`"):
        catalogue_from_headers(tmp_path, [header])


def test_real_ptbxl_gives_the_published_rows(real_data, released):
    found = ptbxl.read_catalogue(real_data / ptbxl.RELEASE, LOW_RATE).set_index("record_id")
    found["label"] = apply_label_rule(found["diagnoses"], STRICT)
    published = released("folds").query("corpus == 'ptbxl'").set_index("record_id")
    columns = ["patient_id", "fold", "label"]
    assert found[columns].to_dict("index") == published[columns].to_dict("index")
    assert apply_label_rule(found["diagnoses"], INCLUSIVE).sum() == 70 + 9


def test_real_headers_are_all_listed_readable_or_not(real_data):
    chapman = csn.read_catalogue(real_data / csn.RELEASE, LOW_RATE)
    assert len(chapman) == 722
    assert "JS01052" in set(chapman["record_id"])
    assert len(georgia.read_catalogue(real_data / georgia.RELEASE, LOW_RATE)) == 45


def test_real_pre_excitation_headers_separate_the_two_rules(real_data):
    found = catalogue_from_headers(real_data, (real_data / "extras").rglob("JS*.hea"))
    assert apply_label_rule(found["diagnoses"], STRICT).sum() == 5
    assert apply_label_rule(found["diagnoses"], INCLUSIVE).sum() == 17
