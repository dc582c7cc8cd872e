"""Near-duplicates across folds, by two rules whose power is measured on known pairs."""

import io
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import signal

from wpwbench.analyses.beat_matching import (
    KINDS_OF_PAIR,
    THRESHOLDS,
    Whitening,
    beat_vectors,
    find_pairs,
    list_closest,
)
from wpwbench.analyses.finding import Finding, columns_of
from wpwbench.analyses.study import Study
from wpwbench.config.signal import BeatSettings
from wpwbench.corpora.folds import patient_numbers
from wpwbench.ecg.beats import detect_beats
from wpwbench.ecg.canonical import LEADS, SAMPLES
from wpwbench.ecg.median_beat import median_beats
from wpwbench.ecg.store import in_batches
from wpwbench.metrics.inference import proportion

VECTORS_FILE = "beat_vectors.npy"
PUBLISHED_THRESHOLD = 0.95
REPORTED_THRESHOLD = 0.8
MAX_AGE_GAP_YEARS = 1


def published_similarity(signals_mv: np.ndarray) -> dict[tuple[int, int], float]:
    """For each pair, the lesser of lead II's best whole-record and median-beat correlations."""
    lead_ii = signals_mv[:, [LEADS.index("II")]]
    anchors = detect_beats(signals_mv, BeatSettings(detector="single_lead"))
    traces, beats = _z_scores(lead_ii[:, 0]), _z_scores(median_beats(lead_ii, anchors)[:, 0])
    return {
        (first, second): min(
            signal.correlate(traces[first], traces[second], method="fft").max() / SAMPLES,
            (beats[first] * beats[second]).mean(),
        )
        for first, second in combinations(range(len(traces)), 2)
    }


def analyse(study: Study, beats: BeatSettings) -> Finding:
    records, signals = study.records.assign(patient=patient_numbers(study.records)), study.signals()
    vectors = beat_vectors(map(signals.__getitem__, in_batches(records.index.to_numpy())), beats)
    whitened = Whitening.of(vectors)(vectors)
    pairs = find_pairs(whitened, records)

    positives = records.index[records["label"] == 1].to_numpy()
    published = pd.DataFrame(
        [
            (*positives[list(pair)], s)
            for pair, s in published_similarity(signals[positives]).items()
        ],
        columns=["first", "second", "similarity"],
    ).assign(kind=KINDS_OF_PAIR[2])
    rows = [_count(records, published, "published", KINDS_OF_PAIR[2], PUBLISHED_THRESHOLD)]
    rows += [
        _count(records, pairs, "12-lead", kind, threshold)
        for kind in reversed(KINDS_OF_PAIR)
        for threshold in THRESHOLDS
    ]
    table = pd.DataFrame(rows)
    old, new = table.iloc[0], table.iloc[1 + THRESHOLDS.index(REPORTED_THRESHOLD)]
    crossing = pairs[_differ(records, pairs, "fold")]
    suspects = crossing[
        (crossing["kind"] != KINDS_OF_PAIR[0])
        & (crossing["similarity"] >= REPORTED_THRESHOLD)
        & same_sex_and_age(records, crossing)
    ]
    by_chance = same_sex_and_age(records, published[_differ(records, published, "fold")]).mean()
    np.save(stored := io.BytesIO(), vectors)
    return Finding(
        table,
        decision=f"Of {old.known_pairs} pairs of positives that share a patient, the published "
        f"rule finds {old.known_found} and the 12-lead rule at {REPORTED_THRESHOLD} finds "
        f"{new.known_found}. That rule flags {new.flagged_across_folds} pairs of positives across "
        f"folds, and {new.same_sex_and_age} of those have the same sex and age, against "
        f"{by_chance:.0%} of all such pairs. No record is dropped.",
        rule="Folds 1-9. Similarity is the cosine of 12-lead median beats after whitening, which "
        "reads no label. Power is the share of same-patient pairs that are flagged. Different "
        "hearts with one disease can look alike, so only a flagged pair that also matches in sex, "
        "and in age to within a year, is suspected to be one person under two ids.",
        details={
            "suspects": list_closest(suspects, records, len(suspects)),
            "pairs": list_closest(crossing, records),
        },
        working_files={VECTORS_FILE: stored.getvalue()},
    )


def same_sex_and_age(records: pd.DataFrame, pairs: pd.DataFrame) -> np.ndarray:
    """False where either is unknown."""
    first, second = (records.loc[pairs[side]].reset_index() for side in ("first", "second"))
    gaps_years = (first["age_years"] - second["age_years"]).abs()
    return ((first["sex"] == second["sex"]) & (gaps_years <= MAX_AGE_GAP_YEARS)).to_numpy(bool)


def _count(
    records: pd.DataFrame, pairs: pd.DataFrame, rule: str, kind: str, threshold: float
) -> dict[str, object]:
    flagged = pairs[(pairs["kind"] == kind) & (pairs["similarity"] >= threshold)]
    crossing = flagged[_differ(records, flagged, "fold")]
    known, found = _pairs_within(records, "patient")[kind], ~_differ(records, flagged, "patient")
    everyone, same_fold = (
        _pairs_within(records.assign(all=0), "all"),
        _pairs_within(records, "fold"),
    )
    return (
        {"rule": rule, "pairs_of": kind, "threshold": threshold}
        | {"known_pairs": known, "known_found": found.sum()}
        | columns_of(proportion(found.sum(), known))
        | {
            "pairs_across_folds": everyone[kind] - same_fold[kind],
            "flagged_across_folds": len(crossing),
            "same_sex_and_age": same_sex_and_age(records, crossing).sum(),
        }
    )


def _differ(records: pd.DataFrame, pairs: pd.DataFrame, column: str) -> np.ndarray:
    values = records[column].to_numpy()
    return values[pairs["first"]] != values[pairs["second"]]


def _pairs_within(records: pd.DataFrame, column: str) -> dict[str, int]:
    labels = records.groupby(column)["label"]
    positives, negatives = labels.sum(), labels.size() - labels.sum()
    counts = (
        negatives * (negatives - 1) // 2,
        negatives * positives,
        positives * (positives - 1) // 2,
    )
    return {kind: each.sum() for kind, each in zip(KINDS_OF_PAIR, counts, strict=True)}


def _z_scores(rows: np.ndarray) -> np.ndarray:
    """A flat or missing row becomes zeros, which correlate with nothing."""
    with np.errstate(invalid="ignore"):
        return np.nan_to_num((rows - rows.mean(axis=1)[:, None]) / rows.std(axis=1)[:, None])
