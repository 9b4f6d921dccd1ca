"""Foes with no throat, which are heard by what they are made of."""

from build_scripts.sound.effects.bodies import (
    BLADE,
    BOARD,
    BONE,
    IRON,
    SHEET,
    STICK,
    STONE,
    bounces,
    clatter,
    driven,
    strike,
)
from build_scripts.sound.effects.props import chain, crack, drum, grinding, rubble, thud
from build_scripts.sound.effects.signals import Rng, mix, near, swell
from build_scripts.sound.effects.textures import AH, OH, breath, creak, grains, whoosh
from build_scripts.sound.mastering import Samples
from game.model.voices import Cry


def iron(rng: Rng, move: Cry) -> Samples:
    def plate(hertz: float, grip: float = 7) -> Samples:
        return strike(rng, SHEET.held(grip), near(rng, hertz, 0.15), 0.3, grit=-9)

    match move:
        case "blow":
            return mix(
                (0, -2, creak(rng, ((0, 150), (0.15, near(rng, 420, 0.2)), (0.3, 300)), near(rng, 380), IRON)),
                (0, -8, chain(rng, 0.3)),
                (0.08, -3, whoosh(rng, 0.14, 0.14, 1500)),
                (0.2, 0, plate(150, 14)),
                (0.2, -8, strike(rng, BLADE.held(8), near(rng, 480), 0.2)),
            )
        case "hurt":
            return mix((0, 0, plate(190, 5)), (0.07, -7, plate(330, 16)), (0.03, -11, chain(rng, 0.2)))
        case "death":
            return mix(
                (0, -3, creak(rng, ((0, 380), (0.3, 240), (0.62, 40)), 260, IRON)),
                (0.38, -6, plate(260)),
                (0.6, 0, plate(105, 3)),
                (0.6, -2, thud(rng, 70)),
                (0.62, -3, clatter(rng, SHEET.held(12), (170, 620), 0.6, 9)),
                (1.0, -9, bounces(rng, SHEET.held(9), 430, 0.24, 0.7)),
            )


def _splinters(rng: Rng, seconds: float) -> Samples:
    return driven(rng, STICK, near(rng, 420, 0.2), grains(rng, swell(0.003, seconds), 420))


def wood(rng: Rng, move: Cry) -> Samples:
    match move:
        case "blow":
            return mix(
                (0, -1, creak(rng, ((0, 30), (0.16, near(rng, 150, 0.2)), (0.28, 90)), near(rng, 210))),
                (0.08, -9, whoosh(rng, 0.13, 0.14, 1100)),
                (0.21, 0, strike(rng, BOARD, near(rng, 180), 0.6)),
                (0.23, -4, clatter(rng, STICK, (420, 950), 0.25, 6)),
            )
        case "hurt":
            groan = creak(rng, ((0, near(rng, 170, 0.2)), (0.3, 45)), near(rng, 260))
            return mix(
                (0, 0, _splinters(rng, 0.16)), (0, -2, strike(rng, BOARD, near(rng, 230), 0.5)), (0.04, -3, groan)
            )
        case "death":
            return mix(
                (0, -2, creak(rng, ((0, 130), (0.3, 70), (0.6, 16)), 150)),
                (0.3, -1, _splinters(rng, 0.45)),
                (0.6, 1, strike(rng, BOARD.held(12), 85, 1.5)),
                (0.6, -3, thud(rng, 80)),
                (0.62, -2, clatter(rng, STICK, (260, 900), 0.7, 18)),
                (1.1, -11, bounces(rng, STICK, 620, 0.2, 0.7)),
            )


def stone(rng: Rng, move: Cry) -> Samples:
    match move:
        case "blow":
            return mix(
                (0, 0, grinding(rng, 0.2, 0.35)),
                (0.22, 0, strike(rng, STONE, near(rng, 190), 0.8, grit=-6)),
                (0.22, -3, thud(rng, 62)),
                (0.26, -13, rubble(rng, 0.35)),
            )
        case "hurt":
            chip = strike(rng, STONE, near(rng, 620, 0.2), 0.2, grit=-3)
            return mix((0, 0, chip), (0.01, -4, grinding(rng, 0.02, 0.3)), (0.05, -9, rubble(rng, 0.3)))
        case "death":
            return mix(
                (0, -2, crack(rng)),
                (0.02, -2, grinding(rng, 0.4, 0.4)),
                (0.6, 2, thud(rng, 52)),
                (0.6, 0, strike(rng, STONE, 170, 0.5, grit=-2)),
                (0.6, -4, drum(rng, 48)),
                (0.63, -2, rubble(rng, 1.3)),
            )


def bones(rng: Rng, move: Cry) -> Samples:
    def chatter(count: int, gap: float) -> Samples:
        jaw = near(rng, 1050, 0.15)
        return mix(*((at * near(rng, gap, 0.04), -at, strike(rng, BONE, near(rng, jaw), 0.2)) for at in range(count)))

    match move:
        case "blow":
            return mix(
                (0, -3, clatter(rng, BONE.held(40), (500, 1700), 0.3, 16, fall=-6)),
                (0.02, -4, breath(rng, 0.18, 0.3, AH, 1.2)),
                (0.2, 0, chatter(5, 0.05)),
            )
        case "hurt":
            ribs = clatter(rng, STICK.held(30), (550, 1500), 0.25, 9)
            return mix((0, 0, crack(rng)), (0.01, -1, ribs), (0.08, -5, chatter(4, 0.045)))
        case "death":
            return mix(
                (0, -2, chatter(8, 0.055)),
                (0, -8, breath(rng, 0.08, 0.8, OH, 0.6)),
                (0.35, -4, clatter(rng, BONE.held(40), (600, 2000), 0.25, 10, fall=-8)),
                (0.6, -5, thud(rng, 110)),
                (0.6, 1, clatter(rng, STICK.held(30), (380, 1700), 0.7, 42)),
                (1.1, -5, bounces(rng, BONE.held(35), 520, 0.24, 0.7)),
            )
