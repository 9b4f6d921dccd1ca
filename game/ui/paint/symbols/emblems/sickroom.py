"""Things of the sickroom, for carvings of any family."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import box, drop, hatching, ring, scratch
from game.ui.paint.symbols.figure import Figure, both_sides, cut, ink, placed, radial
from game.ui.paint.symbols.outlines import disc, gouge, line, path, polar, symmetric


def fever() -> Figure:
    heat = (line(f"M {x},44 C {x - 16},28 {x + 16},16 {x},-2", 7) for x in (28, 50, 72))
    brow = symmetric("M 50,52 C 24,52 10,70 10,94 L 50,94")
    return ink(*heat, brow) + both_sides(cut(gouge("M 22,78 Q 33,88 44,78", 6)))


def quarantine() -> Figure:
    door = symmetric("M 50,0 C 28,0 18,16 18,34 L 18,100 50,100")
    return ink(door) + cut(box(44, 18, 56, 86), box(29, 38, 71, 50))


def delirium() -> Figure:
    points = (polar(3 + step * 0.82, step * 15) for step in range(58))
    return ink(line("M " + " ".join(f"{x:.2f},{y:.2f}" for x, y in points), 10))


def nursing() -> Figure:
    bowl = symmetric("M 50,52 L 2,52 Q 6,82 32,88 L 30,98 50,98")
    return ink(bowl, line("M 56,47 L 88,6", 9)) + ink(gouge("M 30,44 C 16,30 42,22 28,4", 7)) + cut(box(0, 60, 100, 64))


def bad_blood() -> Figure:
    return drop(50, 22, 52) + drop(22, 68, 52) + drop(78, 68, 52)


def pockmark() -> Figure:
    return ink(disc(50, 50, 15)) + radial(ring(50, 14, 15, 7), 4, degrees=45)


def ferret() -> Figure:
    head = symmetric("M 50,16 C 20,16 8,38 14,56 C 20,72 38,84 50,96")
    side = ink(disc(16, 20, 14)) + cut(disc(16, 20, 6), scratch((22, 42), (43, 58), 11)) + ink(disc(33, 50, 3.5))
    return ink(head) + both_sides(side) + cut(path("M 43,74 L 57,74 50,83"))


def tincture() -> Figure:
    flask = ink(symmetric("M 50,14 L 38,14 41,20 41,40 C 6,54 14,102 50,102"), box(42, -2, 58, 11))
    return placed(
        flask + cut(line("M 22,66 L 78,66", 4), disc(44, 82, 5)) + hatching((56, 74), (68, 72), (0, 6), 3), degrees=20
    )


DRAWINGS: Final = (fever, quarantine, delirium, nursing, bad_blood, pockmark, ferret, tincture)
