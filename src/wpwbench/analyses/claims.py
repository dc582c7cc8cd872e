"""What the paper claims, its figures (N. Altman, 2026), and where ours are."""

from dataclasses import dataclass
from typing import Literal

PAPER_FOLDS_DIGEST, PTBXL_FOLDS_DIGEST = "1bdc164a8ce73838", "2f5c6ca1d9bc9342"


@dataclass(frozen=True)
class Claim:
    """Our figure is `column` in the first row of `table` that meets the query `rows`.

    `holds` says how the claim is judged: the published figure lies `within` our interval, or ours
    lies `above`, `below` or `not above` the `bound`. `on_ptbxl` is the published figure for
    PTB-XL's records alone. `records` is set if the claim is not about the development records.
    """

    text: str
    published: float
    table: str
    rows: str
    holds: Literal["within", "above", "below", "not above"] = "within"
    bound: float = 0
    column: str = "value"
    on_ptbxl: float | None = None
    records: Literal["development", "two corpora", "external"] = "development"


def _ap(name: str, published: float, on_ptbxl: float | None) -> Claim:
    rows = f"detector == '{name.lower()}' and metric == 'ap' and selection == 'pooled'"
    return Claim(f"{name}: AP", published, "metrics", rows, on_ptbxl=on_ptbxl)


def _gain(text: str, published: float, name: str, start: int, *, fixed: bool = True) -> Claim:
    rows = f"detector == '{name}' and from_percent == {start} and " + (
        "resampled == 'patients and seeds'" if fixed else "kind == 'shrinking evaluation set'"
    )
    holds: Literal["above", "not above"] = "above" if published > 0 else "not above"
    return Claim(text, published, "learning_curve gains", rows, holds)


def _attempt(text: str, published: float, attempt: str, *, nested: bool = False) -> Claim:
    rows = f"attempt == '{attempt}' and selection {'==' if nested else '!='} 'nested'"
    return Claim(f"{text}: change in AP", published, "attempts", rows, "not above")


def _union(text: str, published: float, on_ptbxl: float | None, name: str, selection: str) -> Claim:
    rows = f"detector == '{name}' and selection == '{selection}'"
    return Claim(f"{text}: AP", published, "unions", rows, on_ptbxl=on_ptbxl)


def _control(text: str, published: float, learner: str) -> Claim:
    rows = f"detector == 'm2' and variant == '{learner}'"
    return Claim(f"{text}: change in AP", published, "learner_controls", rows, column="difference")


def _external(text: str, published: float, records: str, level: str) -> Claim:
    rows = f"records == '{records}' and level == '{level}'"
    return Claim(text, published, "external_check", rows, records="external")


_TEST = "detector == 'vote' and split == 'test' and metric == '{}'"
_HIGH = "split == 'oof' and level == 'high'"

