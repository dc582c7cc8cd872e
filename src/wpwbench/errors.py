"""What users see as a message, not as a traceback."""

import sys


class InputError(ValueError):
    """Settings, data or a request that cannot be used. The message names the cause."""


def warn(message: str) -> None:
    print(f"wpwbench: warning: {message}", file=sys.stderr)
