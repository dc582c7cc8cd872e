import numpy as np
import pandas as pd
import pytest

from wpwbench.config.loading import shipped_config
from wpwbench.config.shipped import pipeline_dir
from wpwbench.errors import InputError
from wpwbench.representations import m6
from wpwbench.simulation.device_table import COLUMNS


@pytest.fixture
def table():
    values = np.random.default_rng(0).integers(100, size=(3, len(COLUMNS))).astype(float)
    return pd.DataFrame(values, columns=COLUMNS).assign(ecg_id=[30, 10, 20])


def test_the_columns_are_those_of_the_real_feature_dictionary(real_data):
    dictionary = pd.read_csv(real_data / m6.RELEASE / "features/feature_description.csv")
    known = set(dictionary["id"][dictionary["12sl_feature"].notna()])
    families = {name.rpartition("_")[0] + "_X" if name not in known else name for name in COLUMNS}
    assert families - known == {"ecg_X"}
    published = shipped_config("paper", pipeline_dir() / "config")["detector_settings"]["m6"]
    assert set(published["gate"]["always"]) <= known


def test_rows_are_joined_by_key_and_every_gap_has_a_cause(table, tmp_path):
    table.loc[1, "R_Dur_V1"] = np.nan
    table.to_csv(tmp_path / "12sl.csv", index=False)
    names, features = m6.join(tmp_path / "12sl.csv", ["10", "15", "30"])
    joined = pd.DataFrame(features.values, columns=names)
    assert len([name for name in names if not name.endswith("_LeadMean")]) == 782
    expected = table["PR_Int_Global"].reindex([1, -1, 0])
    np.testing.assert_array_equal(joined["PR_Int_Global"], expected)
    by_lead = table.filter(regex="^R_Dur_").loc[1]
    assert joined["R_Dur_LeadMean"][0] == pytest.approx(by_lead.sum() / 11)
    assert features.missing == {"record not in the table": len(names), "empty in the table": 1}


def test_a_repeated_key_is_refused(table, tmp_path):
    table.assign(ecg_id=[1, 2, 2]).to_csv(tmp_path / "12sl.csv", index=False)
    with pytest.raises(InputError, match="ecg_id 2 is listed twice"):
        m6.join(tmp_path / "12sl.csv", ["1"])
