"""From files and folders to one path a recording."""

from collections.abc import Iterable
from pathlib import Path


def find_recordings(paths: Iterable[Path]) -> list[Path]:
    return sorted(
        {found for path in paths for found in (path.rglob("*.hea") if path.is_dir() else [path])}
    )
