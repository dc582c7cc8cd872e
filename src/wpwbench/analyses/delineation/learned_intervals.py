"""What the WPW study gains when the shipped delineator takes NeuroKit2's place."""

from dataclasses import replace

import numpy as np
import pandas as pd

from wpwbench.analyses import unions as union_analysis
from wpwbench.analyses.clinical_rule import IN_LEAD_II, judge_rule
from wpwbench.analyses.finding import Arrays, Finding, Parts, columns_of, in_words
from wpwbench.analyses.qrs_width import median_gap
from wpwbench.analyses.refitting import HELD_OUT_FITS, Recipe, compare_variants
from wpwbench.analyses.study import Study
from wpwbench.config.analyses import UnionSettings
from wpwbench.config.delineation import M1_REPRESENTATIONS, on_learned_marks
from wpwbench.config.folds import FINAL_FIT, FITS
from wpwbench.learning.selection.gate import select_features

ACROSS_LEADS = "learned, across leads"
# Each one's representation, and its names for PR and QRS duration.
INSTRUMENTS = {
    "NeuroKit2, lead II": (M1_REPRESENTATIONS[0], IN_LEAD_II),
    "learned, lead II": (M1_REPRESENTATIONS[1], IN_LEAD_II),
    ACROSS_LEADS: ("intervals_learned", ["pr_ms", "qrs_ms"]),
}


def run_part(study: Study, part: str, m1: str, unions: dict[str, UnionSettings]) -> Arrays:
    """Nested scores of M1 or of a union, on learned marks."""
    if part in unions:
        union = unions[part].model_copy(update={"adds": on_learned_marks(unions[part].adds)})
        return union_analysis.run_part(study, f"{part} nested", {part: union})
    recipe = _recipe(study, m1, M1_REPRESENTATIONS[1])
    return {"scores": recipe.out_of_fold(study.development, study.development)}


def analyse(study: Study, parts: Parts, m1: str) -> Finding:
    records, tables, gate_rows = study.development, [], []
    is_wpw = (records["label"] == 1).to_numpy()
    for instrument, (representation, names) in INSTRUMENTS.items():
        recipe = _recipe(study, m1, representation)
        pr_ms, qrs_ms = recipe.values[recipe.places(names)][:, records.index]
        cases = records.assign(width_ms=qrs_ms, detected=study.flagged)[is_wpw]
        gap = columns_of(median_gap(cases.dropna(subset="width_ms"), "width_ms", study))
        table, _ = judge_rule(study, pr_ms, qrs_ms)
        table.loc[len(table)] = {"measure": "qrs_of_detected_minus_missed_ms"} | gap
        tables.append(table.set_index("measure"))
        for interval, values_ms, verdict in zip(
            ("PR", "QRS"), (pr_ms, qrs_ms), _put_to_gate(recipe, records, names), strict=True
        ):
            medians = pd.Series(values_ms).groupby(is_wpw).median()
            gate_rows.append(
                {"instrument": instrument, "interval": interval}
                | {"wpw_median_ms": medians[True], "other_median_ms": medians[False]}
                | {"wpw_without_it": np.isnan(values_ms[is_wpw]).sum()}
                | verdict
            )
    table, gate = pd.concat(tables, keys=INSTRUMENTS, names=["instrument"]), pd.DataFrame(gate_rows)
    frozen = study.oof().join(study.table("unions", "scores").set_axis(records.index), rsuffix=" ")
    learned = pd.DataFrame({name: arrays["scores"] for name, arrays in parts.items()})
    variants = {"as frozen": frozen[list(learned)], "on learned marks": learned}
    passing = gate[gate["passes_in_fits_of_8"] == len(HELD_OUT_FITS)]
    rule = table.loc[ACROSS_LEADS]
    return Finding(
        table.reset_index(),
        decision="These pass the gate in every fit: "
        + ("; ".join(f"{r.interval} ({r.instrument})" for r in passing.itertuples()) or "none")
        + f". Across leads, the clinical rule has sensitivity {in_words(rule.loc['sensitivity'])}, "
        f"specificity {in_words(rule.loc['specificity'])} and precision "
        f"{in_words(rule.loc['precision'])}.",
        rule="Marks are model-labelled. The shipped delineator has seen simulated pre-excitation, "
        "and the marks of QTDB's sel230, which seems to show some; it has seen no WPW label. The "
        "gate is M1's, before its redundancy step; the rule and the gap in QRS width are those of "
        "their own sections. In a union, only the added intervals change.",
        details={"gate": gate, "detectors": compare_variants(study.bootstrap, variants)},
    )


def _recipe(study: Study, detector: str, representation: str) -> Recipe:
    """The detector's settings, on another pool."""
    table = study.features(representation)
    values = table.by_feature(study.records.index.to_numpy())
    return replace(Recipe.of(study, detector, []), names=table.names, values=values)


def _put_to_gate(recipe: Recipe, records: pd.DataFrame, names: list[str]) -> list[dict]:
    gate = recipe.gate.model_copy(update={"max_correlation": 1, "always": ()})
    values = recipe.values.take(records.index, axis=1)
    chosen = select_features(values, recipe.names, records, FITS, gate, recipe.coherence)
    return [
        {
            "d": chosen[FINAL_FIT].effects[place],
            "passes_in_fits_of_8": sum(place in chosen[fit].kept for fit in HELD_OUT_FITS),
        }
        for place in recipe.places(names)
    ]
