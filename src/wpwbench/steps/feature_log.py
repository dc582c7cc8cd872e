"""Summing up a representation's shards."""

from collections import Counter
from pathlib import Path

from wpwbench.provenance.files import read_json, write_json
from wpwbench.provenance.log import Entry


def log_features(
    representation: str,
    features: list[Path],
    descriptions: list[Path],
    description: Path,
    entry: Entry,
) -> None:
    shards = [read_json(path) for path in descriptions]
    names, corpora = shards[0]["names"], shards[0]["corpora"]
    missing = sum((Counter(shard["missing"]) for shard in shards), Counter())
    write_json(description, {"names": names, "corpora": corpora})
    records = f"records of {', '.join(corpora)}" if corpora else "records"
    entry.write(
        decision=f"Describe the {records} in folds 1-9 by {len(names):,} features."
        if names
        else f"Not run: the table of {representation} is absent, or covers none of the corpora.",
        rule="Features read no label, so they are extracted once for all folds. A missing value "
        "has a cause and is not imputed.",
        counts={"features": len(names), "missing_values_by_cause": dict(sorted(missing.items()))},
        working_files={"features": features, "names": [description]},
    )
