"""What a user may have to say about a file."""

from dataclasses import dataclass

from wpwbench.ecg.formats.channels import standard_unit
from wpwbench.ecg.formats.limits import MAX_RATE_HZ, MIN_RATE_HZ
from wpwbench.errors import InputError


@dataclass(frozen=True)
class ReadOptions:
    """`--rate-hz` and `--unit`, for a CSV that does not state them. A file that does, wins."""

    rate_hz: float | None = None
    unit: str | None = None

    def __post_init__(self) -> None:
        if self.rate_hz is not None and not MIN_RATE_HZ <= self.rate_hz <= MAX_RATE_HZ:
            raise InputError(f"--rate-hz {self.rate_hz:g}: give {MIN_RATE_HZ} to {MAX_RATE_HZ}")
        if self.unit is not None and not standard_unit(self.unit):
            raise InputError(f"--unit {self.unit}: give V, mV, uV or nV")


NO_OPTIONS = ReadOptions()
