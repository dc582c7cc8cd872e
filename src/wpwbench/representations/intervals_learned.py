"""Intervals across the 12 leads and in each, which `delineator: learned` gives a union."""

import numpy as np

from wpwbench.delineation.across_leads import record_intervals
from wpwbench.delineation.delineator import find_waves, load_delineator
from wpwbench.delineation.waves import SPANS_MS, group_into_beats
from wpwbench.ecg.canonical import LEADS, RATE_HZ, SAMPLES
from wpwbench.representations.batch import UNUSABLE_LEAD, Batch, Features

OF_EACH_LEAD = ["pr_ms", "qrs_ms", "p_to_qrs_ms"]

LANDMARKS = None
FEATURE_NAMES = (*SPANS_MS, *(f"{lead}_{name}" for lead in LEADS for name in OF_EACH_LEAD))


def compute(batch: Batch) -> Features:
    records = len(batch.signals_mv)
    waves = find_waves(load_delineator(), batch.signals_mv.reshape(-1, SAMPLES), RATE_HZ)
    across = record_intervals(waves, records, len(LEADS))[list(SPANS_MS)]
    by_lead = group_into_beats(waves).groupby("strip")[OF_EACH_LEAD].median()
    by_lead = by_lead.reindex(range(records * len(LEADS))).to_numpy().reshape(records, -1)
    features = Features(np.hstack([across, by_lead]))
    unusable = np.repeat(~batch.usable_leads, len(OF_EACH_LEAD), axis=1)
    features.blank(np.pad(unusable, ((0, 0), (len(SPANS_MS), 0))), UNUSABLE_LEAD)
    return features
