"""Reading the ledger: the studies that may open a test fold, and the contacts made so far."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wpwbench.config.shipped import SHIPPED_STUDIES
from wpwbench.errors import InputError
from wpwbench.provenance.files import digest_files
from wpwbench.provenance.versioned import read_versioned

FORMAT_VERSION = 1
STUDIES_FILE = "studies.yaml"
CONTACT_FILE = "contact.yaml"


@dataclass(frozen=True)
class Contact:
    folder: Path
    study: str
    reason: str | None
    design: dict[str, Any]
    files: dict[str, str]

    @property
    def number(self) -> int:
        return int(self.folder.name.partition("-")[0])

    def damage(self) -> list[str]:
        paths = {self.folder / name: digest for name, digest in self.files.items()}
        return [
            f"{path} {'has changed' if path.exists() else 'is missing'}"
            for path, digest in paths.items()
            if not path.exists() or digest_files([path]) != digest
        ]


def listed_studies(ledger_dir: Path) -> list[str]:
    """The studies in the ledger's list; in a folder with no ledger yet, the shipped ones."""
    path = ledger_dir / STUDIES_FILE
    if not path.exists():
        return list(SHIPPED_STUDIES)
    studies = read_versioned(path, FORMAT_VERSION, ["studies"])["studies"]
    if not isinstance(studies, list):
        raise InputError(f"{path}: expected a list of names under `studies:`")
    return studies


def read_contacts(ledger_dir: Path) -> list[Contact]:
    fields = ["study", "reason", "design", "files"]
    contacts = []
    for folder in sorted(ledger_dir.glob("[0-9][0-9][0-9]-*")):
        content = read_versioned(folder / CONTACT_FILE, FORMAT_VERSION, fields)
        contacts.append(Contact(folder, *(content[field] for field in fields)))
    return contacts
