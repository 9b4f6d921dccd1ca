"""Water and wind that play from the score. The soundfont has neither in tune, so they are modelled as effects are."""

from collections.abc import Callable
from typing import Final

import numpy as np

from build_scripts.sound.effects.signals import Rng, clock, cycles, frames, gain, hump, mix, shaped, unit, wander
from build_scripts.sound.effects.textures import bubble
from build_scripts.sound.mastering import Samples
from build_scripts.sound.music.instruments import DRIPS, WIND, Instrument
from build_scripts.sound.music.performance import VELOCITIES, Played
from build_scripts.sound.music.sampler import COUNT_IN, REFERENCE_LUFS


def _drip(rng: Rng, hertz: float, seconds: float) -> Samples:
    """A bubble is too brief to have a pitch, so the hollow that it falls into rings on with the note."""
    time = clock(seconds)
    scoop = 1 - 0.25 * np.exp(-time / 0.008)
    hollow = np.sin(2 * np.pi * cycles(hertz * scoop)) * np.exp(-7 * time) * (1 - np.exp(-900 * time))
    drop = unit(mix((0, 0, bubble(hertz * 0.9, rng.uniform(0.1, 0.2))), (0, -1, hollow)))
    angle = rng.uniform(0.15, 0.85) * np.pi / 2
    return np.outer(drop, (np.cos(angle), np.sin(angle))) * 1.6


def _gust(rng: Rng, hertz: float, seconds: float) -> Samples:
    """A rush that brightens as it grows, and an arrow slit that sings the note at its height."""

    def colour(time: Samples, pitches: Samples) -> Samples:
        force = np.sin(np.pi * np.clip(time / seconds, 0, 1))
        return np.asarray(hump(pitches, 250 + 600 * force, 0.9) + 4 * force * hump(pitches, hertz, 0.025))

    length = frames(seconds)
    through = np.linspace(0, 1, length)
    # It peaks sooner on one side, and so crosses the hall.
    arches = (np.sin(np.pi * through**lean) ** 2 for lean in rng.permutation([0.8, 1.2]))
    buffets = np.exp(0.2 * wander(rng, length, 2))
    return np.stack([unit(shaped(rng.standard_normal(length), colour) * arch * buffets) for arch in arches], axis=1)


MODELS: Final[dict[Instrument, Callable[[Rng, float, float], Samples]]] = {DRIPS: _drip, WIND: _gust}


def record(notes: list[Played]) -> Samples:
    """One instrument's notes, after the count-in, at about the level of a sampled one."""
    instrument, rng = notes[0].instrument, np.random.default_rng(len(notes))
    result = np.zeros((frames(COUNT_IN + max(note.end for note in notes) + 1), 2))
    for note in notes:
        sound = MODELS[instrument](rng, 440 * 2 ** ((note.pitch - 69) / 12), note.end - note.start)
        level = gain(REFERENCE_LUFS + instrument.trim + note.balance) * (note.velocity / VELOCITIES["mf"]) ** 2
        result[frames(COUNT_IN + note.start) :][: len(sound)] += sound * level
    return result
