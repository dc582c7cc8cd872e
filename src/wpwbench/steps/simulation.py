"""Writing the demo's releases."""

import shutil

from wpwbench.config.simulation import SimulationSettings
from wpwbench.provenance.log import Entry
from wpwbench.simulation.releases import write_releases


def simulate(simulation: SimulationSettings, entry: Entry) -> None:
    data_dir = entry.path.with_name("data")
    shutil.rmtree(data_dir, ignore_errors=True)
    counts = write_releases(data_dir, simulation)
    entry.write(
        decision="Study simulated hospitals. No figure of this study is about real patients.",
        rule="A seeded moving dipole, written in the file formats of the real releases.",
        counts=counts,
        working_files={"checksums": sorted(data_dir.glob("*/*/SHA256SUMS.txt"))},
    )
