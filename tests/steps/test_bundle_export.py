"""Bundles of votes other than the shipped one, on simulated records."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch

import wpwbench
from wpwbench.config.detectors import NetworkSettings, TreeSettings
from wpwbench.config.loading import shipped_config, validate
from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.ecg.canonical import LEADS
from wpwbench.ecg.filtering import filter_signals
from wpwbench.errors import InputError
from wpwbench.learning.bundle import read_bundle
from wpwbench.learning.detector import FrozenDetector
from wpwbench.learning.fitting import TrainingSet
from wpwbench.learning.learners import network, trees
from wpwbench.learning.vote import FrozenVote
from wpwbench.networks.training import make_network, save_weights
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import write_table
from wpwbench.simulation.acquisition import CSN
from wpwbench.simulation.cohort import Cohort
from wpwbench.steps.bundle import export
from wpwbench.steps.planning.plan import Plan

CHECKOUT = Path(__file__).parents[2]
# Against this reference, a score is its own percentile.
UNIFORM = np.arange(1, 100_001) / 100_000


@pytest.fixture
def export_vote(tmp_path, make_records):
    def run(*members):
        for detector, model in members:
            (tmp_path / f"{detector['name']}.model").write_bytes(model)
            frozen = FrozenDetector(**detector, models=[f"{detector['name']}.model"])
            (tmp_path / f"{frozen.name}.json").write_text(frozen.model_dump_json())
        names = [detector["name"] for detector, _ in members]
        vote = FrozenVote(dict.fromkeys(names, UNIFORM), {"low": 0, "moderate": np.inf}, {})
        vote.write(tmp_path / "vote.json")
        write_table(tmp_path / "oof.csv", make_records(40, 8))
        export(
            *("mine", {"a": "ptbxl"}, {"WPW": 100}, 500, FilterSettings(), BeatSettings()),
            [tmp_path / f"{name}.json" for name in names],
            *(tmp_path / name for name in ("vote.json", "oof.csv")),
            *(CHECKOUT / f"results/ptbxl100/{name}.csv" for name in ("levels", "metrics")),
            *(tmp_path / name for name in ("bundle.json.gz", "card.txt")),
            Entry(tmp_path / "entry.yaml", "bundle", True, {}, []),
        )
        return tmp_path / "bundle.json.gz"

    return run


def described(name, representation, learner, settings, features=(), corpora=None):
    return {
        "name": name,
        "representation": representation,
        "learner": learner,
        "learner_settings": settings.model_dump(),
        "features": list(features),
        "corpora": corpora,
    }


def test_a_vote_of_m1_and_a_network_scores_as_its_members_do(export_vote, tmp_path):
    signals_uv = np.stack([each for _, each in Cohort(CSN, 1, 6, 3).recordings_uv()])
    features = wpwbench.extract("m1", signals_uv / 1000).iloc[:, ::-9]
    rows, shallow = np.arange(6), TreeSettings(rounds=5, min_leaf_weight=0)
    forest = trees.fit(
        features.values, TrainingSet("final", rows, rows % 2, rows), shallow, 0
    ).model
    torch.manual_seed(0)
    weights = save_weights(make_network(NetworkSettings()))
    filtered_mv = filter_signals(signals_uv / 1000, FilterSettings())
    expected = 50 * (
        trees.predict(forest, features.values, rows, shallow)
        + network.predict(weights, filtered_mv, rows, NetworkSettings())
    )
    path = export_vote(
        (described("m1", "m1", "trees", shallow, features.columns), forest),
        (described("m7", "waveform", "network", NetworkSettings(device="cuda:7")), weights),
    )
    files = [tmp_path / f"{row}.csv" for row in rows]
    for file, signals in zip(files, signals_uv, strict=True):
        pd.DataFrame(signals.T, columns=LEADS).to_csv(file, index=False)
    table = wpwbench.score(files, model=path, rate_hz=500, unit="uV").sort_values("record")
    assert table["percentile"].tolist() == pytest.approx(expected, abs=0.002)
    assert np.ptp(expected) > 1
    assert set(table["level"]) == {"low"}
    card = read_bundle(path).card.text()
    assert "simulated" in card
    assert "PTB-XL" not in card


def test_a_member_that_reads_a_table_is_refused_and_no_default_run_asks_for_it(export_vote):
    with pytest.raises(InputError, match="vote member m6 reads a table"):
        export_vote((described("m6", "m6", "trees", TreeSettings(), corpora=["ptbxl"]), b"[]"))
    config = shipped_config("demo", CHECKOUT / "config")
    for members, is_wanted in ((["m1", "m7"], True), (["m3", "m6"], False)):
        config["vote"]["members"] = members
        targets = Plan(validate(config)).default_target()
        assert any("bundle" in target for target in targets) == is_wanted
