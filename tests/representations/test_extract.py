import numpy as np
import pandas as pd
import pytest

import wpwbench
from wpwbench.config.signal import FilterSettings
from wpwbench.ecg.store import read_microvolts
from wpwbench.errors import InputError
from wpwbench.steps.features import extract_shard
from wpwbench.steps.landmarks import find_in_shard

POOLS = {"m1": 173, "m2": 1452, "m3": 5004, "m4": 5184, "m5": 1570}


@pytest.fixture(scope="module")
def signals_uv(real_data):
    """Three CSN records, the last with lead V5 made flat."""
    headers = [next(real_data.rglob(f"{name}.hea")) for name in ("JS00001", "JS00002", "JS00004")]
    signals_uv = np.stack([read_microvolts(header)[0] for header in headers])
    signals_uv[2, 10] = 0
    return signals_uv


@pytest.mark.parametrize("name", POOLS)
def test_each_pool_is_whole_and_a_record_is_independent_of_its_batch(signals_uv, name):
    features = wpwbench.extract(name, signals_uv / 1000)
    assert features.shape == (3, POOLS[name])
    assert features.columns.is_unique
    assert features[:2].notna().mean(axis=None) > 0.95
    assert 0 < features.loc[2].isna().mean() < 1
    alone = wpwbench.extract(name, signals_uv[1:2] / 1000)
    pd.testing.assert_series_equal(alone.loc[0], features.loc[1], check_names=False, rtol=1e-4)


def test_the_workflow_extracts_the_same_values(signals_uv, tmp_path):
    shard, marks, values = (tmp_path / name for name in ("0.int16", "marks.npy", "values.npy"))
    signals_uv.astype("<i2").tofile(shard)
    find_in_shard(shard, FilterSettings(), "beats", marks)
    extract_shard("m4", shard, FilterSettings(), [marks], values, tmp_path / "0.json")
    np.testing.assert_array_equal(np.load(values).T, wpwbench.extract("m4", signals_uv / 1000))


@pytest.mark.parametrize(
    ("name", "shape", "message"),
    [("m6", (1, 12, 5000), "choose from intervals, .*m1, .*m2"), ("m3", (1, 5000, 12), "shaped")],
)
def test_a_bad_request_is_explained(name, shape, message):
    with pytest.raises(InputError, match=message):
        wpwbench.extract(name, np.zeros(shape))
