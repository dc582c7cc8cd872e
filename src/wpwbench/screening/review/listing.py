"""The worklist as one reader may see it: in order, filtered, a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from wpwbench.errors import InputError
from wpwbench.screening.review.cases import Case, Cases, Standing
from wpwbench.screening.review.manifest import NO_PATIENT, obstacle
from wpwbench.screening.worklist import OK

PAGE_SIZE = 100


@dataclass(frozen=True)
class Listing:
    """For a blind reader, `order` has no rank in it and `standing` no label but their own."""

    order: Sequence[Case]
    standing: Standing
    values: dict[str, int | None]
    reader: str
    blind: bool

    def summary(self, case: Case) -> dict[str, Any]:
        row, labels = case.row, self.standing.labels_of(case)
        others = [(name, label) for name, label in labels.items() if name != self.reader]
        summary: dict[str, Any] = {
            "id": case.id,
            "record": row.record,
            "status": row.status,
            "label": labels.get(self.reader),
            "others": [{"reader": name, "label": label} for name, label in others],
        }
        if not self.blind and row.level and row.percentile is not None:
            summary |= {"percentile": row.percentile, "level": row.level}
        return summary

    def page(self, view: str, search: str, start: int, around: str) -> dict[str, Any]:
        """The page that starts at `start`, unless the case `around` is on another."""
        places = self._matching(view, search)
        ids = [self.order[place].id for place in places]
        start = ids.index(around) if around in ids else max(0, start)
        start -= start % PAGE_SIZE
        return {
            "start": start,
            "size": PAGE_SIZE,
            "matching": len(places),
            "rows": [
                self.summary(self.order[place]) | {"position": place}
                for place in places[start : start + PAGE_SIZE]
            ],
            "views": self._count_views(),
        }

    def neighbour(self, view: str, search: str, case_id: str, step: int) -> str | None:
        """The next case of a view, either way from one that may have just left it."""
        ordered = iter(self.order if step > 0 else reversed(self.order))
        if case_id:
            next((case for case in ordered if case.id == case_id), None)
        return next((case.id for case in filter(self._test(view, search), ordered)), None)

    def _matching(self, view: str, search: str) -> list[int]:
        test = self._test(view, search)
        return [place for place, case in enumerate(self.order) if test(case)]

    def _test(self, view: str, search: str) -> Callable[[Case], bool]:
        if view not in self._views():
            raise InputError(f"there is no list called {view!r}")
        (_, test), wanted = self._views()[view], search.strip().casefold()
        return (
            (lambda case: wanted in case.row.record.casefold() and test(case)) if wanted else test
        )

    def _count_views(self) -> list[dict[str, Any]]:
        # Past the first three, a view holds only labelled cases, which are usually few.
        labelled = [case for case in self.order if case.fingerprint in self.standing.labels]
        return [
            {"id": view, "name": name, "cases": sum(map(test, self.order if at < 3 else labelled))}
            for at, (view, (name, test)) in enumerate(self._views().items())
        ]

    def _views(self) -> dict[str, tuple[str, Callable[[Case], bool]]]:
        labels_of = self.standing.labels_of

        def labelled_by_me(name: str | None) -> Callable[[Case], bool]:
            return lambda case: labels_of(case).get(self.reader) == name

        views = {
            "all": ("All recordings", lambda _: True),
            "unread": ("Not read by me", labelled_by_me(None)),
            "unscored": ("Not scored", lambda case: case.row.status != OK),
            "disagreements": ("Disagreements", lambda case: len({*labels_of(case).values()}) > 1),
            "no_patient": (
                "Needs a patient id",
                lambda case: obstacle(case, self.standing, self.values) == NO_PATIENT,
            ),
            **{f"label:{name}": (f"Mine: {name}", labelled_by_me(name)) for name in self.values},
        }
        if self.blind:
            del views["disagreements"]
        return views


class Lister:
    """Makes each request's listing. All that blind reading hides from lists is withheld here."""

    def __init__(self, cases: Cases, *, blind: bool) -> None:
        self._cases, self._blind = cases, blind
        self._order = list(cases.by_id.values())
        if blind:
            self._order.sort(key=lambda case: case.id)
        else:
            self._order.sort(key=lambda case: (case.row.status != OK, -(case.row.percentile or 0)))

    def listing(self, reader: str) -> Listing:
        standing, values = self._cases.standing(), self._cases.store.label_set.values
        if self._blind:
            labels = standing.labels.items()
            own = {key: {reader: given[reader]} for key, given in labels if reader in given}
            standing = Standing(own, standing.patients)
        return Listing(self._order, standing, values, reader, self._blind)
