"""Settings of the front end, which every signal passes before any detector sees it."""

from typing import Literal

from pydantic import Field, field_validator

from wpwbench.config.base import Settings

NYQUIST_HZ = 250


class FilterSettings(Settings):
    band_hz: tuple[float, float] | None = (0.5, 40.0)
    order: int = Field(default=4, ge=1, le=10)
    phase: Literal["zero", "causal"] = "zero"

    @field_validator("band_hz")
    @classmethod
    def _check_band(cls, band_hz: tuple[float, float] | None) -> tuple[float, float] | None:
        if band_hz and not 0 < band_hz[0] < band_hz[1] < NYQUIST_HZ:
            raise ValueError(f"the band must rise, from above 0 to below {NYQUIST_HZ} Hz")
        return band_hz


class BeatSettings(Settings):
    detector: Literal["wavelet", "pan_tompkins", "single_lead"] = "wavelet"
