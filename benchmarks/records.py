"""The real records that the benchmarks read."""

from itertools import cycle, islice
from pathlib import Path

from wpwbench.corpora.readers import csn, ptbxl

CORPORA = {
    "CSN 500 Hz": f"{csn.RELEASE}/{csn.TABLES}",
    "PTB-XL 100 Hz": f"{ptbxl.RELEASE}/records100/*/*.hea",
}


def real_headers(data_dir: Path, corpus: str, count: int) -> list[Path]:
    """The first `count` records; a smaller corpus is gone through again."""
    found = sorted(data_dir.glob(CORPORA[corpus]))
    if not found:
        raise SystemExit(f"make bench needs real records: none at {data_dir / CORPORA[corpus]}")
    return list(islice(cycle(found), count))
