"""Things that several effects have in common, built from bodies and textures."""

from typing import Final

import numpy as np

from build_scripts.sound.effects.bodies import (
    BOARD,
    BONE,
    DRUM,
    FLESH,
    IRON,
    LINK,
    STICK,
    STONE,
    clatter,
    driven,
    strike,
)
from build_scripts.sound.effects.signals import Rng, band, clock, cycles, mix, near, swell
from build_scripts.sound.effects.textures import crackle, grains, rub
from build_scripts.sound.mastering import RATE, Samples

# Whatever has a clear pitch is tuned from D, so that effects agree with each other.
D: Final = 293.66
A: Final = 440.0


def saturated(sound: Samples, drive: float) -> Samples:
    """A hard blow takes a body out of its linear range. The added harmonics let small speakers imply the bass."""
    return band(np.tanh(drive * sound / np.abs(sound).max()), 30, 9000)


def sagging(sound: Samples, stretch: float, seconds: float) -> Samples:
    """A skin struck hard is tighter at first, so its pitch starts high by that fraction and sinks."""
    places = np.arange(len(sound))
    speed = 1 + stretch * np.exp(-clock(len(sound) / RATE) / seconds)
    return np.asarray(np.interp(cycles(speed) * RATE, places, sound, right=0))


def thud(rng: Rng, hertz: float) -> Samples:
    """Something heavy and soft."""
    mass = saturated(sagging(strike(rng, FLESH, near(rng, hertz), 4), 0.7, 0.025), 3)
    return mix((0, 0, mass), (0, -4, rub(rng, swell(0.002, 0.13), 170, 750)))


def drum(rng: Rng, hertz: float) -> Samples:
    return saturated(sagging(strike(rng, DRUM, hertz, 3, grit=-10), 0.3, 0.06), 2)


def knock(rng: Rng, hertz: float, milliseconds: float = 0.7) -> Samples:
    """A small wooden piece put down on the table."""
    piece = strike(rng, STICK, near(rng, hertz, 0.05), milliseconds)
    return mix((0, 0, piece), (0, -3, strike(rng, BOARD, near(rng, 165), milliseconds * 1.6)))


def crack(rng: Rng) -> Samples:
    """A fracture runs through bone in a few jumps."""
    jumps = driven(rng, BONE, near(rng, 1300, 0.2), grains(rng, swell(0.001, 0.09), 900))
    return mix((0, 0, jumps), (0, -2, crackle(rng, swell(0.001, 0.12), 3000, 1200, 8000)))


def chain(rng: Rng, seconds: float, hertz: float = 1500) -> Samples:
    return clatter(rng, LINK, (hertz * 0.6, hertz * 1.5), seconds, round(8 + 36 * seconds), fall=12)


def latch(rng: Rng, hertz: float) -> Samples:
    """An iron bolt slides, and meets its stop in a wooden door."""
    slide = driven(rng, IRON.held(60), hertz, rub(rng, swell(0.04, 0.07), 800, 5000, 0.7))
    return mix(
        (0, -7, strike(rng, IRON.held(70), hertz * 1.4, 0.15)),
        (0, -12, slide),
        (0.09, 0, strike(rng, IRON.held(35), hertz, 0.2)),
        (0.09, -2, strike(rng, BOARD, near(rng, 130), 1)),
    )


def rubble(rng: Rng, seconds: float) -> Samples:
    stones = clatter(rng, STONE, (350, 2200), seconds, round(30 * seconds), fall=22)
    return mix((0, 0, stones), (0, -9, crackle(rng, swell(0.05, seconds * 1.4), 900, 1200, 6000)))


def collapse(rng: Rng, hertz: float) -> Samples:
    """A body goes down: its knees, and 0.2 s later its trunk."""
    return mix((0, -8, thud(rng, hertz * 1.7)), (0.2, 0, thud(rng, hertz)), (0.2, -7, drum(rng, hertz * 0.9)))


def grinding(rng: Rng, rise: float, fall: float) -> Samples:
    """Stone dragged over stone."""
    envelope = swell(rise, fall)
    judder = driven(rng, STONE, near(rng, 210, 0.15), grains(rng, envelope, 700))
    return mix((0, 0, judder), (0, -4, rub(rng, envelope, 90, 900, 0.8)))


def hiss(rng: Rng, rise: float, fall: float) -> Samples:
    return rub(rng, swell(rise, fall), near(rng, 3200, 0.15), 7500, 0.15)


def scurry(rng: Rng, seconds: float, count: int) -> Samples:
    """Small claws on flagstones."""
    return clatter(rng, BONE.held(200), (1500, 3800), seconds, count)


def card_slide(rng: Rng, rise: float, fall: float) -> Samples:
    envelope = swell(rise, fall)
    fibres = crackle(rng, envelope, 1500, 1800, 7000)
    return mix((0, 0, rub(rng, envelope, near(rng, 900, 0.2), near(rng, 3800, 0.2))), (0, -7, fibres))


def card_snap(rng: Rng) -> Samples:
    """A stiff card's corner springs free, and its edge drags after it."""
    corner = strike(rng, BOARD.held(120), near(rng, 520, 0.2), 0.3, grit=-8)
    return mix((0, -3, corner), (0, 0, rub(rng, swell(0.003, 0.06), 800, 5000)))


def card_landing(rng: Rng) -> Samples:
    """The air is squeezed out from under it, and the table answers."""
    return mix(
        (0, -2, rub(rng, swell(0.004, 0.06), 150, 900)),
        (0.003, 0, strike(rng, BOARD, near(rng, 135), 1.8)),
        (0.005, -4, card_snap(rng)),
    )
