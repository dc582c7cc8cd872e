"""The stage that exports a study's vote as a model bundle."""

from wpwbench.config.delineation import ON_LEARNED_MARKS
from wpwbench.steps.planning.graph import StudyGraph
from wpwbench.steps.planning.stage import Stage


def bundle_stage(graph: StudyGraph) -> Stage:
    settings = graph.settings
    corpora = {graph.corpus_name(name): settings.corpus_settings[name] for name in settings.corpora}
    parameters = {
        "readers": {name: corpus.reader for name, corpus in corpora.items()},
        "label_rule": settings.labels.rules[settings.labels.rule],
        "training_rate_hz": max(corpus.rate_hz for corpus in corpora.values()),
    }
    context = {"study": settings.study, "filter": settings.filter, "beats": settings.beats}
    upstream = {
        "train": [graph.train(name) for name in settings.vote.members],
        "vote": [graph.vote],
        "evaluation": [graph.evaluation],
    }
    return Stage("bundle", "", parameters, context, upstream)


def can_be_bundled(graph: StudyGraph) -> bool:
    """A new ECG has no row in a joined table, and a later release may have another delineator."""
    members = list(map(graph.train, graph.settings.vote.members))
    return not any(
        "table" in stage.context or stage.subject in ON_LEARNED_MARKS.values()
        for member in members
        for stage in member.parents
    )
