"""The stage of each analysis: what it reads, the settings that it takes, and its parts."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product
from typing import Any

from wpwbench.config.base import unknown_name
from wpwbench.config.delineation import M1_REPRESENTATIONS
from wpwbench.config.detectors import WAVEFORM, NetworkSettings
from wpwbench.config.folds import DEVELOPMENT_FOLDS
from wpwbench.errors import InputError
from wpwbench.steps.planning.graph import StudyGraph
from wpwbench.steps.planning.needs import Needs
from wpwbench.steps.planning.stage import Stage

# In the order of the report. Each is a module of `analyses/`, a method below, a rule and a target.
ANALYSES = (
    "cohort",
    "funnel",
    "feature_count",
    "curves",
    "optimism",
    "unions",
    "fusion",
    "masked_encoder",
    "pretraining",
    "attempts",
    "learning_curve",
    "network_curve",
    "filter_ablation",
    "learner_controls",
    "coherence",
    "inclusive_label",
    "batch_effect",
    "confounding",
    "subgroups",
    "transfer",
    "duplicates",
    "regrouped",
    "test_duplicates",
    "permutation",
    "clinical_rule",
    "errors",
    "qrs_width",
    "false_alarms",
    "misses",
    "external_check",
    "workload",
    "shap",
    "grad_cam",
)
PRETRAINING_ARMS = ("scratch", "fine_tuned", "frozen_encoder")
PERMUTATIONS_PER_PART = 25


class AbsentError(Exception):
    """The study lacks what an analysis reads."""


class AnalysisGraph:
    def __init__(self, graph: StudyGraph, *, opens_test_fold: bool) -> None:
        self._graph, self._study, self._settings = graph, graph.settings, graph.settings.analyses
        self._opens_test_fold = opens_test_fold
        self.stage: Callable[[str], Stage] = cache(self._stage)
        if unknown := set(self._settings.skip) - set(ANALYSES):
            raise InputError("analyses.skip: " + unknown_name("analysis", min(unknown), ANALYSES))

    def report(self, appended: list[Stage]) -> Stage:
        """It shows the whole log, and so reads every entry."""
        verdict, context = self.stage("verdict"), {"study": self._study.study}
        figures = Stage("figures", "", {}, context, {"reads": [*verdict.parents, *appended]})
        reads = {stage.log_name: stage for end in (verdict, figures) for stage in end.lineage}
        return Stage(
            "report",
            "",
            {"plates": self._settings.plates},
            context | self._graph.location | {"evaluation": self._study.evaluation},
            {"reads": [reads[name] for name in sorted(reads)]},
        )

    def _stage(self, name: str) -> Stage:
        try:
            if name in self._settings.skip:
                raise AbsentError("it is listed in analyses.skip")
            needs = getattr(self, name)()
        except AbsentError as reason:
            needs = Needs(not_run=str(reason))
        return needs.stage(name, self._graph, "wpwbench.analyses", self._study.shards)

    def cohort(self) -> Needs:
        return Needs(self._graph.labels)

    def funnel(self) -> Needs:
        return Needs(*map(self._graph.gate, self._on_signals(self._study.detectors)))

    def feature_count(self) -> Needs:
        detectors = self._on_signals(self._study.detectors)
        counts = self._settings.feature_counts
        return Needs(*self._refit(detectors), parts=detectors, feature_counts=counts)

    def curves(self) -> Needs:
        return Needs(*self._scores)

    optimism = subgroups = workload = curves

    def unions(self) -> Needs:
        detectors, unions = self._on_signals(self._study.detectors), self._settings.unions
        added = [self._graph.features(name) for union in unions.values() for name in union.adds]
        parts = product(unions, ("pooled", "nested"))
        return Needs(*self._refit(detectors), *added, parts=parts, unions=unions)

    fusion = curves

    def masked_encoder(self) -> Needs:
        epochs = self._settings.pretraining.epochs
        return Needs(*self._signals, network=self._network_settings, epochs=epochs)

    def pretraining(self) -> Needs:
        return Needs(
            *self._signals,
            self._concluded("masked_encoder"),
            parts=product(PRETRAINING_ARMS, self._settings.pretraining.seeds),
            network=self._network_settings,
        )

    def attempts(self) -> Needs:
        return Needs(*self._scores, self.stage("unions"), self.stage("pretraining"))

    def learning_curve(self) -> Needs:
        return self._members_refitted(
            parts=product(self._members, range(self._settings.curve_seeds)),
            percents=(*self._settings.curve_percents, 100),
            training_negatives=self._settings.training_negatives,
        )

    def network_curve(self) -> Needs:
        splits, folds = self._settings.network_curve_splits, list(map(str, DEVELOPMENT_FOLDS))
        fits = ["+".join(folds[start::splits]) for start in range(splits)]
        return Needs(
            *self._signals,
            parts=product((*self._settings.network_curve_percents, 100), fits),
            name=self._network,
            network=self._network_settings,
        )

    def filter_ablation(self) -> Needs:
        filters = {name: each for name, each in self._settings.filters.items() if each}
        if not filters:
            raise AbsentError("analyses.filters holds no variant")
        return self._members_refitted(
            *self._signals,
            parts=product(self._members, filters),
            filters=filters,
            beats=self._study.beats,
        )

    def learner_controls(self) -> Needs:
        listed = [d for d in self._study.detectors if d in self._settings.controlled_detectors]
        detectors = self._on_signals(listed)
        return Needs(
            *self._refit(detectors),
            self._graph.vote,
            parts=product(detectors, ("forest", "logistic")),
            forest_trees=self._settings.forest_trees,
        )

    def coherence(self) -> Needs:
        return self._members_refitted(parts=self._members, groups=self._settings.groups)

    def inclusive_label(self) -> Needs:
        labels = self._study.labels
        if "inclusive" not in labels.rules or labels.rule == "inclusive":
            raise AbsentError("the study has no inclusive label apart from its own")
        return self._members_refitted(parts=self._members, label_rule=labels.rules["inclusive"])

    def batch_effect(self) -> Needs:
        return Needs(*self._signals, groups=self._settings.groups)

    def confounding(self) -> Needs:
        return Needs(*self._scores, groups=self._settings.groups)

    def transfer(self) -> Needs:
        detectors = self._on_signals(self._study.detectors)
        return Needs(
            *self._refit(detectors), self._graph.vote, parts=detectors, groups=self._settings.groups
        )

    def duplicates(self) -> Needs:
        return Needs(*self._signals, beats=self._study.beats)

    def regrouped(self) -> Needs:
        return self._members_refitted(self._concluded("duplicates"), parts=self._members)

    def test_duplicates(self) -> Needs:
        if not self._opens_test_fold:
            raise AbsentError("the test fold has not been opened")
        stages = (*self._signals, self._concluded("duplicates"), *self._test)
        return Needs(*stages, beats=self._study.beats)

    def permutation(self) -> Needs:
        shuffles = self._settings.shuffles
        return self._members_refitted(
            parts=product(self._members, range(0, shuffles + 1, PERMUTATIONS_PER_PART)),
            shuffles=shuffles,
            per_part=PERMUTATIONS_PER_PART,
            training_negatives=self._settings.training_negatives,
        )

    def clinical_rule(self) -> Needs:
        if not (intervals := self._features_in_use(*M1_REPRESENTATIONS)):
            raise AbsentError("the study has no M1, whose intervals it takes")
        return Needs(self._graph.labels, *intervals)

    def errors(self) -> Needs:
        measured = self._features_in_use(*M1_REPRESENTATIONS, "m6")
        return Needs(*self._scores, *self._signals, *measured)

    def qrs_width(self) -> Needs:
        return Needs(self._concluded("errors"))

    def false_alarms(self) -> Needs:
        return Needs(*self._scores, label_rule=self._study.labels.rules.get("inclusive", {}))

    def misses(self) -> Needs:
        return Needs(*self._scores, self._concluded("errors"), groups=self._settings.groups)

    def external_check(self) -> Needs:
        if not self._study.external_corpora:
            raise AbsentError("the study has no external corpus")
        external = self._graph.external
        return Needs(self._graph.vote, external, *external.upstream["catalogue"])

    def shap(self) -> Needs:
        return Needs(*self._refit(self._on_signals(self._study.detectors)))

    def grad_cam(self) -> Needs:
        return Needs(*self._signals, self._graph.train(self._network), beats=self._study.beats)

    def verdict(self) -> Needs:
        graph = self._graph
        stages = (graph.folds, *graph.folds.parents, graph.evaluation, *self._test)
        return Needs(*stages, *map(self.stage, ANALYSES))

    @property
    def _scores(self) -> list[Stage]:
        return [self._graph.labels, self._graph.vote]

    @property
    def _signals(self) -> list[Stage]:
        return [self._graph.labels, self._graph.ingest, self._graph.filter]

    @property
    def _test(self) -> list[Stage]:
        return [self._graph.test] if self._opens_test_fold else []

    @property
    def _members(self) -> list[str]:
        return self._on_signals(self._study.vote.members)

    @property
    def _network(self) -> str:
        for name in self._study.detectors:
            if self._study.detector_settings[name].representation == WAVEFORM:
                return name
        raise AbsentError("the study has no network")

    @property
    def _network_settings(self) -> NetworkSettings:
        settings = self._study.detector_settings[self._network].network
        negatives = min(settings.negatives, self._settings.training_negatives)
        return settings.model_copy(update={"negatives": negatives})

    def _on_signals(self, detectors: Iterable[str]) -> list[str]:
        """Those that select among features of the signal."""
        trained = {name: self._graph.train(name).upstream for name in detectors}
        found = [
            name
            for name, upstream in trained.items()
            if "features" in upstream and "ingest" in upstream["features"][0].upstream
        ]
        if not found:
            raise AbsentError("none of its detectors selects features of the signal")
        return found

    def _refit(self, detectors: Iterable[str]) -> list[Stage]:
        trained = map(self._graph.train, detectors)
        return [stage for detector in trained for stage in (*detector.parents, detector)]

    def _members_refitted(self, *stages: Stage, **needs: Any) -> Needs:
        return Needs(*self._refit(self._members), self._graph.vote, *stages, **needs)

    def _features_in_use(self, *representations: str) -> list[Stage]:
        used = {self._study.detector_settings[d].representation for d in self._study.detectors}
        return [self._graph.features(name) for name in representations if name in used]

    def _concluded(self, name: str) -> Stage:
        stage = self.stage(name)
        if "not_run" in stage.parameters:
            raise AbsentError(f"it rests on {name}, and {stage.parameters['not_run']}")
        return stage
