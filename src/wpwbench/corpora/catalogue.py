"""What a corpus module provides.

- `RELEASE`: its folder on PhysioNet;
- `TABLES`: a glob pattern for the files in it that list records and diagnoses;
- `read_catalogue(folder, settings)`: one row a record, with `CATALOGUE_COLUMNS` and, if the
  publishers assigned folds, `fold`. It opens no signal.

`header` and `signal` are paths within the release. `diagnoses` reads `WPW:100 SR:0`, each a
code and its likelihood. `validated` is 1 if a person checked them, 0 if not, and empty if unknown.
"""

from importlib import import_module
from types import ModuleType

CATALOGUE_COLUMNS = [
    "record_id",
    "patient_id",
    "header",
    "signal",
    "diagnoses",
    "age_years",
    "sex",
    "device",
    "validated",
]


def corpus_module(reader: str) -> ModuleType:
    return import_module(f"{__package__}.readers.{reader}")
