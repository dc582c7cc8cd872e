"""From users' files to each one's most suspicious window, or the cause that it has no score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched, groupby
from pathlib import Path

import numpy as np

from wpwbench.ecg.formats.reading import ReadOptions, read_traces
from wpwbench.ecg.recording import Fault, Recording, Traces, UnreadableRecordError, windows
from wpwbench.ecg.store import UV_PER_MV
from wpwbench.ecg.user_files import is_faster, without_offset
from wpwbench.learning.bundle import Bundle
from wpwbench.learning.scoring import front_end, landmarks_of, score_signals
from wpwbench.screening.quality import beat_fault, signal_fault

WINDOWS_PER_BATCH = 32


@dataclass(frozen=True)
class Outcome:
    """A window has either the members' `scores` or a `fault`. `notes` say how it was repaired."""

    path: Path
    start_s: float = 0
    scores: tuple[float, ...] = ()
    vote: float = np.nan
    fault: Fault | None = None
    notes: tuple[str, ...] = ()


def prepare(window: Traces, bundle: Bundle) -> tuple[Recording, np.ndarray]:
    """A window in canonical form, and its signals as the bundle's members are given them."""
    recording, trained_hz = without_offset(window), bundle.training_rate_hz
    # Training read whole microvolts from its store.
    signals_uv = np.rint(recording.signals_mv * UV_PER_MV)
    limit_hz = trained_hz if is_faster(window, trained_hz) else None
    return recording, front_end(signals_uv[None], bundle.filter, limit_hz)[0]


def screen(paths: Sequence[Path], bundle: Bundle, options: ReadOptions) -> list[Outcome]:
    """One outcome for each of the distinct `paths`, in their order."""
    prepared = (window for path in paths for window in _read_windows(path, bundle, options))
    outcomes = (
        outcome
        for batch in batched(prepared, WINDOWS_PER_BATCH, strict=False)
        for outcome in _score_windows(batch, bundle)
    )
    return [_summarise(list(found)) for _, found in groupby(outcomes, lambda each: each.path)]


def _read_windows(
    path: Path, bundle: Bundle, options: ReadOptions
) -> Iterator[tuple[Outcome, np.ndarray | None]]:
    """Each window, with its filtered signals unless it has a fault."""
    try:
        for start_s, window in windows(read_traces(path, options)):
            # Absurd amplitudes overflow on their way to being refused.
            with np.errstate(all="ignore"):
                recording, filtered_mv = prepare(window, bundle)
                fault = signal_fault(recording, filtered_mv)
            if fault:
                yield Outcome(path, start_s, fault=fault), None
            else:
                notes = tuple(f"{each.cause}: {each.detail}" for each in recording.faults)
                yield Outcome(path, start_s, notes=notes), filtered_mv
    except UnreadableRecordError as error:
        yield Outcome(path, fault=Fault(error.cause, error.detail)), None


def _score_windows(
    batch: Sequence[tuple[Outcome, np.ndarray | None]], bundle: Bundle
) -> list[Outcome]:
    outcomes = [outcome for outcome, _ in batch]
    sound = {place: signals for place, (_, signals) in enumerate(batch) if signals is not None}
    if not sound:
        return outcomes
    filtered_mv = np.stack(list(sound.values()))
    landmarks = landmarks_of(filtered_mv, bundle.beats)
    scores = score_signals(bundle.members, filtered_mv, landmarks)
    votes = bundle.frozen_vote.vote(scores)
    for row, (place, of_members) in enumerate(zip(sound, scores.to_numpy().tolist(), strict=True)):
        if fault := beat_fault(filtered_mv[row], landmarks("beats")[row]):
            outcomes[place] = replace(outcomes[place], fault=fault)
        else:
            outcomes[place] = replace(outcomes[place], scores=tuple(of_members), vote=votes[row])
    return outcomes


def _summarise(outcomes: list[Outcome]) -> Outcome:
    """Pre-excitation comes and goes, so the highest window counts, if most are judged."""
    if len(outcomes) == 1:
        return outcomes[0]
    judged = [outcome for outcome in outcomes if not outcome.fault]
    if 2 * len(judged) > len(outcomes):
        chosen = max(judged, key=lambda outcome: outcome.vote)
    else:
        chosen = next(outcome for outcome in outcomes if outcome.fault)
    return replace(
        chosen, notes=(*chosen.notes, f"{len(judged)} of {len(outcomes)} windows judged")
    )
