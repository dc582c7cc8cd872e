"""A record as it is printed on ECG paper: three rows of four leads, and lead II in full."""

from dataclasses import dataclass

import numpy as np

from wpwbench.ecg.canonical import LEADS, RATE_HZ, SAMPLES

MM_PER_S, MM_PER_MV = 25, 10
# Coordinates are whole twentieths of a millimetre, which is one sample, or 5 microvolts.
UNITS_PER_MM = 20
MARGIN_MM, ROW_MM = 10, 35
COLUMNS, ROWS = 4, 3
EVERY_NTH_SAMPLE = 2


@dataclass(frozen=True)
class Trace:
    lead: str
    x: int
    baseline: int
    path: str


def lay_out(signals_mv: np.ndarray) -> list[Trace]:
    """As on a machine's printout, each column shows its own quarter of the ten seconds."""
    quarter = SAMPLES // COLUMNS
    places = [
        (lead, index % ROWS, index // ROWS * quarter, quarter) for index, lead in enumerate(LEADS)
    ]
    traces = []
    for lead, row, start, length in [*places, ("II", ROWS, 0, SAMPLES)]:
        samples = np.arange(start, start + length, EVERY_NTH_SAMPLE)
        baseline = round(UNITS_PER_MM * (2.5 + ROW_MM * (row + 0.5)))
        x = np.rint(UNITS_PER_MM * (MARGIN_MM + MM_PER_S * samples / RATE_HZ))
        y = np.rint(baseline - UNITS_PER_MM * MM_PER_MV * signals_mv[LEADS.index(lead), samples])
        first, *steps = np.diff(np.c_[x, y], axis=0, prepend=0).astype(int).tolist()
        moves = " ".join(f"{dx} {dy}" for dx, dy in steps).replace(" -", "-")
        traces.append(Trace(lead, first[0], baseline, f"M{first[0]} {first[1]}l{moves}"))
    return traces
