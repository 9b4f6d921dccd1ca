"""Recut: plain signs for changes to the die itself."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import arc, box, hatching, ring, scratch
from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, placed, radial
from game.ui.paint.symbols.outlines import disc, gouge, line, path, symmetric


def twin() -> Figure:
    left, right = (32, 50), (68, 50)
    over = cut(line(arc(25.5, 20, 70, left), 15)) + ink(line(arc(25.5, 12, 78, left), 9))
    return (
        ring(*left, 30, 21)
        + ring(*right, 30, 21)
        + ink(line(arc(25.5, 20, 160, left), 9))
        + over
        + placed(over, degrees=180)
    )


def split() -> Figure:
    half = ink(path("M 46,0 L 8,48 46,96"))
    return (
        half
        + placed(half + cut(path("M 38,23 L 18.5,48 38,73")), degrees=180)
        + engrave(*(scratch((14 + abs(y - 48) * 0.8, y), (43, y), 1.8) for y in range(24, 73, 8)))
    )


def hollow() -> Figure:
    return ring(50, 50, 46, 32) + radial(engrave(gouge(arc(39, 10, 80), 2.4), disc(50, 11, 2.2)), 4)


def mirror() -> Figure:
    frame = symmetric("M 50,-4 L 43,4 32,4 29,14 21,20 23,29 18,37 24,45 24,55 34,59 38,68 45,71 42,96 50,104")
    return (
        ink(frame)
        + cut(symmetric("M 50,10 C 22,10 22,62 50,62"))
        + ink(symmetric("M 50,14 C 27.5,14 27.5,58 50,58"))
        + cut(scratch((37, 40), (57, 19), 5), scratch((43, 50), (63, 29), 4))
        + engrave(scratch((50, 72), (50, 98), 2.2))
    )


def grain() -> Figure:
    ears = (path(f"M 48,{y + 24} Q 26,{y + 22} 26,{y} Q 46,{y + 3} 48,{y + 24}") for y in (12, 34, 56))
    seams = hatching((31, 18), (44, 32), (0, 22), 3)
    return placed(
        both_sides(ink(*ears) + seams) + ink(symmetric("M 50,-8 Q 34,8 50,24"), box(47, 76, 53, 106)), degrees=25
    )


def plumb() -> Figure:
    return (
        ink(box(28, 0, 72, 7), box(47.5, 5, 52.5, 36), symmetric("M 50,32 L 41,32 41,41 Q 26,44 24,58 L 50,104"))
        + cut(box(23, 56, 77, 60))
        + engrave(scratch((68, 63), (52, 96), 2), scratch((61, 63), (52, 86)))
    )


def prism() -> Figure:
    return (
        ink(path("M 50,20 L 87,78 56,95 12,80"))
        + cut(line("M 49.9,19 L 56.1,96", 3.6))
        + tuple(mark for turn in (-76, -36, 36, 76) for mark in placed(ink(path("M 50,22 L 43,0 57,0")), degrees=turn))
        + engrave(*(scratch((52 + (y - 26) / 11, y), (49 + (y - 20) * 0.58, y - 4)) for y in range(50, 81, 6)))
    )


def scrimshaw() -> Figure:
    return (
        ink(path("M 8,68 C 44,68 72,48 76,0 C 104,48 72,98 16,98 Q 4,86 8,68"))
        + cut(gouge("M 21,64 Q 17,84 29,100", 4.5))
        + engrave(
            gouge("M 28,65 Q 25,82 35,97", 1.8), line("M 36,80 L 44,86 48,73 58,77 60,64 71,65 70,52 80,50 77,38", 1.8)
        )
    )


def bare_bone() -> Figure:
    ribs = (
        gouge(f"M {x + 7},{50 - reach} Q {x - 7},50 {x + 7},{50 + reach}", 7)
        for x, reach in ((41, 27), (54, 24), (67, 18))
    )
    fish = (
        ink(
            path("M -4,50 Q 10,28 32,26 Q 26,50 32,74 Q 10,72 -4,50"),
            box(26, 47, 86, 53),
            path("M 78,50 L 102,30 96,50 102,70"),
            *ribs,
        )
        + cut(disc(17, 44, 4.2))
        + engrave(gouge("M -2,51 Q 8,58 18,57", 2))
    )
    return placed(fish, degrees=20)


def triskele() -> Figure:
    arm = ink(line("M 50,52 C 26,44 26,6 52,6 C 74,8 72,36 55,34 Q 46,31 50,22", 8.5))
    return radial(arm, 3) + ink(disc(50, 50, 9))


def gilt() -> Figure:
    # Coins, since a sun would be taken for the star of Wisdom.
    return (
        ink(symmetric("M 50,14 C 32,14 20,19 20,26 L 20,80 C 20,88 32,92 50,92"))
        + cut(*(line(f"M 18,{y} Q 50,{y + 20} 82,{y}", 3.6) for y in (28, 45, 62)))
        + engrave(gouge("M 28,25 Q 50,15 72,25", 2))
        + cut(disc(82, 68, 29))
        + ink(disc(82, 68, 25))
        + cut(path("M 82,54 L 92,68 82,82 72,68"))
        + placed(radial(engrave(disc(50, 30, 1.5)), 14), (82, 68))
    )


DRAWINGS: Final = (twin, split, hollow, mirror, grain, plumb, prism, scrimshaw, bare_bone, triskele, gilt)
