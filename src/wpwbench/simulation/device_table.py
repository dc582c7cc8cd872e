"""The Marquette 12SL measurement table of PTB-XL+. Columns not measured here are noise."""

from collections.abc import Iterator

import numpy as np

from wpwbench.ecg.canonical import LEADS, MS_PER_SAMPLE
from wpwbench.simulation.acquisition import TWELVE_FROM_EIGHT
from wpwbench.simulation.beats import BEAT_TIMES_MS, sinus_beat, span_ms
from wpwbench.simulation.cohort import Cohort
from wpwbench.simulation.files import Release
from wpwbench.simulation.heart import DIPOLE, Heart

# The feature dictionary names twelve columns more than the table's 782; P-_Dur is left out.
LEAD_FAMILIES = """
    P_Amp P_DurFull P_Dur Pp_Amp Q_Dur Q_Amp QRS_Dur R_Amp Rp_Amp R_Dur Rp_Dur S_Amp S_Dur Sp_Dur
    Sp_Amp ST_Amp T_Amp P+_Dur P+_Amp P-_Amp P_Area P_Morph QRS_Area QRS_AmpPP T+_Dur T-_Dur T+_Amp
    T-_Amp T_Area T_Morph Pp_Dur Tp_Amp P_OnsAmp P_PeakTime Pp_Area Pp_PeakTime Q_Area Q_PeakTime
    R_Area R_PeakTime S_Area S_PeakTime Rp_Area Rp_PeakTime Sp_Area Sp_PeakTime ST_Amp116 ST_Amp18
    ST_AmpMax ST_AmpMin T_AmpSpecial QRS_Balance Max_R_Amp Max_S_Amp T_DurFull T_Dur T_PeakTime
    Tp_Dur Tp_Area Tp_PeakTime T_Off P_AreaFull T_AreaFull
"""
GLOBAL_FAMILIES = """
    P_AxisFront P_Dur P_Off P_On PR_Int QT_Int QRS_Dur QRS_On QRS_Off RR_Mean T_Off T_On
    T_AxisFront P_Found HR_ HR_Ventr HR_Atrial QT_IntCorr QT_IntBazett QT_IntFramingham
    QT_IntFridericia R_AxisFrontal Q_On Q_Off QRS_Count
"""
COLUMNS = [
    *(f"{family}_{lead}" for family in LEAD_FAMILIES.split() for lead in LEADS),
    *(f"{family}_Global" for family in GLOBAL_FAMILIES.split()),
    "P_Term_V1",
]
COLUMNS.insert(144, "ecg_id")
SMALLEST_WAVE_MV = 0.02
NO_P_WAVE_SHARE = 0.04


def write_device_table(release: Release, cohort: Cohort) -> None:
    release.write_lines("features/12sl_features.csv", _lines(cohort))


def _lines(cohort: Cohort) -> Iterator[str]:
    yield ",".join(COLUMNS)
    rng = cohort.stream("device")
    # Formatting numbers is the slow part, so the noise is drawn as ready text.
    noise = np.array([f"{value:.3f}" for value in rng.normal(size=4096)], dtype=object)
    for number in 1 + rng.permutation(len(cohort.numbers)):
        cells = dict(zip(COLUMNS, rng.choice(noise, len(COLUMNS)).tolist(), strict=True))
        cells |= _measure(cohort.visit(number).heart, rng) | {"ecg_id": str(number)}
        yield ",".join(cells.values())


def _measure(heart: Heart, rng: np.random.Generator) -> dict[str, str]:
    """Measure the commonest beat, as a device's median beat would show it."""
    beat = sinus_beat(heart, heart.preexcitation_degree * (heart.preexcited_beat_share > 0.5))
    p_start_ms, p_end_ms = rng.normal(span_ms(beat.p_waves), 6)
    qrs_start_ms, qrs_end_ms = rng.normal(span_ms(beat.qrs_waves), 5)
    # A device misses some of a slow onset.
    qrs_start_ms *= rng.uniform(0.5, 1)
    qt_ms = rng.normal(span_ms(beat.t_waves)[1], 10) - qrs_start_ms
    in_qrs = slice(*np.searchsorted(BEAT_TIMES_MS, (qrs_start_ms, qrs_end_ms)))
    lead_field = TWELVE_FROM_EIGHT @ heart.lead_field
    qrs_mv = lead_field @ beat.dipole_mv()[:, in_qrs]
    overall = {
        "PR_Int": qrs_start_ms - p_start_ms,
        "P_Dur": p_end_ms - p_start_ms,
        "QRS_Dur": qrs_end_ms - qrs_start_ms,
        "QT_IntFramingham": qt_ms + 0.154 * (1000 - heart.rr_ms),
        "R_AxisFrontal": _frontal_axis_degrees(qrs_mv.sum(axis=1), rng),
        "T_AxisFront": _frontal_axis_degrees(lead_field @ beat.t_waves[DIPOLE].sum(axis=0), rng),
    }
    cells = {f"{family}_Global": str(round(value)) for family, value in overall.items()}
    if rng.random() < NO_P_WAVE_SHARE:
        cells |= {"PR_Int_Global": "", "P_Dur_Global": ""}
    for family, values in _measure_leads(rng.normal(qrs_mv, 0.004)).items():
        for lead, value in zip(LEADS, values.tolist(), strict=True):
            cells[f"{family}_{lead}"] = f"{value:.4g}"
    return cells


def _measure_leads(qrs_mv: np.ndarray) -> dict[str, np.ndarray]:
    """Times count from the QRS onset. A wave that a lead lacks measures zero."""
    in_r_wave = qrs_mv > SMALLEST_WAVE_MV
    q_wave_mv = qrs_mv * ((in_r_wave.cumsum(axis=1) == 0) & (qrs_mv < -SMALLEST_WAVE_MV))
    r_wave_mv = qrs_mv * in_r_wave
    return {
        "R_PeakTime": r_wave_mv.argmax(axis=1) * MS_PER_SAMPLE,
        "R_Dur": in_r_wave.sum(axis=1) * MS_PER_SAMPLE,
        "R_Area": np.abs(r_wave_mv).sum(axis=1) * MS_PER_SAMPLE,
        "Q_PeakTime": q_wave_mv.argmin(axis=1) * MS_PER_SAMPLE,
    }


def _frontal_axis_degrees(areas: np.ndarray, rng: np.random.Generator) -> float:
    leftward, downward = areas[LEADS.index("I")], areas[LEADS.index("aVF")] * 2 / np.sqrt(3)
    return rng.normal(np.degrees(np.arctan2(downward, leftward)), 4)
