"""The marked corpora as strips, split by patient."""

import numpy as np
import pandas as pd

from wpwbench.analyses.delineation.material import (
    CHOOSING_FOLD,
    RECORD_KEYS,
    STRIPS_FILE,
    TRAINING_FOLDS,
    pack_arrays,
    pack_table,
)
from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study
from wpwbench.corpora.catalogue import corpus_module
from wpwbench.corpora.folds import assign_folds, check_folds
from wpwbench.corpora.labels import has_any_code
from wpwbench.corpora.marked import ARRHYTHMIA
from wpwbench.corpora.records import read_records
from wpwbench.delineation.reference import MarkedStrips, cut_strips
from wpwbench.ecg.strips import UNMARKED, Wave
from wpwbench.errors import InputError


def analyse(study: Study, seed: int) -> Finding:
    parts, rows = [], []
    for corpus in study.subjects("catalogue"):
        reader = study.parameters(f"catalogue-{corpus}")["corpus_settings"]["reader"]
        records = _split(
            read_records([study.folder(f"catalogue-{corpus}") / "catalogue.csv"]), seed
        )
        for _, record in records.iterrows():
            header = study.data_dir / record["release"] / record["header"]
            try:
                leads = list(corpus_module(reader).read_marked_leads(header))
            except (ValueError, IndexError) as error:
                raise InputError(f"{header}: damaged record or marks: {error}") from error
            for lead in leads:
                parts += (cut := cut_strips(lead))
                rows += [(*record[RECORD_KEYS], lead.name)] * len(cut)
    strips, table = MarkedStrips.join(parts), pd.DataFrame(rows, columns=[*RECORD_KEYS, "lead"])
    summary = _summarise(strips, table)
    totals = summary.groupby("corpus")[["patients", "strips"]].sum()
    return Finding(
        summary,
        decision="Benchmark on "
        + " and ".join(f"{n:,} strips of {p} patients in {c}" for c, (p, n) in totals.iterrows())
        + ".",
        rule="Patients are dealt into ten folds, stratified by rhythm: 1-7 train, 8 chooses the "
        "model to ship, and 9 and 10 are held out. A strip is 10 s of one lead with at least three "
        "marked beats. What lies before the first mark, after the last, beside a missing boundary "
        "or in a gap that could hide a beat counts in neither loss nor score.",
        details={"folds": table[RECORD_KEYS].drop_duplicates()},
        working_files=pack_arrays(vars(strips) | {"waves": strips.waves.to_numpy(float)})
        | pack_table(STRIPS_FILE, table),
    )


def _split(records: pd.DataFrame, seed: int) -> pd.DataFrame:
    records["label"] = has_any_code(records["diagnoses"], [ARRHYTHMIA])
    records["fold"] = assign_folds(records, seed)
    check_folds(records)
    if records["fold"].nunique() < 10:
        raise InputError(f"{records['corpus'][0]} needs at least ten patients, one for each fold")
    return records.assign(rhythm=np.where(records["label"], "arrhythmia", "sinus"))


def _summarise(strips: MarkedStrips, table: pd.DataFrame) -> pd.DataFrame:
    roles = dict.fromkeys(TRAINING_FOLDS, "training") | {CHOOSING_FOLD: "choosing"}
    beats = strips.waves["strip"][strips.waves["wave"] == Wave.QRS]
    table = table.assign(
        split=table["fold"].map(roles).fillna("held out"),
        arrhythmic=table["patient_id"].where(table["rhythm"] == "arrhythmia"),
        beats=np.bincount(beats, minlength=len(table)),
        marked=(strips.classes != UNMARKED).mean(axis=1),
    )
    summary = table.sort_values(["corpus", "fold"]).groupby(["corpus", "split"], sort=False)
    return summary.agg(
        patients=("patient_id", "nunique"),
        with_arrhythmia=("arrhythmic", "nunique"),
        strips=("lead", "size"),
        marked_beats=("beats", "sum"),
        marked_share=("marked", "mean"),
    ).reset_index()
