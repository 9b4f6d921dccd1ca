"""Foes of flesh and blood."""

from typing import Final

import numpy as np

from build_scripts.sound.effects.bodies import BONE, IRON, STICK, bounces, clatter, strike
from build_scripts.sound.effects.props import collapse, crack, drum, rubble, scurry, thud
from build_scripts.sound.effects.signals import Rng, clock, mix, near, swell
from build_scripts.sound.effects.textures import AH, GASP, OH, breath, cloth, crackle, creak, rub, slosh, whoosh
from build_scripts.sound.effects.throat import EE, EH, OO, UH, Throat, cry
from build_scripts.sound.mastering import RATE, Samples
from game.model.voices import Cry

BEAST: Final = Throat(105, 1.3, rough=0.95, air=-5)
WHINE: Final = Throat(420, 1.15, rough=0.25, air=-16, quaver=0.02)
MAN: Final = Throat(135, 1.0, rough=0.4, air=-11)
GIANT: Final = Throat(66, 1.65, rough=0.55, air=-12)
VERMIN: Final = Throat(1900, 0.45, rough=0.5, air=-14)


def beast(rng: Rng, move: Cry) -> Samples:
    match move:
        case "blow":
            snarl = cry(rng, BEAST, 0.55, (0.6, 1.3, 1.5, 1.1, 0.7), OH, AH, EH, AH, rise=0.35)
            jaws = strike(rng, BONE, near(rng, 900), 0.3)
            return mix((0, 0, snarl), (0.05, -12, whoosh(rng, 0.15, 0.15, 900)), (0.3, -5, jaws))
        case "hurt":
            yelp = cry(rng, WHINE, 0.2, (1.1, 1.7, 1.3, 0.8), EH, AH, OH, rise=0.15)
            return mix((0, 0, yelp), (0.1, -5, cry(rng, BEAST, 0.3, (1.3, 0.9, 0.6), AH, OH)))
        case "death":
            return mix(
                (0, 0, cry(rng, BEAST, 0.6, (1.2, 1.8, 1.3, 0.6), AH, AH, OH)),
                (0.1, -4, cry(rng, WHINE, 1.1, (0.9, 1.15, 1, 0.75, 0.5), AH, OO, OO)),
                (0.4, 0, collapse(rng, 62)),
                (1.15, -15, breath(rng, 0.1, 0.6, OH, 0.7)),
            )


def man(rng: Rng, move: Cry) -> Samples:
    match move:
        case "blow":
            shout = cry(rng, MAN, 0.36, (1.2, 1.7, 1.6, 1.1), EH, AH, AH, UH, rise=0.25)
            return mix(
                (0, -12, breath(rng, 0.06, 0.06, GASP)), (0.07, 0, shout), (0.1, -7, whoosh(rng, 0.13, 0.12, 1900))
            )
        case "hurt":
            grunt = cry(rng, MAN, 0.24, (1.5, 1.35, 0.8), UH, UH, OO, rise=0.08)
            return mix((0, 0, grunt), (0.15, -12, breath(rng, 0.04, 0.2, OH)), (0, -14, cloth(rng, 0.02, 0.2)))
        case "death":
            return mix(
                (0, 0, cry(rng, MAN, 0.8, (1.6, 1.9, 1.5, 1, 0.45), AH, AH, UH, OH, rise=0.1)),
                (0.4, -1, collapse(rng, 72)),
                (0.75, -11, bounces(rng, IRON, near(rng, 480), 0.17)),
                (0.95, -16, breath(rng, 0.1, 0.6, OH, 0.7)),
            )


def giant(rng: Rng, move: Cry) -> Samples:
    match move:
        case "blow":
            bellow = cry(rng, GIANT, 0.7, (0.8, 1.4, 1.35, 1.1, 0.8), OO, AH, AH, OH, rise=0.3)
            return mix((0, 0, bellow), (0, -6, whoosh(rng, 0.25, 0.3, 520)), (0.25, -6, drum(rng, near(rng, 55))))
        case "hurt":
            return mix(
                (0, 0, cry(rng, GIANT, 0.45, (1.5, 1.3, 1, 0.7), AH, UH, OO, rise=0.1)), (0.1, -9, thud(rng, 60))
            )
        case "death":
            return mix(
                (0, 0, cry(rng, GIANT, 1.4, (1.3, 1.6, 1.3, 0.9, 0.5), AH, AH, OH, OO, rise=0.12)),
                (0.4, 3, collapse(rng, 46)),
                (0.65, -10, rubble(rng, 1.2)),
            )


