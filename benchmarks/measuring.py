"""Timing, the filter unit, and how a figure is shown."""

import math
import resource
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import signal

RSS_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float = math.inf
    at_least: float = -math.inf
    note: str = ""

    @property
    def missed(self) -> bool:
        return not self.at_least <= self.value <= self.at_most

    def __str__(self) -> str:
        bounds = (("<=", self.at_most), (">=", self.at_least))
        targets = [f"{sign} {at:g}" for sign, at in bounds if math.isfinite(at)]
        verdict = f"{'MISSED' if self.missed else 'met'} ({', '.join(targets)})" if targets else ""
        value = f"{self.value:,.{0 if self.value >= 100 else 2}f}"
        return f"{self.name:<56}{value:>8} {self.unit:<7}{verdict:<18}{self.note}".rstrip()


Measurement = Callable[[], Iterable[Figure]]


def run_alone(measurement: Measurement) -> list[Figure]:
    figures = list(measurement())
    peak = max(
        resource.getrusage(who).ru_maxrss
        for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )
    return [*figures, Figure("  largest process", peak * RSS_BYTES_PER_UNIT / 1e6, "MB")]


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The median wall time."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


@cache
def filter_unit_s() -> float:
    """SciPy's order-4, 0.5-40 Hz zero-phase filter on one float64 record of 12 x 5,000.

    The fastest of several rounds, so that a busy moment cannot flatter a ratio.
    """
    sections = signal.butter(4, (0.5, 40), "bandpass", fs=500, output="sos")
    record = np.random.default_rng(0).normal(size=(12, 5000))
    return min(seconds(lambda: signal.sosfiltfilt(sections, record), 100) for _ in range(10))


def in_units(name: str, time_s: float, at_most: float = math.inf) -> Figure:
    unit_s = filter_unit_s()
    note = f"{1000 * time_s:.2f} ms; unit {1000 * unit_s:.2f} ms"
    return Figure(name, time_s / unit_s, "units", at_most, note=note)
