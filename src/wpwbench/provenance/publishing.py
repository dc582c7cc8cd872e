"""Copying a step's results and entry from work/ to where they are committed."""

from pathlib import Path

from filelock import FileLock

from wpwbench.provenance.files import read_json, read_yaml, write_bytes, write_json
from wpwbench.provenance.log import SHARED_TABLE, split_of


def publish(source: Path, results_dir: Path, log_file: Path, marker: Path) -> None:
    """Copy the entry `source` and the results that it lists; note the copies in `marker`."""
    copies = [log_file]
    for name in read_yaml(source).get("results", {}):
        file_name = name.partition("#")[0]
        target = results_dir / file_name
        content = source.with_name(target.name).read_bytes()
        with FileLock(marker.with_name("publishing.lock")):
            if file_name == SHARED_TABLE and target.exists():
                content = _merge_splits(content, target.read_bytes())
            write_bytes(target, content)
        copies.append(target)
    # What an earlier run of this step wrote and this one did not would pass for current.
    for name in read_yaml(log_file).get("results", {}) if log_file.exists() else ():
        stale = results_dir / name.partition("#")[0]
        if stale not in copies and stale in results_dir.rglob("*"):
            stale.unlink()
    write_bytes(log_file, source.read_bytes())
    write_json(marker, [str(path) for path in copies])


def forget_lost_copies(marker_dir: Path) -> None:
    """Have a step published again if its copies were deleted. An edited copy is left alone."""
    for marker in marker_dir.glob("[!.]*.json"):
        if not all(Path(path).exists() for path in read_json(marker)):
            marker.unlink()


def _merge_splits(new: bytes, published: bytes) -> bytes:
    header, *rows = new.splitlines(keepends=True)
    replaced = {split_of(row) for row in rows}
    rows += [row for row in published.splitlines(True)[1:] if split_of(row) not in replaced]
    return header + b"".join(sorted(rows, key=lambda row: split_of(row) == "test"))
