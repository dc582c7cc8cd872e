"""Random changes to strips. The weak one moves samples in time, and their classes with them."""

import numpy as np

from wpwbench.ecg.strips import BACKGROUND, STRIP_RATE_HZ, UNMARKED, Wave

MAX_STRETCH = 1.25
# A window may hang over an end of its strip by this share of its length.
MAX_OVERHANG = 0.1
NOISE_BANDS_HZ = np.array([(0.5, 2), (3, 9), (12, 45)])
NOISE_SD = np.array([0.15, 0.03, 0.05])
NO_P_SHARE = 0.08
NO_BEATS_SHARE = 0.01


class Augmenter:
    def __init__(self, seed: int, samples: int) -> None:
        self.generator, self._samples = np.random.default_rng(seed), samples
        frequencies_hz = np.fft.rfftfreq(samples, 1 / STRIP_RATE_HZ)
        low_hz, high_hz = NOISE_BANDS_HZ.T[..., None]
        inside = (frequencies_hz >= low_hz) & (frequencies_hz < high_hz)
        # Scaled so that each band's noise has unit variance.
        self._bands = inside * samples / 2 / np.sqrt(inside.sum(axis=1, keepdims=True))

    def weak(
        self, z_scores: np.ndarray, classes: np.ndarray | None = None
    ) -> tuple[np.ndarray, np.ndarray]:
        """A stretched window of each strip. What lies past its ends is zero and unmarked."""
        strips, length = z_scores.shape
        stretch, place = self.generator.random((2, strips, 1))
        steps = MAX_STRETCH ** (2 * stretch - 1)
        slack = length - steps * self._samples
        reach = np.abs(slack) / 2 + MAX_OVERHANG * self._samples
        times = slack / 2 + reach * (2 * place - 1) + steps * np.arange(self._samples)
        outside = (times < 0) | (times > length - 1)
        times = times.clip(0, length - 1) + length * np.arange(strips)[:, None]
        moved = np.interp(times, np.arange(z_scores.size), z_scores.ravel()) * ~outside
        nearest = BACKGROUND if classes is None else classes.take(np.rint(times).astype(int))
        return moved.astype(np.float32), np.where(outside, UNMARKED, nearest)

    def strong(self, z_scores: np.ndarray) -> np.ndarray:
        """Another gain and polarity, with wander, tremor and muscle noise."""
        strips, draw = len(z_scores), self.generator
        gains = draw.lognormal(0, 0.25, (strips, 1)) * draw.choice([1, 1, 1, -1], (strips, 1))
        levels = NOISE_SD * draw.exponential(size=(strips, 3)) * (draw.random((strips, 3)) < 0.5)
        return (gains * z_scores + self._noise(levels)).astype(np.float32)

    def remove_waves(self, z_scores: np.ndarray, classes: np.ndarray) -> None:
        """Swap some strips' P waves for fibrillation, and a few strips for noise, in place.

        Few marked strips lack a wave, and a network would learn to expect one before every QRS.
        """
        samples = np.arange(self._samples)
        for strip, labels, chance in zip(
            z_scores, classes, self.generator.random(len(classes)), strict=True
        ):
            if chance < NO_BEATS_SHARE:
                levels = self.generator.dirichlet([0.5] * len(NOISE_SD), 1) ** 0.5
                strip[:], labels[:] = self._noise(levels)[0], BACKGROUND
            elif chance < NO_BEATS_SHARE + NO_P_SHARE:
                kept = labels != Wave.P
                level = [[0, self.generator.uniform(0, 0.15), 0]]
                strip[:] = np.interp(samples, samples[kept], strip[kept]) + self._noise(level)[0]
                labels[~kept] = BACKGROUND

    def _noise(self, levels: np.ndarray | list) -> np.ndarray:
        sizes = levels @ self._bands
        real, imaginary = self.generator.standard_normal((2, *sizes.shape))
        return np.fft.irfft(sizes * (real + 1j * imaginary), self._samples)
