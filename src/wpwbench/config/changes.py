"""Saying how two sets of settings, or two log entries, differ."""

from collections.abc import Iterator
from typing import Any


def describe_changes(before: Any, after: Any, path: str = "") -> Iterator[str]:
    """One line for each leaf at which two nested mappings differ."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from describe_changes(before.get(key), after.get(key), f"{path}.{key}")
    elif before != after:
        yield f"{path.lstrip('.')}: {before!r} -> {after!r}"
