"""A leakage-controlled benchmark of Wolff-Parkinson-White detectors."""

# Lazy, so that the command line starts without NumPy.
lazy from wpwbench.representations.extraction import extract

__all__ = ["extract"]
