"""Decision-log entries, and the digests that tie them to results and to each other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wpwbench.provenance.files import digest_bytes, digest_files, read_yaml, write_yaml
from wpwbench.provenance.versioned import read_versioned

FORMAT_VERSION = 1
# Development and the test evaluation each own their splits' rows of this table.
SHARED_TABLE = "metrics.csv"


@dataclass(frozen=True)
class Entry:
    """Where a step's entry goes, and what the workflow knows about the step."""

    path: Path
    step: str
    simulated: bool
    parameters: dict[str, Any]
    upstream: list[Path]

    def write(
        self,
        *,
        decision: str,
        rule: str,
        results: Sequence[Path] = (),
        folder: str = "",
        working_files: Mapping[str, Sequence[Path]] | None = None,
        **findings: Any,
    ) -> None:
        """`results` are published, under `folder`; `working_files` stay in work/."""
        # A detector's results have a folder of their own.
        folder = self.parameters.get("detector", folder)
        names = {f"{folder}/{result_name(path)}".lstrip("/"): path for path in results}
        outputs = {name: digest_result(path, name) for name, path in names.items()}
        working = {name: digest_files(paths) for name, paths in (working_files or {}).items()}
        upstream = [read_yaml(path) for path in self.upstream]
        entry = {
            "format": FORMAT_VERSION,
            "step": self.step,
            "data": "simulated" if self.simulated else "real",
            "decision": decision,
            "rule": rule,
            **findings,
            "parameters": self.parameters,
            "inputs": {earlier["step"]: all_outputs(earlier) for earlier in upstream},
            "results": outputs,
            "working_files": working,
        }
        write_yaml(self.path, {key: value for key, value in entry.items() if value != {}})


def read_entries(log_dir: Path) -> dict[Path, dict[str, Any]]:
    """A study's published entries, in the order of its steps."""
    paths = sorted(log_dir.glob("[0-9]*.yaml"))
    return {path: read_versioned(path, FORMAT_VERSION, ["step"]) for path in paths}


def all_outputs(entry: Mapping[str, Any]) -> dict[str, str]:
    return entry.get("results", {}) | entry.get("working_files", {})


def result_name(path: Path) -> str:
    """A result's name in the log: `oof_scores.csv`, or `metrics.csv#oof,validation`."""
    if path.name != SHARED_TABLE:
        return path.name
    splits = dict.fromkeys(split_of(row) for row in path.read_bytes().splitlines()[1:])
    return f"{path.name}#{','.join(splits)}"


def digest_result(path: Path, name: str) -> str:
    """Digest the file, or the rows of it that `name` covers."""
    _, _, splits = name.partition("#")
    if not splits:
        return digest_files([path])
    lines = path.read_bytes().splitlines(keepends=True)
    rows = [row for row in lines[1:] if split_of(row) in splits.split(",")]
    return digest_bytes(b"".join(lines[:1] + rows))


def split_of(metrics_row: bytes) -> str:
    return metrics_row.partition(b",")[2].partition(b",")[0].decode(errors="replace")
