"""M5: the spatial QRS loops of the median beat and the extreme beat, and how the leads relate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wpwbench.ecg.beat_stacks import BEAT_SAMPLES, beat_window, cut_beats, has_enough_beats
from wpwbench.ecg.beats import rms_across_leads
from wpwbench.ecg.canonical import LEADS
from wpwbench.ecg.median_beat import median_block
from wpwbench.representations.batch import TOO_FEW_BEATS, UNUSABLE_LEAD, Batch, Features
from wpwbench.representations.columns import Columns, prefixed_names, tabulate
from wpwbench.representations.m5 import lead_features
from wpwbench.representations.m5.loop_features import describe_loops, describe_spread
from wpwbench.representations.m5.loops import PROJECTED_LEADS, PROJECTIONS, Loops, project
from wpwbench.representations.segment_measures import gradient_per_ms

VIEWS = ("median", "extreme")
EXTREME_WINDOW = beat_window(-80, -20)


@dataclass(frozen=True)
class Family:
    """Columns, and for each prefix along their second axis, the leads that it needs."""

    leads_by_prefix: dict[str, Sequence[str]]
    columns: Columns


def _choose_beats(stacks_mv: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One record's blocks in the order of VIEWS, and the Kors paths of the beats that it keeps."""
    blocks_mv = stacks_mv.swapaxes(0, 1)
    traces_mv = rms_across_leads(blocks_mv)
    median_mv, kept = median_block(stacks_mv, traces_mv)
    steepness = np.abs(gradient_per_ms(traces_mv)[:, EXTREME_WINDOW]).mean(axis=1)
    extreme_mv = blocks_mv[np.where(kept, steepness, -np.inf).argmax()]
    return np.stack([median_mv, extreme_mv]), project(blocks_mv, "kors")[kept]


def _describe(stacks_by_record: Iterator[np.ndarray]) -> list[Family]:
    chosen = [_choose_beats(stacks_mv) for stacks_mv in stacks_by_record]
    views_mv = np.reshape(
        [views for views, _ in chosen], (-1, len(VIEWS), len(LEADS), BEAT_SAMPLES)
    )
    beats_mv = np.concatenate([np.empty((0, 3, BEAT_SAMPLES)), *(paths for _, paths in chosen)])
    medians_mv = views_mv[:, VIEWS.index("median")]
    loop_names = prefixed_names(VIEWS, PROJECTIONS)
    paths_mv = np.stack([project(views_mv, projection) for projection in PROJECTIONS], axis=2)
    loop_columns = describe_loops(Loops(paths_mv.reshape(-1, 3, BEAT_SAMPLES)))
    return [
        Family(
            dict.fromkeys(loop_names, PROJECTED_LEADS),
            {name: values.reshape(-1, len(loop_names)) for name, values in loop_columns.items()},
        ),
        Family(
            {"_".join(pair): pair for pair in lead_features.PAIRS},
            lead_features.describe_pairs(medians_mv),
        ),
        Family({lead: [lead] for lead in LEADS}, lead_features.describe_leads(medians_mv)),
        Family({"qrs": ["I", "aVF"]}, lead_features.describe_axis(medians_mv)),
        Family({"all_leads": LEADS}, lead_features.describe_all_leads(medians_mv)),
        Family(
            {"kors_between_beat_sd": PROJECTED_LEADS},
            describe_spread(Loops(beats_mv), [len(paths) for _, paths in chosen]),
        ),
    ]


LEADS_BY_FEATURE = {
    name: leads
    for family in _describe(iter(()))
    for prefix, leads in family.leads_by_prefix.items()
    for name in prefixed_names([prefix], family.columns)
}
NEEDS_LEAD = np.array([[lead in leads for leads in LEADS_BY_FEATURE.values()] for lead in LEADS])

LANDMARKS = "beats"
FEATURE_NAMES = tuple(LEADS_BY_FEATURE)


def compute(batch: Batch) -> Features:
    enough_beats = has_enough_beats(batch.landmarks)
    with np.errstate(divide="ignore", invalid="ignore"):
        families = _describe(
            cut_beats(batch.signals_mv[record], batch.landmarks[record])
            for record in np.flatnonzero(enough_beats)
        )
    values = np.zeros((len(enough_beats), len(FEATURE_NAMES)))
    values[enough_beats] = np.hstack([tabulate(family.columns) for family in families])
    features = Features(values)
    features.blank(~batch.usable_leads @ NEEDS_LEAD, UNUSABLE_LEAD)
    features.blank(~enough_beats[:, None], TOO_FEW_BEATS)
    return features
