"""Strips with no marks, and their records' reports, from PTB-XL's folds 1-8 alone."""

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer

from wpwbench.analyses.delineation.material import pack_arrays
from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study
from wpwbench.corpora.readers import ptbxl
from wpwbench.ecg.canonical import LEADS, RATE_HZ
from wpwbench.ecg.resampling import resample
from wpwbench.ecg.store import in_batches
from wpwbench.ecg.strips import STRIP_RATE_HZ, STRIP_SAMPLES, standardise
from wpwbench.errors import InputError

MAX_TERMS = 512


def analyse(study: Study, count: int, seed: int) -> Finding:
    records = study.development[study.development["release"] == ptbxl.RELEASE]
    if records.empty:
        raise InputError("the delineation benchmark needs PTB-XL among the study's `corpora`")
    drawn = np.random.default_rng(seed).permutation(len(records) * len(LEADS))[:count]
    places, leads = np.divmod(np.sort(drawn), len(LEADS))
    stored = study.signals().stored
    z_scores = np.empty((len(drawn), STRIP_SAMPLES), np.float16)
    for rows in in_batches(np.arange(len(drawn))):
        leads_mv = stored[records.index[places[rows]]][np.arange(len(rows)), leads[rows]]
        z_scores[rows] = standardise(resample(leads_mv, RATE_HZ, STRIP_RATE_HZ))
    reports = ptbxl.read_reports(study.data_dir / ptbxl.RELEASE)[records["record_id"]]
    weights = TfidfVectorizer(max_features=MAX_TERMS, dtype=np.float32).fit_transform(reports)
    usable = z_scores.any(axis=1)
    counts = records.iloc[places[usable]].groupby("fold")["record_id"].agg(["size", "nunique"])
    return Finding(
        pd.DataFrame({"strips": counts["size"], "records": counts["nunique"]}).reset_index(),
        decision=f"Take {usable.sum():,} unmarked strips from PTB-XL's folds 1-8.",
        rule="Leads are drawn at random, and flat ones dropped. The text side is TF-IDF over the "
        f"reports' {weights.shape[1]} commonest words, not a language model. Only the `text` "
        "pretraining reads it.",
        working_files=pack_arrays(
            {"z_scores": z_scores[usable], "reports": weights.toarray(), "places": places[usable]}
        ),
    )
