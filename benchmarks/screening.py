"""`wpwbench score` from the shell, start-up included."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.commands import WPWBENCH
from benchmarks.measuring import RSS_BYTES_PER_UNIT, Figure, Measurement, seconds
from benchmarks.records import CORPORA, real_headers
from benchmarks.workspace import Cost

WORKERS = 2
SMALL_FOLDER, LARGE_FOLDER = 1000, 5000


def measurements(data_dir: Path) -> Iterator[Measurement]:
    for corpus in CORPORA:
        headers = real_headers(data_dir, corpus, LARGE_FOLDER)
        yield partial(one_file, corpus, headers[0])
        yield partial(folder, corpus, headers)


def one_file(corpus: str, header: Path) -> Iterator[Figure]:
    """The first run, which may compile kernels, is not timed."""
    run = partial(subprocess.run, [WPWBENCH, "score", header], check=True, capture_output=True)
    run()
    yield Figure(f"Score one file, {corpus}", seconds(run, 3), "s", 4)


def folder(corpus: str, headers: list[Path]) -> Iterator[Figure]:
    small, large = _score_copies(headers[:SMALL_FOLDER]), _score_copies(headers)
    name = f"Score a folder on {WORKERS} cores, {corpus}"
    note = f"{len(headers):,} files, {len(set(headers)):,} distinct"
    yield Figure(name, len(headers) / large.wall_s, "a s", at_least=100, note=note)
    yield Figure(f"  of {SMALL_FOLDER:,} files", SMALL_FOLDER / small.wall_s, "a s")
    yield Figure("  CPU a record", 1000 * large.cpu_s / len(headers), "ms")
    growth = 100 * (large.largest_process_mb / small.largest_process_mb - 1)
    yield Figure(f"  largest process, over that for {SMALL_FOLDER:,} files", growth, "%", 10)


def _score_copies(headers: list[Path]) -> Cost:
    """Copies, since a file that is listed twice is scored once."""
    with tempfile.TemporaryDirectory(prefix="wpwbench-") as scratch:
        for number, header in enumerate(headers):
            target = Path(scratch, "archive", str(number // 100))
            target.mkdir(parents=True, exist_ok=True)
            for suffix in (".hea", ".dat", ".mat"):
                if header.with_suffix(suffix).exists():
                    shutil.copy(header.with_suffix(suffix), target)
        line = [WPWBENCH, "score", "archive", "--out=ranked.csv", f"--workers={WORKERS}"]
        start = time.perf_counter()
        process = subprocess.Popen(line, cwd=scratch, stderr=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        wall_s = time.perf_counter() - start
        if Path(scratch, "ranked.csv").read_text().count("\n") != 1 + len(headers):
            raise RuntimeError("the worklist does not have one row a record")
    return Cost(wall_s, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * RSS_BYTES_PER_UNIT / 1e6)
