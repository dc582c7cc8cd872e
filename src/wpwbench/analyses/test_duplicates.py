"""Near-duplicates between the test fold and the rest, once the test fold has been opened."""

import numpy as np
import pandas as pd

from wpwbench.analyses.beat_matching import (
    KINDS_OF_PAIR,
    THRESHOLDS,
    Whitening,
    beat_vectors,
    find_pairs,
    list_closest,
)
from wpwbench.analyses.duplicates import REPORTED_THRESHOLD, VECTORS_FILE
from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study
from wpwbench.config.signal import BeatSettings
from wpwbench.corpora.records import read_records, signal_sources
from wpwbench.ecg.filtering import filter_signals
from wpwbench.ecg.store import UV_PER_MV, in_batches, read_microvolts


def analyse(study: Study, beats: BeatSettings) -> Finding:
    test = read_records([study.folder("labels") / "test.csv"])
    batches_mv = (
        filter_signals(np.stack([read_microvolts(s)[0] for s in sources]) / UV_PER_MV, study.filter)
        for sources in in_batches(np.array(signal_sources(test, study.data_dir)))
    )
    known = np.load(study.folder("analysis-duplicates") / VECTORS_FILE)
    whitened = Whitening.of(known)(np.vstack([known, beat_vectors(batches_mv, beats)]))
    records = pd.concat([study.records, test], ignore_index=True)
    pairs = find_pairs(whitened, records, start=len(known))
    pairs = pairs[pairs["first"] < len(known)]
    table = pd.DataFrame(
        {"pairs_of": kind, "threshold": threshold}
        | {"flagged": ((pairs["kind"] == kind) & (pairs["similarity"] >= threshold)).sum()}
        for kind in reversed(KINDS_OF_PAIR)
        for threshold in THRESHOLDS
    )
    return Finding(
        table,
        decision=f"At {REPORTED_THRESHOLD}, the 12-lead rule flags "
        f"{table['flagged'][THRESHOLDS.index(REPORTED_THRESHOLD)]} pairs of a test positive and "
        "another fold's positive.",
        rule="The rule of the check on folds 1-9, run after the test evaluation. No score changes.",
        details={"pairs": list_closest(pairs, records)},
    )
