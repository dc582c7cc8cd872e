"""A case's windows and their explanations, from the file and the bundle that were scored."""

from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from wpwbench.ecg.formats.reading import ReadOptions, read_traces
from wpwbench.ecg.recording import Traces, UnreadableRecordError, windows
from wpwbench.errors import InputError
from wpwbench.learning.bundle import read_bundle
from wpwbench.screening.review.cases import Case
from wpwbench.screening.review.explanation import explain
from wpwbench.screening.review.tracing import draw_window
from wpwbench.screening.worklist import OK

# A spreadsheet may have rounded the worklist's percentile to one decimal.
PERCENTILE_TOLERANCE = 0.06

_bundle = lru_cache(maxsize=2)(read_bundle)


def view(case: Case, window: int | None, *, filtered: bool) -> dict[str, Any]:
    """With no `window`, the one that the worklist names. `tracing` is None if it cannot be read."""
    row = case.row
    cause = ": ".join(filter(None, (row.status, row.detail)))
    notes = [] if row.status == OK else [f"Not scored, {cause}"]
    try:
        starts_s, index, chosen = _choose_window(case, window)
        tracing, repairs = draw_window(chosen, filtered=filtered)
    except UnreadableRecordError as error:
        known = error.cause == row.status
        return {"tracing": None, "notes": notes if known else [*notes, f"Cannot be shown: {error}"]}
    return {
        "tracing": tracing | {"window": index, "window_starts_s": starts_s},
        "scored_window": _scored_window(case, starts_s) if row.status == OK else None,
        "notes": notes
        + [
            f"{each.cause.capitalize()}: {each.detail}"
            for each in repairs
            if each.cause != row.status
        ],
    }


def explanation_of(case: Case, window: int | None) -> dict[str, Any]:
    """`absent` says why there is none. One that is not of the listed score is never given."""
    try:
        starts_s, index, chosen = _choose_window(case, window)
        explanation = explain(chosen, _bundle(case.row.model))
        drift = abs(explanation.percentile - (case.row.percentile or 0))
        if index == _scored_window(case, starts_s) and drift > PERCENTILE_TOLERANCE:
            raise InputError(
                f"this now scores {explanation.percentile:.2f}, so the file or the model has "
                "changed. Score it again"
            )
    except (InputError, OSError) as error:
        return {"absent": f"No explanation: {error}."}
    return asdict(explanation)


def _choose_window(case: Case, index: int | None) -> tuple[list[float], int, Traces]:
    found = _windows(case.row.path, case.row.read_options, case.identify())
    starts_s = [start_s for start_s, _ in found]
    index = _scored_window(case, starts_s) if index is None else index
    if index not in range(len(found)):
        raise InputError(f"{case.row.record} has no window {index + 1}")
    return starts_s, index, found[index][1]


def _scored_window(case: Case, starts_s: list[float]) -> int:
    wanted_s = case.row.window_start_s or 0
    return min(range(len(starts_s)), key=lambda index: abs(starts_s[index] - wanted_s))


@lru_cache(maxsize=1)
def _windows(path: Path, options: ReadOptions, _fingerprint: str) -> list[tuple[float, Traces]]:
    return list(windows(read_traces(path, options)))
