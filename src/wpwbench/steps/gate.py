"""Selecting a detector's features inside each fit, and once on all eight folds."""

from pathlib import Path

import numpy as np
import pandas as pd

from wpwbench.config.detectors import CoherenceSettings, GateSettings
from wpwbench.config.folds import DEVELOPMENT_FOLDS, FINAL_FIT, FITS
from wpwbench.corpora.records import read_records
from wpwbench.learning.selection.gate import Selection, coherence_groups, select_features
from wpwbench.provenance.files import write_json
from wpwbench.provenance.log import Entry
from wpwbench.provenance.tables import write_table
from wpwbench.representations.table import FeatureTable


def select(
    labels: Path,
    features: list[Path],
    description: Path,
    gate: GateSettings,
    coherence: CoherenceSettings,
    ranking: Path,
    selection: Path,
    entry: Entry,
) -> None:
    table = FeatureTable(features, description)
    if not table.names:
        write_json(ranking, {fit: [] for fit in FITS})
        write_table(selection, pd.DataFrame(columns=["feature"]), simulated=entry.simulated)
        entry.write(decision="Not run: there are no features.", rule="See the features entry.")
        return
    records = table.covered(read_records([labels]))
    records = records[records["fold"].isin(DEVELOPMENT_FOLDS)]
    values = table.by_feature(records.index.to_numpy())
    selections = select_features(values, table.names, records, FITS, gate, coherence)
    write_json(ranking, {fit: [table.names[i] for i in selections[fit].kept] for fit in FITS})
    write_table(selection, _rank_table(selections, table.names), simulated=entry.simulated)

    groups = sorted(coherence_groups(records, coherence).dropna().unique())
    criteria = "effect size, Mann-Whitney after Benjamini-Hochberg, bootstrap interval"
    pooled, nested = selections[FINAL_FIT], [selections[str(fold)] for fold in DEVELOPMENT_FOLDS]
    entry.write(
        decision=f"Rank {len(pooled.kept):,} of {len(table.names):,} features for the final fit, "
        "and select again inside the training folds of every other fit.",
        rule=(
            f"Four criteria: {criteria}, and coherence across groups."
            if len(groups) > 1
            else f"Three criteria, as there is only one coherence group: {criteria}."
        )
        + " Survivors are taken by falling |d| unless too correlated with one already kept.",
        coherence_groups=groups,
        features_left={
            step: {"pooled": count, "nested": " ".join(str(each.funnel[step]) for each in nested)}
            for step, count in pooled.funnel.items()
        },
        fits_with_empty_gate=[fit for fit in FITS if not len(selections[fit].kept)],
        results=[selection],
        working_files={"ranking": [ranking]},
    )


def _rank_table(selections: dict[str, Selection], names: list[str]) -> pd.DataFrame:
    """Each feature that any fit kept, with its pooled d and its place in each fit's ranking."""
    ranks = {
        "rank_pooled" if fit == FINAL_FIT else f"rank_without_fold_{fit}": pd.Series(
            np.arange(len(selections[fit].kept)) + 1, selections[fit].kept, dtype="Int64"
        )
        for fit in (FINAL_FIT, *FITS[:-1])
    }
    table = pd.DataFrame(ranks).sort_values(list(ranks))
    table.insert(0, "feature", [names[index] for index in table.index])
    table.insert(1, "d_pooled", selections[FINAL_FIT].effects[table.index].round(4))
    return table
