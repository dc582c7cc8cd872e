"""A stage: one step of a study, with a folder in work/ named after all that it depends on."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic_core import to_jsonable_python

from wpwbench.provenance.files import digest_bytes

# The decision log sorts in this order.
POSITIONS = {
    "simulation": 10,
    "catalogue": 11,
    "folds": 12,
    "labels": 13,
    "download": 14,
    "ingest": 20,
    "filter": 21,
    "landmarks": 22,
    "features": 30,
    "gate": 40,
    "train": 41,
    "vote": 42,
    "evaluation": 50,
    "test": 51,
    "external": 60,
    "sweep": 61,
    "bundle": 62,
    "analysis": 70,
    "figures": 80,
    "report": 81,
}
ENTRY_FILE = "entry.yaml"


@dataclass(frozen=True, eq=False)
class Stage:
    """`parameters` go into the log; `context` holds paths and other values that must not.

    `upstream` gives the stages that this one reads, by role. `parts` names the pieces that its
    work is split into. `plugins` are modules that its steps load by name.
    """

    kind: str
    subject: str = ""
    parameters: dict[str, Any] = field(default_factory=dict)
    context: dict[str, Any] = field(default_factory=dict)
    upstream: dict[str, list[Stage]] = field(default_factory=dict)
    parts: tuple[str, ...] = ()
    plugins: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.subject}" if self.subject else self.kind

    @property
    def log_name(self) -> str:
        return f"{POSITIONS[self.kind]}-{self.name}"

    @cached_property
    def key(self) -> str:
        """Holds no study name, so studies that agree up to this stage share its work."""
        upstream = {role: [stage.key for stage in stages] for role, stages in self.upstream.items()}
        identity = to_jsonable_python([self.name, self.parameters, self.context, upstream])
        digest = digest_bytes(json.dumps(identity, sort_keys=True).encode())[:12]
        return f"{self.subject}-{digest}" if self.subject else digest

    @property
    def folder(self) -> str:
        return f"work/{self.kind}/{self.key}"

    @property
    def entry(self) -> str:
        return f"{self.folder}/{ENTRY_FILE}"

    @property
    def parents(self) -> list[Stage]:
        return [stage for stages in self.upstream.values() for stage in stages]

    @cached_property
    def lineage(self) -> list[Stage]:
        """This stage, after all that it rests on."""
        lineage = [stage for parent in self.parents for stage in parent.lineage]
        return list({stage.key: stage for stage in [*lineage, self]}.values())
