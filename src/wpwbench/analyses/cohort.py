"""Who has WPW in each corpus, against everyone else."""

from collections.abc import Iterator

import pandas as pd

from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study
from wpwbench.corpora.diagnoses import NAME_OF_CODE
from wpwbench.corpora.labels import codes_of
from wpwbench.corpora.records import read_records

MIN_SHARE = 0.01
CLASSES = {"positives": 1, "negatives": 0}


def analyse(study: Study) -> Finding:
    records = read_records([study.folder("labels") / f"{p}.csv" for p in ("development", "test")])
    tables, diagnoses = [], []
    for corpus, rows in records.groupby("corpus"):
        classes = {name: rows[rows["label"] == label] for name, label in CLASSES.items()}
        table = pd.DataFrame({name: dict(_describe(each)) for name, each in classes.items()})
        tables.append(table.dropna(how="all").rename_axis("measure").assign(corpus=corpus))
        diagnoses.append(_count_diagnoses(classes).assign(corpus=corpus))
    return Finding(
        _corpus_first(tables),
        decision=f"{records['label'].sum()} of {len(records):,} records are positive: 1 in "
        f"{len(records) / records['label'].sum():,.0f}.",
        rule="All ten folds, from the corpora's tables; no signal is read. A diagnosis counts at "
        "any likelihood, and is listed if it reaches 1% of either class. Masked ages are left out.",
        details={"diagnoses": _corpus_first(diagnoses)},
    )


def _describe(records: pd.DataFrame) -> Iterator[tuple[str, float]]:
    yield "records", len(records)
    yield "patients", records["patient_id"].nunique()
    for name, share in (("median", 0.5), ("lower_quartile", 0.25), ("upper_quartile", 0.75)):
        yield f"{name}_age_years", records["age_years"].quantile(share)
    yield "female_percent", 100 * (records["sex"].dropna() == "female").mean()
    yield "validated_percent", 100 * records["validated"].mean()


def _count_diagnoses(classes: dict[str, pd.DataFrame]) -> pd.DataFrame:
    counts = pd.DataFrame(
        {
            name: codes_of(each["diagnoses"]).explode().value_counts()
            for name, each in classes.items()
        }
    )
    counts = counts.fillna(0).astype(int).rename_axis("code").sort_index()
    shares = counts / [len(each) for each in classes.values()]
    table = counts.join((100 * shares).round(2).add_suffix("_percent"))
    table.insert(0, "name", [NAME_OF_CODE.get(code, code) for code in table.index])
    listed = table[shares.max(axis=1) >= MIN_SHARE]
    return listed.sort_values(list(CLASSES), ascending=False, kind="stable")


def _corpus_first(tables: list[pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables).reset_index().set_index("corpus").reset_index()
