"""What every group of settings shares."""

import difflib
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError, model_validator

# Names become parts of paths and column headings.
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$", max_length=64)]


def unknown_name(kind: str, name: object, choices: Iterable[str]) -> str:
    """A message for a name that is not among `choices`, with the nearest one that is."""
    choices = sorted(choices)
    nearest = difflib.get_close_matches(str(name), choices, n=1)
    advice = f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(choices)}"
    return f"unknown {kind} {name!r}: {advice}"


def describe_problems(error: ValidationError, whole: str) -> list[str]:
    """Each as `place: cause`. `whole` names the place when it is the whole document."""
    return [
        f"{'.'.join(map(str, problem['loc'])) or whole}: "
        + problem["msg"].removeprefix("Value error, ")
        for problem in error.errors()
    ]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, values: Any) -> Any:
        for key in values if isinstance(values, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(unknown_name("setting", key, cls.model_fields))
        return values
