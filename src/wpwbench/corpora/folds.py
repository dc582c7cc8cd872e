"""Ten patient-disjoint folds, and the checks that stop a study whose split is unsound."""

import numpy as np
import pandas as pd

from wpwbench.config.folds import ALL_FOLDS
from wpwbench.config.study import ExpectedData
from wpwbench.errors import InputError
from wpwbench.provenance.files import digest_bytes
from wpwbench.provenance.tables import KEY_COLUMNS, RECORD_COLUMNS


def assign_folds(records: pd.DataFrame, seed: int) -> pd.Series:
    """Folds for one corpus: the publishers', or else a split of its patients stratified by label.

    With one record a patient, this is scikit-learn's shuffled `StratifiedKFold` over the records
    sorted by id. It is spelt out because the published folds must outlive that library's versions.
    """
    if "fold" in records:
        return records["fold"]
    labels = records.groupby("patient_id")["label"].max()
    generator = np.random.RandomState(seed)
    folds = pd.Series(0, index=labels.index)
    dealt = 0
    for label in labels.unique():
        members = labels == label
        dealing = np.sort((dealt + np.arange(members.sum())) % len(ALL_FOLDS))
        generator.shuffle(dealing)
        folds[members] = dealing + 1
        dealt += len(dealing)
    return records["patient_id"].map(folds)


def check_folds(records: pd.DataFrame) -> None:
    """Raise unless records are unique, folds are 1-10, and no patient is in two folds."""
    if len(repeated := records[records.duplicated(KEY_COLUMNS)]):
        first = repeated.iloc[0]
        raise InputError(f"{first.corpus}: record {first.record_id} is listed twice")
    if len(stray := records[~records["fold"].isin(ALL_FOLDS)]):
        first = stray.iloc[0]
        raise InputError(f"{first.corpus}: record {first.record_id} has fold {first.fold}")
    folds_per_patient = records.groupby(["corpus", "patient_id"])["fold"].nunique()
    if len(split := folds_per_patient[folds_per_patient > 1]):
        corpus, patient = split.index[0]
        raise InputError(
            f"{len(split)} patient(s) have records in more than one fold, which would leak; "
            f"the first is patient {patient} of {corpus}"
        )


def describe_data(records: pd.DataFrame) -> dict[str, int | str]:
    """Counts and a digest over parsed values, so that a re-saved table has the same digest."""
    rows = records.sort_values(KEY_COLUMNS)[RECORD_COLUMNS]
    return {
        "records": len(rows),
        "positives": int(rows["label"].sum()),
        "folds_digest": digest_bytes(rows.to_csv(index=False, lineterminator="\n").encode()),
    }


def check_expected(records: pd.DataFrame, expected: ExpectedData) -> None:
    found = describe_data(records)
    if found != expected.model_dump():
        by_corpus = ", ".join(
            f"{n:,} in {name}" for name, n in records.value_counts("corpus").items()
        )
        raise InputError(
            f"the data differs from this study's: expected {expected.model_dump()}, found {found} "
            f"({by_corpus}). Complete the data or, to study other data, use an overlay with a new "
            "`study` name and `expected: null`."
        )


def patient_numbers(records: pd.DataFrame) -> np.ndarray:
    """One integer a patient. Ids of different corpora are different people."""
    return records.groupby(["corpus", "patient_id"]).ngroup().to_numpy()
