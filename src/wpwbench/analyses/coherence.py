"""What the gate's fourth criterion, one effect in both groups, does to the vote's members."""

from dataclasses import replace

import numpy as np

from wpwbench.analyses.finding import Arrays, Finding, NotRunError, Parts, in_words
from wpwbench.analyses.groups import two_groups
from wpwbench.analyses.refitting import Recipe, compare_variants, with_vote
from wpwbench.analyses.study import Study
from wpwbench.config.analyses import GroupSettings
from wpwbench.learning.fitting import MissingClassError

VARIANTS = ("without coherence", "with coherence")


def run_part(study: Study, part: str, groups: GroupSettings) -> Arrays:
    records = study.development.assign(group=two_groups(study.development, groups))
    frozen, arrays = Recipe.of(study, part), {}
    across_groups = frozen.coherence.model_copy(update={"column": "group", "value": None})
    recipes = (frozen.without_coherence(), replace(frozen, coherence=across_groups))
    for variant, recipe in zip(VARIANTS, recipes, strict=True):
        try:
            choices = recipe.select(records)
        except MissingClassError as error:
            raise NotRunError("a group has no positives in some fit's training folds") from error
        arrays[variant] = recipe.out_of_fold(records, records, choices)
        arrays[f"{variant} kept"] = np.array([len(chosen) for chosen in choices.values()])
    return arrays


def analyse(study: Study, parts: Parts, groups: GroupSettings) -> Finding:
    variants = {v: with_vote({name: each[v] for name, each in parts.items()}) for v in VARIANTS}
    table = compare_variants(study.bootstrap, variants)
    table["features_kept"] = [
        parts[row.detector][f"{row.variant} kept"].mean() if row.detector in parts else np.nan
        for row in table.itertuples()
    ]
    names = " and ".join(two_groups(study.development, groups).cat.categories)
    return Finding(
        table,
        decision=f"Demanding coherence between {names} changes the vote's AP by "
        f"{in_words(table.iloc[-1], 'difference')}.",
        rule="Both variants select inside the training folds. Intervals resample patients.",
    )
