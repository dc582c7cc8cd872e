"""Other delineators on the same strips."""

import numpy as np
import pandas as pd

from wpwbench.analyses.delineation.material import COUNTS_FILE, Benchmark, pack_table
from wpwbench.analyses.finding import Arrays, Finding, Parts
from wpwbench.analyses.study import Study
from wpwbench.delineation.peers import run_peer


def run_part(study: Study, part: str) -> Arrays:
    waves, failures = run_peer(part, Benchmark.of(study).strips.signals_mv)
    return {"waves": waves.to_numpy(np.float32), "failures": np.array(failures)}


def analyse(study: Study, parts: Parts) -> Finding:
    benchmark = Benchmark.of(study)
    table = pd.DataFrame(
        {"method": peer, "waves": len(arrays["waves"]), "failed_strips": int(arrays["failures"])}
        for peer, arrays in parts.items()
    )
    counts = [benchmark.count(arrays["waves"], peer) for peer, arrays in parts.items()]
    return Finding(
        table,
        decision=f"Run {', '.join(parts)} on all {len(benchmark.table):,} strips.",
        rule="Each gets the unfiltered 250 Hz strip, and runs its own filter and beat detector "
        "with their defaults; `dwt` and `cwt` do better at 1,000 Hz, and get it upsampled. They "
        "and `prominence` are NeuroKit2's; `ecgdeli` is an unofficial port of ECGdeli. A strip "
        "on which a tool raises an error has no waves.",
        working_files=pack_table(COUNTS_FILE, pd.concat(counts)),
    )
