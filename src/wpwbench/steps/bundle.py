"""Exporting the frozen vote as a model bundle, with its card."""

import math
from pathlib import Path

import pandas as pd

from wpwbench.config.delineation import ON_LEARNED_MARKS
from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.config.study import LabelRule
from wpwbench.errors import InputError
from wpwbench.learning.bundle import Bundle
from wpwbench.learning.card import ModelCard, TrainingCorpus
from wpwbench.learning.detector import FrozenDetector, read_detectors
from wpwbench.learning.scoring import LoadedDetector
from wpwbench.learning.vote import FrozenVote
from wpwbench.provenance.files import write_bytes
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import read_table

USE = (
    "For research use only. It ranks resting 12-lead ECGs so that a cardiologist can read the most "
    "suspicious first. It is no medical device and makes no diagnosis, and a low level rules "
    "nothing out."
)
CHALLENGE = "PhysioNet Challenge 2021 (Reyna et al., 2021), CC BY 4.0."
# By corpus reader.
CREDITS = {
    "ptbxl": "PTB-XL (Wagner et al., 2020), from PhysioNet, CC BY 4.0.",
    "csn": "Chapman-Shaoxing-Ningbo (Zheng et al., 2020), from PhysioNet, CC BY 4.0.",
    "georgia": CHALLENGE,
    "ningbo": CHALLENGE,
    "shaoxing": CHALLENGE,
}
CORPUS_LIMITS = {
    "ptbxl": "PTB-XL seems to list some people under several patient ids in different folds, which "
    "flatters the figures. The study's `regrouped` analysis measures by how much.",
}


def export(
    study: str,
    readers: dict[str, str],
    label_rule: LabelRule,
    training_rate_hz: int,
    filter: FilterSettings,
    beats: BeatSettings,
    detectors: list[Path],
    vote: Path,
    oof: Path,
    levels: Path,
    metrics: Path,
    bundle: Path,
    card: Path,
    entry: Entry,
) -> None:
    members, frozen_vote = list(map(_member, read_detectors(detectors))), FrozenVote.read(vote)
    names, development = [member.name for member in members], read_table(oof)
    figures = read_table(metrics).query("selection == 'nested' and metric in ('ap', 'auc')")
    # A simulated corpus borrows a real one's reader, but neither its credit nor its flaws.
    real_readers = {} if entry.simulated else readers
    model_card = ModelCard(
        study=study,
        simulated=entry.simulated,
        use=USE,
        label_rule=label_rule,
        training_data=[
            _describe_corpus(name, records, real_readers.get(name))
            for name, records in development.groupby("corpus")
        ],
        figures=figures[figures["detector"].isin([*names, "vote"])].to_dict("records"),
        level_counts=read_table(levels).sort_values("split", kind="stable").to_dict("records"),
        limits=_limits(development, training_rate_hz)
        + [limit for reader, limit in CORPUS_LIMITS.items() if reader in real_readers.values()],
    )
    starts = {name: at for name, at in frozen_vote.level_starts.items() if math.isfinite(at)}
    Bundle(
        card=model_card,
        training_rate_hz=training_rate_hz,
        filter=filter,
        beats=beats,
        level_starts=starts,
        members=members,
        reference={name: frozen_vote.reference[name].tolist() for name in names},
    ).write(bundle)
    write_bytes(card, model_card.text().encode())
    entry.write(
        decision=f"Export the vote of {' and '.join(names)} for `wpwbench score`.",
        rule="Models are the final fits on folds 1-8. The reference and levels are those of "
        "development, and the card's figures are its nested ones. Nothing is refitted.",
        features={member.name: len(member.features) for member in members},
        level_starts=starts,
        results=[bundle, card],
    )


def _member(detector: FrozenDetector) -> LoadedDetector:
    if detector.corpora is not None:
        raise InputError(
            f"vote member {detector.name} reads a table of measurements, which a new ECG is not "
            "in, so this vote cannot be bundled; leave it out of vote.members"
        )
    if detector.representation in ON_LEARNED_MARKS.values():
        raise InputError(
            f"vote member {detector.name} rests on this release's delineator, which a bundle does "
            "not hold; leave it out of vote.members"
        )
    member = LoadedDetector.of(detector)
    if "device" in member.learner_settings:
        # Whoever scores may have no GPU, and shares the cores among records.
        member.learner_settings |= {"device": "cpu", "threads": 1}
    return member


def _describe_corpus(name: str, records: pd.DataFrame, reader: str | None) -> TrainingCorpus:
    positives = records[records["label"] == 1]
    return TrainingCorpus(
        name=name,
        credit=CREDITS.get(reader or "", "The study's own records."),
        records=len(records),
        positives=len(positives),
        positive_patients=positives["patient_id"].nunique(),
    )


def _limits(development: pd.DataFrame, training_rate_hz: int) -> list[str]:
    return [
        f"It has seen nothing sampled faster than {training_rate_hz} Hz, so faster recordings are "
        "limited to that bandwidth before they are scored.",
        f"Levels were set where {development['label'].mean():.2%} of records are positive. With "
        "another prevalence, device or population, their precision differs.",
        "The figures come from the training corpora alone, and none is from the test fold. They "
        "keep the optimism of any setting that was tuned on folds 1-8, as the shipped ones were.",
    ]
