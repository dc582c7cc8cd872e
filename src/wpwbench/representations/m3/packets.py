"""The 13 lowest wavelet packets, each 3.9 Hz wide. Relative energy is a share of these 13."""

import numpy as np

from wpwbench.representations.lead_tables import Table, repeat

NODES = range(13)


class Packets:
    """Summaries shaped (nodes, leads)."""

    def __init__(self, nodes: np.ndarray) -> None:
        squares = np.square(nodes[: len(NODES)], dtype=np.float64)
        self.energy = squares.sum(axis=2)
        self.relative_energy = self.energy / self.energy.sum(axis=0)
        self.peak = np.sqrt(squares.max(axis=2))
        self.crest_factor = self.peak / np.sqrt(self.energy / nodes.shape[2])


TABLE: Table[Packets] = {
    **repeat("node_{}_energy", lambda packets, node: packets.energy[node], NODES),
    **repeat("node_{}_relative_energy", lambda packets, node: packets.relative_energy[node], NODES),
    **repeat("node_{}_peak_size", lambda packets, node: packets.peak[node], NODES),
    **repeat("node_{}_crest_factor", lambda packets, node: packets.crest_factor[node], NODES),
}
