"""Catalogues of corpora that keep their diagnoses in WFDB header comments."""

import re
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from wpwbench.corpora.catalogue import CATALOGUE_COLUMNS
from wpwbench.errors import InputError

# Not through wfdb, which rejects some real headers whose comments are intact.
COMMENT = re.compile(r"^#[ \t]*(age|sex|dx)[ \t]*:([^\r\n]*)", re.IGNORECASE | re.MULTILINE)


def catalogue_from_headers(folder: Path, headers: Iterable[Path]) -> pd.DataFrame:
    """These corpora have no patient ids, so each record counts as a patient."""
    rows = [_describe(header, folder) for header in headers if not header.name.startswith(".")]
    catalogue = pd.DataFrame(rows, columns=CATALOGUE_COLUMNS)
    catalogue["age_years"] = pd.to_numeric(catalogue["age_years"], errors="coerce")
    return catalogue


def _describe(header: Path, folder: Path) -> dict[str, str | None]:
    text = header.read_text(encoding="utf-8-sig", errors="replace")
    comments = {key.lower(): value.strip() for key, value in COMMENT.findall(text)}
    if "dx" not in comments:
        raise InputError(f"{header}: no `#Dx:` line, so the record's label is unknown")
    sex, path = comments.get("sex", "").lower(), header.relative_to(folder).as_posix()
    return {
        "record_id": header.stem,
        "patient_id": header.stem,
        "header": path,
        "signal": path.removesuffix(".hea") + ".mat",
        "diagnoses": " ".join(f"{code}:100" for code in re.findall(r"\d+", comments["dx"])),
        "age_years": comments.get("age"),
        "sex": sex if sex in ("male", "female") else None,
    }
