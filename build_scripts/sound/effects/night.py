"""The Long Night: orders, Nerve, fury, carving, and the walk from room to room."""

from typing import Final

from build_scripts.sound.effects.bodies import (
    BLADE,
    BOARD,
    BONE,
    BOWL,
    GLASS,
    IRON,
    SHEET,
    STONE,
    bounces,
    clatter,
    strike,
)
from build_scripts.sound.effects.props import A, D, chain, crack, drum, hiss, knock, saturated, thud
from build_scripts.sound.effects.signals import Layer, Rng, band, mix, near, swell
from build_scripts.sound.effects.textures import OH, bowed, cloth, crackle, creak, growl, rub, whoosh
from build_scripts.sound.mastering import Samples

# The D minor scale, in semitones.
LINK_STEPS: Final = (0, 2, 3, 5, 7, 8, 10, 12)


def order(rng: Rng) -> Samples:
    """The fingers stay on the die, so it neither rings nor bounces."""
    return mix(
        (0, 0, strike(rng, BOARD.held(45), near(rng, 190), 0.9)),
        (0, -3, strike(rng, BONE.held(130), near(rng, 1150, 0.12), 0.25)),
        (0, -7, thud(rng, 130)),
    )


def guard(rng: Rng) -> Samples:
    """A strap takes the weight, and the shield is braced. It is duller than `block`, since nothing has hit it yet."""
    braced = near(rng, 0.09, 0.15)
    return mix(
        (0, -8, cloth(rng, 0.015, 0.14)),
        (0, -8, whoosh(rng, braced, 0.06, 900)),
        (0, -15, creak(rng, ((0, 70), (braced, 150)), 380)),
        (braced, 0, strike(rng, BOARD, near(rng, 150), 1.3)),
        (braced, -3, strike(rng, SHEET.held(13), near(rng, 370), 0.5)),
        (braced, -13, chain(rng, 0.1, 2200)),
    )


def dent(rng: Rng) -> Samples:
    """The edge glances off, and one chip skitters away."""
    blow = mix(
        (0, 0, strike(rng, BONE, near(rng, 820, 0.15), 0.2, grit=-8)),
        (0, -3, thud(rng, 150)),
        (0, -6, strike(rng, BLADE.held(28), near(rng, 760, 0.15), 0.12)),
        (0.004, -9, crack(rng)),
    )
    return mix((0, 0, saturated(blow, 2.2)), (0.13, -17, bounces(rng, BONE, near(rng, 3000, 0.15), 0.07)))


def nerve(rng: Rng) -> Samples:
    """A spark, the gulp of air as it takes, and the flame settling."""
    return mix(
        (0, -7, crackle(rng, swell(0.003, 0.06), 3000, 2000, 8000)),
        (0.02, 0, whoosh(rng, near(rng, 0.11, 0.2), 0.4, near(rng, 750, 0.15), 1.0)),
        (0.04, -3, rub(rng, swell(0.07, 0.5), 80, 420, 0.8)),
        (0.1, -12, crackle(rng, swell(0.05, 0.6), 90, 1400, 6500)),
        (0.05, -13, bowed(rng, BOWL.held(7), A, 0.1, 0.15)),
    )


def nerve_spent(rng: Rng) -> Samples:
    """A puff tears the flame from the wick, which hisses."""
    out = near(rng, 0.06, 0.2)
    return mix(
        (0, -3, rub(rng, swell(out, 0.04), 110, 700, 0.9)),
        (out, 0, whoosh(rng, 0.006, 0.16, near(rng, 1100, 0.15), 1.0)),
        (out, -14, hiss(rng, 0.02, 0.35)),
        (out, -15, crackle(rng, swell(0.01, 0.25), 500, 2500, 8000)),
    )


def fury(rng: Rng) -> Samples:
    """Two low notes a minor ninth apart swell with a growl, which small speakers can play."""
    rise = near(rng, 0.6)
    pitch = near(rng, 48)
    return mix(
        (0, -8, drum(rng, D / 4)),
        (0, 0, saturated(bowed(rng, BOWL.held(5), D / 4, rise, 0.4), 2.5)),
        (0, -4, bowed(rng, BOWL.held(5), D / 2 * 2 ** (1 / 12), rise, 0.4)),
        (0, -3, rub(rng, swell(rise, 0.7), 45, 260, 0.5)),
        (0.1, -2, growl(rng, ((0, pitch), (rise, pitch * 1.6), (rise + 0.4, pitch * 1.2)), OH, 1.35)),
    )


def _taps(rng: Rng, weight: float) -> list[Layer]:
    """Mallet on chisel on bone, three times and harder each time. The last is at 0.36 s in every variant."""

    def tap(hertz: float) -> Samples:
        blow = mix(
            (0, 0, strike(rng, IRON.held(55), hertz / weight, 0.13)),
            (0, -2, knock(rng, 480 / weight, 0.5)),
            (0.003, -6, crack(rng)),
        )
        return saturated(blow, 2)

    return [(0.18 * count, 2 * count - 4, tap(near(rng, 1250 + 130 * count, 0.04))) for count in range(3)]


def carve(rng: Rng) -> Samples:
    return mix(
        *_taps(rng, 1),
        (0.37, -3, strike(rng, BOWL.held(2.6), D * 2, 0.25, grit=-24)),
        (0.37, -10, strike(rng, GLASS.held(3), A * 2, 0.25, grit=-24)),
        (0.44, -18, clatter(rng, BONE, (2200, 4400), 0.25, 6)),
    )


def deepen(rng: Rng) -> Samples:
    """A heavier mallet, and the ring opens into a chord."""
    chord = enumerate((D, A, D * 2, A * 2, D * 4))
    return mix(
        *_taps(rng, 1.25),
        (0.36, -5, drum(rng, D / 4)),
        *((0.37 + 0.055 * n, -4 - n, strike(rng, BOWL, hertz, 180 / hertz, grit=-24)) for n, hertz in chord),
        (0.4, -12, bowed(rng, BOWL, D / 2, 0.25, 0.5)),
        (0.5, -16, clatter(rng, GLASS, (2200, 4400), 0.6, 10, fall=12)),
    )


def footsteps(rng: Rng) -> Samples:
    def step() -> Samples:
        """The heel, and then the sole with grit under it."""
        sole = near(rng, 0.04, 0.25)
        return mix(
            (0, 0, strike(rng, STONE.held(90), near(rng, 260, 0.15), 1.2, grit=-6)),
            (0, -4, thud(rng, 105)),
            (sole, -7, rub(rng, swell(0.004, 0.06), 400, 2600, 0.6)),
            (sole, -14, crackle(rng, swell(0.005, 0.07), 1500, 1800, 6000)),
        )

    # They walk away, so each is fainter and duller.
    return mix(
        *((count * near(rng, 0.21, 0.04), -2.5 * count, band(step(), 50, 7000 / (1 + count))) for count in range(3))
    )


def link(rng: Rng, semitones: int) -> Samples:
    """One chime of a chain. The octave is a second glass, since a glass's own partials blur its pitch."""
    hertz = D * 2 * 2 ** (semitones / 12)
    return mix(
        (0, 0, strike(rng, GLASS.held(6), hertz, 550 / hertz, grit=-24)),
        (0, -6, strike(rng, GLASS.held(9), hertz * 2, 250 / hertz, grit=-24)),
        (0, -13, strike(rng, GLASS.held(30), hertz * 4, 0.1)),
    )
