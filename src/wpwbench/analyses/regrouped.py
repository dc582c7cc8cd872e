"""The vote's members again, once people who may have two patient ids are each in one fold."""

import pandas as pd
from scipy import sparse
from scipy.sparse import csgraph

from wpwbench.analyses.finding import Arrays, Finding, NotRunError, Parts, in_words
from wpwbench.analyses.refitting import Recipe, compare_variants, with_vote
from wpwbench.analyses.study import Study
from wpwbench.corpora.folds import patient_numbers
from wpwbench.learning.fitting import MissingClassError
from wpwbench.provenance.tables import KEY_COLUMNS


def regroup(records: pd.DataFrame, suspects: pd.DataFrame) -> pd.DataFrame:
    """Patients whom a chain of pairs links become one, in the first of their folds.

    A pair with a record outside `records` links nothing.
    """
    patients = patient_numbers(records)
    keys = pd.MultiIndex.from_frame(records[KEY_COLUMNS])
    first, second = (
        keys.get_indexer(pd.MultiIndex.from_frame(suspects[columns]))
        for columns in (KEY_COLUMNS, [f"other_{column}" for column in KEY_COLUMNS])
    )
    inside = (first >= 0) & (second >= 0)
    ends = patients[first[inside]], patients[second[inside]]
    links = sparse.coo_array((inside[inside], ends), shape=(patients.max() + 1,) * 2)
    people = csgraph.connected_components(links, directed=False)[1][patients]
    folds = records["fold"].groupby(people).transform("min")
    return records.assign(patient_id=people.astype(str), fold=folds)


def run_part(study: Study, part: str) -> Arrays:
    records = regroup(study.development, study.table("duplicates", "suspects"))
    if records["fold"].equals(study.development["fold"]):
        return {"scores": study.oof()[part].to_numpy()}
    try:
        return {"scores": Recipe.of(study, part).out_of_fold(records, records)}
    except MissingClassError as error:
        raise NotRunError("regrouping leaves a fit without positives") from error


def analyse(study: Study, parts: Parts) -> Finding:
    before = study.development
    records = regroup(before, study.table("duplicates", "suspects"))
    variants = {
        "as frozen": with_vote(study.oof()[list(parts)]),
        "regrouped": with_vote({name: arrays["scores"] for name, arrays in parts.items()}),
    }
    table = compare_variants(study.bootstrap_of(records), variants)
    moved, positive = records["fold"] != before["fold"], records["label"] == 1
    ids, people = (patient_numbers(each[positive]).max() + 1 for each in (before, records))
    return Finding(
        table,
        decision=f"If the suspected pairs are the same people, the {ids} positive patients are "
        f"{people}. Putting each in one fold moves {moved.sum()} records and changes the vote's AP "
        f"by {in_words(table.iloc[-1], 'difference')}. The study keeps its folds.",
        rule="Selection and training are redone on the new folds. Intervals resample the merged "
        "patients. The duplicate rule misses some true pairs, so part of a leak may remain. "
        "Merging also makes the folds less even, which can cost some AP by itself.",
    )
