"""Which leads, and which part of the beat, drove one window's score.

Tree SHAP splits a member's log-odds exactly among its features. Each feature's part then goes to
the lead and the span of the beat that the feature is named after, as far as it names them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wpwbench.ecg.beat_stacks import BEAT_SAMPLES, BEAT_START_MS, BEAT_STOP_MS, beat_window
from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE, lead_of_feature
from wpwbench.ecg.recording import Traces
from wpwbench.errors import InputError
from wpwbench.learning.bundle import Bundle
from wpwbench.learning.learners import trees
from wpwbench.learning.scoring import LoadedDetector, landmarks_of
from wpwbench.screening.quality import beat_fault, signal_fault
from wpwbench.screening.screener import prepare

BIN_MS = 10
# Only this representation's times count from the anchor of the median beat.
TIMED_REPRESENTATION = "m4"
# Its point features lie 14 ms or more apart, so each stands for this much on either side.
POINT_REACH_MS = 8
UNNAMED_SPANS_MS = {
    "p_peak_to_anchor_ms": (-250, -120),
    "steep_duration_ms": (-60, 80),
    "slurred_beat_share": (-80, -20),
}


@dataclass(frozen=True)
class Explanation:
    """In log-odds, averaged over the members. `by_lead` includes what `by_time` holds.

    `shares` split the summed sizes of all contributions by how exactly they could be placed.
    """

    percentile: float
    by_time: dict[str, list[float]]
    by_lead: dict[str, float]
    shares: dict[str, float]
    bin_ms: int = BIN_MS


def explain(window: Traces, bundle: Bundle) -> Explanation:
    if others := [member.name for member in bundle.members if member.learner != "trees"]:
        raise InputError(f"only trees can be explained, and {others[0]} is none")
    with np.errstate(all="ignore"):
        recording, filtered_mv = prepare(window, bundle)
        landmarks = landmarks_of(filtered_mv[None], bundle.beats)
        fault = signal_fault(recording, filtered_mv)
    if fault := fault or beat_fault(filtered_mv, landmarks("beats")[0]):
        raise InputError(f"this window cannot be judged ({fault.cause})")

    by_time = {lead: np.zeros(BEAT_SAMPLES) for lead in LEADS}
    by_lead = dict.fromkeys(LEADS, 0.0)
    sizes = dict.fromkeys(("time", "lead", "neither"), 0.0)
    scores = {}
    for member in bundle.members:
        inputs = member.inputs(filtered_mv[None], landmarks)
        scores[member.name] = member.predict(inputs)
        for feature, log_odds in _contributions(member, inputs):
            lead, span_ms = place(member.representation, feature)
            sizes["time" if span_ms else "lead" if lead else "neither"] += abs(log_odds)
            if lead:
                by_lead[lead] += log_odds / len(bundle.members)
            if lead and span_ms:
                part = by_time[lead][beat_window(*span_ms)]
                part += log_odds / len(bundle.members) / len(part)
    bin_samples = BIN_MS // MS_PER_SAMPLE
    return Explanation(
        100 * float(bundle.frozen_vote.vote(pd.DataFrame(scores))[0]),
        {lead: row.reshape(-1, bin_samples).sum(axis=1).tolist() for lead, row in by_time.items()},
        by_lead,
        {how: size / (sum(sizes.values()) or 1) for how, size in sizes.items()},
    )


def place(representation: str, feature: str) -> tuple[str | None, tuple[int, int] | None]:
    """A feature's one lead and its span in ms from the anchor, or None for what it lacks."""
    lead = lead_of_feature(feature)
    if not lead or representation != TIMED_REPRESENTATION:
        return lead, None
    for ending, span_ms in UNNAMED_SPANS_MS.items():
        if feature.endswith(ending):
            return lead, span_ms
    times_ms = [int(time.replace("m", "-")) for time in re.findall(r"(?<=_)m?\d+(?=_)", feature)]
    reach_ms = POINT_REACH_MS if len(times_ms) == 1 else 0
    start_ms, stop_ms = times_ms[0] - reach_ms, times_ms[-1] + reach_ms
    return lead, (max(start_ms, BEAT_START_MS), min(stop_ms, BEAT_STOP_MS))


def _contributions(member: LoadedDetector, inputs: np.ndarray) -> Iterator[tuple[str, float]]:
    """Averaged over the member's fits. The last column of each is its mean over training."""
    by_fit = [
        np.asarray(booster.predict(inputs, pred_contrib=True, num_threads=1))[0, :-1]
        for model in member.models
        for booster in trees.boosters(model)
    ]
    if by_fit:
        yield from zip(member.features, np.mean(by_fit, axis=0).tolist(), strict=True)
