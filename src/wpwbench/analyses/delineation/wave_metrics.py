"""Every delineator's three published metrics, by boundary and by rhythm, with paired tests."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from wpwbench.analyses.delineation.material import COUNTS_FILE
from wpwbench.analyses.delineation.patients import Method, Patients, estimate, find_test_sets
from wpwbench.analyses.finding import Finding, columns_of, in_words
from wpwbench.analyses.study import Study
from wpwbench.delineation.scoring import BOUNDARIES, METRICS
from wpwbench.metrics.inference import holm
from wpwbench.provenance.tables import read_table

HEADLINE = {
    "miou": ("iou", "mean"),
    "interval_error_ms": ("interval_error_ms", "mean"),
    "sensitivity_40_ms": ("sensitivity_40_ms", "mean"),
}
ALSO_SHOWN = {
    "qrs_onset_sensitivity_40_ms": ("sensitivity_40_ms", "qrs_onset"),
    "ppv_40_ms": ("ppv_40_ms", "mean"),
    "intervals_measured": ("intervals_measured", "mean"),
}
KEYS = ["test_set", "method", "trained_on"]


def analyse(study: Study) -> Finding:
    chosen = f"unet {study.entries['analysis-delineator']['chosen']}"
    counts = pd.concat(read_table(study.folder(step) / COUNTS_FILE) for step in study.entries)
    sets = dict(find_test_sets(counts.fillna({"trained_on": ""}), study.evaluation))
    table, parts, rhythms = [], [], []
    for name, patients in sets.items():
        by_rhythm = [patients.with_rhythm(rhythm) for rhythm in ("sinus", "arrhythmia")]
        for method in patients.methods:
            key = dict(zip(KEYS, (name, *method), strict=True))
            table.append(row := key | {"patients": patients.size})
            for column, metric in (HEADLINE | ALSO_SHOWN).items():
                row |= columns_of(estimate(patients.resampled(method, metric)), column)
            parts += [
                key | {"metric": metric, "part": part, "value": values[0]}
                for metric, part in METRICS
                for values in [patients.resampled(method, (metric, part))]
                if part != "mean"
            ]
            rhythms += [key | each for each in _compare_rhythms(method, *by_rhythm)]
    tests = pd.DataFrame(
        {"test_set": name} | row for name, each in sets.items() for row in _test(each, chosen)
    )
    for kind in ("bootstrap", "wilcoxon"):
        families = tests.groupby(["test_set", "metric"])[f"{kind}_p"]
        tests[f"{kind}_holm_p"] = families.transform(lambda p: holm(p.to_numpy()))
    headline, by_part = pd.DataFrame(table), pd.DataFrame(parts)
    is_boundary = by_part["part"].isin(BOUNDARIES)
    by_wave = by_part[~is_boundary]
    return Finding(
        headline,
        decision=" ".join(_describe(headline, chosen)),
        rule="mIoU sums intersection and union over all marked samples for each of four classes. "
        "Interval error is that of each strip's median PR, QRS and QT, where the method gives one. "
        "A boundary is found if the nearest claim lies within the tolerance. Intervals and tests "
        "resample patients, with a method's seeds summed; Holm's correction runs within each test "
        "set and metric. Fold 8 of every corpus, which is part of `all`, chose among the U-Nets.",
        facts={"chosen": chosen},
        details={
            "boundaries": _spread(by_part[is_boundary], ["part"], "metric"),
            "waves": _spread(
                by_wave.assign(name=by_wave["part"] + "_" + by_wave["metric"]), [], "name"
            ),
            "rhythms": pd.DataFrame(rhythms),
            "tests": tests,
        },
    )


def _spread(table: pd.DataFrame, rows: list[str], columns: str) -> pd.DataFrame:
    wide = table.pivot_table("value", KEYS + rows, columns, sort=False)
    return wide.round(4).reset_index()


def _compare_rhythms(
    method: Method, sinus: Patients | None, arrhythmia: Patients | None
) -> Iterator[dict]:
    for name, metric in HEADLINE.items():
        if sinus and arrhythmia:
            regular, irregular = (each.resampled(method, metric) for each in (sinus, arrhythmia))
            with np.errstate(divide="ignore", invalid="ignore"):
                loss = _direction(name) * (1 - irregular / regular)
            yield {"metric": name, "sinus": regular[0], "arrhythmia": irregular[0]} | columns_of(
                estimate(loss), "relative_loss"
            )


def _test(patients: Patients, chosen: str) -> Iterator[dict]:
    peers = [method for method in patients.methods if not method[1]]
    for name, metric in HEADLINE.items():
        merits = [_direction(name) * patients.resampled(peer, metric)[0] for peer in peers]
        best = peers[np.nan_to_num(merits, nan=-np.inf).argmax()]
        for method in (each for each in patients.methods if each not in peers):
            rivals = peers if method[0] == chosen else [best, *_simpler_arms(method)]
            for rival in (each for each in rivals if each in patients.methods):
                gap, p_values = patients.compare(method, rival, metric)
                names = {"metric": name, "method": method[0], "trained_on": method[1]}
                yield names | {"against": rival[0]} | columns_of(gap, "difference") | p_values


def _simpler_arms(method: Method) -> Iterator[Method]:
    """In the grid, the same without pretraining, and without the teacher."""
    family, *factors = method[0].split()
    if family == "vit":
        for name in (f"vit none {factors[1]}", f"vit {factors[0]} supervised"):
            if name != method[0]:
                yield name, method[1]


def _direction(metric: str) -> int:
    return -1 if "error" in metric else 1


def _describe(table: pd.DataFrame, chosen: str) -> Iterator[str]:
    for name, rows in table.groupby("test_set", sort=False):
        peers = rows[rows["trained_on"] == ""]
        for _, row in rows[rows["method"] == chosen].iterrows():
            yield (
                f"On {name}, the chosen U-Net has mIoU {in_words(row, 'miou')} and an interval "
                f"error of {row['interval_error_ms']:.1f} ms; the best of the peers, "
                f"{peers['miou'].max():.3f} and {peers['interval_error_ms'].min():.1f} ms."
            )
