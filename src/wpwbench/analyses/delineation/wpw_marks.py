"""One beat of each development WPW case with both delineators' marks, to be looked at."""

import numpy as np
import pandas as pd

from wpwbench.analyses.finding import Finding
from wpwbench.analyses.study import Study
from wpwbench.delineation.marks import ABSENT, DELINEATED_LEADS, MARKS
from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE, SAMPLES, to_samples
from wpwbench.provenance.arrays import map_array
from wpwbench.provenance.tables import KEY_COLUMNS

SHOWN_LEADS = ("II", "V5")
TIMES_MS = np.arange(-240, 240, 4)
KINDS = {"learned": "learned_waves", "neurokit": "waves"}
SHOWN_MARKS = ("p_onset", "p_offset", "qrs_onset", "qrs_offset")
ONSET, PEAK = MARKS.index("qrs_onset"), MARKS.index("r_peak")
SAME_BEAT_MS = 200


def analyse(study: Study) -> Finding:
    cases = study.development[study.development["label"] == 1]
    rows = cases.index.to_numpy()
    marks = {name: _read_marks(study, kind)[rows] for name, kind in KINDS.items()}
    beats, traces = [], []
    for case, (key, signals_mv) in enumerate(
        zip(cases[KEY_COLUMNS].to_dict("records"), study.signals()[rows], strict=True)
    ):
        onsets = marks["learned"][case, :, :, ONSET]
        centre = onsets.flat[np.abs(onsets - SAMPLES // 2).argmin()]
        samples = (centre + TIMES_MS // MS_PER_SAMPLE).clip(0, SAMPLES - 1)
        for lead in SHOWN_LEADS:
            place = key | {"lead": lead}
            trace_uv = np.rint(1000 * signals_mv[LEADS.index(lead), samples]).astype(int)
            traces.append(place | dict(zip(TIMES_MS, trace_uv, strict=True)))
            for name, found in marks.items():
                near = _nearest_beat(found[case, DELINEATED_LEADS.index(lead)], centre)
                beats.append(place | {"delineator": name} | near)
    table = pd.DataFrame(beats)
    widths_ms = table.eval("qrs_offset_ms - qrs_onset_ms").groupby(table["delineator"])
    return Finding(
        table,
        decision=f"In one beat of each of the {len(cases)} development WPW cases, the middle 80% "
        "of QRS widths spans "
        + " and ".join(
            f"{w.quantile(0.1):.0f} to {w.quantile(0.9):.0f} ms ({n})" for n, w in widths_ms
        )
        + ".",
        rule="The beat nearest the record's middle, in leads II and V5, in ms from a learned QRS "
        "onset. No person has marked these records: every mark is model-labelled.",
        details={"traces_uv": pd.DataFrame(traces)},
    )


def _read_marks(study: Study, kind: str) -> np.ndarray:
    shards = sorted(study.folder(f"landmarks-{kind}").glob("[!.]*.npy"))
    return np.concatenate([map_array(shard) for shard in shards])


def _nearest_beat(beats: np.ndarray, centre: int) -> dict[str, float]:
    beat = beats[np.abs(beats[:, PEAK] - centre).argmin()]
    known = (beat != ABSENT) & (abs(beat[PEAK] - centre) <= to_samples(SAME_BEAT_MS))
    times_ms = np.where(known, MS_PER_SAMPLE * (beat - centre), np.nan)
    return {f"{mark}_ms": times_ms[MARKS.index(mark)] for mark in SHOWN_MARKS}
