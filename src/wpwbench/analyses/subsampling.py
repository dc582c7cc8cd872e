"""Keeping a share of the positives, as both learning curves do."""

import numpy as np
import pandas as pd


def keep_positives(records: pd.DataFrame, percent: int, seed: int) -> np.ndarray:
    """A mask of all negatives, and of `percent` of each corpus's positive patients.

    For one seed, a larger share holds every smaller one.
    """
    generator, kept = np.random.default_rng(seed), records["label"] == 0
    for _, positives in records[records["label"] == 1].groupby("corpus"):
        patients = generator.permutation(sorted(set(positives["patient_id"])))
        count = max(round(len(patients) * percent / 100), 1)
        kept[positives.index] = positives["patient_id"].isin(patients[:count])
    return kept.to_numpy()
