"""From diagnosis codes to a label."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from wpwbench.config.study import LabelRule

# The code of a manifest's positives, which is positive under every rule.
CONFIRMED = "CONFIRMED"


def codes_of(diagnoses: pd.Series) -> pd.Series:
    """Each record's codes, at any likelihood: in PTB-XL, 0 means present but not graded."""
    return diagnoses.fillna("").map(lambda text: [s.rpartition(":")[0] for s in text.split()])


def has_any_code(diagnoses: pd.Series, codes: Iterable[str]) -> np.ndarray:
    return _reaches(diagnoses, dict.fromkeys(codes, 0))


def apply_label_rule(diagnoses: pd.Series, rule: LabelRule) -> np.ndarray:
    """1 where a record has one of the rule's codes at that likelihood or above, else 0."""
    return _reaches(diagnoses, rule | {CONFIRMED: 100}).astype(int)


def _reaches(diagnoses: pd.Series, rule: LabelRule) -> np.ndarray:
    def is_positive(statements: str) -> bool:
        pairs = (statement.rpartition(":") for statement in statements.split())
        return any(code in rule and float(value) >= rule[code] for code, _, value in pairs)

    return np.array([is_positive(statements) for statements in diagnoses.fillna("")], dtype=bool)
