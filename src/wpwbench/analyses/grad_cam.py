"""Where in the beat the network finds its evidence for a held-out positive."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Finding, NotRunError
from wpwbench.analyses.study import Study
from wpwbench.config.detectors import NetworkSettings
from wpwbench.config.signal import BeatSettings
from wpwbench.ecg.beat_stacks import BEAT_TIMES_MS, cut_beats, has_enough_beats
from wpwbench.ecg.beats import detect_beats, rms_across_leads
from wpwbench.networks.attribution import grad_cam
from wpwbench.networks.inputs import standardise, to_z_scores
from wpwbench.networks.training import load_network

EVERY_NTH_SAMPLE = 5


def analyse(study: Study, beats: BeatSettings) -> Finding:
    (name,) = study.subjects("train")
    trained, profiles = study.parameters(f"train-{name}"), []
    settings = NetworkSettings(**trained["learner_settings"])
    for fold, positives in study.development.query("label == 1").groupby("fold"):
        model = study.folder(f"train-{name}") / f"{fold}-{trained['seeds'][0]}.model"
        signals_mv = study.signals()[positives.index.to_numpy()]
        heat = grad_cam(
            load_network(model.read_bytes(), settings), to_z_scores(standardise(signals_mv))
        )
        traces = np.stack([heat, rms_across_leads(signals_mv)], axis=1)
        anchors = detect_beats(signals_mv, beats)
        for record in np.flatnonzero(has_enough_beats(anchors)):
            profile = cut_beats(traces[record], anchors[record]).mean(axis=1)
            if profile[0].any():
                profiles.append(profile / profile.max(axis=1, keepdims=True))
    if not profiles:
        raise NotRunError("the network finds no evidence in any positive")
    heats, shapes = np.stack(profiles, axis=1)
    table = pd.DataFrame({"time_ms": BEAT_TIMES_MS, "value": heats.mean(axis=0)})
    table["lower_quartile"], table["upper_quartile"] = np.percentile(heats, [25, 75], axis=0)
    table["relative_rms"] = shapes.mean(axis=0)
    table = table[::EVERY_NTH_SAMPLE]
    return Finding(
        table,
        decision=f"Over {len(profiles)} positives, {name}'s heat peaks at "
        f"{table['time_ms'][table['value'].idxmax()]} ms from the beat's anchor.",
        rule="Grad-CAM of the last block, from the first seed's fit that held the record out, "
        "averaged over its beats and scaled to a peak of 1. One step of that block is 64 ms, so "
        "this cannot tell a delta wave from the rest of the QRS.",
    )
