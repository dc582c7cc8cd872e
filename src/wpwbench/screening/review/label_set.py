"""The labels that readers choose from, their keys, and what each is in a manifest."""

from pathlib import Path
from typing import Annotated, Self

import yaml
from pydantic import Field, StringConstraints, ValidationError, model_validator

from wpwbench.config.base import Settings, describe_problems
from wpwbench.errors import InputError

# The letters that static/main.js binds.
KEYS_OF_THE_PAGE = "fglpv"
MAX_FILE_BYTES = 10_000

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class Label(Settings):
    """`value` is the label in a manifest. A label with none keeps its case out."""

    name: Text
    key: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]$", to_lower=True)]
    value: int | None = Field(default=None, ge=0, le=1)


class LabelSet(Settings):
    task: Text
    labels: tuple[Label, ...]

    @model_validator(mode="after")
    def _check_labels(self) -> Self:
        keys = {label.key for label in self.labels}
        if min(len(keys), len(self.values)) < len(self.labels):
            raise ValueError("two labels have the same name or key")
        if taken := sorted(keys & set(KEYS_OF_THE_PAGE)):
            raise ValueError(f"the key {taken[0]} is one of the page's own ({KEYS_OF_THE_PAGE})")
        if not {0, 1} <= set(self.values.values()):
            raise ValueError("one label needs `value: 1`, and one `value: 0`")
        return self

    @property
    def values(self) -> dict[str, int | None]:
        return {label.name: label.value for label in self.labels}


def wpw_labels() -> LabelSet:
    labels = (
        Label(name="WPW", key="w", value=1),
        Label(name="not WPW", key="n", value=0),
        Label(name="unsure", key="u"),
        Label(name="unreadable", key="x"),
    )
    return LabelSet(task="WPW", labels=labels)


def read_label_set(path: Path) -> LabelSet:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path}: over {MAX_FILE_BYTES:,} bytes, too large for a label set")
    try:
        # This loader keeps `yes`, `no` and `1` as text.
        return LabelSet.model_validate(yaml.load(path.read_bytes(), yaml.BaseLoader))
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not YAML: {error}") from error
    except ValidationError as error:
        problem, *_ = describe_problems(error, "label set")
        raise InputError(f"{path}: {problem}") from error
