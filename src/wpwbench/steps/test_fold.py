"""The one evaluation of the test fold: every model at once, through the seal."""

from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock

from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.config.study import EvaluationSettings
from wpwbench.corpora.faults import count_faults
from wpwbench.corpora.records import read_records
from wpwbench.errors import InputError
from wpwbench.evaluation.comparison import network_columns
from wpwbench.evaluation.routine import evaluate, summarise
from wpwbench.evaluation.seal import Design, Ledger, check_reproduction, recorded_scores
from wpwbench.learning.detector import read_detectors
from wpwbench.learning.scoring import Scorer
from wpwbench.learning.vote import FrozenVote
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import RECORD_COLUMNS, read_table, write_table

LOCK_FILE = "work/ledger.lock"


def open_test_fold(
    study: str,
    design: dict[str, Any],
    ledger_dir: Path,
    contact_reason: str | None,
    labels: Path,
    data_dir: Path,
    detectors: list[Path],
    vote: Path,
    oof: Path,
    validation: Path,
    filter: FilterSettings,
    beats: BeatSettings,
    evaluation: EvaluationSettings,
    threads: int,
    scores: Path,
    faults: Path,
    metrics: Path,
    entry: Entry,
) -> None:
    records, fitted, frozen_vote = (
        read_records([labels]),
        read_detectors(detectors),
        FrozenVote.read(vote),
    )
    if not records["label"].any():
        raise InputError("the test fold has no positives, so it is left shut")
    networks = network_columns({each.name: each.learner for each in fitted}, frozen_vote.reference)
    development = pd.concat([read_table(oof), read_table(validation)])
    candidate = Design(study, design, development, networks)

    with FileLock(LOCK_FILE):
        ledger = Ledger(ledger_dir)
        contact = ledger.admit(candidate, contact_reason)
        scored, found = Scorer(fitted, filter, beats).score(records, data_dir, threads)
        table = records[RECORD_COLUMNS].join(scored).assign(vote=frozen_vote.vote(scored))
        if contact:
            check_reproduction(contact, candidate, table)
            print(f"Reproduced {contact.folder}; no contact was spent.")
        else:
            contact = ledger.record(candidate, contact_reason, table)

    # A reproduction publishes the recorded scores, so it leaves the results as they were.
    table = recorded_scores(contact)
    figures = evaluate(table, "test", "nested", evaluation, thresholds=frozen_vote.thresholds)
    write_table(scores, table)
    write_table(faults, found)
    write_table(metrics, figures, simulated=entry.simulated)
    entry.write(
        decision=f"Score the test fold with every model at once, as contact {contact.folder.name}.",
        rule="A listed study opens the test fold once. The same design again must reproduce the "
        "recorded scores; any other needs a reason and is a further contact.",
        reason=contact.reason,
        earlier_contacts_with_these_records=ledger.earlier_contacts_with(contact),
        counts=count_faults(records, found),
        ap=summarise(figures),
        results=[scores, faults, metrics],
    )
