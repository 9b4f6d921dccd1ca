"""Things of the sea and the church, for carvings of any family."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import box, drop, hatching, ring, scratch
from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, placed
from game.ui.paint.symbols.outlines import disc, gouge, line, path, symmetric


def anchor() -> Figure:
    arm = ink(line("M 50,92 Q 20,90 13,62", 10), path("M 0,72 L 8,46 28,64"))
    return ink(box(44.5, 18, 55.5, 96), box(26, 28, 74, 37)) + ring(50, 9, 13, 6) + both_sides(arm)


def undertow() -> Figure:
    wave = "M 2,84 C 16,70 14,14 58,12 C 84,12 96,34 84,48 C 80,32 58,34 58,54 C 58,72 80,78 98,72 L 90,90 10,92"
    return ink(path(wave)) + cut(gouge("M 22,80 C 32,56 30,26 62,23", 5)) + engrave(gouge("M 40,84 Q 42,60 46,46", 2.4))


def hagstone() -> Figure:
    stone = path("M 46,20 C 76,14 96,40 90,70 C 84,98 44,104 22,88 C 0,70 12,26 46,20")
    return (
        ink(stone, line("M 50,24 L 32,-2", 6), line("M 54,24 L 70,-2", 6))
        + cut(disc(52, 54, 17))
        + hatching((22, 66), (32, 82), (7, 3), 3, 2.2)
    )


def wake_light() -> Figure:
    dish = symmetric("M 50,84 L 12,84 Q 18,100 50,100")
    return drop(50, 18, 42) + ink(box(37, 44, 63, 81), dish) + cut(line("M 56,43 L 56,62", 4.5))


def scapegoat() -> Figure:
    head = symmetric("M 50,28 L 34,30 30,48 40,78 44,84 50,106")
    side = ink(gouge("M 42,38 C 36,-4 2,0 4,34", 13), path("M 34,38 L 8,54 32,54")) + cut(
        scratch((35, 46), (46, 55), 6)
    )
    return ink(head) + both_sides(side)


def communion() -> Figure:
    fish = (
        ink(path("M -2,50 Q 34,10 76,45 L 102,24 94,50 102,76 76,55 Q 34,90 -2,50"))
        + cut(disc(17, 46, 4.5), gouge("M 28,33 Q 39,50 28,67", 4))
        + hatching((46, 38), (46, 62), (8, 0), 3, 2.2)
    )
    return placed(fish, degrees=25)


def gut_hook() -> Figure:
    bend = line("M 66,18 L 66,68 C 66,102 22,102 22,68 L 22,58", 10)
    return ink(bend, path("M 17,62 L 19,32 42,66")) + ring(66, 9, 13, 6)


def knell() -> Figure:
    bell = symmetric("M 50,42 C 30,42 32,64 28,74 Q 26,84 16,90 L 50,90")
    handle = ink(symmetric("M 50,-6 Q 38,-4 44,20 L 45,39 50,39"))
    return placed(handle + ink(bell, disc(56, 98, 7)) + cut(gouge("M 43,50 Q 37,62 36,80", 4)), degrees=-35)


DRAWINGS: Final = (anchor, undertow, hagstone, wake_light, scapegoat, communion, gut_hook, knell)
