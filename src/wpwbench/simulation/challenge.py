"""Cohorts in the Challenge format, which CSN and Georgia share, with the real files' faults."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from itertools import groupby

import numpy as np

from wpwbench.ecg.canonical import LEADS, SAMPLES
from wpwbench.simulation.cohort import Cohort, Visit
from wpwbench.simulation.diagnoses import diagnose
from wpwbench.simulation.files import Dialect, Release, header_text
from wpwbench.simulation.heart import Kind


class Flaw(Enum):
    MERGED_RECORD_LINE = auto()
    ZERO_LEADS = auto()
    MISSING_SAMPLES = auto()
    UNKNOWN_AGE = auto()
    SPACED_COMMENTS = auto()
    BEYOND_10_MV = auto()
    DATED_RECORD_LINE = auto()
    FIVE_SECONDS = auto()
    LOWER_CASE_UNIT = auto()


DIALECT = Dialect(".mat", "16+24", "1000/mV")
MISSING_SAMPLE = -32768
CSN_FLAWS = (
    Flaw.ZERO_LEADS,
    Flaw.MISSING_SAMPLES,
    Flaw.UNKNOWN_AGE,
    Flaw.SPACED_COMMENTS,
    Flaw.BEYOND_10_MV,
)
GEORGIA_FLAWS = (Flaw.DATED_RECORD_LINE, Flaw.FIVE_SECONDS, Flaw.LOWER_CASE_UNIT)


def write_csn(release: Release, cohort: Cohort) -> None:
    flaws = (Flaw.MERGED_RECORD_LINE, *CSN_FLAWS * (1 + len(cohort.numbers) // 1000))
    _write_records(release, cohort, flaws, _csn_place)
    release.write_lines("RECORDS", _index_csn_folders(release, cohort))


def write_georgia(release: Release, cohort: Cohort) -> None:
    _write_records(release, cohort, GEORGIA_FLAWS * (1 + len(cohort.numbers) // 20), _georgia_place)


def _csn_place(number: int) -> tuple[str, str]:
    folder = 10 + (number - 1) // 100
    return f"WFDBRecords/{folder // 10:02}/{folder:03}/", f"JS{number:05}"


def _georgia_place(number: int) -> tuple[str, str]:
    return f"training/georgia/g{1 + number // 1000}/", f"E{number:05}"


def _index_csn_folders(release: Release, cohort: Cohort) -> Iterator[str]:
    for folder, places in groupby(map(_csn_place, cohort.numbers), key=lambda place: place[0]):
        release.write_lines(f"{folder}RECORDS", (name for _, name in places))
        yield folder


def _write_records(
    release: Release,
    cohort: Cohort,
    flaws: Sequence[Flaw],
    place: Callable[[int], tuple[str, str]],
) -> None:
    """Flaws go to normal hearts only, as far as there are enough of them."""
    numbers = cohort.stream("flaws").permutation(cohort.numbers_of(Kind.NORMAL))
    flaw_of_number = dict(zip(numbers, flaws, strict=False))
    for visit, signals_uv in cohort.recordings_uv():
        folder, name = place(visit.number)
        flaw = flaw_of_number.get(visit.number)
        signals_uv = _spoil_signals(signals_uv, flaw)
        header = header_text(name, signals_uv, DIALECT, _comments(visit, flaw))
        release.write_record(folder + name, _spoil_header(header, flaw), signals_uv, DIALECT)


def _comments(visit: Visit, flaw: Flaw | None) -> list[str]:
    fields = {
        "Age": "NaN" if flaw is Flaw.UNKNOWN_AGE else visit.heart.age_years,
        "Sex": "Female" if visit.heart.is_female else "Male",
        "Dx": ",".join(found.snomed for found in diagnose(visit) if found.snomed),
    } | dict.fromkeys(("Rx", "Hx", "Sx"), "Unknown")
    gap = " " if flaw is Flaw.SPACED_COMMENTS else ""
    return [f"{gap}{key}: {value}" for key, value in fields.items()]


def _spoil_signals(signals_uv: np.ndarray, flaw: Flaw | None) -> np.ndarray:
    match flaw:
        case Flaw.ZERO_LEADS:
            signals_uv[LEADS.index("V1") :] = 0
        case Flaw.MISSING_SAMPLES:
            signals_uv[LEADS.index("V2"), 2000:2040] = MISSING_SAMPLE
        case Flaw.BEYOND_10_MV:
            # An electrode's jolt, dying away.
            signals_uv[LEADS.index("V4"), 3000:3400] += np.geomspace(15_000, 1, 400, dtype=np.int16)
        case Flaw.FIVE_SECONDS:
            return signals_uv[:, : SAMPLES // 2]
    return signals_uv


def _spoil_header(header: str, flaw: Flaw | None) -> str:
    record_line, rest = header.split("\n", 1)
    match flaw:
        case Flaw.MERGED_RECORD_LINE:
            return record_line + rest[rest.index("00/mV") :]
        case Flaw.DATED_RECORD_LINE:
            return f"{record_line.replace(' ', '.mat ', 1)} 05-May-2020 14:50:55\n{rest}"
        case Flaw.LOWER_CASE_UNIT:
            return header.replace("/mV", "/mv")
    return header
