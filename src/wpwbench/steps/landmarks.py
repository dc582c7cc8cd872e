"""Finding beats, and a delineator's waves, once for every representation that needs them."""

from pathlib import Path

import numpy as np

from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.delineation.marks import DELINEATED_LEADS, MARKS
from wpwbench.ecg.store import StoredSignals, in_batches
from wpwbench.provenance.arrays import map_array, write_array
from wpwbench.provenance.log import Entry
from wpwbench.representations.landmarks import find_landmarks
from wpwbench.representations.waveform import FilteredSignals

DELINEATORS = {
    "waves": (
        "NeuroKit2",
        "Its default R detector and its wavelet delineator; marks are paired by time.",
    ),
    "learned_waves": (
        "the shipped U-Net",
        "Runs of one class are waves, R is a QRS's highest point, and marks are paired by time.",
    ),
}


def find_in_shard(
    signals: Path,
    filter: FilterSettings,
    kind: str,
    landmarks: Path,
    beats: BeatSettings | None = None,
) -> None:
    filtered = FilteredSignals(StoredSignals([signals]), filter)
    batches = in_batches(np.arange(len(filtered.stored)))
    found = [find_landmarks(kind, filtered[rows], beats or BeatSettings()) for rows in batches]
    write_array(landmarks, np.concatenate(found))


def log_landmarks(kind: str, landmarks: list[Path], entry: Entry) -> None:
    found = np.concatenate([map_array(shard) for shard in landmarks]) >= 0
    if kind == "beats":
        decision = "Anchor all twelve leads on one set of beats."
        rule = "Envelope peaks above mean + 0.5 SD, each moved to the largest value within 50 ms."
        beats = {"all leads": found.sum(axis=1)}
    else:
        delineator, rule = DELINEATORS[kind]
        decision = f"Delineate leads II, V1 and V5 with {delineator}."
        by_lead = found[..., MARKS.index("r_peak")].sum(axis=2).T
        beats = dict(zip(DELINEATED_LEADS, by_lead, strict=True))
    entry.write(
        decision=decision,
        rule=rule,
        counts={
            leads: {
                "records": len(counts),
                "median_beats": float(np.median(counts)),
                "no_beats": int((counts == 0).sum()),
                "one_or_two_beats": int(np.isin(counts, (1, 2)).sum()),
            }
            for leads, counts in beats.items()
        },
        working_files={kind: landmarks},
    )
