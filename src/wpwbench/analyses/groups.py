"""The two groups that the analyses of site effects compare: corpora, or one device and the rest."""

import pandas as pd

from wpwbench.analyses.finding import NotRunError
from wpwbench.config.analyses import GroupSettings
from wpwbench.config.base import unknown_name
from wpwbench.errors import InputError


def two_groups(records: pd.DataFrame, settings: GroupSettings) -> pd.Series:
    """Each record's group, as a categorical whose first category is the one singled out."""
    if settings.column not in records:
        raise InputError(unknown_name("analyses.groups.column", settings.column, records.columns))
    column = records[settings.column].astype("str")
    values = sorted(column.dropna().unique())
    if len(values) < 2:
        raise NotRunError(f"it needs a second {settings.column}")
    first = settings.value or values[0]
    if first not in values:
        raise NotRunError(f"no record has {settings.column} {first}")
    others = set(column.fillna("unknown")) - {first}
    rest = others.pop() if len(others) == 1 else f"not {first}"
    return column.where(column == first, rest).astype(pd.CategoricalDtype([first, rest]))


def require_both_labels(records: pd.DataFrame, groups: pd.Series) -> None:
    for group in groups.cat.categories:
        if records["label"][groups == group].nunique() < 2:
            raise NotRunError(f"the group {group} lacks positives or negatives")
