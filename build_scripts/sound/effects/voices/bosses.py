"""The three great voices. Each dies over 1.4 s, and leaves its landing to the sound of a boss's fall."""

from typing import Final

from build_scripts.sound.effects.bodies import BELL, BONE, IRON, LINK, STICK, bounces, clatter, strike
from build_scripts.sound.effects.props import D, drum, hiss, latch
from build_scripts.sound.effects.signals import Rng, mix, near, swell
from build_scripts.sound.effects.textures import AH, GASP, OH, breath, cloth, crackle, whoosh
from build_scripts.sound.effects.throat import EE, EH, OO, UH, Throat, cry
from build_scripts.sound.mastering import Samples
from game.model.voices import Cry

GENTLEMAN: Final = Throat(92, 1.2, rough=0.3, air=-12)
STAG: Final = Throat(138, 1.7, rough=0.6, air=-13, quaver=0.012)
LADY: Final = Throat(290, 0.85, rough=0.2, air=-6, quaver=0.022)
HORNED: Final = Throat(54, 1.8, rough=1, air=-4)
BLIND: Final = Throat(520, 1.1, rough=0.8, air=-5)


def stag(rng: Rng, move: Cry) -> Samples:
    """A courteous old man, with a stag belling behind his voice."""

    def both(seconds: float, tune: tuple[float, ...], rise: float) -> Samples:
        man = cry(rng, GENTLEMAN, seconds, tune, UH, AH, OH, rise=rise)
        return mix((0, -2, man), (0.02, 0, cry(rng, STAG, seconds * 1.15, tune, OO, EH, AH, OH, rise=rise)))

    def antlers(seconds: float, count: int) -> Samples:
        return clatter(rng, STICK.held(28), (520, 1300), seconds, count)

    match move:
        case "blow":
            return mix(
                (0, 0, both(0.7, (0.8, 1.5, 1.55, 1.4, 0.9), 0.3)),
                (0, -9, cloth(rng, 0.18, 0.3)),
                (0.22, -5, antlers(0.2, 5)),
                (0.22, -7, drum(rng, D / 4)),
            )
        case "hurt":
            return mix((0, 0, both(0.33, (1.5, 1.3, 0.85), 0.1)), (0, -7, antlers(0.15, 4)))
        case "death":
            return mix(
                (0, 0, both(1.5, (1.2, 2, 2.1, 1.6, 1.1, 0.55), 0.2)),
                (1.4, -6, antlers(0.6, 12)),
                (2.0, -12, breath(rng, 0.25, 1.0, OH, 0.7)),
            )


def keys(rng: Rng, move: Cry) -> Samples:
    """Skirts of keys, a lock, and a voice under a veil."""

    def jangle(seconds: float, count: int, fall: float) -> Samples:
        return clatter(rng, LINK.held(16), (900, 3000), seconds, count, fall)

    match move:
        case "blow":
            return mix(
                (0, -3, jangle(0.22, 22, -10)),
                (0, -2, cry(rng, LADY, 0.45, (0.9, 1.4, 1.5, 1.1), EE, EH, AH, rise=0.4)),
                (0.12, 0, latch(rng, near(rng, 300))),
                (0.22, -2, jangle(0.45, 30, 16)),
            )
        case "hurt":
            gasp = cry(rng, LADY, 0.22, (1.5, 1.7, 1.2), AH, EH, rise=0.12)
            return mix((0, -1, gasp), (0, -6, breath(rng, 0.02, 0.2, GASP, 1.2)), (0, 0, jangle(0.3, 20, 14)))
        case "death":
            return mix(
                (0, -3, strike(rng, IRON.held(6), D * 2, 0.15)),
                (0, 0, cry(rng, LADY, 1.4, (1.4, 2.2, 2.1, 1.5, 0.8), EH, AH, AH, OO, rise=0.15)),
                (0.2, -5, jangle(1.2, 80, -10)),
                (1.4, 0, jangle(1.5, 150, 22)),
                (1.4, -12, strike(rng, BELL.held(2), D, 0.4)),
                (2.6, -13, bounces(rng, LINK.held(12), 1700, 0.2, 0.7)),
            )


def wyrm(rng: Rng, move: Cry) -> Samples:
    """One head roars and the other shrieks, over the sliding of scales."""

    def heads(seconds: float, tune: tuple[float, ...], rise: float) -> Samples:
        roar = cry(rng, HORNED, seconds, tune, OH, AH, AH, OH, rise=rise)
        return mix((0, 0, roar), (0.06, -5, cry(rng, BLIND, seconds * 0.85, tune, EH, EE, AH, rise=rise)))

    def scales(rise: float, fall: float) -> Samples:
        return crackle(rng, swell(rise, fall), 1400, 900, 5000)

    match move:
        case "blow":
            return mix(
                (0, -7, hiss(rng, 0.1, 0.3)),
                (0.02, 0, heads(0.75, (0.8, 1.5, 1.6, 1.3, 0.8), 0.28)),
                (0, -8, whoosh(rng, 0.22, 0.3, 600)),
                (0.3, -6, strike(rng, BONE, near(rng, 480), 0.4)),
            )
        case "hurt":
            return mix(
                (0, 0, heads(0.38, (1.8, 1.6, 1), 0.1)), (0.15, -8, hiss(rng, 0.05, 0.35)), (0, -11, scales(0.02, 0.4))
            )
        case "death":
            return mix(
                (0, 0, heads(1.6, (1.2, 2.1, 1.9, 1.4, 0.9, 0.5), 0.15)),
                (0.3, -10, scales(1.1, 1.0)),
                (1.7, -12, hiss(rng, 0.2, 1.3)),
            )
