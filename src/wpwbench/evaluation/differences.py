"""The text that `wpwbench diff` shows a reviewer."""

import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from wpwbench.config.changes import describe_changes
from wpwbench.errors import InputError
from wpwbench.evaluation.comparison import Comparison, compare_scores
from wpwbench.evaluation.snapshots import Snapshot, find_snapshots, read_scores

RECORDS_SHOWN = 3
CHANGES_SHOWN = 6
MAIN_SCORES = "oof_scores.csv"


def print_differences(first: str, second: str) -> bool:
    """Print how the second differs from the first. True if they agree within tolerance."""
    with tempfile.TemporaryDirectory() as scratch:
        before = find_snapshots(first, Path(scratch, "first"))
        after = find_snapshots(second, Path(scratch, "second"))
        if len(before) == len(after) == 1:
            before = dict(zip(after, before.values(), strict=True))
        shared = [study for study in before if study in after]
        if not shared:
            raise InputError(f"{first} and {second} share no study: name one folder of each")
        # One study against many asks about that study alone.
        lost = [study for study in before if study not in after] if len(after) > 1 else []
        for study in lost:
            print(f"{study}: only in the first")
        outcomes = [_print_study(study, before[study], after[study]) for study in shared]
    agree = all(outcomes) and not lost
    print("They agree within tolerance." if agree else "They differ past tolerance.")
    return agree


def _print_study(study: str, before: Snapshot, after: Snapshot) -> bool:
    agree = True
    for name, (old, new) in _pair_files(before, after).items():
        if old and new:
            networks = before.networks | after.networks
            comparison = compare_scores(read_scores(old), read_scores(new), networks)
            print(f"{Path(study, name)}:", *_describe_scores(comparison), sep="\n  ")
            agree &= not comparison.problems
        else:
            print(f"{Path(study, name)}: only in the {'first' if old else 'second'}")
            agree = False
    if before.entries and after.entries:
        print(f"{study}, decision log:", *_describe_logs(before, after), sep="\n  ")
    return agree


def _pair_files(before: Snapshot, after: Snapshot) -> dict[str, list[Path | None]]:
    """By name. A single file meets the other side's only file, its namesake, or its OOF scores."""
    sides = (before, after)
    single = [name for side in sides if side.is_single_file for name in side.score_files]
    if not single:
        names = before.score_files | after.score_files
        return {name: [side.score_files.get(name) for side in sides] for name in names}
    return {
        single[-1]: [
            next(iter(side.score_files.values()))
            if side.is_single_file
            else side.score_files.get(single[0], side.score_files.get(MAIN_SCORES))
            for side in sides
        ]
    }


def _describe_scores(comparison: Comparison) -> Iterator[str]:
    yield from comparison.mismatches
    changed = [change for change in comparison.detectors if len(change.moved)]
    if not changed:
        yield "no shared score moved" if comparison.mismatches else "identical"
    for change in changed:
        yield (
            f"{change.name}: {len(change.moved):,} record(s) moved; rank correlation "
            f"{change.rank_correlation:.5f}; AP {change.ap_before:.4f} -> {change.ap_after:.4f} "
            f"({change.ap_after - change.ap_before:+.4f}); "
            + ("within tolerance" if change.agrees else f"PAST TOLERANCE ({change.tolerance})")
        )
        for key, old, new in change.moved.head(RECORDS_SHOWN).itertuples():
            yield f"  {' '.join(key)}: {old:.7g} -> {new:.7g}"


def _describe_logs(before: Snapshot, after: Snapshot) -> Iterator[str]:
    for name in sorted(before.entries | after.entries):
        old, new = before.entries.get(name), after.entries.get(name)
        if old == new:
            continue
        if old is None or new is None:
            yield f"the first entry that differs is {name}: only in the " + (
                "first" if old else "second"
            )
        else:
            yield f"the first entry that differs is {name}"
            yield from (f"  {line}" for line in islice(describe_changes(old, new), CHANGES_SHOWN))
        return
    yield "identical"
