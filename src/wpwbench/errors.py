"""What users see as a message, not as a traceback."""

import sys


class InputError(ValueError):
    """Settings, data or a request that cannot be used. The message names the cause."""


def on_one_line(text: object) -> str:
    """A file's name or content must not steer the terminal."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in str(text))


def warn(message: str) -> None:
    print(f"wpwbench: warning: {message}", file=sys.stderr)
