"""Who is in the study: the catalogue of each corpus, the folds and the labels."""

from pathlib import Path

import pandas as pd

from wpwbench.config.folds import ALL_FOLDS, DEVELOPMENT_FOLDS
from wpwbench.config.study import CorpusSettings, ExpectedData, LabelRule, LabelSettings
from wpwbench.corpora.catalogue import corpus_module
from wpwbench.corpora.folds import assign_folds, check_expected, check_folds, describe_data
from wpwbench.corpora.labels import apply_label_rule
from wpwbench.corpora.records import read_records
from wpwbench.errors import InputError
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import KEY_COLUMNS, RECORD_COLUMNS, read_table, write_table


def list_records(
    corpus: str,
    corpus_settings: CorpusSettings,
    data_dir: Path,
    catalogue: Path,
    description: Path,
    entry: Entry,
) -> None:
    module = corpus_module(corpus_settings.reader)
    records = module.read_catalogue(data_dir / module.RELEASE, corpus_settings)
    if (pinned := corpus_settings.pinned_ids) is not None:
        if absent := sorted(pinned - set(records["record_id"])):
            raise InputError(
                f"{data_dir / module.RELEASE} lacks {len(absent):,} of the `record_ids` of "
                f"{corpus}; the first is {absent[0]}"
            )
        records = records[records["record_id"].isin(pinned)]
    if records.empty:
        raise InputError(f"{data_dir / module.RELEASE / module.TABLES}: no records")
    records = records.assign(corpus=corpus, release=module.RELEASE).sort_values(KEY_COLUMNS)
    write_table(catalogue, records)
    # Copies of a release group its files differently, which must not show in the log.
    write_table(description, records.drop(columns=["header", "signal"]))
    entry.write(
        decision=f"Keep {'the' if pinned else 'all'} {len(records):,} "
        f"{'pinned ' if pinned else ''}records of "
        f"{'its manifest' if corpus_settings.manifest else module.RELEASE}.",
        rule="Every listed record stays, readable or not, so that no fault can move a fold.",
        counts={"records": len(records), "patients": records["patient_id"].nunique()},
        working_files={"catalogue": [description]},
    )


def split(
    catalogues: list[Path],
    stratify_by: LabelRule,
    seed: int,
    expected: ExpectedData | None,
    records: Path,
    folds: Path,
    entry: Entry,
) -> None:
    corpora = []
    for corpus in map(read_table, catalogues):
        corpus["label"] = apply_label_rule(corpus["diagnoses"], stratify_by)
        corpora.append(corpus.assign(fold=assign_folds(corpus, seed)))
    table = pd.concat(corpora).sort_values(KEY_COLUMNS)
    check_folds(table)
    if expected:
        check_expected(table, expected)
    write_table(records, table)
    write_table(folds, table[RECORD_COLUMNS])
    entry.write(
        decision="Folds 1-8 are for development, fold 9 for validation and fold 10 for the test.",
        rule="A corpus keeps its publishers' folds; any other is split by patient, stratified on "
        "the label in `stratify_by`. A patient in two folds stops the study.",
        counts=describe_data(table),
        positives_by_fold=_positives_by_fold(table),
        results=[folds],
    )


def label(
    records: Path, labels: LabelSettings, development: Path, test: Path, entry: Entry
) -> None:
    parts = {path: read_records([records], path.stem) for path in (development, test)}
    for path, table in parts.items():
        table["label"] = apply_label_rule(table["diagnoses"], labels.rules[labels.rule])
        write_table(path, table)
    table = pd.concat(parts.values())
    if empty := set(DEVELOPMENT_FOLDS) - set(table["fold"]):
        raise InputError(f"fold {min(empty)} has no records")
    entry.write(
        decision=f"{table['label'].sum()} of {len(table):,} records are positive under the "
        f"{labels.rule} rule.",
        rule="Positive if the record has one of the rule's codes at its likelihood or above.",
        alternatives={
            name: {"positives": int(apply_label_rule(table["diagnoses"], rule).sum())}
            for name, rule in labels.rules.items()
        },
        positives_by_fold=_positives_by_fold(table),
        working_files={"development_labels": [development], "test_labels": [test]},
    )


def _positives_by_fold(records: pd.DataFrame) -> dict[str, str]:
    counts = records.pivot_table("label", "corpus", "fold", "sum", fill_value=0)
    counts = counts.reindex(columns=ALL_FOLDS, fill_value=0)
    return {corpus: " ".join(map(str, row)) for corpus, row in counts.iterrows()}
