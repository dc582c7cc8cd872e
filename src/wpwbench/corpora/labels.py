"""From diagnosis codes to a label."""

import numpy as np
import pandas as pd

from wpwbench.config.study import LabelRule


def apply_label_rule(diagnoses: pd.Series, rule: LabelRule) -> np.ndarray:
    """1 where a record has one of the rule's codes at that likelihood or above, else 0."""

    def is_positive(statements: str) -> bool:
        pairs = (statement.rpartition(":") for statement in statements.split())
        return any(code in rule and float(value) >= rule[code] for code, _, value in pairs)

    return np.array([is_positive(statements) for statements in diagnoses.fillna("")], dtype=int)
