"""What `wpwbench diff` is pointed at: a results folder, a score file, or either in git."""

import io
import subprocess
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import pandas as pd

from wpwbench.errors import InputError
from wpwbench.evaluation.comparison import network_columns
from wpwbench.provenance.foreign_tables import ForeignTable
from wpwbench.provenance.log import read_entries
from wpwbench.provenance.tables import KEY_COLUMNS

SCORE_FILES = "*_scores*.csv"
# For a score file with no decision log beside it.
PUBLISHED_NETWORKS = {"m7"}


@dataclass(frozen=True)
class Snapshot:
    """One study's score files by name, and its log entries by file name."""

    score_files: dict[str, Path]
    entries: dict[str, dict[str, Any]]
    is_single_file: bool = False

    @property
    def networks(self) -> set[str]:
        settings = [entry.get("parameters", {}) for entry in self.entries.values()]
        learners = {each["detector"]: each["learner"] for each in settings if "learner" in each}
        members = [name for each in settings for name in each.get("vote", {}).get("members", ())]
        return network_columns(learners, members) if learners else PUBLISHED_NETWORKS


def find_snapshots(argument: str, scratch: Path) -> dict[str, Snapshot]:
    """The studies that `argument` names. A revision is unpacked into `scratch`."""
    path = Path(argument) if Path(argument).exists() else _unpack_revision(argument, scratch)
    if path.is_file():
        return {path.parent.name: Snapshot({path.name: path}, _log_of(path.parent), True)}
    for pattern in (SCORE_FILES, f"*/{SCORE_FILES}", f"results/*/{SCORE_FILES}"):
        if folders := sorted({file.parent.absolute() for file in path.glob(pattern)}):
            return {
                folder.name: Snapshot(
                    {file.name: file for file in sorted(folder.glob(SCORE_FILES))}, _log_of(folder)
                )
                for folder in folders
            }
    raise InputError(f"{argument}: holds no score file ({SCORE_FILES})")


def read_scores(path: Path) -> pd.DataFrame:
    """A score table in this project's layout, or in that of the published release."""
    table = ForeignTable(path, [*KEY_COLUMNS, "label"], ["patient_id", "fold"])
    scores = pd.DataFrame(index=table.rows.index)
    for column in table.rows:
        if column in (*KEY_COLUMNS, "patient_id"):
            scores[column] = table.rows[column]
        else:
            whole = column in ("fold", "label")
            scores[column.casefold()] = table.integers(column) if whole else table.numbers(column)
    for wrong, problem in (
        (scores.duplicated(KEY_COLUMNS), "the record is listed twice"),
        (~scores["label"].isin((0, 1)), "label is neither 0 nor 1"),
    ):
        if wrong.any():
            raise InputError(f"{path}: row {wrong.idxmax()}: {problem}")
    return scores


def _log_of(results_dir: Path) -> dict[str, dict[str, Any]]:
    results_dir = results_dir.resolve()
    log_dir = results_dir.parent.parent / "decision_log" / results_dir.name
    return {path.name: entry for path, entry in read_entries(log_dir).items()}


def _unpack_revision(argument: str, scratch: Path) -> Path:
    revision, _, inner = argument.partition(":")
    listed = _git("ls-tree", "--name-only", "--end-of-options", revision, "results", "decision_log")
    if listed is None:
        raise InputError(f"{argument}: no such file, folder or git revision")
    if listed:
        folders = listed.decode().split()
        archive = _git("archive", "--format=zip", "-0", "--end-of-options", revision, *folders)
        zipfile.ZipFile(io.BytesIO(archive or b"")).extractall(scratch)
    path = scratch / PurePosixPath(inner or "results")
    if not path.exists():
        raise InputError(f"{argument}: revision {revision} has no {inner or 'results'}")
    return path


def _git(*arguments: str) -> bytes | None:
    done = subprocess.run(["git", *arguments], capture_output=True, check=False)
    return None if done.returncode else done.stdout
