"""Keeping company, for carvings of any family."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import box, ring, scratch
from game.ui.paint.symbols.figure import Figure, cut, ink, placed
from game.ui.paint.symbols.outlines import disc, gouge, line, path, symmetric


def piggyback() -> Figure:
    bearer = ink(disc(74, 34, 12), line("M 62,48 L 44,68 28,100", 13), line("M 46,68 L 68,80 66,102", 10))
    return bearer + ink(disc(46, 8, 11), line("M 40,24 L 22,52", 16))


def good_example() -> Figure:
    sole = ink(symmetric("M 50,10 C 28,10 26,44 36,62 L 50,62"), symmetric("M 50,70 L 37,70 Q 36,92 50,92"))
    return placed(sole, (28, 62), 0.85, -12) + placed(sole, (72, 36), 0.85, 12)


def small_hand() -> Figure:
    tips = ((14, 30), (36, 4), (62, 2), (86, 22))
    fingers = (line(f"M {x},{y} L {50 + (x - 50) // 3},60", 12) for x, y in tips)
    return ink(*fingers, disc(50, 72, 24), line("M 62,80 L 98,62", 12))


def open_door() -> Figure:
    frame = ink(box(14, 4, 86, 96)) + cut(box(24, 14, 76, 98))
    return frame + ink(path("M 24,14 L 54,28 54,108 24,96")) + cut(disc(46, 66, 4))


def shepherd() -> Figure:
    return placed(ink(line("M 62,110 L 62,22 C 62,-8 22,-8 22,20 Q 22,34 34,40", 10)), degrees=28)


def nameplate() -> Figure:
    label = ink(path("M 0,50 L 24,26 100,26 100,74 24,74")) + cut(
        disc(22, 50, 6), box(38, 38, 90, 45), box(38, 55, 74, 62)
    )
    return placed(label, degrees=-30)


def master_key() -> Figure:
    key = ring(50, 14, 19, 10) + ink(box(45.5, 30, 54.5, 104), box(54, 76, 72, 84), box(54, 92, 72, 100))
    return placed(key, degrees=42) + placed(key, degrees=-42)


def swaddle() -> Figure:
    bundle = ink(symmetric("M 50,-2 C 20,-2 22,40 28,66 Q 34,104 50,104")) + cut(disc(50, 24, 13))
    bands = cut(scratch((22, 44), (76, 64), 5), scratch((78, 66), (30, 86), 5))
    return placed(bundle + bands + ink(gouge("M 43,26 Q 50,34 57,26", 3)), degrees=-55)


DRAWINGS: Final = (piggyback, good_example, small_hand, open_door, shepherd, nameplate, master_key, swaddle)
