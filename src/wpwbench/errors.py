"""The error that users see as a message, not as a traceback."""


class InputError(ValueError):
    """Settings, data or a request that cannot be used. The message names the cause."""
