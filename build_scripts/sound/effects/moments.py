"""The turning points of a run."""

import numpy as np

from build_scripts.sound.effects.bodies import (
    BELL,
    BOARD,
    BONE,
    BOWL,
    FLESH,
    GLASS,
    IRON,
    SHEET,
    STONE,
    bounces,
    clatter,
    strike,
)
from build_scripts.sound.effects.props import (
    A,
    D,
    chain,
    crack,
    drum,
    grinding,
    latch,
    rubble,
    sagging,
    saturated,
    thud,
)
from build_scripts.sound.effects.signals import Layer, Rng, band, curve, cycles, mix, near, swell, wander
from build_scripts.sound.effects.textures import GASP, OH, bowed, breath, cloth, crackle, creak, rub, whoosh
from build_scripts.sound.mastering import Samples


def heartbeat(rng: Rng) -> Samples:
    """Two valves shut. The chest's resonance, from 200 to 600 Hz, is what a laptop can play."""

    def valve(hertz: float) -> Samples:
        beat = saturated(sagging(strike(rng, FLESH, hertz, 9, grit=-30), 0.5, 0.03), 3.5)
        chest = strike(rng, FLESH.held(4), hertz * 4, 2.2, grit=-24)
        return band(mix((0, 0, beat), (0.004, -1, saturated(chest, 2))), 40, 750)

    return mix((0, 0, valve(54)), (0.24, -3, valve(66)))


def held_breath(rng: Rng) -> Samples:
    """Air drawn in and stopped short, leaving a thin, tense ring."""
    return mix(
        (0, -9, cloth(rng, 0.015, 0.2)),
        (0, -4, breath(rng, 0.05, 0.4, GASP, 1.1)),
        (0, 0, breath(rng, 0.4, 0.08, GASP, 1.25)),
        (0.43, -14, strike(rng, FLESH, 190, 3)),
        (0.15, -13, bowed(rng, BOWL.held(6), A * 2, 0.55, 0.1)),
        (0.1, -13, rub(rng, swell(0.6, 0.2), 60, 220)),
    )


def candles_out(rng: Rng) -> Samples:
    def snuff() -> Samples:
        """The flame flaps, tears off the wick, and the wax spits."""
        flutter = rub(rng, swell(0.1, 0.06), 90, 600, 0.9)
        spit = crackle(rng, swell(0.01, 0.3), 1200, 2500, 8000)
        return mix((0, -3, flutter), (0.1, 0, rub(rng, swell(0.004, 0.08), 250, 1800)), (0.11, -9, spit))

    return mix(
        (0, -8, whoosh(rng, 0.03, 0.6, 600, 1)),
        (0, -1, whoosh(rng, 0.4, 1.1, 950, 0.9)),
        (0.05, -8, whoosh(rng, 0.45, 1, 720, 0.07)),
        *((start, -3, snuff()) for start in (0.42, 0.68, 0.86, 1.12)),
        (1.1, 0, bowed(rng, BELL.held(2.5), D / 4, 1.1, 0.5)),
        (1.2, -3, rub(rng, swell(1.1, 0.8), 40, 150)),
        (1.4, -10, bowed(rng, SHEET, D / 2**1.5, 0.9, 0.5)),
    )


def boss(rng: Rng) -> Samples:
    """A slab falls, a great sheet of iron answers, and the vault sheds grit."""
    blow = mix(
        (0, 2, drum(rng, D / 8)),
        (0, 0, thud(rng, 60)),
        (0.012, -1, drum(rng, D / 4)),
        (0, -1, strike(rng, STONE, 240, 0.4, grit=-2)),
        (0, -3, rub(rng, swell(0.002, 0.9), 120, 2200, 0.5)),
    )
    return mix(
        (0, 0, saturated(blow, 2.5)),
        (0, -5, strike(rng, SHEET.held(0.8), D / 4, 0.6)),
        (0, -7, strike(rng, BELL, D / 4, 0.7)),
        (0.05, -9, rub(rng, swell(0.1, 3.2), 35, 130)),
        (0.22, -15, rubble(rng, 1.9)),
        (0.3, -20, chain(rng, 1.1, 1000)),
    )


def phase_breaks(rng: Rng) -> Samples:
    """Something great snaps and shatters. Then the air is drawn back in, towards the music's next beat at 1.5 s."""
    blow = mix(
        (0, 1, drum(rng, D / 6)),
        (0, 0, thud(rng, 66)),
        (0, 1, crack(rng)),
        (0.04, -2, crack(rng)),
        (0, -2, rub(rng, swell(0.001, 0.45), 300, 6000, 0.5)),
    )
    return mix(
        (0, 0, saturated(blow, 3)),
        (0, -7, strike(rng, BELL.held(2), D / 2**0.5, 0.3)),
        (0.02, -7, clatter(rng, GLASS.held(14), (900, 3800), 0.6, 30)),
        (0.15, -13, rubble(rng, 0.9)),
        (0.55, -8, whoosh(rng, 0.95, 0.12, 1700, 0.9)),
        (0.55, -9, bowed(rng, SHEET, D / 2, 0.95, 0.1)),
    )


