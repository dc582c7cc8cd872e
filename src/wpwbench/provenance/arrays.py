"""NumPy files in work/."""

from pathlib import Path

import numpy as np

from wpwbench.provenance.files import atomic


def write_array(path: Path, array: np.ndarray) -> None:
    with atomic(path) as scratch, scratch.open("wb") as file:
        np.save(file, array)


def map_array(path: Path) -> np.ndarray:
    return np.load(path, mmap_mode="r")
