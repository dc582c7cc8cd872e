"""Reading records, and `wpwbench.extract`, on one core."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

import wpwbench
from benchmarks.measuring import Figure, Measurement, in_units, seconds
from benchmarks.records import CORPORA, real_headers
from wpwbench.ecg.store import UV_PER_MV, read_microvolts

FAST_POOLS = ("m2", "m3", "m4", "m5")


def measurements(data_dir: Path) -> Iterator[Measurement]:
    for corpus in CORPORA:
        headers = real_headers(data_dir, corpus, 1000)
        yield partial(reading, corpus, headers)
        yield partial(fast_pools, corpus, headers[:1])
        yield partial(fast_pools, corpus, headers)
        yield partial(delineated_pool, corpus, headers[:50])


def reading(corpus: str, headers: list[Path]) -> Iterator[Figure]:
    def read_all() -> None:
        for header in headers:
            read_microvolts(header)

    yield in_units(f"Read a WFDB record, {corpus}", seconds(read_all, 3) / len(headers), 1)


def fast_pools(corpus: str, headers: list[Path]) -> Iterator[Figure]:
    """Each call filters, and M4's and M5's both find beats."""
    signals_mv, times_s = _signals_mv(headers), {}
    for pool in FAST_POOLS:
        wpwbench.extract(pool, signals_mv[:1])
        repeats = math.ceil(30 / len(headers))
        times_s[pool] = seconds(partial(wpwbench.extract, pool, signals_mv), repeats) / len(headers)
    name = f"M2-M5 a record, {len(headers):,} of {corpus}"
    yield in_units(name, sum(times_s.values()), 20)
    yield from (in_units(f"  {pool}", time_s) for pool, time_s in times_s.items())


def delineated_pool(corpus: str, headers: list[Path]) -> Iterator[Figure]:
    from wpwbench.delineation import neurokit

    signals_mv, call, inside_s = _signals_mv(headers), neurokit.call_neurokit, []
    wpwbench.extract("m1", signals_mv[:1])

    def timed_call(trace_mv: np.ndarray) -> object:
        outcome = []
        inside_s.append(seconds(lambda: outcome.append(call(trace_mv))))
        return outcome[0]

    with patch.object(neurokit, "call_neurokit", timed_call):
        total_s = seconds(partial(wpwbench.extract, "m1", signals_mv))
    note = f"{1000 * total_s / len(headers):.0f} ms a record in all"
    overhead = 100 * (total_s / sum(inside_s) - 1)
    yield Figure(f"M1 over its NeuroKit2 calls, {corpus}", overhead, "%", 10, note=note)


def _signals_mv(headers: list[Path]) -> np.ndarray:
    return np.stack([read_microvolts(header)[0] for header in headers]) / UV_PER_MV
