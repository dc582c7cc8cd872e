"""Running the workflow from nothing in a scratch folder, and reading what its jobs cost."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from benchmarks.commands import WPWBENCH
from benchmarks.measuring import RSS_BYTES_PER_UNIT, Figure


@dataclass(frozen=True)
class Cost:
    wall_s: float
    cpu_s: float
    largest_process_mb: float


@dataclass(frozen=True)
class Workspace:
    folder: Path
    study: str
    settings: dict[str, Any]

    def run(self, target: str, *options: str, cores: int = 2, **settings: Any) -> Cost:
        """Nothing is downloaded: a benchmark times the files on disk."""
        overlay, log = self.folder / "overlay.yaml", self.folder / "snakemake.log"
        overlay.write_text(yaml.safe_dump({"mirrors": []} | self.settings | settings))
        line = [WPWBENCH, "run", self.study, target, f"--cores={cores}", *options]
        start = time.perf_counter()
        with log.open("w") as output:
            process = subprocess.Popen(
                [*line, f"--configfile={overlay}"], cwd=self.folder, stdout=output, stderr=output
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            raise RuntimeError(log.read_text()[-3000:])
        return Cost(
            time.perf_counter() - start,
            usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss * RSS_BYTES_PER_UNIT / 1e6,
        )

    def jobs(self) -> pd.DataFrame:
        """Snakemake's own timings, by rule and subject. It samples memory, so may miss a peak."""
        timings = [
            pd.read_csv(path, sep="\t").assign(stage=_stage_of(path))
            for path in self.folder.glob("work/timings/*/*.tsv")
        ]
        by_stage = pd.concat(timings).groupby("stage")
        return by_stage.agg(jobs=("s", "size"), s=("s", "sum"), mb=("max_rss", "max"))

    def largest_stages(self, count: int = 12) -> Iterator[Figure]:
        for stage in self.jobs().nlargest(count, "s").itertuples():
            note = f"{stage.jobs} job(s), up to {stage.mb:,.0f} MB"
            yield Figure(f"  {stage.Index}", stage.s, "s", note=note)

    def size_gb(self, subfolder: str) -> float:
        files = (path for path in (self.folder / subfolder).rglob("*") if path.is_file())
        return sum(path.stat().st_size for path in files) / 1e9


@contextmanager
def workspace(study: str, /, **settings: Any) -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory(prefix="wpwbench-") as folder:
        yield Workspace(Path(folder), study, settings)


def _stage_of(timing: Path) -> str:
    """`extract_features m4`, from `extract_features/m4-5dd42ba72bb9-007.tsv`."""
    subject = re.split(r"-?[0-9a-f]{12}", timing.stem)[0]
    return f"{timing.parent.name} {subject}".strip()
