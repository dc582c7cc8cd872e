"""Scoring corpora that took no part in development with the frozen vote."""

from pathlib import Path

from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.config.study import LabelRule
from wpwbench.corpora.faults import count_faults, is_unreadable
from wpwbench.corpora.labels import apply_label_rule
from wpwbench.corpora.records import read_records
from wpwbench.learning.detector import read_detectors
from wpwbench.learning.scoring import Scorer
from wpwbench.learning.vote import LOWEST_LEVEL, FrozenVote
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import KEY_COLUMNS, write_table


def score_external(
    catalogues: list[Path],
    label_rule: LabelRule,
    limit_to_rate_hz: int | None,
    data_dir: Path,
    detectors: list[Path],
    vote: Path,
    filter: FilterSettings,
    beats: BeatSettings,
    threads: int,
    scores: Path,
    faults: Path,
    entry: Entry,
) -> None:
    records, frozen_vote = read_records(catalogues), FrozenVote.read(vote)
    scorer = Scorer(read_detectors(detectors), filter, beats, limit_to_rate_hz)
    scored, found = scorer.score(records, data_dir, threads)
    # An unreadable record must not pass for an unsuspicious one.
    unreadable = records.reset_index().merge(found[is_unreadable(found)], on=KEY_COLUMNS)["index"]
    scored.loc[unreadable] = float("nan")
    table = records[[*KEY_COLUMNS, "patient_id"]].assign(
        label=apply_label_rule(records["diagnoses"], label_rule),
        **scored,
        vote=frozen_vote.vote(scored),
    )
    write_table(scores, table)
    write_table(faults, found)
    levels = frozen_vote.levels(table["vote"].to_numpy())
    entry.write(
        decision=f"Score {len(table):,} external records with the frozen vote.",
        rule="Models, reference and levels are those of development; nothing is refitted. "
        "Signals are first limited to the bandwidth that the models were trained on.",
        counts=count_faults(records, found),
        levels={
            name: {
                "records": int((levels == name).sum()),
                "positives": int(table["label"][levels == name].sum()),
            }
            for name in (LOWEST_LEVEL, *frozen_vote.level_starts)
        },
        results=[scores, faults],
    )
