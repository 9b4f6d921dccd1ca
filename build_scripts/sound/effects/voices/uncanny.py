"""Foes of air, water and fire."""

from typing import Final

from build_scripts.sound.effects.bodies import BOWL, GLASS, SHEET, strike
from build_scripts.sound.effects.props import A, D, collapse, hiss, thud
from build_scripts.sound.effects.signals import Rng, mix, near, swell
from build_scripts.sound.effects.textures import AH, GASP, OH, bowed, breath, bubble, crackle, rub, slosh, whoosh
from build_scripts.sound.effects.throat import EE, OO, Throat, cry
from build_scripts.sound.mastering import Samples
from game.model.voices import Cry

WRAITH: Final = Throat(390, 0.9, rough=0.05, air=-3, quaver=0.03)
DROWNED: Final = Throat(88, 1.4, rough=0.8, air=-12, quaver=0.12)
FURNACE: Final = Throat(58, 1.5, rough=1, air=5)


def wraith(rng: Rng, move: Cry) -> Samples:
    def wail(seconds: float, tune: tuple[float, ...], rise: float) -> Samples:
        """Three voices that do not agree."""
        tunes = (tuple(step * apart for step in tune) for apart in (1, 1.06, 0.71))
        return mix(
            *(
                (0.02 * at, -3 * at, cry(rng, WRAITH, seconds, each, OO, AH, EE, OO, rise=rise))
                for at, each in enumerate(tunes)
            )
        )

    match move:
        case "blow":
            return mix((0, 0, wail(0.6, (0.7, 1.4, 1.6, 1.2), 0.4)), (0, -4, whoosh(rng, 0.22, 0.35, 2600, 0.4)))
        case "hurt":
            ring = strike(rng, GLASS, near(rng, A * 2), 0.3)
            return mix(
                (0, 0, wail(0.33, (1.7, 1.5, 1), 0.1)), (0, -5, breath(rng, 0.02, 0.2, GASP, 1.2)), (0, -13, ring)
            )
        case "death":
            return mix(
                (0, 0, wail(1.5, (1.5, 1.9, 1.4, 0.9, 0.5), 0.12)),
                (0.3, -6, whoosh(rng, 0.3, 1.2, 1500, 0.3)),
                (0.5, -11, bowed(rng, BOWL, D * 2, 0.3, 0.6)),
            )


def _splash(rng: Rng, seconds: float) -> Samples:
    """The slap, the hollow that closes behind it, and the spray."""
    return mix(
        (0, 0, rub(rng, swell(0.006, seconds), 500, 6000, 0.8)),
        (0.04, -3, bubble(near(rng, 190, 0.2), 0.2)),
        (0.03, -1, slosh(rng, seconds, round(70 * seconds))),
    )


def _gurgle(rng: Rng, seconds: float, count: int) -> Samples:
    return mix(*((seconds * at / count, -rng.uniform(0, 8), bubble(rng.uniform(160, 520), 0.2)) for at in range(count)))


def water(rng: Rng, move: Cry) -> Samples:
    match move:
        case "blow":
            return mix(
                (0, -3, whoosh(rng, 0.2, 0.2, 700)),
                (0, -5, _gurgle(rng, 0.2, 7)),
                (0.05, -8, hiss(rng, 0.13, 0.3)),
                (0.2, 0, _splash(rng, 0.45)),
            )
        case "hurt":
            choke = cry(rng, DROWNED, 0.32, (1.6, 1.3, 0.8), AH, OO, rise=0.1)
            return mix((0, -2, choke), (0, 0, _splash(rng, 0.22)), (0.08, -4, _gurgle(rng, 0.22, 7)))
        case "death":
            return mix(
                (0, -1, cry(rng, DROWNED, 0.8, (1.5, 1.8, 1.1, 0.6), AH, OH, OO, rise=0.12)),
                (0.1, -7, _splash(rng, 0.3)),
                (0.6, 2, _splash(rng, 0.9)),
                (0.6, -3, thud(rng, 65)),
                (0.95, -7, _gurgle(rng, 0.8, 11)),
            )


def fire(rng: Rng, move: Cry) -> Samples:
    def flame(rise: float, fall: float) -> Samples:
        envelope = swell(rise, fall)
        return mix((0, 0, rub(rng, envelope, 70, 700, 0.7)), (0, -5, crackle(rng, envelope**0.5, 160, 1200, 7000)))

    match move:
        case "blow":
            roar = cry(rng, FURNACE, 0.6, (0.8, 1.4, 1), OO, AH, OH, rise=0.35)
            return mix((0, 0, flame(0.2, 0.7)), (0, -2, roar), (0.03, -4, whoosh(rng, 0.18, 0.5, 1500, 1.1)))
        case "hurt":
            return mix(
                (0, 0, flame(0.01, 0.35)),
                (0.02, -3, hiss(rng, 0.02, 0.4)),
                (0, -3, crackle(rng, swell(0.002, 0.4), 120, 800, 6000)),
            )
        case "death":
            return mix(
                (0, 0, flame(0.06, 1.0)),
                (0, -2, cry(rng, FURNACE, 0.7, (1.5, 1.1, 0.5), AH, OH, OO, rise=0.1)),
                (0.4, -2, collapse(rng, 66)),
                (0.6, -10, strike(rng, SHEET, 130, 0.5)),
                (0.58, -3, hiss(rng, 0.08, 1.4)),
                (0.9, -12, crackle(rng, swell(0.05, 1.2), 40, 1200, 7000)),
            )
