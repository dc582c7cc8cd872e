"""From files and folders to one path a recording."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from wpwbench.ecg.formats.kinds import WFDB_SIGNAL_SUFFIXES, kind_of
from wpwbench.ecg.formats.limits import MAX_HEADER_MB, limit_size
from wpwbench.ecg.formats.wfdb_files import RecordFiles, with_suffix_in_any_case
from wpwbench.errors import InputError
from wpwbench.provenance.foreign_layout import find_layout

# Hidden and AppleDouble files, and the locks that Office leaves.
HIDDEN_PREFIXES = (".", "~$")
# Of a worklist, a manifest, and the two tables of `wpwbench delineate`.
LIST_HEADINGS = (
    {"path", "record"},
    {"path", "patient_id"},
    {"record", "wave"},
    {"record", "qt_ms"},
)


type AnyPath = str | os.PathLike[str]


def require_recordings(paths: AnyPath | Iterable[AnyPath]) -> list[Path]:
    """As `find_recordings`, for one path or many. They come back absolute, and there is one."""
    listed = [paths] if isinstance(paths, str | os.PathLike) else paths
    given = [Path(path).absolute() for path in listed]
    if not (found := find_recordings(given)):
        raise InputError(f"no ECG file in {', '.join(map(str, given))}")
    return found


def find_recordings(paths: Iterable[Path | str]) -> list[Path]:
    """Sorted, and each once. A file that is named is kept whatever its kind."""
    found: dict[Path, Path] = {}
    visited: set[Path] = set()
    for path in map(Path, paths):
        if path.is_dir():
            recordings: Iterable[Path] = _in_tree(path, visited)
        elif (recording := recording_named_by(path)).exists():
            recordings = [recording]
        else:
            raise InputError(f"{path}: no such file or folder")
        for recording in recordings:
            found.setdefault(recording.resolve(), recording)
    return sorted(found.values())


def recording_named_by(path: Path) -> Path:
    """The header, for a WFDB record's signal file or bare name. Otherwise the path itself."""
    if not path.exists():
        return with_suffix_in_any_case(path, ".hea") or path
    if path.suffix.lower() not in WFDB_SIGNAL_SUFFIXES:
        return path
    header = with_suffix_in_any_case(path.with_suffix(""), ".hea")
    return header or _headers_by_signal_file(path.parent).get(path, path)


def _in_tree(root: Path, visited: set[Path]) -> Iterator[Path]:
    locked: list[OSError] = []
    for folder, subfolders, names in root.walk(on_error=locked.append, follow_symlinks=True):
        if (real := folder.resolve()) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(HIDDEN_PREFIXES))
        shown = sorted(name for name in names if not name.startswith(HIDDEN_PREFIXES))
        yield from _in_folder(folder, [folder / name for name in shown])
    # Reading one fails with a cause, so its recordings do not go missing unnoticed.
    yield from (Path(error.filename) for error in locked)


def _in_folder(folder: Path, files: list[Path]) -> Iterator[Path]:
    stems = {file.stem for file in files if file.suffix.lower() == ".hea"}
    strays = []
    for file in files:
        if file.suffix.lower() not in WFDB_SIGNAL_SUFFIXES:
            if _is_recording(file):
                yield file
        elif file.stem not in stems:
            strays.append(file)
    if strays:
        claimed = _headers_by_signal_file(folder)
        yield from (file for file in strays if file not in claimed)


def _is_recording(file: Path) -> bool:
    """Lists of recordings are not. A file that cannot be examined may be."""
    try:
        if file.name.upper() == "DICOMDIR" or (file.exists() and not file.is_file()):
            return False
        kind = kind_of(file)
        return kind is not None and not (kind == "csv" and _lists_records(file))
    except OSError, InputError:
        return True


def _lists_records(table: Path) -> bool:
    with table.open("rb") as file:
        if not re.search(rb"path|record", file.read(4096), re.IGNORECASE):
            return False
    layout = find_layout(table, lambda cell: cell.casefold() in {"path", "record", "patient_id"})
    cells = {cell.casefold() for cell in layout.headings.cells}
    return any(headings <= cells for headings in LIST_HEADINGS)


def _headers_by_signal_file(folder: Path) -> dict[Path, Path]:
    headers: dict[Path, Path] = {}
    for header in sorted(folder.glob("[!.]*.hea", case_sensitive=False)):
        with suppress(OSError, ValueError):
            limit_size(header.stat().st_size, MAX_HEADER_MB)
            headers |= dict.fromkeys(RecordFiles(header).signal_files(), header)
    return headers
