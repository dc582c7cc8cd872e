"""Standardised signals in memory, and augmented batches drawn from them."""

import numpy as np

from wpwbench.compiled import kernel

# Z-scores are held as int16, which halves a training set's memory. No z-score of 5,000 samples
# can exceed 71, so this scale cannot overflow.
STEPS_PER_SD = 400
MAX_SHIFT_SAMPLES = 400
LEAD_DROP_CHANCES = (0.45, 0.25)
GAIN_RANGE = (0.7, 1.3)
NOISE_SD = 0.03
WANDER_AMPLITUDE = 0.08
WANDER_CYCLES_RANGE = (0.5, 2.5)
NOISE_BANK_SIZE = 2**20


def standardise(signals_mv: np.ndarray) -> np.ndarray:
    """(records, leads, samples) in mV to z-scores as int16, shaped (records, samples, leads)."""
    records, leads, samples = signals_mv.shape
    steps = np.empty((records, samples, leads), np.int16)
    _standardise(signals_mv, steps)
    return steps


def to_z_scores(steps: np.ndarray) -> np.ndarray:
    return steps * np.float32(1 / STEPS_PER_SD)


class Augmenter:
    """The published augmentation, applied in one pass over the batch.

    Each record's noise is a random stretch of one bank of normal deviates, since drawing four
    million fresh ones would take a fifth of the training step.
    """

    def __init__(self, generator: np.random.Generator) -> None:
        self._generator = generator
        self._noise = NOISE_SD * generator.standard_normal(NOISE_BANK_SIZE, np.float32)

    def __call__(self, steps: np.ndarray, rows: np.ndarray) -> np.ndarray:
        draw, (_, samples, leads) = self._generator, steps.shape
        shift = draw.integers(-MAX_SHIFT_SAMPLES, MAX_SHIFT_SAMPLES + 1)
        gains = (draw.uniform(*GAIN_RANGE, len(rows)) / STEPS_PER_SD).astype(np.float32)
        noise_starts = draw.integers(NOISE_BANK_SIZE - samples * leads, size=len(rows))
        cycles = draw.uniform(*WANDER_CYCLES_RANGE, (len(rows), 1)).astype(np.float32)
        phases = draw.random((len(rows), 1), np.float32)
        time = np.linspace(0, 1, samples, dtype=np.float32)
        wander = WANDER_AMPLITUDE * np.sin(2 * np.pi * (cycles * time + phases))
        batch = np.empty((len(rows), samples, leads), np.float32)
        _augment(steps, rows, shift % samples, gains, self._noise, noise_starts, wander, batch)
        for chance in LEAD_DROP_CHANCES:
            if draw.random() < chance:
                batch[:, :, draw.integers(leads)] = 0
        return batch


@kernel
def _standardise(signals_mv: np.ndarray, steps: np.ndarray) -> None:
    records, leads, samples = signals_mv.shape
    for record in range(records):
        for lead in range(leads):
            trace = signals_mv[record, lead]
            total = squares = 0.0
            for sample in range(samples):
                total += trace[sample]
            mean = total / samples
            for sample in range(samples):
                squares += (trace[sample] - mean) ** 2
            scale = STEPS_PER_SD / np.sqrt(squares / samples) if squares > 0 else 0.0
            for sample in range(samples):
                steps[record, sample, lead] = np.rint((trace[sample] - mean) * scale)


@kernel
def _augment(
    steps: np.ndarray,
    rows: np.ndarray,
    shift: int,
    gains: np.ndarray,
    noise: np.ndarray,
    noise_starts: np.ndarray,
    wander: np.ndarray,
    batch: np.ndarray,
) -> None:
    records, samples, leads = batch.shape
    size, moved = samples * leads, shift * leads
    for record in range(records):
        source, target = steps[rows[record]].ravel(), batch[record].ravel()
        jitter = noise[noise_starts[record] :]
        _mix(source[size - moved :], gains[record], jitter, target[:moved])
        _mix(source, gains[record], jitter[moved:], target[moved:])
        for sample in range(samples):
            drift = wander[record, sample]
            for lead in range(leads):
                batch[record, sample, lead] += drift


@kernel
def _mix(source: np.ndarray, gain: float, noise: np.ndarray, target: np.ndarray) -> None:
    for index in range(len(target)):
        target[index] = np.float32(source[index]) * gain + noise[index]
