"""The stages of the delineation benchmark."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product

from wpwbench.config.delineation import ON_LEARNED_MARKS, SIMULATED, on_learned_marks
from wpwbench.steps.planning.analyses import AnalysisGraph
from wpwbench.steps.planning.graph import StudyGraph
from wpwbench.steps.planning.needs import Needs
from wpwbench.steps.planning.stage import Stage

# Each is a module of `analyses/delineation/`, a method below, a rule and a target.
DELINEATION = (
    "marked_strips",
    "unlabelled_strips",
    "wave_pretraining",
    "wave_grid",
    "wave_peers",
    "delineator",
    "wave_metrics",
    "learned_intervals",
    "wpw_marks",
)


class DelineationGraph:
    def __init__(self, graph: StudyGraph, analyses: AnalysisGraph) -> None:
        self._graph, self._analyses, self._settings = graph, analyses, graph.settings.delineation
        self._seed = self._settings.seeds[0]
        self.stage: Callable[[str], Stage] = cache(self._stage)

    @property
    def stages(self) -> list[Stage]:
        return list(map(self.stage, DELINEATION))

    def _stage(self, name: str) -> Stage:
        return getattr(self, name)().stage(name, self._graph, "wpwbench.analyses.delineation")

    def marked_strips(self) -> Needs:
        download = self._graph.download("marked")
        return Needs(*download.parents, download, seed=self._graph.settings.folds.seed)

    def unlabelled_strips(self) -> Needs:
        graph, count = self._graph, self._settings.unlabelled_strips
        return Needs(graph.labels, graph.ingest, graph.filter, count=count, seed=self._seed)

    def wave_pretraining(self) -> Needs:
        settings = self._settings
        if not (kinds := [kind for kind in settings.pretrainings if kind != "none"]):
            return Needs(not_run="delineation.pretrainings lists none")
        return Needs(
            self.stage("unlabelled_strips"),
            parts=kinds,
            vit=settings.vit,
            schedule=settings.pretraining_schedule,
            network=settings.compute,
            seed=self._seed,
        )

    def wave_grid(self) -> Needs:
        settings = self._settings
        sources = map(self._graph.corpus_name, settings.marked_corpora)
        return Needs(
            *self._strips(settings.fine_tunings),
            self.stage("wave_pretraining"),
            parts=product(sources, settings.pretrainings, settings.fine_tunings, settings.seeds),
            vit=settings.vit,
            schedule=settings.grid_schedule,
            network=settings.compute,
        )

    def wave_peers(self) -> Needs:
        return Needs(self.stage("marked_strips"), parts=self._settings.peers)

    def delineator(self) -> Needs:
        candidates = {
            name: each.model_copy(update={"sources": self._as_named(each.sources)})
            for name, each in self._settings.candidates.items()
            if each
        }
        return Needs(
            *self._strips(each.fine_tuning for each in candidates.values()),
            parts=candidates,
            candidates=candidates,
            schedule=self._settings.candidate_schedule,
            network=self._settings.compute,
            seed=self._seed,
        )

    def wave_metrics(self) -> Needs:
        return Needs(*map(self.stage, ("delineator", "wave_grid", "wave_peers")))

    def learned_intervals(self) -> Needs:
        graph, study, unions = self._graph, self._graph.settings, self._analyses.stage("unions")
        m1 = [d for d in study.detectors if study.detector_settings[d].representation == "m1"]
        if not m1 or "not_run" in unions.parameters:
            return Needs(
                not_run="it needs M1 on NeuroKit2's marks, and the unions, to compare with"
            )
        changed = {
            name: union
            for name, union in study.analyses.unions.items()
            if on_learned_marks(union.adds) != union.adds
        }
        return Needs(
            *unions.parents,
            unions,
            graph.vote,
            *map(graph.features, ON_LEARNED_MARKS.values()),
            parts=[m1[0], *changed],
            m1=m1[0],
            unions=changed,
        )

    def wpw_marks(self) -> Needs:
        graph = self._graph
        marks = map(graph.landmarks, ("waves", "learned_waves"))
        return Needs(graph.labels, graph.ingest, graph.filter, *marks)

    def _strips(self, fine_tunings: Iterable[str]) -> list[Stage]:
        unlabelled = ["unlabelled_strips"] if "mean_teacher" in fine_tunings else []
        return list(map(self.stage, ["marked_strips", *unlabelled]))

    def _as_named(self, shares: dict[str, float]) -> dict[str, float]:
        name_of = self._graph.corpus_name
        return {name if name == SIMULATED else name_of(name): n for name, n in shares.items()}
