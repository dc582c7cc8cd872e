"""Which kind of file a path is."""

from pathlib import Path

KIND_BY_SUFFIX = {
    ".hea": "wfdb",
    ".xml": "xml",
    ".dcm": "dicom",
    ".dicom": "dicom",
    ".scp": "scp",
    ".edf": "edf",
    ".csv": "csv",
    ".tsv": "csv",
}
WFDB_SIGNAL_SUFFIXES = (".dat", ".mat")
DICOM_PREAMBLE_BYTES = 128


def kind_of(path: Path) -> str | None:
    """By extension, or by content for DICOM, which archives name by number."""
    if kind := KIND_BY_SUFFIX.get(path.suffix.lower()):
        return kind
    with path.open("rb") as file:
        start = file.read(DICOM_PREAMBLE_BYTES + 4)
    return "dicom" if start[DICOM_PREAMBLE_BYTES:] == b"DICM" else None
