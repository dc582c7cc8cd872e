"""A leakage-controlled benchmark of Wolff-Parkinson-White detectors."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wpwbench.representations.extraction import extract

__all__ = ["extract"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command line starts without NumPy.
    if name == "extract":
        from wpwbench.representations.extraction import extract

        return extract
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
