"""Blows given and taken. Each lands in its first 50 ms, so that it can be played as the picture shows it."""

from build_scripts.sound.effects.bodies import (
    BLADE,
    BOARD,
    BONE,
    FLESH,
    GLASS,
    IRON,
    SHEET,
    bounces,
    clatter,
    driven,
    strike,
)
from build_scripts.sound.effects.props import crack, drum, knock, saturated, thud
from build_scripts.sound.effects.signals import Rng, hump, mix, near, shaped, swell
from build_scripts.sound.effects.textures import AH, OH, breath, cloth, crackle, growl, rub, whoosh
from build_scripts.sound.mastering import Samples


def die_cracks(rng: Rng) -> Samples:
    """An edge bites, and a split runs through the die."""
    blow = mix(
        (0, 0, thud(rng, 115)),
        (0.005, -5, rub(rng, swell(0.005, 0.22), 250, 2200, 0.6)),
        (0, -1, strike(rng, BOARD, near(rng, 270, 0.2), 0.35)),
        (0, -9, strike(rng, BLADE.held(14), near(rng, 560, 0.2), 0.12)),
        (0.006, 1, crack(rng)),
        (near(rng, 0.045, 0.3), -5, crack(rng)),
    )
    return mix((0, -13, whoosh(rng, 0.025, 0.04, 2200)), (0.025, 0, saturated(blow, 3.2)))


def die_bursts(rng: Rng) -> Samples:
    """It flies apart in a puff of dust, and the pieces come down."""
    burst = mix((0, 0, crack(rng)), (0, -2, rub(rng, swell(0.001, 0.16), 400, 6000)), (0, -4, thud(rng, 170)))
    return mix(
        (0, 0, saturated(burst, 2.5)),
        (0.01, -6, clatter(rng, GLASS.held(45), (1700, 4200), 0.16, 9)),
        (0.12, -8, clatter(rng, BONE, (1500, 4200), 0.4, 14)),
        (0.2, -13, bounces(rng, BONE, near(rng, 1900, 0.2), 0.11)),
    )


def block(rng: Rng) -> Samples:
    """The iron boss rings, the boards behind it thump, and the blade skids off."""
    return mix(
        (0, 0, strike(rng, SHEET.held(2), near(rng, 310, 0.15), 0.22, grit=-6)),
        (0, -3, strike(rng, BLADE, near(rng, 640, 0.12), 0.14)),
        (0, -2, strike(rng, BOARD, near(rng, 130), 1.4)),
        (0, -6, thud(rng, 95)),
        (0.02, -14, driven(rng, BLADE.held(25), near(rng, 900), rub(rng, swell(0.02, 0.18), 2500, 8000, 0.6))),
    )


def wound(rng: Rng) -> Samples:
    """A slap, the weight behind it, something giving way, and the wind knocked out."""
    blow = mix(
        (0, -3, rub(rng, swell(0.001, 0.06), 600, 3200)),
        (0, 2, thud(rng, 68)),
        (0.008, -1, thud(rng, 150)),
        (0.004, 1, strike(rng, FLESH.held(2), near(rng, 52), 7)),
        (0.01, -3, rub(rng, swell(0.01, 0.3), 90, 420)),
        (0.02, -7, crackle(rng, swell(0.005, 0.2), 500, 500, 2800)),
    )
    return mix(
        (0, 0, saturated(blow, 2.2)),
        (0.05, -14, breath(rng, 0.03, near(rng, 0.35, 0.2), OH, 0.8)),
        (0.08, -19, cloth(rng, 0.05, 0.3)),
    )


def foe_gains(rng: Rng) -> Samples:
    """A die is set down hard, and the foe draws itself up."""
    pitch = near(rng, 62, 0.15)
    return mix(
        (0, -2, knock(rng, 620, 0.3)),
        (0, -4, drum(rng, near(rng, 70))),
        (0.03, 0, growl(rng, ((0, pitch * 0.7), (0.45, pitch * 1.35), (near(rng, 0.72), pitch)), AH, 1.3)),
        (0.05, -13, clatter(rng, BONE, (900, 2000), 0.4, 8, fall=0)),
    )


def steel_drawn(rng: Rng, seconds: float) -> Samples:
    """The scrape brightens as the blade speeds up, and the blade rings once it is free."""
    hertz = near(rng, 520, 0.15)
    friction = rub(rng, swell(seconds, 0.05) ** 0.5, 800, 10_000, 0.4)
    scrape = shaped(friction, lambda time, pitches: hump(pitches, 1800 * 3.2 ** (time / seconds), 0.7))
    return mix(
        (0, -8, strike(rng, IRON.held(60), hertz * 1.5, 0.2)),
        (0, -7, scrape),
        (0, -2, driven(rng, BLADE.held(22), hertz, scrape)),
        (seconds, 0, driven(rng, BLADE.held(2), hertz, rub(rng, swell(0.001, 0.01), 1500, 7000))),
    )


def fight(rng: Rng) -> Samples:
    seconds = near(rng, 0.36, 0.18)
    return mix(
        (0, 0, steel_drawn(rng, seconds)),
        (0, -14, cloth(rng, 0.03, 0.3)),
        (seconds, -1, drum(rng, near(rng, 68))),
    )
