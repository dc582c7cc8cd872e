"""The settings of a whole study. `config/README.md` describes each one."""

from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, PositiveInt, StringConstraints, model_validator

from wpwbench.config.analyses import AnalysisSettings
from wpwbench.config.base import Name, Settings, unknown_name
from wpwbench.config.delineation import SIMULATED, DelineationSettings, on_learned_marks
from wpwbench.config.detectors import CoherenceSettings, DetectorSettings
from wpwbench.config.signal import BeatSettings, FilterSettings
from wpwbench.config.simulation import SimulationSettings

# A record is positive if it has one of these diagnosis codes at this likelihood or above.
LabelRule = dict[str, float]
Share = Annotated[float, Field(gt=0, le=1)]

MANIFEST = "manifest"
RESERVED_DETECTOR_NAMES = {"corpus", "record_id", "patient_id", "fold", "label", "vote"}
# These say where things are and what to run. They change no result.
LOCAL_SETTINGS = {"data_dir", "mirrors", "download_workers", "default_target", "contact_reason"}


class CorpusSettings(Settings):
    reader: str = MANIFEST
    rate_hz: Literal[100, 500] = 500
    # Ids between spaces. Left out when unset, so that it is no part of a design or a folder's name.
    record_ids: str | None = Field(default=None, exclude_if=lambda ids: ids is None)

    manifest: str | None = Field(default=None, exclude_if=lambda path: path is None)

    @model_validator(mode="after")
    def _check_manifest(self) -> Self:
        if (self.reader == MANIFEST) != bool(self.manifest):
            raise ValueError("`reader: manifest` and `manifest: FILE.csv` go together")
        return self

    @property
    def pinned_ids(self) -> set[str] | None:
        return None if self.record_ids is None else set(self.record_ids.split())


class LabelSettings(Settings):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    rule: str
    rules: dict[Name, LabelRule]


class FoldSettings(Settings):
    stratify_by: str
    seed: int = Field(ge=0)


class ExpectedData(Settings):
    records: PositiveInt
    positives: PositiveInt
    folds_digest: str


class LevelPrecisions(Settings):
    low: Share
    moderate: Share
    high: Share
    very_high: Share

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if not self.low <= self.moderate <= self.high <= self.very_high:
            raise ValueError("precision targets must not fall from low to very_high")
        return self


class VoteSettings(Settings):
    members: tuple[str, ...] = Field(min_length=1)
    level_precisions: LevelPrecisions


class EvaluationSettings(Settings):
    resamples: PositiveInt
    seed: int = Field(ge=0)


class StudySettings(Settings):
    study: Name
    data_dir: str
    mirrors: tuple[Annotated[str, StringConstraints(pattern=r"^https?://")], ...]
    download_workers: int = Field(ge=1, le=64)
    default_target: Literal["development", "test"]
    contact_reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] | None
    simulation: SimulationSettings | None = None
    corpora: tuple[str, ...] = Field(min_length=1)
    external_corpora: tuple[str, ...]
    corpus_settings: dict[Name, CorpusSettings]
    labels: LabelSettings
    folds: FoldSettings
    expected: ExpectedData | None
    shards: PositiveInt
    filter: FilterSettings
    beats: BeatSettings
    delineator: Literal["neurokit", "learned"]
    coherence: CoherenceSettings
    detectors: tuple[str, ...] = Field(min_length=1)
    detector_settings: dict[Name, DetectorSettings]
    vote: VoteSettings
    evaluation: EvaluationSettings
    analyses: AnalysisSettings
    delineation: DelineationSettings

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        marked = self.delineation.marked_corpora
        candidates = filter(None, self.delineation.candidates.values())
        references: list[tuple[str, tuple[str, ...], Any]] = [
            ("corpus", self.corpora + self.external_corpora + marked, self.corpus_settings),
            *(("marked corpus", tuple(each.sources), (*marked, SIMULATED)) for each in candidates),
            ("detector", self.detectors, self.detector_settings),
            ("detector", self.analyses.controlled_detectors, self.detector_settings),
            ("vote member", self.vote.members, self.detectors),
            ("label rule", (self.labels.rule,), self.labels.rules),
            ("label rule", (self.folds.stratify_by,), self.labels.rules),
        ]
        for kind, names, choices in references:
            for name in names:
                if name not in choices:
                    raise ValueError(unknown_name(kind, name, choices))
                if names.count(name) > 1:
                    raise ValueError(f"{kind} {name!r} is listed twice")
        if reserved := RESERVED_DETECTOR_NAMES.intersection(self.detectors):
            raise ValueError(f"a detector cannot be called {min(reserved)!r}")
        if self.study.casefold() == "ledger":
            raise ValueError("a study cannot be called 'ledger': that folder holds the seal")
        return self

    @model_validator(mode="after")
    def _apply_delineator(self) -> Self:
        """As other representations, so that the two delineators' work and models never mix."""
        if self.delineator == "learned":
            for name, detector in self.detector_settings.items():
                (learned,) = on_learned_marks([detector.representation])
                self.detector_settings[name] = detector.model_copy(
                    update={"representation": learned}
                )
            for name, union in (unions := self.analyses.unions).items():
                unions[name] = union.model_copy(update={"adds": on_learned_marks(union.adds)})
        return self

    @model_validator(mode="after")
    def _match_bandwidths(self) -> Self:
        """Reviewed cases are rich in positives. A wider band than the rest would give them away."""
        rate_hz = min(self.corpus_settings[name].rate_hz for name in self.corpora)
        for name in self.corpora:
            if (corpus := self.corpus_settings[name]).manifest:
                self.corpus_settings[name] = corpus.model_copy(update={"rate_hz": rate_hz})
        return self

    def design(self) -> dict[str, Any]:
        """The settings that bear on this study's test scores, as plain values."""
        unrelated = {"study", "shards", "expected", "external_corpora", "analyses", "delineation"}
        # The delineator shows in the detectors' representations.
        design = self.model_dump(mode="json", exclude=LOCAL_SETTINGS | unrelated | {"delineator"})
        design["corpus_settings"] = {name: design["corpus_settings"][name] for name in self.corpora}
        for corpus in design["corpus_settings"].values():
            # Where a manifest lies is no part of a design; its records show in the scores.
            corpus.pop("manifest", None)
        used_rules = sorted({self.labels.rule, self.folds.stratify_by})
        design["labels"]["rules"] = {name: design["labels"]["rules"][name] for name in used_rules}
        design["detector_settings"] = {
            name: self.detector_settings[name].design() for name in self.detectors
        }
        return design
