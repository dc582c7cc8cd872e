import numpy as np
import pandas as pd
import pytest

from wpwbench.config.detectors import NetworkSettings, SweepSettings, TreeSettings
from wpwbench.learning.cross_validation import fit_and_score
from wpwbench.learning.fitting import TrainingSet
from wpwbench.learning.learners import network, trees
from wpwbench.learning.search import candidates, search
from wpwbench.learning.vote import FrozenVote, make_reference
from wpwbench.metrics.ranking import average_precision


@pytest.fixture
def records(make_records):
    return make_records(900, 90, folds=9)


@pytest.mark.parametrize("calibration_folds", [None, 3])
def test_trees_learn_from_their_training_folds_alone(records, calibration_folds):
    features = np.random.default_rng(0).normal(size=(900, 4)) + 2 * records[["label"]].to_numpy()
    settings = TreeSettings(rounds=30, calibration_folds=calibration_folds)
    fitted, scores = fit_and_score(trees, features, records, "2", settings, 0)
    held_out = records[records["fold"] == 2]
    assert average_precision(held_out["label"].to_numpy(), scores[held_out.index].to_numpy()) > 0.8
    assert set(records["fold"][scores.index]) == set(range(1, 9))
    records.loc[records["fold"].isin([2, 9]), "label"] ^= 1
    assert fit_and_score(trees, features, records, "2", settings, 0)[0].model == fitted.model


def test_an_empty_gate_gives_a_constant_score(records):
    _, scores = fit_and_score(trees, np.empty((900, 0)), records, "final", TreeSettings(), 0)
    assert list(scores) == [0] * 900


def test_early_stopping_sets_whole_patients_aside(records):
    records["patient_id"] = (records.index // 3).astype(str)
    training = TrainingSet.of(records, "1")
    chosen, set_aside = network.sample_records(training, NetworkSettings(negatives=500))
    patients, labels = training.patients[chosen], training.labels[chosen]
    assert (labels.sum(), len(chosen)) == (70, 570)
    assert not set(patients[set_aside]) & set(patients[~set_aside])
    assert labels[set_aside].mean() == pytest.approx(labels.mean(), abs=0.03)


def test_the_network_learns_a_planted_wave_and_repeats_itself(make_records):
    records = make_records(160, 80)
    signals = np.random.default_rng(0).normal(size=(160, 12, 5000))
    signals[:80] += 3 * np.sin(np.arange(5000) / 8)
    settings = NetworkSettings(max_epochs=6)
    fitted, scores = fit_and_score(network, signals, records, "1", settings, 0)
    held_out = records[records["fold"] == 1]
    assert average_precision(held_out["label"].to_numpy(), scores[held_out.index].to_numpy()) == 1
    assert network.fit(signals, TrainingSet.of(records, "1"), settings, 0).model == fitted.model


def test_the_vote_and_its_levels_by_hand(tmp_path):
    oof = pd.DataFrame({"m3": [0.4, 0.1, 0.3, 0.2], "m4": [0.5, 0.5, 0.7, 0.9]})
    starts = {"low": 0.5, "high": 1.0, "very_high": np.inf}
    FrozenVote(make_reference(oof, ["m3", "m4"]), starts, {}).write(tmp_path / "vote.json")
    frozen = FrozenVote.read(tmp_path / "vote.json")
    votes = frozen.vote(pd.DataFrame({"m3": [0, 0.35, 2, np.nan], "m4": [0.5, 0.5, 0.9, 0.1]}))
    np.testing.assert_array_equal(votes, [0.25, 0.625, 1, np.nan])
    assert list(frozen.levels(votes)) == ["very_low", "low", "high", None]


@pytest.mark.parametrize(("max_gap", "expected"), [(None, (20, 4)), (0.3, (40, 3))])
def test_the_search_takes_the_fewest_features_that_are_as_good(max_gap, expected):
    grid = [(3, 0.1, 50), (4, 0.1, 50)]
    settings = SweepSettings(grid=grid, feature_counts=[10, 20, 40], max_gap=max_gap)
    table, labels = candidates(settings), np.repeat([1, 0], 10)
    good = (table["max_features"] >= 40) | ((table["max_features"] == 20) & (table["depth"] == 4))
    scores = np.where(good.to_numpy()[:, None], labels, 0.0)
    training_aps = np.where(table["depth"] == 4, 1.4, 1.0)
    found = search(settings, scores, training_aps, labels, np.arange(20), 0)
    assert tuple(found.table.loc[found.winner, ["max_features", "depth"]]) == expected
    assert found.plateau_features == 40
