"""The three published metrics, as counts a strip that add up over any set of strips.

Every metric is a mean of ratios of such counts, so a resample of patients is one matrix product.
"""

from itertools import product

import numpy as np
import pandas as pd

from wpwbench.delineation.reference import MarkedStrips
from wpwbench.delineation.waves import INTERVALS, group_into_beats, paint, to_samples
from wpwbench.ecg.strips import STRIP_SAMPLES, UNMARKED, Wave

TOLERANCES_MS = (40, 150)
CLASS_NAMES = ("background", *(wave.name.lower() for wave in Wave))
BOUNDARIES = {
    f"{wave.name.lower()}_{side}": (wave, f"{side}_ms")
    for wave, side in product(Wave, ("onset", "offset"))
}
# A name, and a class, interval or boundary, or their `mean`.
type Metric = tuple[str, str]
# The columns of counts above and below the line.
type Ratios = list[tuple[str, str]]


def _define_metrics() -> dict[Metric, Ratios]:
    by_part = {"iou": {name: (f"shared {name}", f"either {name}") for name in CLASS_NAMES}}
    by_part["interval_error_ms"] = {i[:-3]: (f"error {i}", f"measured {i}") for i in INTERVALS}
    by_part["intervals_measured"] = {i[:-3]: (f"measured {i}", f"marked {i}") for i in INTERVALS}
    for tolerance, name in product(TOLERANCES_MS, BOUNDARIES):
        hits = f"hits {name} {tolerance}"
        for metric, ratio in {
            f"sensitivity_{tolerance}_ms": (hits, f"marked {name}"),
            f"ppv_{tolerance}_ms": (hits, f"claims {name} {tolerance}"),
            f"location_error_{tolerance}_ms": (f"error {name} {tolerance}", hits),
        }.items():
            by_part.setdefault(metric, {})[name] = ratio
    return {
        (metric, part): ratios
        for metric, parts in by_part.items()
        for part, ratios in [("mean", [*parts.values()]), *((p, [r]) for p, r in parts.items())]
    }


METRICS = _define_metrics()


def count_agreement(reference: MarkedStrips, found: pd.DataFrame) -> pd.DataFrame:
    """One row a strip. Nothing that lies in an unmarked span counts for or against."""
    strips = len(reference.classes)
    counts = _count_overlap(reference.classes, paint(found, strips))
    counts |= _count_intervals(reference, found)
    for name in BOUNDARIES:
        counts |= _count_boundary(name, reference, found)
    return pd.DataFrame(counts, index=range(strips)).fillna(0).astype(float)


def metric_of(totals: pd.DataFrame, metric: Metric) -> np.ndarray:
    """For each row of summed counts. A ratio with nothing below the line is left out."""
    above, below = (totals[list(names)].to_numpy() for names in zip(*METRICS[metric], strict=True))
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.nansum(above / below, axis=1) / (below > 0).sum(axis=1)


def mean_iou(counts: pd.DataFrame) -> float:
    """Over all the rows together."""
    return float(metric_of(counts.sum(numeric_only=True).to_frame().T, ("iou", "mean"))[0])


def _count_overlap(marked: np.ndarray, found: np.ndarray) -> dict[str, np.ndarray]:
    counts = {}
    for number, name in enumerate(CLASS_NAMES):
        is_marked, is_found = marked == number, (found == number) & (marked != UNMARKED)
        counts[f"shared {name}"] = np.count_nonzero(is_marked & is_found, axis=1)
        counts[f"either {name}"] = np.count_nonzero(is_marked | is_found, axis=1)
    return counts


def _count_intervals(reference: MarkedStrips, found: pd.DataFrame) -> dict[str, np.ndarray]:
    beats = group_into_beats(found)
    beats = beats[_is_marked(reference, beats["strip"], beats["qrs_peak"])]
    marked_ms, found_ms = (
        each.groupby("strip")[list(INTERVALS)].median().reindex(range(len(reference.classes)))
        for each in (group_into_beats(reference.waves), beats)
    )
    errors_ms = (found_ms - marked_ms).abs()
    tables = {"marked": marked_ms.notna(), "measured": errors_ms.notna(), "error": errors_ms}
    return {f"{k} {name}": each[name].to_numpy() for k, each in tables.items() for name in each}


def _count_boundary(name: str, reference: MarkedStrips, found: pd.DataFrame) -> dict:
    wave, column = BOUNDARIES[name]
    marks, claims = (
        waves[waves["wave"] == wave].dropna(subset=column).sort_values(column, kind="stable")
        for waves in (reference.waves, found)
    )
    marks = marks[["strip", column]].assign(mark_ms=marks[column])
    pairs = pd.merge_asof(claims, marks, on=column, by="strip", direction="nearest")
    pairs["error_ms"] = (pairs[column] - pairs["mark_ms"]).abs()
    pairs = pairs.sort_values("error_ms", kind="stable")
    is_nearest = ~pairs.duplicated(["strip", "mark_ms"])
    is_judged = _is_marked(reference, pairs["strip"], pairs[column])
    is_judged &= _is_marked(reference, pairs["strip"], pairs["peak_ms"])
    # Where a strip's waves never have this boundary marked, no claim of it can be called wrong.
    is_judged &= pairs["mark_ms"].notna() | ~pairs["strip"].isin(_strips_with(reference, wave))

    def add_up(strip: pd.Series, weights: pd.Series | None = None) -> np.ndarray:
        return np.bincount(strip, weights, len(reference.classes))

    counts = {f"marked {name}": add_up(marks["strip"])}
    for tolerance_ms in TOLERANCES_MS:
        is_hit = is_nearest & (pairs["error_ms"] <= tolerance_ms)
        for kind, weights in {
            "hits": is_hit,
            "claims": is_hit | is_judged,
            "error": pairs["error_ms"].where(is_hit, 0),
        }.items():
            counts[f"{kind} {name} {tolerance_ms}"] = add_up(pairs["strip"], weights)
    return counts


def _strips_with(reference: MarkedStrips, wave: Wave) -> pd.Series:
    return reference.waves["strip"][reference.waves["wave"] == wave]


def _is_marked(reference: MarkedStrips, strips: pd.Series, times_ms: pd.Series) -> np.ndarray:
    return reference.classes[strips, to_samples(times_ms).clip(max=STRIP_SAMPLES - 1)] != UNMARKED
