"""How much AP gains from selecting features on the folds that are then scored."""

import pandas as pd

from wpwbench.analyses.finding import Finding, columns_of, in_words
from wpwbench.analyses.study import Study
from wpwbench.metrics.ranking import average_precision
from wpwbench.provenance.tables import detector_columns


def analyse(study: Study) -> Finding:
    nested, pooled, rows = study.oof("nested"), study.oof("pooled"), []
    for name in detector_columns(nested):
        records = nested.dropna(subset=name)
        labels = records["label"].to_numpy()
        inside, outside = records[name].to_numpy(), pooled[name][records.index].to_numpy()
        rows.append(
            {
                "detector": name,
                "nested_ap": average_precision(labels, inside),
                "pooled_ap": average_precision(labels, outside),
            }
            | columns_of(study.bootstrap_of(records).ap_difference(outside, inside))
        )
    table = pd.DataFrame(rows)
    return Finding(
        table,
        decision=f"Pooled selection changes the vote's AP by {in_words(table.iloc[-1])}.",
        rule="Pooled minus nested AP, paired over patient resamples. A network selects no "
        "features. K and the tree settings are the same in both, so their optimism is not in this.",
    )
