"""Reading a committed YAML file, which a person or a later release may have written."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from wpwbench.errors import InputError
from wpwbench.provenance.files import read_yaml


def read_versioned(path: Path, newest_format: int, required: Sequence[str]) -> dict[str, Any]:
    try:
        content = read_yaml(path)
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not YAML: {error}") from error
    if not isinstance(content, dict):
        raise InputError(f"{path}: expected the keys format, {', '.join(required)}")
    if content.get("format") not in range(1, newest_format + 1):
        raise InputError(
            f"{path}: has `format: {content.get('format')}`, and this release of wpwbench reads "
            f"up to `format: {newest_format}`"
        )
    if absent := [key for key in required if key not in content]:
        raise InputError(f"{path}: lacks {', '.join(absent)}")
    return content
