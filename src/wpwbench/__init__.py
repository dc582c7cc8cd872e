"""A leakage-controlled benchmark of Wolff-Parkinson-White detectors."""

# Lazy, so that the command line starts without NumPy.
lazy from wpwbench.representations.extraction import extract
lazy from wpwbench.screening.delineating import delineate
lazy from wpwbench.screening.ranking import score

__all__ = ["delineate", "extract", "score"]
