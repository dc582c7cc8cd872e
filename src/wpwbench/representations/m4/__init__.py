"""M4: the shape of each lead's median beat and extreme beat, and the spread between its beats.

Beats are divided by their size at the anchor, so amplitudes have no unit and areas are in ms.
"""

import numpy as np

from wpwbench.ecg.beat_stacks import BEAT_SAMPLES, cut_beats, has_enough_beats, median_across_beats
from wpwbench.ecg.canonical import LEADS
from wpwbench.representations.batch import TOO_FEW_BEATS, UNUSABLE_LEAD, Batch, Features
from wpwbench.representations.columns import prefixed_names, tabulate
from wpwbench.representations.m4.morphology import describe_morphology
from wpwbench.representations.m4.templates import align_beats, extreme_beats
from wpwbench.representations.m4.variability import VARIABILITY_NAMES, measure_variability

VIEWS = ("median", "extreme")
NAMES_OF_A_LEAD = (
    *prefixed_names(VIEWS, describe_morphology(np.empty((0, BEAT_SAMPLES)))),
    *prefixed_names(["variability"], VARIABILITY_NAMES),
)

LANDMARKS = "beats"
FEATURE_NAMES = tuple(prefixed_names(LEADS, NAMES_OF_A_LEAD))


def compute(batch: Batch) -> Features:
    enough_beats = has_enough_beats(batch.landmarks)
    records, leads = batch.usable_leads.shape
    views = np.zeros((records, leads, len(VIEWS), BEAT_SAMPLES))
    variability = np.zeros((records, leads, len(VARIABILITY_NAMES)))
    with np.errstate(divide="ignore", invalid="ignore"):
        for record in np.flatnonzero(enough_beats):
            beats, kept = align_beats(cut_beats(batch.signals_mv[record], batch.landmarks[record]))
            views[record, :, VIEWS.index("median")] = median_across_beats(beats, kept)
            views[record, :, VIEWS.index("extreme")] = extreme_beats(beats, kept)
            variability[record] = measure_variability(beats, kept)
        morphology = tabulate(describe_morphology(views)).reshape(records, leads, -1)
    features = Features(np.dstack([morphology, variability]).reshape(records, -1))
    features.blank(np.repeat(~batch.usable_leads, len(NAMES_OF_A_LEAD), axis=1), UNUSABLE_LEAD)
    features.blank(~enough_beats[:, None], TOO_FEW_BEATS)
    return features
