"""From settled cases to a manifest, which a study can take as a corpus."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from wpwbench.provenance.spreadsheet import check_table_output, write_csv
from wpwbench.screening.review.cases import PATIENT_ID, Case, Cases, Standing

MAIN_COLUMNS = ("path", PATIENT_ID, "label")
# What it takes to read the same 10 s again. Each is written only if some case needs it.
READING_COLUMNS = ("window_start_s", "given_rate_hz", "given_unit")
NOT_FOUND = "labelled, but its file is gone, changed or not in this worklist"
NO_PATIENT = "no patient id"


@dataclass
class Manifest:
    """`rows` hold a case, its patient and its label; `left_out` counts the others by cause."""

    groups: list[str]
    rows: list[tuple[Case, str, int]] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)

    @property
    def positives(self) -> int:
        return sum(label for _, _, label in self.rows)

    def write(self, path: Path, *, absolute: bool = False) -> None:
        check_table_output(path, MAIN_COLUMNS, [*MAIN_COLUMNS, *self.groups, *READING_COLUMNS])
        folder = None if absolute else path.resolve().parent
        reading = [
            name
            for name in READING_COLUMNS
            if any(getattr(case.row, name) for case, *_ in self.rows)
        ]
        rows: Iterable[list] = (
            [_place(case.row.path, folder), patient_id, label]
            + [case.added.get(name) for name in self.groups]
            + [getattr(case.row, name) for name in reading]
            for case, patient_id, label in self.rows
        )
        write_csv(path, [*MAIN_COLUMNS, *self.groups, *reading], rows)


def settle(cases: Cases, min_readers: int = 1) -> Manifest:
    standing, values = cases.standing(), cases.store.label_set.values
    manifest, found, taken = Manifest(cases.groups), set(), set()
    for case in cases.by_id.values():
        if standing.labels_of(case):
            found.add(case.identify())
        if cause := obstacle(case, standing, values, min_readers):
            manifest.left_out[cause] += 1
        elif case.fingerprint in taken:
            manifest.left_out["a copy of another file"] += 1
        else:
            taken.add(case.fingerprint)
            (name,) = set(standing.labels_of(case).values())
            manifest.rows.append((case, standing.patient_of(case), int(values[name] == 1)))
    manifest.left_out += Counter({NOT_FOUND: len(standing.labels.keys() - found)})
    return manifest


def obstacle(
    case: Case, standing: Standing, values: dict[str, int | None], min_readers: int = 1
) -> str | None:
    """Why a case cannot go into a manifest."""
    labels = standing.labels_of(case)
    if not labels:
        return "not read"
    name, *others = set(labels.values())
    if others:
        return "readers disagree"
    if values[name] is None:
        return f"labelled {name}"
    if len(labels) < min_readers:
        return f"fewer than {min_readers} readers"
    # An id made up for each record would let one person's recordings fall into several folds.
    return None if standing.patient_of(case) else NO_PATIENT


def _place(path: Path, folder: Path | None) -> str:
    """Starting with a dot, no relative path needs the apostrophe that keeps a formula text."""
    path = path.parent.resolve() / path.name
    return f"./{path.relative_to(folder, walk_up=True).as_posix()}" if folder else str(path)
