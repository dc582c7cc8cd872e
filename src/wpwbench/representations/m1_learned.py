"""M1 on the learned delineator's marks, which `delineator: learned` puts in M1's place."""

from wpwbench.representations import m1
from wpwbench.representations.batch import Batch, Features

LANDMARKS = "learned_waves"
FEATURE_NAMES = m1.FEATURE_NAMES


def compute(batch: Batch) -> Features:
    return m1.compute(batch, not_delineated="the delineator found no beats")
