"""Cries: vocal folds that are never quite steady, heard through a mouth that moves from vowel to vowel."""

from dataclasses import dataclass
from typing import Final

import numpy as np

from build_scripts.sound.effects.signals import Rng, band, curve, cycles, gain, hump, near, shaped, unit, wander
from build_scripts.sound.effects.textures import Vowel
from build_scripts.sound.mastering import Samples

EE: Final[Vowel] = ((300, 0.8), (2250, 0.7), (3000, 0.5), (3800, 0.2))
EH: Final[Vowel] = ((560, 1), (1800, 0.6), (2550, 0.35), (3600, 0.15))
UH: Final[Vowel] = ((600, 1), (1200, 0.5), (2400, 0.2), (3400, 0.08))
OO: Final[Vowel] = ((320, 1), (720, 0.4), (2300, 0.04), (3200, 0.02))


@dataclass(frozen=True)
class Throat:
    hertz: float
    # Against a man's. A longer throat has lower resonances.
    size: float
    # How unlike each pulse is from the last, from 0 for a singer to 1 for a roar.
    rough: float
    # The air that escapes unvoiced, in decibels.
    air: float
    # A slow shake of the pitch, as a fraction of it.
    quaver: float = 0.0


def cry(
    rng: Rng, throat: Throat, seconds: float, tune: tuple[float, ...], *vowels: Vowel, rise: float = 0.2
) -> Samples:
    """The vowels and the `tune`, in multiples of its pitch, are spread evenly. It is loudest at `rise` of the way."""
    seconds, hertz, size = near(rng, seconds), near(rng, throat.hertz), near(rng, throat.size, 0.06)
    pitch = hertz * curve(*zip(np.linspace(0, seconds, len(tune)), tune, strict=True))
    length, along = len(pitch), np.linspace(0, 1, len(pitch))
    shake = throat.quaver * np.sin(2 * np.pi * cycles(5.5 + 0.7 * wander(rng, length, 3)))
    turns = cycles(pitch * np.exp(shake + (0.008 + 0.05 * throat.rough) * wander(rng, length, 50)))
    # Each pulse is shared between two samples, or a high voice would alias.
    pulses = np.maximum(0, 1 - np.abs(turns % 1 / np.gradient(turns) - 1))
    # Driven hard, the folds close more weakly every other time, which sounds an octave below.
    pulses *= 1 - 0.7 * throat.rough * (turns // 1 % 2)
    pulses *= np.exp((0.06 + 0.35 * throat.rough) * wander(rng, length, 35))
    air = rng.standard_normal(length) * (1.2 + np.cos(2 * np.pi * turns))
    source = unit(pulses) + unit(air) * gain(throat.air)

    def colour(time: Samples, pitches: Samples) -> Samples:
        places, total = np.linspace(0, seconds, len(vowels)), 0.25 * hump(pitches, 200 / size, 0.9)
        for resonance in zip(*vowels, strict=True):
            centre, weight = (np.interp(time, places, values) for values in zip(*resonance, strict=True))
            total = total + weight * hump(pitches, centre / size, 0.2)
        return total

    force = np.sin(np.pi / 2 * np.minimum(along / rise, 1)) * np.minimum((1 - along) / (1 - rise), 1) ** 0.7
    return band(np.tanh(unit(shaped(source, colour) * force) * (0.2 + 0.4 * throat.rough)), 45, 9000)