# fmt: off
CLAIMS = {
    "Data is the bottleneck (ours with a fixed evaluation set)": [
        _gain("M4 gains AP from half to all of the positives", 0.126, "m4", 50),
        _gain("M4 still gains over the last tenth", 0.027, "m4", 90),
        _gain("The same, with a shrinking evaluation set", 0.027, "m4", 90, fixed=False),
        _gain("M3 gains nothing over the last tenth", -0.007, "m3", 90),
    ],
    "Detectors, with pooled selection as published": [
        _ap("M1", 0.198, 0.270),
        _ap("M2", 0.299, 0.404),
        _ap("M3", 0.619, 0.704),
        _ap("M4", 0.718, 0.716),
        _ap("M5", 0.429, 0.622),
        _ap("M6", 0.583, 0.583),
        _ap("M7", 0.651, 0.739),
        _ap("Vote", 0.717, None),
        Claim("Vote on the test fold: AP", 0.595, "metrics", _TEST.format("ap")),
        Claim("Vote on the test fold: AUC", 0.950, "metrics", _TEST.format("auc")),
        Claim("M5 loses AP when selection is nested", 0.037, "optimism", "detector == 'm5'"),
        Claim("The PTB-XL benchmark's own network: AUC", 0.855, "", ""),
    ],
    "Nothing beats the vote (a pooled union is selected on the scored folds)": [
        _attempt("Adding M5 does not", -0.049, "add M5 to the vote"),
        _attempt("The pooled union does not", 0.009, "feature union"),
        _attempt("The nested union does not", -0.104, "feature union", nested=True),
        _attempt("The pooled union with intervals does not", 0.023, "union with intervals"),
        _attempt("The nested union with intervals does not", -0.107, "union with intervals",
                 nested=True),
        _attempt("M7 does not beat M3", 0.032, "M7 against M3"),
        _attempt("Pretraining does not help M7", -0.003, "masked pretraining"),
        _union("Feature union", 0.727, 0.775, "union", "pooled"),
        _union("Union with intervals", 0.740, 0.789, "union_with_intervals", "pooled"),
        _union("Feature union, ranked inside the folds", 0.613, None, "union", "nested"),
        Claim("A frozen pretrained encoder: AP", 0.063, "pretraining", "arm == 'frozen_encoder'"),
        Claim("Calibrated scores in place of ranks: change in AP", 0.020, "fusion",
              "selection == 'pooled' and variant != 'ranks'", column="difference"),
        _control("A forest on M2's features", 0.040, "forest"),
        _control("A logistic regression on them", -0.108, "logistic"),
    ],
    "Controls": [
        Claim("The raw signal gives away its source: AUC", 0.949, "batch_effect",
              "signals == 'unfiltered'", "above", 0.5, records="two corpora"),
        Claim("So does the filtered signal: AUC", 0.899, "batch_effect",
              "signals == 'filtered'", "above", 0.5, records="two corpora"),
        Claim("M4 loses AP when trained on the other source alone", -0.130, "transfer",
              "detector == 'm4'", "below", column="difference", records="two corpora"),
        Claim("The published rule flags no pair of positives", 0, "duplicates",
              "rule == 'published'", "not above", column="flagged_across_folds"),
        Claim("No positives cross folds as near-duplicates: suspected pairs", 0, "duplicates",
              "pairs_of == 'positives' and threshold == 0.8", "not above",
              column="same_sex_and_age"),
        Claim("Shuffled labels give an AP under 0.01", 0.003, "permutation",
              "detector == 'vote'", "below", 0.01),
    ],
    "Errors": [
        Claim("Clinical rule: sensitivity", 0.373, "clinical_rule", "measure == 'sensitivity'"),
        Claim("Clinical rule: specificity", 0.734, "clinical_rule", "measure == 'specificity'"),
        Claim("Delineated QRS duration alone: AUC", 0.551, "clinical_rule",
              "measure == 'auc_of_qrs_duration'"),
        Claim("Detected cases are wider than missed ones by the device, ms", 37, "qrs_width",
              "instrument == 'device'", "above", on_ptbxl=37),
        Claim("They are wider by the slope proxy, ms", 41.5, "qrs_width",
              "instrument == 'slope proxy'", "above", on_ptbxl=41.5),
        Claim("NeuroKit2 gives the wrong sign, ms", -40.5, "qrs_width",
              "instrument == 'delineator'", "below", on_ptbxl=-40.5),
        Claim("No test but the device's survives correction: lowest Holm p", 0.051, "errors",
              "holm_p == holm_p[measure != 'device_qrs_ms'].min()", "above", 0.05, "holm_p"),
        Claim("Share of false alarms with doubtful WPW or pre-excitation", 6 / 25, "false_alarms",
              "index == 0"),
        Claim("Share of misses whose label no person validated", 9 / 14, "misses",
              "cause == 'not validated'", on_ptbxl=9 / 14),
    ],
    "In use": [
        Claim("Reviews per 1,000 at high or above", 106 / 53.54, "workload", _HIGH),
        Claim("Share of positives that those find", 80 / 115, "workload", _HIGH, column="recall"),
        _external("Share of external records that are very low", 0.891, "all", "very_low"),
        _external("Share that are high or above", 9 / 10_344, "all", "high or above"),
        _external("Among those with a block", 2 / 1648, "conduction block", "high or above"),
        Claim("The onset slur's share of M4's SHAP", 0.28, "shap",
              "detector == 'm4' and name == 'onset slur'"),
    ],
}
# fmt: on
