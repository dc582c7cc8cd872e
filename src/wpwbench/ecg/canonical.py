"""The one form that every recording is brought to: 12 leads in mV, 10 s at 500 Hz."""

LEADS = ("I", "II", "III", "aVR", "aVL", "aVF", "V1", "V2", "V3", "V4", "V5", "V6")
# The other four limb leads follow from I and II.
INDEPENDENT_LEADS = 8
RATE_HZ = 500
SAMPLES = 5000
MS_PER_SAMPLE = 1000 // RATE_HZ
# The most that a stored sample, of 16-bit microvolts, holds.
LIMIT_MV = 32.767


def to_samples(duration_ms: float) -> int:
    return round(duration_ms / MS_PER_SAMPLE)


def lead_of_feature(name: str) -> str | None:
    """The one lead in a feature's name, or None if it has none or several."""
    leads = [word for word in name.split("_") if word in LEADS]
    return leads[0] if len(leads) == 1 else None
