"""The seal on the test fold: a committed ledger with one folder for each contact.

A design is a study's resolved settings and its development scores. The folder is renamed into
place whole, so a run either leaves scores and a contact, or neither.
"""

import shutil
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from wpwbench.config.changes import describe_changes
from wpwbench.errors import InputError
from wpwbench.evaluation.comparison import compare_scores
from wpwbench.provenance.files import digest_files, write_yaml
from wpwbench.provenance.ledger import (
    CONTACT_FILE,
    FORMAT_VERSION,
    STUDIES_FILE,
    Contact,
    listed_studies,
    read_contacts,
)
from wpwbench.provenance.tables import KEY_COLUMNS, read_table, write_table

DEVELOPMENT_FILE = "development_scores.csv.gz"
TEST_FILE = "test_scores.csv"


class SealError(InputError):
    """The test fold stays shut, or its recorded scores stand."""


@dataclass(frozen=True)
class Design:
    study: str
    settings: dict[str, Any]
    development_scores: pd.DataFrame
    # The score columns that rest on a network.
    networks: Collection[str]

    def differences_from(self, contact: Contact) -> list[str]:
        recorded = read_table(contact.folder / DEVELOPMENT_FILE)
        comparison = compare_scores(recorded, self.development_scores, self.networks)
        changed_settings = list(describe_changes(contact.design, self.settings))
        return changed_settings + [f"in development, {each}" for each in comparison.problems]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.contacts = read_contacts(folder)
        if damaged := [problem for contact in self.contacts for problem in contact.damage()]:
            raise SealError(f"the ledger is damaged; restore it from git: {'; '.join(damaged)}")

    def admit(self, design: Design, reason: str | None) -> Contact | None:
        """The contact that this run reproduces, or None if it may make a new one."""
        own = [contact for contact in self.contacts if contact.study == design.study]
        differences: list[str] = []
        for contact in own:
            if not (differences := design.differences_from(contact)):
                return contact
        if reason or (not own and design.study in listed_studies(self.folder)):
            return None
        refusal = (
            f"{own[-1].folder} opened it with another design ({'; '.join(differences)})"
            if own
            else f"{self.folder / STUDIES_FILE} does not list this study"
        )
        raise SealError(
            f"the test fold stays shut for {design.study!r}: {refusal}. The recorded scores "
            "stand. To make a further contact, which goes on the record, set `contact_reason`."
        )

    def record(self, design: Design, reason: str | None, test_scores: pd.DataFrame) -> Contact:
        if not (self.folder / STUDIES_FILE).exists():
            studies = {"format": FORMAT_VERSION, "studies": listed_studies(self.folder)}
            write_yaml(self.folder / STUDIES_FILE, studies)
        scratch = self.folder / ".partial"
        shutil.rmtree(scratch, ignore_errors=True)
        files = {DEVELOPMENT_FILE: design.development_scores, TEST_FILE: test_scores}
        for name, table in files.items():
            write_table(scratch / name, table)
        content = {
            "format": FORMAT_VERSION,
            "study": design.study,
            "reason": reason,
            "design": design.settings,
            "files": {name: digest_files([scratch / name]) for name in files},
        }
        write_yaml(scratch / CONTACT_FILE, content)
        number = 1 + max((contact.number for contact in self.contacts), default=0)
        scratch.rename(self.folder / f"{number:03}-{design.study}")
        self.contacts = read_contacts(self.folder)
        return self.contacts[-1]

    def earlier_contacts_with(self, contact: Contact) -> list[str]:
        """The contacts before this one whose test sets share records with it."""
        keys = recorded_scores(contact)[KEY_COLUMNS]
        return [
            other.folder.name
            for other in self.contacts
            if other.number < contact.number and len(recorded_scores(other).merge(keys))
        ]


def recorded_scores(contact: Contact) -> pd.DataFrame:
    return read_table(contact.folder / TEST_FILE)


def check_reproduction(contact: Contact, design: Design, test_scores: pd.DataFrame) -> None:
    problems = compare_scores(recorded_scores(contact), test_scores, design.networks).problems
    if problems:
        raise SealError(
            f"the design is that of {contact.folder}, but its test scores were not reproduced "
            f"({'; '.join(problems)}). The recorded scores stand. Check the test fold's files."
        )
