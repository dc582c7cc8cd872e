"""Readers' labels in one SQLite file. Rows are only added, so it holds their whole history."""

import os
import secrets
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from wpwbench.errors import InputError
from wpwbench.screening.review.label_set import LabelSet, wpw_labels

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"WPWr")
LOCK_WAIT_S = 3
SAVED_AT = "saved_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))"
SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE review (label_set TEXT NOT NULL, access_key TEXT NOT NULL)",
    "CREATE TABLE folders (folder BLOB PRIMARY KEY)",
    """CREATE TABLE locations (
        fingerprint TEXT NOT NULL, location TEXT NOT NULL, PRIMARY KEY (fingerprint, location))""",
    f"""CREATE TABLE labels (
        id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL, reader TEXT NOT NULL, label TEXT,
        blind INTEGER NOT NULL, {SAVED_AT})""",
    "CREATE INDEX labels_by_reader ON labels (fingerprint, reader)",
    f"""CREATE TABLE patients (
        id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL, reader TEXT NOT NULL,
        patient_id TEXT NOT NULL, {SAVED_AT})""",
)


class StoreError(InputError):
    """The database could not be read or written."""


class LabelStore:
    """A recording is known by the fingerprint of its content. Its locations help to find it."""

    def __init__(self, path: Path, label_set: LabelSet | None = None) -> None:
        """Open or create. With no `label_set`, a database keeps its own, and a new one is WPW."""
        self.path = path.resolve()
        with self._transaction(mode="rwc") as database:
            if not database.execute("SELECT 1 FROM sqlite_schema").fetchone():
                database.execute("BEGIN IMMEDIATE")
                for statement in SCHEMA:
                    database.execute(statement)
                first = (label_set or wpw_labels()).model_dump_json(), secrets.token_urlsafe(16)
                database.execute("INSERT INTO review VALUES (?, ?)", first)
            self._check_format(database)
            stored, self.access_key = database.execute("SELECT * FROM review").fetchone()
        own = LabelSet.model_validate_json(stored)
        self.label_set = label_set or own
        if (own.task, own.values) != (self.label_set.task, self.label_set.values):
            raise InputError(
                f"{path}: holds the labels of task {own.task} ({', '.join(own.values)}). "
                "Give another label set its own --database."
            )

    def add_label(
        self, fingerprint: str, location: str, reader: str, label: str | None, *, blind: bool
    ) -> None:
        """None withdraws the reader's label. The row is on disk when this returns."""
        if label is not None and label not in self.label_set.values:
            raise InputError(f"{label!r} is not a label of task {self.label_set.task}")
        insert = "INSERT INTO labels (fingerprint, reader, label, blind) VALUES (?, ?, ?, ?)"
        self._add(insert, fingerprint, location, reader, label, blind)

    def add_patient(self, fingerprint: str, location: str, reader: str, patient_id: str) -> None:
        """An empty id makes the patient unknown again."""
        insert = "INSERT INTO patients (fingerprint, reader, patient_id) VALUES (?, ?, ?)"
        self._add(insert, fingerprint, location, reader, patient_id)

    def labels(self) -> dict[str, dict[str, str]]:
        """By fingerprint, each reader's latest label."""
        latest = "SELECT fingerprint, reader, label, max(id) FROM labels GROUP BY 1, 2"
        labels: dict[str, dict[str, str]] = defaultdict(dict)
        for fingerprint, reader, label, _ in self._select(latest):
            if label is not None:
                labels[fingerprint][reader] = label
        return dict(labels)

    def history(self, fingerprint: str) -> list[dict[str, Any]]:
        query = "SELECT reader, label, blind, saved_at FROM labels WHERE fingerprint=? ORDER BY id"
        return [dict(row) for row in self._select(query, fingerprint)]

    def patients(self) -> dict[str, str]:
        """By fingerprint, the latest patient id."""
        return dict(self._select("SELECT fingerprint, patient_id FROM patients ORDER BY id"))

    def readers(self) -> list[str]:
        return [name for (name,) in self._select("SELECT DISTINCT reader FROM labels ORDER BY 1")]

    def locations(self, skip: int = 0) -> list[Any]:
        """Pairs of a fingerprint and where it was seen, oldest first."""
        return self._select("SELECT * FROM locations ORDER BY rowid LIMIT -1 OFFSET ?", skip)

    def former_folders(self) -> list[Path]:
        """Where the database lay when it was written to, other than here."""
        query = "SELECT folder FROM folders WHERE folder != ? ORDER BY rowid DESC"
        return [Path(os.fsdecode(name)) for (name,) in self._select(query, bytes(self.path.parent))]

    def _add(self, insert: str, fingerprint: str, location: str, *values: object) -> None:
        with self._transaction() as database:
            database.execute(insert, (fingerprint, *values))
            seen = "INSERT OR IGNORE INTO locations VALUES (?, ?)"
            database.execute(seen, (fingerprint, location))
            database.execute("INSERT OR IGNORE INTO folders VALUES (?)", [bytes(self.path.parent)])

    def _select(self, query: str, *values: object) -> list[Any]:
        with self._transaction() as database:
            return database.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self, mode: str = "rw") -> Iterator[sqlite3.Connection]:
        # A connection a call: a file that was moved away then fails, where an open one would
        # swallow labels. With no write-ahead log, the one file can be copied alone.
        address = f"{self.path.as_uri()}?mode={mode}"
        try:
            with (
                closing(sqlite3.connect(address, timeout=LOCK_WAIT_S, uri=True)) as database,
                database,
            ):
                database.row_factory = sqlite3.Row
                database.execute("PRAGMA synchronous = EXTRA")
                yield database
        except sqlite3.Error as error:
            raise StoreError(f"{self.path}: {error}") from error

    def _check_format(self, database: sqlite3.Connection) -> None:
        (application,) = database.execute("PRAGMA application_id").fetchone()
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID:
            raise InputError(f"{self.path}: not a database of wpwbench review")
        if version > FORMAT:
            raise InputError(
                f"{self.path}: has format {version}, and this release of wpwbench reads up to "
                f"format {FORMAT}"
            )
