"""The amplitudes, QRS spectrum and ST-T of each beat. Levels are measured from zero."""

import numpy as np

from wpwbench.ecg.canonical import RATE_HZ
from wpwbench.representations.columns import Columns
from wpwbench.representations.m1.beats import Beats
from wpwbench.representations.segment_measures import centred

QRS_MS = (-40, 40)
# Unpadded, 80 ms would give bins 12 Hz apart, and none between 0.5 and 5 Hz.
FFT_SAMPLES = 256
FREQUENCIES_HZ = np.fft.rfftfreq(FFT_SAMPLES, 1 / RATE_HZ)


def describe_amplitudes(beats: Beats) -> Columns:
    r_mv, onset_mv, t_mv = (beats.level_mv(mark) for mark in ("r_peak", "qrs_onset", "t_peak"))
    minimum_mv = beats.window_mv(*QRS_MS).min(axis=1)
    return {
        "r_amplitude_mv": r_mv,
        "qrs_minimum_mv": minimum_mv,
        "qrs_onset_level_mv": onset_mv,
        "t_amplitude_mv": t_mv,
        "r_over_qrs_minimum": r_mv / np.abs(minimum_mv),
        "qrs_onset_level_over_r": onset_mv / np.abs(r_mv),
        "t_over_r": t_mv / np.abs(r_mv),
    }


def describe_spectrum(beats: Beats) -> Columns:
    """From the periodogram of the QRS window, less its mean and without a taper."""
    spectra = np.fft.rfft(centred(beats.window_mv(*QRS_MS)), FFT_SAMPLES)
    energies_mv2 = (spectra.real**2 + spectra.imag**2) * (2 / FFT_SAMPLES)
    totals_mv2 = energies_mv2.sum(axis=1)
    shares_below = energies_mv2.cumsum(axis=1) / totals_mv2[:, None]

    def energy_mv2(low_hz: float, high_hz: float) -> np.ndarray:
        start, stop = np.searchsorted(FREQUENCIES_HZ, (low_hz, high_hz))
        return energies_mv2[:, start:stop].sum(axis=1)

    return {
        "qrs_share_15_to_40_hz": energy_mv2(15, 40) / totals_mv2,
        "qrs_energy_15_to_40_hz_mv2": energy_mv2(15, 40),
        "qrs_share_0p5_to_5_hz": energy_mv2(0.5, 5) / totals_mv2,
        "qrs_median_frequency_hz": FREQUENCIES_HZ[(shares_below >= 0.5).argmax(axis=1)],
        "qrs_95_percent_frequency_hz": FREQUENCIES_HZ[(shares_below >= 0.95).argmax(axis=1)],
    }


def describe_st_t(beats: Beats) -> Columns:
    """The J point is the QRS offset. A symmetric T wave peaks at a share of one half."""
    j_mv = beats.level_mv("qrs_offset")
    rise_ms = beats.interval_ms("qrs_offset", "t_peak")
    slope_mv_per_ms = (beats.level_mv("t_peak") - j_mv) / rise_ms
    area_mv_ms = beats.area_mv_ms("t_onset", "t_offset")
    width_ms = beats.interval_ms("t_onset", "t_offset")
    return {
        "j_level_mv": j_mv,
        "j_to_t_peak_slope_mv_per_ms": slope_mv_per_ms,
        "j_to_t_peak_ms": rise_ms,
        "t_area_mv_ms": area_mv_ms,
        "t_width_ms": width_ms,
        "t_share_before_peak": beats.interval_ms("t_onset", "t_peak") / width_ms,
        "j_to_t_peak_slope_over_t_area_per_ms2": slope_mv_per_ms / np.abs(area_mv_ms),
    }