def boss_falls(rng: Rng) -> Samples:
    """Three cracks, each nearer the last, a long topple, and at 1.4 s the floor. The great bell has the last word."""
    crash = mix(
        (0, 3, drum(rng, D / 8)),
        (0, 2, thud(rng, 50)),
        (0.02, 0, drum(rng, D / 5)),
        (0, 0, strike(rng, STONE, 190, 0.4, grit=0)),
        (0, 0, rub(rng, swell(0.002, 1.3), 120, 3500, 0.5)),
    )
    cracks = ((0, -6), (0.5, -9), (0.82, -7))
    return mix(
        *(
            (at, level, saturated(mix((0, 0, crack(rng)), (0, 0, drum(rng, near(rng, 75)))), 2.5))
            for at, level in cracks
        ),
        (0.3, -11, grinding(rng, 1.05, 0.15)),
        (0.6, -10, whoosh(rng, 0.8, 0.1, 800, 1)),
        (1.4, 1, saturated(crash, 3)),
        (1.4, -7, strike(rng, SHEET.held(0.8), D / 4, 0.5)),
        (1.45, -8, rub(rng, swell(0.1, 3.6), 35, 140)),
        (1.5, -9, rubble(rng, 2.4)),
        (1.75, -6, thud(rng, 64)),
        (2.8, -9, strike(rng, BELL, D / 2, 0.6)),
    )


def death(rng: Rng) -> Samples:
    """The bell tolls, a body goes down, and the bell tolls again."""
    return mix(
        (0, 0, strike(rng, BELL, D / 2, 0.45, grit=-12)),
        (0, -6, drum(rng, D / 6)),
        (0.25, -14, breath(rng, 0.15, 1.1, OH, 0.65)),
        (0.7, -14, cloth(rng, 0.35, 0.45)),
        (0.98, -5, thud(rng, 100)),
        (1.25, 3, thud(rng, 56)),
        (1.26, -12, chain(rng, 0.5)),
        (1.45, -15, bounces(rng, BONE, 1700, 0.2, 0.7)),
        (2.5, -3, strike(rng, BELL, D / 2, 0.6, grit=-14)),
    )


def _birdsong(rng: Rng, hertz: float, notes: int, seconds: float) -> Samples:
    """A syrinx: one slurred tone with a quick flutter. Short notes repeat as a trill; long ones vary."""
    layers: list[Layer] = []
    start, slur = 0.0, (1.3, 1.0, 0.75)
    for note in range(notes):
        length = near(rng, seconds, 0.1 if notes > 6 else 0.4)
        if notes <= 6:
            slur = (near(rng, 1, 0.25), near(rng, 1.1, 0.2), near(rng, 1, 0.3))
        pitch = hertz * curve((0, slur[0]), (length * 0.4, slur[1]), (length, slur[2]))
        phase = 2 * np.pi * cycles(pitch * (1 + 0.02 * wander(rng, len(pitch), 110)))
        voice = (np.sin(phase) + 0.08 * np.sin(2 * phase)) * np.hanning(len(pitch))
        layers.append((start, 8 * np.sin(np.pi * (note + 0.5) / notes) - rng.uniform(0, 3), voice))
        start += length * 1.45
    return mix(*layers)


def escape(rng: Rng) -> Samples:
    """The bar is drawn, the gate groans open against its stop, and the morning comes in."""
    return mix(
        (0, 0, latch(rng, 330)),
        (0.09, -3, thud(rng, 75)),
        (0.15, -11, chain(rng, 0.9, 1100)),
        (0.3, -3, creak(rng, ((0, 18), (0.5, 52), (1.0, 85), (1.6, 26)), 120)),
        (0.55, -9, creak(rng, ((0, 210), (0.5, 340), (0.8, 310), (1.2, 190)), 410, IRON)),
        (1.9, -1, strike(rng, BOARD.held(9), 62, 2.5)),
        (1.9, -14, clatter(rng, IRON, (500, 1100), 0.25, 6)),
        (1.0, -7, whoosh(rng, 1.5, 4, 800, 1.2)),
        (1.8, -19, rub(rng, swell(1.4, 3.4), 2500, 7000, 0.35)),
        (2.3, -9, _birdsong(rng, 2700, 5, 0.12)),
        (3.2, -14, _birdsong(rng, 4300, 11, 0.045)),
        (4.0, -10, _birdsong(rng, 2500, 6, 0.11)),
        (5.1, -18, _birdsong(rng, 3900, 9, 0.05)),
    )
