"""The requests that the page makes. A case is named by its id, and never by a path."""

import tempfile
import unicodedata
from pathlib import Path
from typing import Annotated, Any

from flask import Blueprint, abort, request
from pydantic import BaseModel, StringConstraints

from wpwbench.errors import InputError
from wpwbench.screening.review.cases import PATIENT_ID, Case, Cases
from wpwbench.screening.review.listing import Lister
from wpwbench.screening.review.manifest import settle
from wpwbench.screening.review.viewing import explanation_of, view

MAX_NAME_LENGTH = 100

type Answer = dict[str, Any]


class Change(BaseModel):
    """`fingerprint` is that of the recording on the reader's screen."""

    fingerprint: str


class LabelChange(Change):
    label: str | None


class PatientChange(Change):
    patient_id: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME_LENGTH)]


class Api:
    """With `reader`, nobody else can read through this server, as blind reading needs."""

    def __init__(self, cases: Cases, reader: str | None, blind: bool, min_readers: int) -> None:
        self._cases, self._store, self._blind = cases, cases.store, blind
        self._lister, self._min_readers = Lister(cases, blind=blind), min_readers
        self._fixed_reader = self._known_as(reader) if reader else None

    def blueprint(self) -> Blueprint:
        routes = Blueprint("api", __name__, url_prefix="/api")
        routes.get("/session")(self.session)
        routes.get("/cases")(self.page)
        routes.get("/next")(self.neighbour)
        routes.get("/cases/<case_id>")(self.case)
        routes.post("/cases/<case_id>/label")(self.save_label)
        routes.post("/cases/<case_id>/patient")(self.save_patient)
        if not self._blind:
            routes.get("/cases/<case_id>/explanation")(self.explanation)
            routes.get("/manifest")(self.manifest)
        return routes

    def session(self) -> Answer:
        return self._store.label_set.model_dump() | {
            "worklist": self._cases.worklist.name,
            "blind": self._blind,
            "fixed_reader": self._fixed_reader,
            "reader": self._reader() if request.args.get("reader") else None,
            "readers": [] if self._fixed_reader else self._store.readers(),
        }

    def page(self) -> Answer:
        start, around = request.args.get("start", 0, int), request.args.get("around", "")
        return self._lister.listing(self._reader()).page(*_list_wanted(), start, around)

    def neighbour(self) -> Answer:
        origin, step = request.args.get("from", ""), request.args.get("step", 1, int)
        return {"id": self._lister.listing(self._reader()).neighbour(*_list_wanted(), origin, step)}

    def case(self, case_id: str) -> Answer:
        case, reader = self._case(case_id), self._reader()
        filtered = request.args.get("filtered") == "1"
        shown = view(case, request.args.get("window", type=int), filtered=filtered)
        listing, history = self._lister.listing(reader), self._store.history(case.fingerprint)
        return (
            shown
            | listing.summary(case)
            | {
                "path": str(case.row.path),
                "fingerprint": case.fingerprint,
                "patient_id": listing.standing.patient_of(case),
                "patient_from_worklist": PATIENT_ID in case.added,
                "history": [
                    each for each in history if not self._blind or each["reader"] == reader
                ],
            }
        )

    def explanation(self, case_id: str) -> Answer:
        return explanation_of(self._case(case_id), request.args.get("window", type=int))

    def save_label(self, case_id: str) -> Answer:
        change, reader = LabelChange.model_validate_json(request.data), self._reader()
        case = self._unchanged(case_id, change)
        listed = case.added.get(PATIENT_ID)
        # Kept with the label, since a new worklist may lack the column.
        if listed and listed != self._store.patients().get(case.fingerprint):
            self._store.add_patient(case.fingerprint, case.location, reader, listed)
        self._store.add_label(
            case.fingerprint, case.location, reader, change.label, blind=self._blind
        )
        return {}

    def save_patient(self, case_id: str) -> Answer:
        change = PatientChange.model_validate_json(request.data)
        case = self._unchanged(case_id, change)
        if PATIENT_ID in case.added:
            raise InputError("the worklist gives this patient id, so change it there")
        self._store.add_patient(case.fingerprint, case.location, self._reader(), change.patient_id)
        return {}

    def manifest(self) -> Answer:
        manifest = settle(self._cases, self._min_readers)
        with tempfile.TemporaryDirectory() as folder:
            # Nobody knows where a browser will save it.
            manifest.write(path := Path(folder, "manifest.csv"), absolute=True)
            text = path.read_bytes().decode()
        counts = {"cases": len(manifest.rows), "positives": manifest.positives}
        return counts | {"csv": text, "left_out": manifest.left_out.most_common()}

    def _case(self, case_id: str) -> Case:
        return self._cases.by_id.get(case_id) or abort(404, "The worklist has no such recording.")

    def _unchanged(self, case_id: str, change: Change) -> Case:
        case = self._case(case_id)
        if case.identify() != change.fingerprint:
            abort(409, "The file has changed since it was shown.")
        return case

    def _reader(self) -> str:
        reader = self._known_as(request.args.get("reader", ""))
        if self._fixed_reader and reader.casefold() != self._fixed_reader.casefold():
            abort(409, f"The server now runs for {self._fixed_reader}. Load the page again.")
        return self._fixed_reader or reader

    def _known_as(self, name: str) -> str:
        """One person is one reader, whatever the case and spacing of their name."""
        name = " ".join(unicodedata.normalize("NFC", name).split())
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise InputError(f"a reader's name takes 1 to {MAX_NAME_LENGTH} characters")
        return {known.casefold(): known for known in self._store.readers()}.get(
            name.casefold(), name
        )


def _list_wanted() -> tuple[str, str]:
    return request.args.get("view", "all"), request.args.get("search", "")
