"""The rows of a worklist, joined to what a database holds on their recordings."""

import os
import threading
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from wpwbench.errors import InputError
from wpwbench.provenance.files import digest_bytes
from wpwbench.provenance.foreign_tables import ForeignTable
from wpwbench.provenance.spreadsheet import printable, unprotect
from wpwbench.screening.review.fingerprints import fingerprint
from wpwbench.screening.review.label_set import LabelSet
from wpwbench.screening.review.store import LabelStore
from wpwbench.screening.worklist import COLUMNS, WorklistRow, read_worklist

DATABASE_NAME = "review.sqlite"
PATIENT_ID = "patient_id"
# These would mean something else in a manifest, or in the corpus that it becomes.
NOT_GROUPS = {*COLUMNS, PATIENT_ID, "label", "fold", "corpus", "record_id"}


@dataclass(slots=True)
class Case:
    """`location` is the path as seen from the database, and `id` its digest, which tells no rank.

    `fingerprint` is known once the file has been opened, or matched to stored labels.
    """

    row: WorklistRow
    added: dict[str, str]
    location: str
    id: str
    fingerprint: str = ""

    def identify(self) -> str:
        self.fingerprint = fingerprint(self.row.path)
        return self.fingerprint


@dataclass(frozen=True)
class Standing:
    """The database at one moment, by fingerprint."""

    labels: dict[str, dict[str, str]]
    patients: dict[str, str]

    def labels_of(self, case: Case) -> dict[str, str]:
        return self.labels.get(case.fingerprint, {})

    def patient_of(self, case: Case) -> str:
        return case.added.get(PATIENT_ID) or self.patients.get(case.fingerprint, "")


class Cases:
    """`by_id` is in the worklist's order, with one case a path."""

    def __init__(
        self, worklist: Path, database: Path | None = None, label_set: LabelSet | None = None
    ) -> None:
        rows = read_worklist(worklist)
        columns, added = _read_added_columns(worklist)
        self.worklist = worklist
        self.groups = [name for name in columns if name.casefold() not in NOT_GROUPS]
        self.store = LabelStore(database or database_beside(worklist), label_set)
        self.by_id: dict[str, Case] = {}
        self._by_name: dict[str, list[Case]] = defaultdict(list)
        folder = self.store.path.parent
        for former in self.store.former_folders():
            rows = [_moved(row, former, folder) for row in rows]
        for row, cells in zip(rows, added, strict=True):
            location = printable(os.path.relpath(row.path, folder))
            case = Case(row, cells, location, _id_of(location))
            first = self.by_id.setdefault(case.id, case)
            if first is case:
                self._by_name[_name_of(location)].append(case)
            elif first.added.get(PATIENT_ID) != cells.get(PATIENT_ID):
                raise InputError(f"{worklist}: {row.path} is listed with two patient ids")
        self._locations_sought = 0
        self._seeking = threading.Lock()

    def standing(self) -> Standing:
        """Read afresh, since another reader's server may share the database."""
        with self._seeking:
            for stored, location in self.store.locations(skip=self._locations_sought):
                self._seek(stored, location)
                self._locations_sought += 1
        return Standing(self.store.labels(), self.store.patients())

    def _seek(self, stored: str, location: str) -> None:
        """Identify the file at a stored location or, if it has moved, those of its name."""
        case = self.by_id.get(_id_of(location))
        if not case or (case.fingerprint or case.identify()) != stored:
            for namesake in self._by_name.pop(_name_of(location), []):
                namesake.identify()


def database_beside(worklist: Path) -> Path:
    return worklist.resolve().with_name(DATABASE_NAME)


def _moved(row: WorklistRow, former: Path, folder: Path) -> WorklistRow:
    """Absolute paths lead nowhere once the database's folder has moved with the files in it."""

    def follow(path: Path) -> Path:
        has_moved = path.is_relative_to(former) and not path.exists()
        return folder / path.relative_to(former) if has_moved else path

    return replace(row, path=follow(row.path), model=row.model and follow(row.model))


def _id_of(location: str) -> str:
    return digest_bytes(location.encode())


def _name_of(location: str) -> str:
    return location.rpartition(os.sep)[2]


def _read_added_columns(worklist: Path) -> tuple[list[str], list[dict[str, str]]]:
    """The columns that a user added to the worklist, and each row's filled cells in them."""
    rows = ForeignTable(worklist, ["path"], [*COLUMNS, PATIENT_ID]).rows
    columns = [name for name in rows if name not in COLUMNS]
    if set(columns) - {PATIENT_ID}:
        # Now that their names are known, as text, which keeps the zeros of `007`.
        rows = ForeignTable(worklist, ["path"], [*COLUMNS, *columns]).rows
    return columns, [
        {name: unprotect(cell) for name, cell in zip(columns, cells, strict=True) if cell}
        for cells in rows[columns].fillna("").to_numpy()
    ]