def _squeaks(rng: Rng, seconds: float, count: int, slur: tuple[float, ...]) -> Samples:
    places = np.concatenate([[0], rng.random(count - 1) ** 1.3])
    tunes = (tuple(step * shift for step in slur) for shift in rng.uniform(0.6, 1.6, count))
    squeaks = (cry(rng, VERMIN, rng.uniform(0.05, 0.13), tune, EH, EE) for tune in tunes)
    return mix(*((at * seconds, -12 * at - rng.uniform(0, 7), each) for at, each in zip(places, squeaks, strict=True)))


def _wings(rng: Rng, rise: float, fall: float, beats: float, low: float, high: float) -> Samples:
    envelope = swell(rise, fall)
    strokes = np.sin(np.pi * near(rng, beats, 0.2) * clock(len(envelope) / RATE)) ** 6
    return rub(rng, envelope * strokes, low, high)


def swarm(rng: Rng, move: Cry) -> Samples:
    """Rats or crows: many small throats, wings and feet."""

    def flurry(rise: float, fall: float) -> Samples:
        return mix(*((rng.uniform(0, 0.05), 0, _wings(rng, rise, fall, 13, 250, 1800)) for _ in range(3)))

    match move:
        case "blow":
            squeaks = _squeaks(rng, 0.4, 16, (0.8, 1.2, 1.1))
            return mix((0, 0, flurry(0.2, 0.5)), (0.1, -2, squeaks), (0, -6, scurry(rng, 0.5, 36)))
        case "hurt":
            return mix((0, 0, _squeaks(rng, 0.2, 7, (1.2, 1.3, 0.8))), (0, -3, flurry(0.02, 0.35)))
        case "death":
            return mix(
                (0, 0, _squeaks(rng, 1.3, 30, (1.3, 1.1, 0.7))),
                (0, -1, flurry(0.1, 1.6)),
                *((at, -5 - 5 * at, thud(rng, 190)) for at in (0.45, 0.6, 0.66, 0.8)),
                (0.6, -6, scurry(rng, 1.1, 60)),
            )


def insect(rng: Rng, move: Cry) -> Samples:
    """A file drawn over a ridge of shell, dry wings, and too many legs."""

    def chirr(seconds: float, *rates: float) -> Samples:
        times = np.linspace(0, near(rng, seconds), len(rates))
        return creak(rng, tuple(zip(times, rates, strict=True)), near(rng, 1500, 0.15), STICK.held(160))

    match move:
        case "blow":
            return mix(
                (0, 0, chirr(0.42, 25, 70, 110, 60)),
                (0, -4, _wings(rng, 0.2, 0.35, 34, 150, 900)),
                (0.12, -8, rub(rng, swell(0.1, 0.25), 3000, 8000)),
                (0.25, -4, clatter(rng, STICK, (1400, 2800), 0.12, 4, fall=0)),
            )
        case "hurt":
            return mix(
                (0, -3, crack(rng)), (0, 0, chirr(0.3, 170, 120, 40)), (0, -6, _wings(rng, 0.02, 0.3, 40, 150, 900))
            )
        case "death":
            return mix(
                (0, 0, chirr(1.3, 190, 130, 60, 22, 7)),
                (0, -4, _wings(rng, 0.05, 1.2, 26, 150, 900)),
                (0.6, -1, thud(rng, 120)),
                (0.6, -2, crackle(rng, swell(0.005, 0.35), 1500, 700, 5000)),
                (0.63, -10, slosh(rng, 0.2, 8)),
                (0.9, -12, scurry(rng, 0.8, 9)),
            )
