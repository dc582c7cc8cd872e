"""What a label is attached to: a recording's content, and not its name, place or rank."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from wpwbench.ecg.formats.kinds import kind_of
from wpwbench.ecg.formats.limits import MAX_FILE_MB
from wpwbench.ecg.formats.wfdb_files import RecordFiles
from wpwbench.provenance.files import digest_bytes, digest_files


def fingerprint(path: Path) -> str:
    """The digest of a recording's files or, if they cannot be opened, of its path.

    Stored labels depend on this rule, so changing it makes a new database format.
    """
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size <= MAX_FILE_MB * 10**6:
            signal_files = RecordFiles(path).signal_files() if kind_of(path) == "wfdb" else []
            files = (path, *signal_files)
            return _digest(files, tuple(map(_version, files)))
    return f"unopened-{digest_bytes(bytes(path))}"


def _version(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=1024)
def _digest(files: tuple[Path, ...], _versions: tuple) -> str:
    return digest_files(files)
