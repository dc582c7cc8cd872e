"""A model bundle: all that scoring a new ECG takes from a study, as one gzipped JSON file."""

import gzip
import zlib
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import BaseModel, Field, FiniteFloat, PositiveInt, ValidationError, model_validator

from wpwbench.config.base import describe_problems
from wpwbench.config.detectors import WAVEFORM
from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.ecg.canonical import LEADS, RATE_HZ, SAMPLES
from wpwbench.errors import InputError
from wpwbench.learning.card import ModelCard
from wpwbench.learning.scoring import LoadedDetector
from wpwbench.learning.vote import FrozenVote
from wpwbench.provenance.files import write_bytes
from wpwbench.representations.extraction import signal_representation

FORMAT_VERSION = 1
SHIPPED_BUNDLE = Path(__file__).with_name("ptbxl100.json.gz")
MAX_UNPACKED_MB = 128


class _Header(BaseModel):
    format: PositiveInt


class Bundle(BaseModel):
    """`reference` holds each member's ascending scores. A level never reached has no start."""

    format: int = FORMAT_VERSION
    card: ModelCard
    training_rate_hz: int = Field(gt=0, le=RATE_HZ)
    filter: FilterSettings
    beats: BeatSettings
    level_starts: dict[str, FiniteFloat]
    members: list[LoadedDetector] = Field(min_length=1)
    reference: dict[str, list[FiniteFloat]]

    @model_validator(mode="after")
    def _check_reference(self) -> Self:
        if list(self.reference) != [member.name for member in self.members]:
            raise ValueError("the reference is not that of the members")
        if not all(scores and scores == sorted(scores) for scores in self.reference.values()):
            raise ValueError("a reference is empty or not ascending")
        return self

    @model_validator(mode="after")
    def _check_members(self) -> Self:
        for member in self.members:
            _check_member(member)
        return self

    @cached_property
    def frozen_vote(self) -> FrozenVote:
        reference = {name: np.array(scores) for name, scores in self.reference.items()}
        return FrozenVote(reference, self.level_starts, thresholds={})

    def write(self, path: Path) -> None:
        write_bytes(path, gzip.compress(self.model_dump_json().encode(), mtime=0))


def _check_member(member: LoadedDetector) -> None:
    """Have it score one blank record, so that no fault of its own shows up mid-batch."""
    shape: tuple[int, ...] = (len(LEADS), SAMPLES)
    if member.representation != WAVEFORM:
        known = signal_representation(member.representation).FEATURE_NAMES
        if unknown := set(member.features).difference(known):
            raise ValueError(f"{member.name} needs an unknown feature, {min(unknown)!r}")
        shape = (len(member.features),)
    try:
        member.predict(np.zeros((1, *shape)))
    except Exception as error:  # Each learner's library has errors of its own.
        raise ValueError(f"the model of {member.name} cannot be run: {error}") from error


def read_bundle(path: Path | None = None) -> Bundle:
    """The bundle at `path`, or the shipped one. gzip's checksum is what finds damage."""
    path = path or SHIPPED_BUNDLE
    try:
        with gzip.open(path) as file:
            content = file.read(MAX_UNPACKED_MB * 10**6 + 1)
        if len(content) > MAX_UNPACKED_MB * 10**6:
            raise InputError(f"{path}: unpacks to more than a bundle's {MAX_UNPACKED_MB} MB")
        if (found := _Header.model_validate_json(content).format) > FORMAT_VERSION:
            raise InputError(
                f"{path}: is a bundle of format {found}, and this release of wpwbench reads up to "
                f"format {FORMAT_VERSION}"
            )
        return Bundle.model_validate_json(content)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: damaged, or not a model bundle: {error}") from error
    except ValidationError as error:
        problem, *_ = describe_problems(error, "bundle")
        raise InputError(f"{path}: damaged, or not a model bundle: {problem}") from error
