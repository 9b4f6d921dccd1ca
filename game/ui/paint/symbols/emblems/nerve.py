"""Nerve: cold, breath and fire."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import box, glint, hatching, scratch
from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, placed, radial
from game.ui.paint.symbols.outlines import disc, gouge, line, path, polar, symmetric


def cold_blood() -> Figure:
    arm = ink(path("M 50,0 L 53.5,5 53.5,50 46.5,50 46.5,5"), line("M 37,12 L 50,24 63,12", 6))
    return (
        radial(arm, 6)
        + ink(tuple(polar(14, 60 * n + 30) for n in range(6)))
        + engrave(tuple(polar(7, 60 * n + 30) for n in range(6)))
    )


def second_wind() -> Figure:
    return ink(
        line("M 8,38 L 48,38 C 70,38 70,8 50,8 Q 38,9 38,22", 8),
        line("M 0,53 L 80,53 C 102,53 102,26 84,26 Q 77,27 75,34", 8),
        line("M 12,68 L 58,68 C 80,68 78,95 60,94 Q 51,93 49,83", 8),
    )


def deep_breath() -> Figure:
    board = symmetric("M 50,20 L 44,21 C 40,40 22,44 22,64 C 22,76 32,84 42,86 L 50,86")
    bellows = (
        ink(board, symmetric("M 50,-4 L 47.5,-4 44,17 50,17"))
        + both_sides(ink(line("M 46,82 L 37,100", 8), disc(36, 101, 6)))
        + cut(disc(50, 62, 8))
        + both_sides(
            engrave(
                *(disc(x, y, 1.8) for x, y in ((44, 35), (38, 43), (32, 51), (28, 60), (29, 70), (36, 77), (45, 81)))
            )
        )
    )
    return placed(bellows, degrees=-130)


def grit() -> Figure:
    return (
        ink(
            path(
                "M 0,28 L 30,28 30,22 96,22 96,36 C 72,40 68,48 68,56 Q 70,68 86,72 L 86,82 66,82 Q 56,72 46,82 "
                "L 26,82 26,72 Q 44,68 44,56 Q 44,48 30,47 Q 10,44 0,28"
            )
        )
        + engrave(scratch((32, 29), (94, 29), 2.2), gouge("M 10,33 Q 18,41 32,41", 1.8))
        + hatching((54, 45), (69, 45), (0, 5), 5)
    )


def spark() -> Figure:
    return ink(path("M 44,0 L 76,0 57,36 82,36 30,104 43,56 20,56")) + engrave(line("M 49,5 L 28,51 50,51 41,82", 1.6))


def flint() -> Figure:
    curl = ink(line("M 16,74 C -2,56 14,36 30,42 C 42,48 36,62 27,58", 7.5))
    return (
        both_sides(curl)
        + ink(
            symmetric("M 50,60 Q 44,71 30,70 L 12,68 Q 12,86 26,86 L 50,86"),
            glint(50, 20, 20),
            glint(22, 22, 9),
            glint(78, 22, 9),
        )
        + hatching((26, 83), (30, 75), (6, 0), 8)
    )


def knucklebone() -> Figure:
    bone = ink(symmetric("M 50,6 C 40,-10 18,4 30,20 Q 41,28 41,50 Q 41,72 30,80 C 18,96 40,110 50,94")) + engrave(
        gouge("M 57,24 Q 51,50 57,76", 2.2), gouge("M 42,6 Q 30,4 34,17", 2), gouge("M 58,94 Q 70,96 66,83", 2)
    )
    return placed(bone, degrees=45)


def bravado() -> Figure:
    return (
        ink(
            path(
                "M 96,26 L 86,20 Q 94,8 84,10 Q 84,-2 76,7 Q 68,-2 68,11 Q 58,10 66,19 C 58,30 60,48 46,46 "
                "C 44,10 10,6 0,30 Q 14,22 22,30 Q 2,36 2,56 Q 10,44 22,46 Q 10,54 13,70 Q 20,58 28,58 "
                "Q 32,74 48,78 L 48,92 42,98 68,98 55,92 57,78 C 82,74 88,56 82,42 C 92,44 90,34 86,30"
            )
        )
        + cut(disc(77, 22, 2.8), gouge("M 68,48 C 68,66 50,68 38,58", 3.6))
        + engrave(
            gouge("M 38,44 Q 32,20 14,21", 2), gouge("M 32,50 Q 26,36 13,41", 1.8), gouge("M 61,51 Q 57,60 46,56", 1.8)
        )
        + hatching((69, 29), (66, 42), (4.5, 1.5), 3)
    )


def trophy() -> Figure:
    antler = ink(
        path("M 46,62 C 14,58 0,36 10,4 C 12,30 20,48 48,52"),
        path("M 14,34 Q 26,24 26,4 Q 36,28 19,43"),
        path("M 27,48 Q 39,38 41,22 Q 48,44 35,54"),
        path("M 18,48 Q 4,48 -4,36 Q 6,41 15,39"),
    )
    return (
        both_sides(antler)
        + ink(symmetric("M 50,54 L 38,54 35,68 43,82 44,96 50,100"))
        + both_sides(cut(path("M 39,65 L 47,70 45,75 41,72")))
        + engrave(scratch((50, 76), (50, 97), 2))
    )


def composure() -> Figure:
    pan = (
        ink(path("M 18,22 L 36,62 Q 32,76 18,76 Q 4,76 0,62"))
        + cut(path("M 18,36 L 29,61 7,61"))
        + engrave(gouge("M 6,66 Q 18,76 30,66", 1.8))
    )
    return (
        both_sides(pan)
        + ink(symmetric("M 50,4 L 44,13 46,19 14,20 14,27 46,27 46,82 30,90 30,95 50,95"))
        + engrave(disc(50, 23, 2.2))
    )


def beacon() -> Figure:
    return (
        ink(
            path(
                "M 26,48 C 16,36 26,28 27,17 Q 34,22 36,29 C 36,14 50,12 50,-4 C 64,6 64,18 63,28 Q 70,24 73,15 "
                "C 78,28 84,38 74,48"
            )
        )
        + cut(path("M 42,49 Q 40,38 51,26 Q 60,38 58,49"))
        + ink(symmetric("M 50,52 L 18,52 18,58 23,58 Q 26,78 45,81 L 45,94 32,102 50,102"))
        + both_sides(cut(path("M 31,59 L 38,59 40,73 Q 33,68 31,59")))
        + cut(box(46, 59, 54, 75))
    )


DRAWINGS: Final = (
    cold_blood,
    second_wind,
    deep_breath,
    grit,
    spark,
    flint,
    knucklebone,
    bravado,
    trophy,
    composure,
    beacon,
)
