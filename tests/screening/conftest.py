import numpy as np
import pytest

from wpwbench.ecg.canonical import LEADS
from wpwbench.simulation.acquisition import PTBXL, acquire_uv
from wpwbench.simulation.heart import Kind, draw_heart


@pytest.fixture(scope="session")
def simulate_uv():
    """Ten seconds of a simulated heart at 500 Hz."""

    def simulate(seed=0, kind=Kind.NORMAL):
        rng = np.random.default_rng(seed)
        return acquire_uv(draw_heart(kind, rng), PTBXL, rng)

    return simulate


@pytest.fixture
def write_wfdb(tmp_path):
    def write(name, signals_uv, rate_hz=500, unit="uV", leads=LEADS):
        header = tmp_path / "archive" / f"{name}.hea"
        header.parent.mkdir(parents=True, exist_ok=True)
        np.rint(signals_uv).T.astype("<i2").tofile(header.with_suffix(".dat"))
        lines = [f"{header.stem} {len(leads)} {rate_hz} {signals_uv.shape[1]}"]
        lines += [f"{header.stem}.dat 16 1/{unit} 16 0 0 0 0 {lead}" for lead in leads]
        header.write_text("\n".join(lines) + "\n")
        return header

    return write
