"""Subsampling, shuffling and refitting: what they keep, and what they must not see."""

import numpy as np
import pandas as pd
import pytest

from wpwbench.analyses.duplicates import same_sex_and_age
from wpwbench.analyses.finding import NotRunError
from wpwbench.analyses.groups import two_groups
from wpwbench.analyses.permutation import shuffle_labels
from wpwbench.analyses.refitting import Recipe, sample_negatives, with_vote
from wpwbench.analyses.regrouped import regroup
from wpwbench.analyses.subsampling import keep_positives
from wpwbench.analyses.unions import permutation_importance
from wpwbench.config.analyses import GroupSettings
from wpwbench.config.detectors import CoherenceSettings, GateSettings, TreeSettings
from wpwbench.metrics.ranking import average_precision


@pytest.fixture
def records():
    """Two corpora of 200 patients with one to three records; 20 and 10 of them are positive."""
    patients = np.repeat(np.arange(400), np.arange(400) % 3 + 1)
    table = pd.DataFrame({"corpus": np.where(patients < 200, "a", "b"), "fold": patients % 8 + 1})
    positive = (patients < 20) | (patients >= 390)
    table = table.assign(patient_id=(patients % 200).astype(str), label=1 * positive)
    return table.sample(frac=1, random_state=0).reset_index(drop=True)


@pytest.fixture
def recipe(records):
    values = np.random.default_rng(0).normal(size=(30, len(records))).astype(np.float32)
    values[7] += 3 * records["label"].to_numpy()
    return Recipe(
        [f"f{number}" for number in range(30)],
        values,
        GateSettings(resamples=60),
        CoherenceSettings(),
        5,
        TreeSettings(rounds=10),
        seed=0,
    )


def test_shares_of_positives_are_nested_by_patient_and_within_each_corpus(records):
    smaller, larger = (keep_positives(records, percent, seed=3) for percent in (30, 70))
    assert (larger >= smaller).all()
    assert smaller[records["label"] == 0].all()
    by_patient = records.assign(kept=smaller).query("label == 1").groupby(["corpus", "patient_id"])
    assert (by_patient["kept"].nunique() == 1).all()
    assert by_patient["kept"].first().groupby("corpus").sum().to_dict() == {"a": 6, "b": 3}
    assert keep_positives(records, 100, seed=3).all()
    assert (keep_positives(records, 30, seed=4) != smaller).any()


def test_sampling_negatives_keeps_every_positive(records):
    counts = sample_negatives(records, 100, [0])["label"].value_counts()
    assert counts.to_dict() == {0: 100, 1: records["label"].sum()}


def test_a_shuffle_moves_whole_patients_within_their_corpus(records):
    assert (shuffle_labels(records, 0) == records["label"]).all()
    shuffled = records.assign(label=shuffle_labels(records, 1))
    assert (shuffled["label"] & records["label"]).sum() < records["label"].sum() / 3
    assert (
        shuffled.groupby("corpus")["label"].sum().equals(records.groupby("corpus")["label"].sum())
    )
    assert (shuffled.groupby(["corpus", "patient_id"])["label"].nunique() == 1).all()


def test_a_folds_scores_owe_nothing_to_its_own_labels(records, recipe):
    scores, own = recipe.out_of_fold(records, records), records["fold"] == 3
    assert average_precision(records["label"].to_numpy(), scores) > 0.7
    flipped = records.assign(label=records["label"].mask(own, 1 - records["label"]))
    changed = recipe.out_of_fold(flipped, records)
    assert (changed[own] == scores[own]).all()
    assert (changed[~own] != scores[~own]).any()


def test_positives_left_out_of_training_are_still_scored(records, recipe):
    kept = keep_positives(records, 60, seed=0)
    scores = recipe.without_coherence().out_of_fold(records[kept], records)
    assert np.median(scores[~kept]) > np.quantile(scores[records["label"] == 0], 0.9)


def test_permutation_importance_finds_the_one_informative_column(records, recipe):
    importance = permutation_importance(recipe.values[5:10].T, records, seed=0)
    assert importance[2] > 4 > 1 > np.delete(importance, 2).max()


def test_the_released_m4_scores_rise_along_the_published_curve_with_no_retraining(released):
    scores = released("oof_scores").merge(released("folds")[["record_id", "patient_id"]])
    aps = {
        percent: np.mean(
            [
                average_precision(kept["label"].to_numpy(), kept["M4"].to_numpy())
                for kept in (scores[keep_positives(scores, percent, seed)] for seed in range(16))
            ]
        )
        for percent in (10, 100)
    }
    assert aps == {10: pytest.approx(0.418, abs=0.07), 100: pytest.approx(0.718, abs=0.001)}


def test_a_chain_of_suspected_pairs_brings_whole_patients_into_one_fold():
    table = pd.DataFrame({"corpus": "a", "record_id": list("123456"), "patient_id": list("ppqqrs")})
    table = table.assign(fold=[5, 5, 2, 2, 7, 8]).set_axis([0, 2, 3, 5, 8, 9])
    suspects = pd.DataFrame({"corpus": "a", "record_id": ["1", "4", "6"], "other_corpus": "a"})
    found = regroup(table, suspects.assign(other_record_id=["3", "5", "99"]))
    assert found["fold"].tolist() == [2, 2, 2, 2, 2, 8]
    assert found["patient_id"].nunique() == 2
    nobody = regroup(table, suspects.assign(other_record_id="")[:0])
    assert nobody["fold"].equals(table["fold"])


def test_sex_and_age_match_only_where_both_are_known():
    table = pd.DataFrame({"sex": ["m", "m", "f", "m", None], "age_years": [38, 39, 38, 40, 38]})
    pairs = pd.DataFrame({"first": [0, 0, 0, 0, 4], "second": [1, 2, 3, 4, 4]})
    assert same_sex_and_age(table, pairs).tolist() == [True, False, False, False, False]


def test_the_vote_by_hand():
    scores = {"a": np.array([0.1, 0.9, 0.5, 0.5]), "b": np.array([40.0, 30, 20, 10])}
    assert with_vote(scores)["vote"].tolist() == [0.625, 0.875, 0.625, 0.5]


def test_two_groups_are_one_value_and_the_rest():
    table = pd.DataFrame({"corpus": "a", "device": ["x", "y", "z", None], "sex": list("mfmf")})
    by_device = two_groups(table, GroupSettings(column="device", value="y"))
    assert by_device.tolist() == ["not y", "y", "not y", "not y"]
    assert list(two_groups(table, GroupSettings(column="sex", value=None)).cat.categories) == [
        "f",
        "m",
    ]
    with pytest.raises(NotRunError, match="a second corpus"):
        two_groups(table, GroupSettings(column="corpus", value=None))
