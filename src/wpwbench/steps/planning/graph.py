"""Which stages a study has, and which settings each depends on."""

from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import Any

from wpwbench.config.base import unknown_name
from wpwbench.config.detectors import WAVEFORM, DetectorSettings
from wpwbench.config.folds import DEVELOPMENT_FOLDS, FITS
from wpwbench.config.study import StudySettings
from wpwbench.errors import InputError
from wpwbench.provenance.code import SourceTree
from wpwbench.provenance.files import digest_files
from wpwbench.steps.planning.stage import Stage

READERS = "wpwbench.corpora.readers"
REPRESENTATIONS = "wpwbench.representations"
LEARNERS = "wpwbench.learning.learners"
LANDMARK_FINDERS = {
    "beats": "wpwbench.ecg.beats",
    "waves": "wpwbench.delineation.neurokit",
    "learned_waves": "wpwbench.delineation.learned",
}


class StudyGraph:
    def __init__(self, settings: StudySettings, source: SourceTree) -> None:
        self.settings, self._source = settings, source
        simulation = settings.simulation
        self._simulation = (
            [Stage("simulation", "", {"simulation": simulation})] if simulation else []
        )
        data_dir = f"{self._simulation[0].folder}/data" if simulation else settings.data_dir
        self.location = {"data_dir": data_dir}
        self._shards = tuple(f"{shard:03}" for shard in range(settings.shards))
        self.filter = Stage(
            "filter", "", {"filter": settings.filter}, {"simulated": bool(simulation)}
        )

    @property
    def ledger_dir(self) -> str:
        # A simulated study's ledger lies among the demo's ignored outputs.
        return "decision_log/demo/ledger" if self._simulation else "decision_log/ledger"

    def corpus_name(self, corpus: str) -> str:
        is_simulated = self._simulation and not self.settings.corpus_settings[corpus].manifest
        return f"simulated_{corpus}" if is_simulated else corpus

    def catalogue(self, corpus: str) -> Stage:
        settings = self.settings.corpus_settings[corpus]
        readers = self._source.modules_defining("RELEASE", READERS)
        if settings.reader not in readers:
            raise InputError(unknown_name("corpus reader", settings.reader, readers))
        context: dict[str, Any] = dict(self.location)
        if settings.manifest:
            manifest = Path(settings.manifest)
            if not manifest.is_file():
                raise InputError(f"{manifest}, the manifest of corpus {corpus}, is no file")
            # Its content names the work, so a new export is never taken for the old one. Its
            # folder stays out of the log.
            context |= {"manifest_digest": digest_files([manifest]), "corpus_settings": settings}
            settings = settings.model_copy(update={"manifest": manifest.name})
        return Stage(
            "catalogue",
            corpus,
            {"corpus": self.corpus_name(corpus), "corpus_settings": settings},
            context,
            {"simulation": self._simulation},
            plugins=(f"{READERS}.{settings.reader}",),
        )

    @cached_property
    def folds(self) -> Stage:
        folds, rules = self.settings.folds, self.settings.labels.rules
        return Stage(
            "folds",
            "",
            {"stratify_by": rules[folds.stratify_by], "seed": folds.seed},
            {"expected": self.settings.expected},
            {"catalogue": self._catalogues(self.settings.corpora)},
        )

    @cached_property
    def labels(self) -> Stage:
        return Stage(
            "labels", "", {"labels": self.settings.labels}, upstream={"folds": [self.folds]}
        )

    def download(self, part: str) -> Stage:
        """`part` is `development` or `test`, which are folds; or `external` or `marked`."""
        corpora = {
            "external": self.settings.external_corpora,
            "marked": self.settings.delineation.marked_corpora,
        }
        sources = self._catalogues(corpora[part]) if part in corpora else [self.folds]
        return Stage("download", part, {"part": part}, self.location, {"records": sources})

    @cached_property
    def ingest(self) -> Stage:
        upstream = {"folds": [self.folds], "download": [self.download("development")]}
        context = self.location | {"shards": self.settings.shards}
        return Stage("ingest", "", {}, context, upstream, self._shards)

    def landmarks(self, kind: str) -> Stage:
        return Stage(
            "landmarks",
            kind,
            {"kind": kind} | ({"beats": self.settings.beats} if kind == "beats" else {}),
            {"filter": self.settings.filter},
            {"ingest": [self.ingest], "filter": [self.filter]},
            self._shards,
            (LANDMARK_FINDERS[kind],),
        )

    def features(self, representation: str) -> Stage:
        module = f"{REPRESENTATIONS}.{representation}"
        constants = self._source.constants(module)
        parameters = {"representation": representation}
        if "TABLE" in constants:
            corpora = [
                self.corpus_name(name)
                for name in self.settings.corpora
                if self.settings.corpus_settings[name].reader == constants["CORPUS_READER"]
            ]
            table = f"{self.location['data_dir']}/{constants['RELEASE']}/{constants['TABLE']}"
            context = self.location | {"table": table, "corpora": corpora}
            upstream = {"folds": [self.folds]}
            return Stage(
                "features", representation, parameters, context, upstream, ("table",), (module,)
            )
        if "LANDMARKS" not in constants:
            known = [
                name
                for constant in ("LANDMARKS", "TABLE")
                for name in self._source.modules_defining(constant, REPRESENTATIONS)
            ]
            raise InputError(unknown_name("representation", representation, [*known, WAVEFORM]))
        kind = constants["LANDMARKS"]
        upstream = {
            "ingest": [self.ingest],
            "filter": [self.filter],
            "landmarks": [self.landmarks(kind)] if kind else [],
        }
        front_end = {"filter": self.settings.filter}
        return Stage(
            "features", representation, parameters, front_end, upstream, self._shards, (module,)
        )

    def gate(self, detector: str) -> Stage:
        settings = self._detector(detector)
        return Stage(
            "gate",
            detector,
            {"detector": detector, "gate": settings.gate, "coherence": self.settings.coherence},
            upstream={
                "labels": [self.labels],
                "features": [self.features(settings.representation)],
            },
        )

    def train(self, detector: str) -> Stage:
        settings = self._detector(detector)
        parameters = {
            "detector": detector,
            "representation": settings.representation,
            "learner": settings.learner,
            "learner_settings": settings.learner_settings,
            "seeds": settings.seeds,
        }
        if settings.representation == WAVEFORM:
            context = {"filter": self.settings.filter}
            upstream = {"labels": [self.labels], "ingest": [self.ingest], "filter": [self.filter]}
        else:
            parameters["max_features"], context = settings.max_features, {}
            upstream = self.gate(detector).upstream | {"gate": [self.gate(detector)]}
        fits = tuple(f"{fit}-{seed}" for fit in FITS for seed in settings.seeds)
        plugins = (f"{LEARNERS}.{settings.learner}",)
        return Stage("train", detector, parameters, context, upstream, fits, plugins)

    @cached_property
    def vote(self) -> Stage:
        upstream = {"labels": [self.labels], "train": self._trained(self.settings.detectors)}
        return Stage("vote", "", {"vote": self.settings.vote}, upstream=upstream)

    @cached_property
    def evaluation(self) -> Stage:
        upstream = {"vote": [self.vote], "train": self.vote.upstream["train"]}
        return Stage("evaluation", "", {"evaluation": self.settings.evaluation}, upstream=upstream)

    @cached_property
    def test(self) -> Stage:
        context = {
            "study": self.settings.study,
            "design": self.settings.design(),
            "ledger_dir": self.ledger_dir,
        }
        upstream = {"labels": [self.labels], "evaluation": [self.evaluation]}
        parameters = {"evaluation": self.settings.evaluation}
        return self._scoring("test", self.settings.detectors, parameters, context, upstream)

    @cached_property
    def external(self) -> Stage:
        labels = self.settings.labels
        trained_hz, external_hz = (
            max(self.settings.corpus_settings[name].rate_hz for name in names)
            for names in (self.settings.corpora, self.settings.external_corpora)
        )
        parameters = {
            "label_rule": labels.rules[labels.rule],
            "limit_to_rate_hz": trained_hz if trained_hz < external_hz else None,
        }
        upstream = {"catalogue": self._catalogues(self.settings.external_corpora)}
        return self._scoring("external", self.settings.vote.members, parameters, {}, upstream)

    def sweep(self, detector: str) -> Stage:
        settings, gate = self._detector(detector), self.gate(detector)
        assert settings.sweep is not None
        held_out = [str(fold) for fold in DEVELOPMENT_FOLDS]
        if settings.sweep.nested:
            held_out += ["+".join(pair) for pair in combinations(held_out, 2)]
        parameters = gate.parameters | {
            "sweep": settings.sweep,
            "trees": settings.trees,
            "seed": settings.seeds[0],
        }
        upstream = gate.upstream | {"gate": [gate]}
        return Stage("sweep", detector, parameters, {}, upstream, tuple(held_out))

    def _scoring(
        self, part: str, detectors: tuple[str, ...], parameters: dict, context: dict, upstream: dict
    ) -> Stage:
        """A stage that takes records from their files to scores."""
        trained = self._trained(detectors)
        front_end = {"filter": self.settings.filter, "beats": self.settings.beats}
        upstream = upstream | {
            "download": [self.download(part)],
            "train": trained,
            "vote": [self.vote],
        }
        lineage = [stage for detector in trained for stage in detector.lineage]
        plugins = tuple(plugin for stage in lineage for plugin in stage.plugins)
        return Stage(
            part, "", parameters, self.location | front_end | context, upstream, (), plugins
        )

    def _detector(self, name: str) -> DetectorSettings:
        return self.settings.detector_settings[name]

    def _trained(self, detectors: tuple[str, ...]) -> list[Stage]:
        return [self.train(name) for name in detectors]

    def _catalogues(self, corpora: tuple[str, ...]) -> list[Stage]:
        return [self.catalogue(name) for name in sorted(corpora)]
