"""What an analysis asks for, and the stage that makes of it."""

from collections.abc import Iterable
from typing import Any

from wpwbench.steps.planning.graph import StudyGraph
from wpwbench.steps.planning.stage import Stage


class Needs:
    """`parts` can run apart; `parameters` reach the analysis by name."""

    def __init__(self, *stages: Stage, parts: Iterable[Any] = (), **parameters: Any) -> None:
        self.stages = list({stage.key: stage for stage in stages}.values())
        self.parts = [" ".join(map(str, p)) if isinstance(p, tuple) else str(p) for p in parts]
        self.parameters = parameters

    def stage(
        self, name: str, graph: StudyGraph, package: str, max_jobs: int | None = None
    ) -> Stage:
        """For the module `name` of `package`. Without `max_jobs`, each part is a job."""
        module, shards = f"{package}.{name}", len(self.parts[:max_jobs])
        return Stage(
            "analysis",
            name,
            self.parameters | {"evaluation": graph.settings.evaluation},
            {"module": module, "parts": self.parts, "shards": shards} | graph.location,
            {"reads": self.stages},
            tuple(f"{shard:03}" for shard in range(shards)),
            (module,),
        )
