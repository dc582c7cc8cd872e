"""The shipped delineator against its peers, and `wpwbench delineate` from the shell."""

import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import get_args

from benchmarks.commands import WPWBENCH
from benchmarks.measuring import Figure, Measurement, seconds
from benchmarks.records import real_headers
from wpwbench.config.delineation import Peer
from wpwbench.corpora.readers import ludb, qtdb
from wpwbench.delineation.reference import MarkedStrips, cut_strips
from wpwbench.ecg.strips import STRIP_RATE_HZ
lazy from wpwbench.delineation.delineator import find_waves, load_delineator
lazy from wpwbench.delineation.peers import run_peer

LUDB_RECORDS, FOLDER_RECORDS = 10, 500


def measurements(data_dir: Path) -> Iterator[Measurement]:
    yield partial(strips, data_dir)
    yield partial(command, data_dir)


def strips(data_dir: Path) -> Iterator[Figure]:
    """From the unfiltered strip to its table of waves, after one call to warm up."""
    headers = sorted((data_dir / ludb.RELEASE).glob("data/*.hea"))[:LUDB_RECORDS]
    if not headers:
        raise SystemExit(f"make bench needs real records: none in {data_dir / ludb.RELEASE}")
    leads = (lead for header in headers for lead in ludb.read_marked_leads(header))
    batch_mv = MarkedStrips.join([each for lead in leads for each in cut_strips(lead)]).signals_mv
    methods = {peer: partial(run_peer, peer) for peer in get_args(Peer)}
    methods["shipped"] = partial(find_waves, load_delineator(), rate_hz=STRIP_RATE_HZ)
    times_ms = {}
    for name, method in methods.items():
        method(batch_mv[:1])
        times_ms[name] = 1000 * seconds(partial(method, batch_mv), 3) / len(batch_mv)
        yield Figure(f"A LUDB strip in a batch of {len(batch_mv)}, {name}", times_ms[name], "ms")
    ours_ms = times_ms.pop("shipped")
    yield Figure("  over the fastest peer", ours_ms / min(times_ms.values()), "", at_most=0.5)
    alone_s = seconds(partial(methods["shipped"], batch_mv[:1]), 21)
    yield Figure("  one strip alone", 1000 * alone_s, "ms")


def command(data_dir: Path) -> Iterator[Figure]:
    headers = real_headers(data_dir, "CSN 500 Hz", FOLDER_RECORDS)
    with tempfile.TemporaryDirectory(prefix="wpwbench-") as scratch:

        def run(*arguments: object) -> float:
            line = [WPWBENCH, "delineate", *map(str, arguments), f"--out={scratch}/out.csv"]
            Path(scratch, "out.csv").unlink(missing_ok=True)
            return seconds(partial(subprocess.run, line, check=True, capture_output=True))

        yield Figure("Delineate one CSN file, start-up included", run(headers[0]), "s")
        holter = data_dir / qtdb.RELEASE / "sel100.hea"
        yield Figure("  15 minutes of two leads, from QTDB", run(holter), "s")
        for name, options in {"waves": [], "intervals": ["--intervals"]}.items():
            rate = len(set(headers)) / run(*headers, *options)
            yield Figure(f"  {len(set(headers))} CSN files, {name}", rate, "a s")
