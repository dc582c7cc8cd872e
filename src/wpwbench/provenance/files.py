"""Writing files whole or not at all, and their digests."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

DIGEST_LENGTH = 16


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` if the block finishes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".partial-{os.getpid()}-{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    with atomic(path) as scratch:
        scratch.write_bytes(content)


def write_json(path: Path, content: Any) -> None:
    write_bytes(path, json.dumps(content).encode())


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_yaml(path: Path, content: Any) -> None:
    # Through JSON, so that tuples become lists and no value is written as an alias.
    plain = json.loads(json.dumps(content))
    text = yaml.safe_dump(plain, sort_keys=False, width=100, default_flow_style=False)
    write_bytes(path, text.encode())


def read_yaml(path: Path) -> Any:
    return yaml.safe_load(path.read_bytes())


def digest_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:DIGEST_LENGTH]


def digest_files(paths: Iterable[Path]) -> str:
    """The digest of the files' bytes, end to end."""
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()[:DIGEST_LENGTH]
