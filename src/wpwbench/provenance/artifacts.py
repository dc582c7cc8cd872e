"""Finding what earlier steps wrote, from their entries."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from wpwbench.provenance.files import read_yaml
from wpwbench.provenance.tables import read_table


class Artifacts:
    def __init__(self, entries: Sequence[Path]) -> None:
        read = {path: read_yaml(path) for path in entries}
        self.entries = {entry["step"]: entry for entry in read.values()}
        self._folders = {entry["step"]: path.parent for path, entry in read.items()}

    def folder(self, step: str) -> Path:
        return self._folders[step]

    def subjects(self, kind: str) -> list[str]:
        """`m3` and `m4`, of the steps `train-m3` and `train-m4`."""
        steps = (step.partition("-") for step in self.entries)
        return [subject for found, _, subject in steps if found == kind]

    def why_not_run(self, analysis: str) -> str | None:
        return self.entries[f"analysis-{analysis}"].get("not_run")

    def has_run(self, analysis: str) -> bool:
        return analysis in self.subjects("analysis") and not self.why_not_run(analysis)

    def table(self, analysis: str, detail: str = "") -> pd.DataFrame:
        name = f"{analysis}_{detail}" if detail else analysis
        table = read_table(self.folder(f"analysis-{analysis}") / f"{name}.csv")
        return table.drop(columns="data", errors="ignore")

    def metrics(self) -> pd.DataFrame:
        steps = [step for step in ("evaluation", "test") if step in self.entries]
        return pd.concat([read_table(self.folder(step) / "metrics.csv") for step in steps])
