"""Boosted trees with LightGBM, optionally averaged over calibrated inner fits as M6 is."""

import json
from typing import Any

import lightgbm
import numpy as np
from scipy import special
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold

from wpwbench.config.detectors import TreeSettings
from wpwbench.errors import InputError
from wpwbench.learning.fitting import Fitted, Inputs, TrainingSet


def fit(inputs: Inputs, training: TrainingSet, settings: TreeSettings, seed: int) -> Fitted:
    features = inputs[training.rows]
    if not features.shape[1]:
        members = []
    elif settings.calibration_folds:
        members = _calibrated_members(features, training, settings, seed)
    else:
        booster = _boost(features, training.labels, settings, seed)
        members = [{"trees": booster.model_to_string(), "slope": 1.0, "intercept": 0.0}]
    return Fitted(json.dumps(members).encode(), {"features": features.shape[1]})


def predict(model: bytes, inputs: Inputs, rows: np.ndarray, settings: TreeSettings) -> np.ndarray:
    features, members = inputs[rows], json.loads(model)
    # An empty gate leaves no member, and so a constant score of zero.
    scores = np.zeros(len(rows))
    for member, booster in zip(members, boosters(model), strict=True):
        log_odds = margins(booster, features)
        scores += special.expit(member["slope"] * log_odds + member["intercept"]) / len(members)
    return scores


def boosters(model: bytes) -> list[lightgbm.Booster]:
    return [lightgbm.Booster(model_str=member["trees"]) for member in json.loads(model)]


def margins(booster: lightgbm.Booster, features: np.ndarray) -> np.ndarray:
    return np.asarray(booster.predict(features, raw_score=True, num_threads=1))


def _boost(
    features: np.ndarray, labels: np.ndarray, settings: TreeSettings, seed: int
) -> lightgbm.Booster:
    parameters = {
        "objective": "binary",
        "max_depth": settings.depth,
        "num_leaves": 2**settings.depth,
        "learning_rate": settings.learning_rate,
        "bagging_fraction": settings.row_share,
        "bagging_freq": 1,
        "feature_fraction": settings.column_share,
        "lambda_l2": settings.l2_penalty,
        "min_sum_hessian_in_leaf": settings.min_leaf_weight,
        "min_data_in_leaf": 1,
        "scale_pos_weight": (labels == 0).sum() / labels.sum(),
        # The average ignores the class weight; starting from it costs M4 a fifth of its AP.
        "boost_from_average": False,
        # Equal bytes on every run.
        "seed": seed,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbosity": -1,
    }
    return lightgbm.train(parameters, lightgbm.Dataset(features, labels), settings.rounds)


def _calibrated_members(
    features: np.ndarray, training: TrainingSet, settings: TreeSettings, seed: int
) -> list[dict[str, Any]]:
    """Split by patient; fit trees on all parts but one, and a sigmoid on that one."""
    labels, members = training.labels, []
    splitter = StratifiedGroupKFold(settings.calibration_folds, shuffle=True, random_state=seed)
    for inner, held_out in splitter.split(features, labels, training.patients):
        if not (labels[inner].any() and labels[held_out].any()):
            raise InputError("too few positive patients for trees.calibration_folds")
        booster = _boost(features[inner], labels[inner], settings, seed)
        log_odds = margins(booster, features[held_out])
        sigmoid = LogisticRegression().fit(log_odds[:, None], labels[held_out])
        members.append(
            {
                "trees": booster.model_to_string(),
                "slope": sigmoid.coef_.item(),
                "intercept": sigmoid.intercept_.item(),
            }
        )
    return members
