"""Writing the frozen score tables, with the vote, its threshold and its levels."""

from pathlib import Path

import numpy as np
import pandas as pd

from wpwbench.config.folds import DEVELOPMENT_FOLDS
from wpwbench.config.study import VoteSettings
from wpwbench.corpora.records import read_records
from wpwbench.errors import InputError
from wpwbench.learning.detector import SELECTIONS, FrozenDetector
from wpwbench.learning.vote import FrozenVote, level_starts, make_reference, percentile_vote
from wpwbench.metrics.thresholds import best_f1_threshold, confusion
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import RECORD_COLUMNS, detector_columns, read_table, write_table


def combine(
    labels: Path,
    detectors: list[Path],
    held_out: list[Path],
    vote: VoteSettings,
    frozen: Path,
    oof: Path,
    oof_pooled: Path,
    validation: Path,
    levels: Path,
    entry: Entry,
) -> None:
    records = read_records([labels])[RECORD_COLUMNS]
    trained = [FrozenDetector.read(path) for path in detectors]
    scores = {
        each.name: read_table(path)
        for each, path in zip(trained, held_out, strict=True)
        if each.models
    }
    if absent := [name for name in vote.members if name not in scores]:
        raise InputError(f"vote member {absent[0]} was not run, as its features are absent")
    in_development = records["fold"].isin(DEVELOPMENT_FOLDS)
    tables, references = {}, {}
    for selection in SELECTIONS:
        table = records.assign(**{name: each[selection] for name, each in scores.items()})
        references[selection] = make_reference(table[in_development], vote.members)
        tables[selection] = table.assign(vote=percentile_vote(references[selection], table))
    nested, fold_nine = tables["nested"][in_development], tables["nested"][~in_development]
    write_table(oof, nested)
    write_table(oof_pooled, tables["pooled"][in_development])
    write_table(validation, fold_nine)

    precisions = vote.level_precisions.model_dump()
    starts = level_starts(nested, precisions)
    thresholds = {name: _threshold(nested, name) for name in detector_columns(nested)}
    FrozenVote(references["nested"], starts, thresholds).write(frozen)
    write_table(levels, _level_table(nested, fold_nine, precisions), simulated=entry.simulated)
    entry.write(
        decision=f"Vote with {' and '.join(vote.members)}; flag at {thresholds['vote']} or above.",
        rule="The vote is the mean of the members' percentiles among their nested out-of-fold "
        "scores. Thresholds maximise F1 on those scores. A level starts at the lowest vote that "
        "meets its precision there, and is reported on records that did not set it.",
        level_starts={name: "never reached" if np.isinf(at) else at for name, at in starts.items()},
        thresholds=thresholds,
        not_run=[each.name for each in trained if not each.models],
        results=[oof, oof_pooled, validation, levels],
        working_files={"reference": [frozen]},
    )


def _threshold(oof: pd.DataFrame, name: str) -> float:
    scored = oof.dropna(subset=name)
    return best_f1_threshold(scored["label"].to_numpy(), scored[name].to_numpy())


def _level_table(
    oof: pd.DataFrame, validation: pd.DataFrame, precisions: dict[str, float]
) -> pd.DataFrame:
    """Counts at each level or above. Each fold is judged by levels that the other folds set."""
    starts = level_starts(oof, precisions)
    from_others = {
        fold: level_starts(oof[oof["fold"] != fold], precisions) for fold in DEVELOPMENT_FOLDS
    }
    rows = []
    for level, target in precisions.items():
        crossed = oof["fold"].map({fold: each[level] for fold, each in from_others.items()})
        for split, table, start in (
            ("oof", oof, crossed),
            ("validation", validation, starts[level]),
        ):
            counts = confusion(table["label"].to_numpy(), (table["vote"] >= start).to_numpy())
            described = {"level": level, "target_precision": target, "vote_from": starts[level]}
            rows.append(described | {"split": split} | counts)
    return pd.DataFrame(rows)
