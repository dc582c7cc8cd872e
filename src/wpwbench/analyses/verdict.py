"""Each published claim beside our figure: are the data the same, and do the two agree?"""

from typing import Any

import numpy as np
import pandas as pd

from wpwbench.analyses.claims import CLAIMS, PAPER_FOLDS_DIGEST, PTBXL_FOLDS_DIGEST, Claim
from wpwbench.analyses.finding import Finding, NotRunError, columns_of
from wpwbench.analyses.study import Study
from wpwbench.ecg.canonical import RATE_HZ
from wpwbench.metrics.ranking import Estimate

PUBLISHED_EXTERNAL_RECORDS = 10_344


def judge(claim: Claim, published: float, ours: Estimate) -> str:
    if claim.holds == "within":
        if np.isnan(ours.low):
            return "no interval"
        return "yes" if ours.low <= published <= ours.high else "no"
    low, high = (ours.value, ours.value) if np.isnan(ours.low) else (ours.low, ours.high)
    if claim.holds == "not above":
        return "yes" if low <= claim.bound else "no"
    if low <= claim.bound <= high:
        return "unclear"
    return "yes" if (low > claim.bound) == (claim.holds == "above") else "no"


def analyse(study: Study) -> Finding:
    rows = [{"topic": topic} | _row(study, c) for topic, claims in CLAIMS.items() for c in claims]
    table = pd.DataFrame(rows).reindex(
        columns=[
            *("topic", "claim", "published", "value", "low", "high"),
            *("same_data", "agrees", "agrees_if", "analysis", "not_run"),
        ]
    )
    counts = table["agrees"].value_counts()
    judged = (
        f"{counts.get('yes', 0)} agree, {counts.get('no', 0)} do not, "
        f"{counts.get('unclear', 0) + counts.get('no interval', 0)} cannot be told"
    )
    return Finding(
        table,
        decision=f"Of {len(table)} published claims, "
        f"{'none is judged on simulated data' if _is_simulated(study) else judged} and "
        f"{counts.get('not run', 0)} were not run.",
        rule="A figure agrees if it lies within our 95% interval, which says little where that "
        "is wide. A claim of direction agrees if our interval lies on its side, and a claim of no "
        "gain if our interval reaches zero. A study of PTB-XL alone takes the published figure for "
        "those records where there is one; the published models saw them at 500 Hz, and most also "
        "trained on a second corpus.",
    )


def _row(study: Study, claim: Claim) -> dict[str, Any]:
    digest = study.entries["folds"]["counts"]["folds_digest"]
    like_for_like = digest == PTBXL_FOLDS_DIGEST and claim.on_ptbxl is not None
    published = claim.on_ptbxl if like_for_like and claim.on_ptbxl else claim.published
    row = {
        "claim": claim.text,
        "published": published,
        "agrees_if": "published within ours"
        if claim.holds == "within"
        else f"ours {claim.holds} {claim.bound:g}",
        "analysis": claim.table.partition(" ")[0],
    }
    try:
        ours = _look_up(study, claim)
    except NotRunError as reason:
        return row | {"agrees": "not run", "not_run": str(reason)}
    agrees = "not judged" if _is_simulated(study) else judge(claim, published, ours)
    same_data = _same_data(study, claim, digest, like_for_like)
    return row | columns_of(ours) | {"same_data": same_data, "agrees": agrees}


def _look_up(study: Study, claim: Claim) -> Estimate:
    if not claim.table:
        raise NotRunError("that network is no part of this study")
    if claim.table == "metrics":
        if "'test'" in claim.rows and "test" not in study.entries:
            raise NotRunError("the test fold has not been opened")
        table = study.metrics()
    elif reason := study.why_not_run(claim.table.split()[0]):
        raise NotRunError(reason)
    else:
        table = study.table(*claim.table.split())
    found = table.query(claim.rows, engine="python")
    if found.empty:
        raise NotRunError("the study lacks this detector or setting")
    row = found.iloc[0]
    if pd.isna(row[claim.column]):
        reason = row.get("not_run")
        raise NotRunError(reason if pd.notna(reason) else "there are too few records")
    names = columns_of(Estimate(0), "" if claim.column == "value" else claim.column)
    return Estimate(*(float(row.get(name, np.nan)) for name in names))


def _same_data(study: Study, claim: Claim, digest: str, like_for_like: bool) -> str:
    if _is_simulated(study):
        return "no: simulated"
    if claim.records == "external":
        if study.table("external_check")["of"].iloc[0] != PUBLISHED_EXTERNAL_RECORDS:
            return "no: other records"
    elif claim.records == "two corpora":
        column = study.parameters(f"analysis-{claim.table}")["groups"]["column"]
        if column != "corpus":
            return f"no: by {column}"
    catalogues = [study.parameters(f"catalogue-{name}") for name in study.subjects("catalogue")]
    rate_hz = min(each["corpus_settings"]["rate_hz"] for each in catalogues)
    if like_for_like or digest == PAPER_FOLDS_DIGEST:
        exact = rate_hz == RATE_HZ and not like_for_like
        return "yes" if exact else f"same records, {rate_hz} Hz"
    return f"part: PTB-XL, {rate_hz} Hz" if digest == PTBXL_FOLDS_DIGEST else "no"


def _is_simulated(study: Study) -> bool:
    return study.entries["folds"]["data"] == "simulated"
