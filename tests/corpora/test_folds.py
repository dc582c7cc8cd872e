import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import StratifiedKFold

from wpwbench.config.loading import shipped_config
from wpwbench.config.shipped import pipeline_dir
from wpwbench.config.study import ExpectedData
from wpwbench.corpora.folds import assign_folds, check_expected, check_folds, describe_data
from wpwbench.errors import InputError


def test_the_split_reproduces_every_published_csn_fold(released):
    csn = released("folds").query("corpus != 'ptbxl'").sample(frac=1, random_state=0)
    assert len(csn) == 45_152
    assert (assign_folds(csn.drop(columns="fold"), 42) == csn["fold"]).all()


def test_the_paper_config_expects_the_published_table(released):
    expected = shipped_config("paper", pipeline_dir() / "config")["expected"]
    assert describe_data(released("folds")) == expected
    assert (expected["records"], expected["positives"]) == (66_951, 142)


@pytest.mark.parametrize("seed", range(5))
def test_single_record_patients_are_split_as_by_scikit_learn(make_records, seed):
    records = make_records(203 + seed, 0).drop(columns="fold")
    records["label"] = 1 * (np.random.default_rng(seed).random(len(records)) < 0.3)
    folds = assign_folds(records, seed)
    splitter = StratifiedKFold(10, shuffle=True, random_state=seed)
    for fold, (_, members) in enumerate(splitter.split(records, records["label"]), 1):
        assert list(folds.index[folds == fold]) == list(members)


def test_a_patient_stays_in_one_fold(make_records):
    records = make_records(600, 60).drop(columns="fold")
    records["patient_id"] = np.random.default_rng(0).integers(200, size=600).astype(str)
    records["fold"] = assign_folds(records, 1)
    assert records.groupby("patient_id")["fold"].nunique().max() == 1
    assert records["fold"].nunique() == 10


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("patient_id", "r00000", "patient r00000 of a"),
        ("record_id", "r00000", "r00000 is listed twice"),
        ("fold", 11, "r00001 has fold 11"),
    ],
)
def test_an_unsound_split_is_blocked(make_records, column, value, message):
    records = make_records(20, 2)
    records.loc[1, column] = value
    with pytest.raises(InputError, match=message):
        check_folds(records)


def test_one_moved_record_is_noticed_but_row_order_is_not(make_records):
    records = make_records(20, 2)
    expected = ExpectedData(**describe_data(records))
    check_expected(pd.concat([records[5:], records[:5]]), expected)
    records.loc[7, "fold"] = 1
    with pytest.raises(InputError, match="the data differs"):
        check_expected(records, expected)
