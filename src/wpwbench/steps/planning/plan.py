"""What the rules ask: which files does this job read, and what does it call?

Every rule writes under `work/<kind>/{key}/`, and the key finds the stage.
"""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from wpwbench.config.detectors import NetworkSettings
from wpwbench.config.study import StudySettings
from wpwbench.provenance.code import PACKAGE_DIR, SourceTree
from wpwbench.provenance.files import read_json
from wpwbench.provenance.ledger import listed_studies
from wpwbench.provenance.publishing import forget_lost_copies
from wpwbench.steps.planning.analyses import ANALYSES, AnalysisGraph
from wpwbench.steps.planning.bundle import bundle_stage, can_be_bundled
from wpwbench.steps.planning.delineation import DelineationGraph
from wpwbench.steps.planning.graph import StudyGraph
from wpwbench.steps.planning.stage import Stage

Wildcards = Any
# Stages that development does not need.
LATE_KINDS = ("test", "external", "sweep", "bundle", "analysis", "figures", "report")
# Memory of an analysis that holds a detector's whole pool and gates it, at the paper's size.
POOL_MB_PER_RECORD, PAPER_RECORDS = 0.06, 66_951


class Plan:
    def __init__(self, settings: StudySettings) -> None:
        self.settings = settings
        source = SourceTree()
        self._digest_code = cache(source.digest)
        self._graph = graph = StudyGraph(settings, source)
        swept = [name for name in settings.detectors if settings.detector_settings[name].sweep]
        analyses = AnalysisGraph(graph, opens_test_fold=self._opens_test_fold())
        delineation = DelineationGraph(graph, analyses).stages
        report = analyses.report(delineation if settings.delineation.in_report else [])
        ends = [graph.test, report, *delineation, bundle_stage(graph), *map(graph.sweep, swept)]
        if settings.external_corpora:
            ends.append(graph.external)
        self._stages = {stage.key: stage for end in ends for stage in end.lineage}
        self._by_log_name = {stage.log_name: stage for stage in self._stages.values()}
        self.marker_dir = f"work/published/{settings.study}"

    def stage(self, wildcards: Wildcards) -> Stage:
        return self._stages[wildcards.key]

    def file(self, role: str, name: str) -> Callable[[Wildcards], str | list[str]]:
        """The file `name` of the upstream stage in `role`; nothing if there is no such stage."""
        return lambda wildcards: next(iter(self.files(role, name)(wildcards)), [])

    def files(self, role: str, name: str) -> Callable[[Wildcards], list[str]]:
        """`name` in every upstream stage in `role`, or in the job's own for the role `self`.

        `{part}` stands for each of a stage's parts; other fields are the job's wildcards.
        """

        def find(wildcards: Wildcards) -> list[str]:
            stage = self.stage(wildcards)
            return [
                f"{source.folder}/{name.format(part=part, **wildcards)}"
                for source in ([stage] if role == "self" else stage.upstream.get(role, []))
                for part in (source.parts if "{part}" in name else [None])
            ]

        return find

    def upstream_entries(self, wildcards: Wildcards) -> list[str]:
        return [parent.entry for parent in self.stage(wildcards).parents]

    def call(self, step: str, *, watch_code: bool = True) -> Callable[[Wildcards], dict[str, Any]]:
        """What `steps.job` needs to run `step`. Snakemake reruns a job when this changes."""
        module, _, function = f"wpwbench.steps.{step}".rpartition(".")

        def describe(wildcards: Wildcards) -> dict[str, Any]:
            stage = self.stage(wildcards)
            return {
                "module": module,
                "function": function,
                "code": self._digest_code(module, function, stage.plugins) if watch_code else "",
                "step": stage.name,
                "simulated": self.settings.simulation is not None,
                "parameters": to_jsonable_python(stage.parameters),
                "context": to_jsonable_python(stage.context),
            }

        return describe

    def keys(self, kind: str, *, with_role: str) -> str:
        """A wildcard constraint, for a kind of stage that more than one rule can make."""
        stages = [stage for stage in self._stages.values() if stage.kind == kind]
        return "|".join(stage.key for stage in stages if with_role in stage.upstream) or "none"

    def records_to_download(self, wildcards: Wildcards) -> list[str]:
        listed = self.stage(wildcards).parents[0].kind == "catalogue"
        return self.files("records", "catalogue.csv" if listed else "records.csv")(wildcards)

    def network_memory_mb(self, wildcards: Wildcards) -> int:
        negatives = self.stage(wildcards).parameters["learner_settings"].negatives
        return round(1200 + 0.125 * negatives)

    def scoring_memory_mb(self, wildcards: Wildcards, threads: int) -> int:
        return 500 + 900 * threads

    def report_templates(self) -> list[Path]:
        """They are inputs, because the digest of a step's code covers only Python."""
        return list((PACKAGE_DIR / "report/templates").iterdir())

    def analysis_memory_mb(self, wildcards: Wildcards) -> int:
        expected = self.settings.expected
        return round(2500 + POOL_MB_PER_RECORD * (expected.records if expected else PAPER_RECORDS))

    def network_threads(self, wildcards: Wildcards) -> int:
        return self._network(wildcards).threads

    def network_gpus(self, wildcards: Wildcards) -> int:
        return int(self._network(wildcards).device != "cpu")

    def memory_mb(self, base_mb: int, per_input_mb: float) -> Callable[..., int]:
        """Memory that grows with the size of a job's input files."""
        return lambda wildcards, input: round(base_mb + per_input_mb * input.size_mb)

    def entry_to_publish(self, wildcards: Wildcards) -> str:
        return self._by_log_name[wildcards.log_name].entry

    def call_to_publish(self, wildcards: Wildcards) -> dict[str, Any]:
        study = self.settings.study
        return {
            "module": "wpwbench.provenance.publishing",
            "function": "publish",
            "context": {
                "results_dir": f"results/{study}",
                "log_file": f"decision_log/{study}/{wildcards.log_name}.yaml",
            },
        }

    def target(self, *kinds: str) -> list[str]:
        """Markers that publish every stage of these kinds, and all that they rest on."""
        ends = [stage for stage in self._stages.values() if stage.kind in kinds]
        # Downloads for the test fold or an external corpus are targets only through those stages.
        development = self._graph.evaluation.lineage
        wanted = {stage.key for stage in development} | {
            s.key for s in ends if s.kind in LATE_KINDS
        }
        return self._markers(stage for stage in ends if stage.key in wanted)

    def default_target(self) -> list[str]:
        return self.target("report", *(["bundle"] if can_be_bundled(self._graph) else []))

    def analysis_target(self, *names: str) -> list[str]:
        ends = [stage for stage in self._stages.values() if stage.kind == "analysis"]
        return self._markers(stage for stage in ends if stage.subject in names)

    def analyses_target(self) -> list[str]:
        """Every analysis that leaves the test fold shut."""
        return self.analysis_target(*set(ANALYSES) - {"test_duplicates"})

    def forget_stale_markers(self) -> None:
        """Notice what no rule declares: deleted results, and an optional table that has arrived."""
        forget_lost_copies(Path(self.marker_dir))
        for stage in self._stages.values():
            marker = Path(stage.folder, "downloaded.json")
            absent = "table" in stage.context and marker.exists() and not read_json(marker)
            if absent and Path(stage.context["table"]).exists():
                marker.unlink()

    def _network(self, wildcards: Wildcards) -> NetworkSettings:
        """For a stage that trains no network, the defaults: one thread of the CPU."""
        parameters = self.stage(wildcards).parameters
        return parameters.get("learner_settings") or parameters.get("network", NetworkSettings())

    def _opens_test_fold(self) -> bool:
        """The report has the test fold if the study has opened it, or is listed and asks to."""
        study, graph = self.settings.study, self._graph
        if Path(f"decision_log/{study}/{graph.test.log_name}.yaml").exists():
            return True
        listed = study in listed_studies(Path(graph.ledger_dir))
        return listed and self.settings.default_target == "test"

    def _markers(self, ends: Iterable[Stage]) -> list[str]:
        names = {stage.log_name for end in ends for stage in end.lineage}
        return [f"{self.marker_dir}/{name}.json" for name in sorted(names)]
