"""Edge: blades, and what keeps them sharp."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import arc, box, glint, hatching, hilt, scratch
from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, placed
from game.ui.paint.symbols.outlines import disc, gouge, line, path, rounded, symmetric


def keen() -> Figure:
    blade = ink(symmetric("M 50,-14 L 38,6 41,66 50,66")) + engrave(scratch((50, -4), (50, 64), 3.2))
    return placed(blade + hatching((53, 13), (61, 8), (-0.15, 6), 9, 1.3) + hilt(), degrees=45) + ink(glint(32, 22, 20))


def reap() -> Figure:
    return (
        ink(path("M 38,68 L 42,58 C 0,44 14,0 54,0 C 80,0 96,20 94,48 C 86,28 74,18 56,18 C 32,18 28,44 55,52 L 48,71"))
        + ink(rounded("M 34,69 L 51,75 43,102 25,96", 4))
        + engrave(gouge("M 34,44 C 16,16 62,-4 86,26", 2.2))
        + hatching((31, 76), (50, 82), (-1.8, 6), 3)
    )


def cleave() -> Figure:
    axe = (
        ink(line("M 34,0 L 34,104", 10), path("M 16,16 L 42,14 Q 62,16 76,0 C 94,20 92,54 66,72 Q 66,40 42,36 L 16,34"))
        + cut(line("M 42,12 L 42,38", 2.6))
        + engrave(gouge("M 76,9 C 86,24 85,46 72,61", 2.6), disc(56, 26, 3))
        + hatching((28, 80), (40, 76), (0, 5), 5)
    )
    return placed(axe, degrees=18)


def ambush() -> Figure:
    return (
        ink(disc(50, 5, 8), box(44.5, 8, 55.5, 30), symmetric("M 50,26 L 36,26 Q 28,25 22,18 Q 20,36 38,36 L 50,36"))
        + ink(path("M 37,39 L 63,39 C 56,48 65,54 61,64 C 55,74 63,82 50,106 C 49,92 39,86 43,74 C 46,62 34,56 37,39"))
        + engrave(gouge("M 50,41 C 44,54 55,60 52,70 Q 49,80 52,92", 2.4), disc(50, 5, 2.6))
        + hatching((44, 17), (56, 14), (0, 4), 3)
    )


def picklock() -> Figure:
    key = (
        ink(
            disc(50, 16, 23),
            box(44, 30, 56, 104),
            box(38, 41, 62, 48),
            path("M 50,72 L 78,72 78,82 68,82 68,90 78,90 78,100 50,100"),
        )
        + cut(path("M 50,2 L 63,16 50,30 37,16"))
        + engrave(scratch((50, 52), (50, 100), 2), *(disc(50 + x, 16 + y, 2.2) for x in (-12, 12) for y in (-12, 12)))
    )
    return placed(key, degrees=-50)


def maul() -> Figure:
    hammer = (
        ink(
            symmetric("M 50,10 L 30,10 18,4 12,9 12,43 18,48 30,42 50,42"),
            symmetric("M 50,45 L 44,45 44,94 41,103 50,105"),
        )
        + ink(box(44, 2, 56, 7))
        + both_sides(cut(box(29, 7, 32.5, 45)) + engrave(scratch((18, 9), (18, 43), 2)))
        + engrave(glint(50, 26, 12))
        + hatching((43, 74), (57, 70), (0, 5), 5)
    )
    return placed(hammer, degrees=-35)


def scythe() -> Figure:
    return (
        ink(line("M 78,8 C 76,40 56,62 50,102", 8), line("M 66,54 L 86,64", 7))
        + ink(path("M 76,10 C 46,0 12,16 0,54 C 20,34 44,27 72,32"))
        + engrave(gouge("M 69,16 C 46,11 24,20 11,39", 2.4), line("M 73.5,8 L 69.5,33", 1.6))
        + hatching((60, 21), (56, 29), (-7, 0.8), 4, 1.3)
    )


def duel() -> Figure:
    sword = ink(
        symmetric("M 50,-16 L 43.5,-4 43.5,76 50,76"), box(33, 76, 67, 84), box(46, 84, 54, 102), disc(50, 103, 7)
    ) + engrave(scratch((50, -6), (50, 74), 2.4))
    return placed(sword, degrees=-42) + placed(cut(box(40, 38, 60, 62)) + sword, degrees=42)


def notch() -> Figure:
    strokes = (path(f"M {x - 5},{14 + x % 3 * 2} L {x + 6},12 {x + 4},84 {x - 4},89") for x in (22, 41, 60, 79))
    stroke = "M 2,72 Q 50,54 98,28"
    return ink(*strokes) + engrave(gouge(stroke, 18)) + ink(path("M 2,66 L 96,26 99,35 5,77"))


def whetstone() -> Figure:
    return (
        ink(disc(46, 42, 34))
        + engrave(
            gouge(arc(28, -130, 20, (46, 42)), 2.2),
            gouge(arc(22, -100, -10, (46, 42)), 1.7),
            gouge(arc(28, 50, 130, (46, 42)), 2),
        )
        + cut(line("M 29,80 L 46,44 63,80", 16), disc(46, 42, 12))
        + ink(line("M 22,94 L 46,44 70,94", 8), box(14, 89, 78, 97), disc(46, 42, 7))
        + ink(line("M 78,42 L 90,42 90,62 102,62", 7))
    )


def arsenal() -> Figure:
    spear = ink(path("M 50,-6 Q 54,8 61,20 L 53.5,32 53.5,102 46.5,102 46.5,32 39,20 Q 46,8 50,-6")) + engrave(
        scratch((50, 2), (50, 29), 2.2)
    )
    return placed(spear, (39, 54), 1, -30) + placed(spear, (61, 54), 1, 30) + spear + ink(box(39, 68, 61, 78))


DRAWINGS: Final = (keen, reap, cleave, ambush, picklock, maul, scythe, duel, notch, whetstone, arsenal)
