"""Ward: shields, walls, and things that prick or heal."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import box, drop, glint, hatching, ring, scratch
from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, negative, placed, radial
from game.ui.paint.symbols.outlines import disc, gouge, line, path, polar, symmetric


def bulwark() -> Figure:
    return (
        ink(symmetric("M 50,8 L 12,8 12,42 C 12,72 30,90 50,102"))
        + cut(path("M 19,56 L 50,27 81,56 75,70 50,46 25,70"))
        + engrave(disc(26, 23, 4), disc(74, 23, 4), disc(50, 74, 5), scratch((15, 13), (85, 13)))
        + both_sides(engrave(gouge("M 28,76 Q 37,88 50,96", 1.8)))
    )


def thorns() -> Figure:
    branch = ink(
        line("M 52,104 C 30,70 70,36 48,-2", 11),
        path("M 44,90 Q 28,88 16,72 Q 32,77 46,70"),
        path("M 48,76 Q 70,76 84,58 Q 66,62 52,56"),
        path("M 50,56 Q 28,52 16,32 Q 36,42 54,36"),
        path("M 55,38 Q 76,34 84,14 Q 70,22 54,19"),
        path("M 54,22 Q 36,20 28,6 Q 40,10 51,6"),
    ) + engrave(gouge("M 50,98 C 35,68 67,38 50,4", 2))
    return placed(branch, degrees=35)


def shieldwall() -> Figure:
    shield = ink(symmetric("M 50,14 Q 38,14 30,22 C 28,50 38,72 50,90"))
    flank = placed(shield + engrave(gouge("M 35,25 Q 34,54 49,80", 2)), (20, 50), 0.85)
    return (
        both_sides(flank)
        + placed(negative(shield), (50, 54), 1.3)
        + placed(shield, (50, 52), 1.08)
        + cut(box(47.5, 23, 52.5, 68), box(37, 34, 63, 39))
    )


def riposte() -> Figure:
    blade = ink(symmetric("M 50,-2 L 43,10 43,76 50,76"), box(33, 76, 67, 83), box(46, 82, 54, 96), disc(50, 97, 6))
    return (
        ring(36, 44, 34, 15)
        + ink(disc(36, 44, 10))
        + placed(radial(engrave(disc(50, 24, 2.4)), 10), (36, 44))
        + placed(cut(box(39, 8, 61, 76)) + blade + engrave(scratch((50, 6), (50, 74), 2.4)), (66, 54), 1, 20)
    )


def poultice() -> Figure:
    leaf = (
        ink(symmetric("M 50,-6 C 42,14 20,26 20,56 C 20,76 36,86 46,88 L 45,106 50,106"))
        + cut(scratch((50, 10), (50, 90), 5))
        + both_sides(
            engrave(
                *(
                    gouge(f"M 50,{y + 18} Q 38,{y + 12} {x},{y}", 2.4)
                    for x, y in ((37, 20), (29, 33), (25, 47), (26, 62))
                )
            )
        )
    )
    return placed(leaf, degrees=40)


def bastion() -> Figure:
    return (
        ink(symmetric("M 50,4 L 43,4 43,15 36,15 36,4 23,4 23,27 32,36 29,84 23,96 50,96"))
        + cut(symmetric("M 50,68 Q 41,71 41,81 L 41,97 50,97"), box(46.5, 38, 53.5, 57))
        + engrave(scratch((22, 26), (78, 26), 2.4))
        + hatching((57, 41), (70, 41), (0.3, 6), 8)
    )


def lullaby() -> Figure:
    return (
        ink(path("M 58,3 C 24,0 2,26 4,54 C 8,98 70,112 93,70 C 70,84 46,76 38,58 C 30,38 38,14 58,3"))
        + engrave(gouge("M 22,24 C 0,54 24,92 60,89", 2.4), gouge("M 23,42 Q 20,70 46,81", 1.8))
        + ink(glint(70, 38, 18))
    )


def vigil() -> Figure:
    return (
        ring(50, 8, 11, 5.5)
        + ink(symmetric("M 50,16 L 42,16 20,34 20,39 26,39 29,84 22,90 22,97 50,97"))
        + cut(symmetric("M 50,40 L 33,40 36,83 50,83"))
        + drop(50, 62, 32)
        + engrave(scratch((50, 62), (50, 76), 4), scratch((24, 90), (76, 90)))
        + both_sides(engrave(scratch((46, 19), (35, 35), 2)))
    )


def ironwood() -> Figure:
    return (
        ink(
            symmetric(
                "M 50,2 Q 36,2 32,14 C 16,10 8,22 12,33 C -4,42 2,64 20,62 Q 30,70 42,63 C 44,80 40,88 26,96 L 50,94"
            )
        )
        + both_sides(cut(path("M 42,65 Q 38,52 25,46 Q 42,47 47,56")))
        + both_sides(
            engrave(
                gouge("M 20,34 Q 26,24 36,28", 2.4),
                gouge("M 9,48 Q 11,57 21,56", 2),
                gouge("M 47,64 Q 48,82 41,91", 1.8),
            )
        )
        + engrave(gouge("M 39,19 Q 50,8 61,19", 2.4), gouge("M 40,39 Q 50,30 60,39", 2.4))
    )


def hedgehog() -> Figure:
    spines = tuple(polar((47, 32)[step % 2], -100 + 11 * step, (44, 62)) for step in range(15))
    return (
        ink(
            (*spines, *path("M 76,48 Q 86,62 100,64 Q 92,76 70,77 L 73,87 62,87 58,78 34,78 33,87 22,87 21,77 12,74")),
            disc(99, 64, 4),
        )
        + cut(disc(79, 63, 3.2), gouge("M 72,45 Q 56,60 64,76", 3.4))
        + engrave(*(scratch(polar(12, turn, (44, 64)), polar(35, turn, (44, 63)), 2) for turn in range(-100, 40, 22)))
    )


def rampart() -> Figure:
    return (
        ink(symmetric("M 50,20 L 39,20 39,38 27,38 27,20 6,20 6,80 50,80"))
        + cut(
            box(5, 49, 95, 52.5),
            box(5, 64, 95, 67.5),
            box(31, 52, 34.5, 65),
            box(65.5, 52, 69, 65),
            box(48, 67, 52, 81),
        )
        + both_sides(engrave(scratch((16.5, 25), (16.5, 44), 3), scratch((20, 67), (20, 81), 2.4)))
        + engrave(scratch((50, 25), (50, 44), 3))
    )


DRAWINGS: Final = (bulwark, thorns, shieldwall, riposte, poultice, bastion, lullaby, vigil, ironwood, hedgehog, rampart)
