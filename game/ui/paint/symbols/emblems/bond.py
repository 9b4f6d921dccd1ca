"""Bond: what calls a company together, and what holds it."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import arc, box, glint, hatching, ring, scratch
from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, placed, radial
from game.ui.paint.symbols.outlines import disc, gouge, line, path, rounded, symmetric


def echo() -> Figure:
    return (
        ring(50, 9, 9, 4)
        + ink(disc(50, 88, 9), symmetric("M 50,15 C 20,15 32,52 12,72 L 12,80 50,80"))
        + cut(box(36, 80, 64, 83.5), gouge("M 16,69 Q 50,62 84,69", 3.6))
        + engrave(gouge("M 44,22 C 32,26 36,44 29,59", 2.6))
        + hatching((57, 34), (70, 34), (1, 5.5), 5)
    )


def rally() -> Figure:
    return (
        ink(path("M 0,34 L 9,30 C 22,62 56,58 68,16 L 100,36 C 76,90 14,90 0,34"))
        + cut(line("M 63,25 L 96,45", 3.6), line("M 39,51 L 38,78", 3.4))
        + ink(line("M 20,52 Q 30,2 64,30", 4.5))
        + engrave(gouge("M 44,69 Q 70,68 84,46", 2.2), gouge("M 46,63 Q 64,61 75,42", 1.6), line("M 14,42 L 5,51", 1.6))
    )


def relay() -> Figure:
    link = ink(rounded("M 28,22 L 72,22 72,78 28,78", 22)) + cut(rounded("M 39,33 L 61,33 61,67 39,67", 11))
    links = (
        placed(link, (50, 19))
        + placed(link, (50, 81))
        + cut(box(41, 28, 59, 72))
        + ink(rounded("M 44.5,22 L 55.5,22 55.5,78 44.5,78", 5))
    )
    return placed(links + engrave(scratch((50, 27), (50, 73), 2.2)), degrees=45)


def drum() -> Figure:
    return (
        ink(symmetric("M 50,32 C 26,32 12,37 12,45 L 12,82 C 12,92 30,96 50,96"))
        + cut(gouge("M 10,45 C 22,61 78,61 90,45", 4.5), line("M 17,59 L 28,83 39,64 50,87 61,64 72,83 83,59", 3.6))
        + both_sides(ink(line("M 12,8 L 38,22", 6), disc(40, 22, 6.5)))
        + engrave(gouge("M 22,43 Q 50,32 78,43", 1.8))
    )


def pack_hunt() -> Figure:
    toe = ink(symmetric("M 50,24 L 46,35 C 34,44 36,66 50,66"))
    return (
        both_sides(placed(toe, (37, 27), 1, -8) + placed(toe, (14, 51), 0.9, -26))
        + ink(symmetric("M 50,49 C 36,49 36,62 26,70 C 14,82 26,98 38,92 Q 44,89 50,89"))
        + engrave(gouge("M 46,56 Q 40,68 29,78", 2.4))
    )


def shoulder() -> Figure:
    return (
        both_sides(ink(line("M 14,18 L 14,60 C 14,86 40,86 40,60 L 40,18", 7)))
        + ink(
            symmetric("M 50,30 C 40,30 38,22 27,22 C 14,22 12,32 -2,28 L -2,42 C 12,48 16,37 27,37 C 38,37 40,48 50,48")
        )
        + both_sides(engrave(gouge("M 2,36 C 14,39 16,29 27,29 Q 36,29 44,37", 2)))
    )


def chorus() -> Figure:
    return (
        ink(
            line("M 21,10 Q 12,52 27,94", 9),
            disc(21, 8, 8),
            path("M 22,8 C 52,0 56,30 86,18 L 92,30 44,96 28,92 77,35 C 50,38 46,14 22,21"),
            box(18, 90, 54, 98),
        )
        + ink(box(32, 16, 35.5, 88), box(43.5, 20, 47, 76), box(55, 28, 58.5, 62))
        + engrave(scratch((84, 31), (39, 90), 2.2), disc(21, 8, 2.6))
    )


def motley() -> Figure:
    return (
        ink(
            path(
                "M 25,76 C 26,54 16,44 6,56 C 2,28 28,24 39,48 C 36,14 58,-4 80,14 C 60,12 56,30 62,50 "
                "C 76,30 98,38 94,62 C 84,50 74,58 75,76 Q 50,68 25,76"
            )
        )
        + ink(path("M 23,80 Q 50,72 77,80 L 79,92 Q 50,84 21,92"), disc(84, 19, 7), disc(5, 63, 7), disc(94, 69, 7))
        + cut(gouge("M 38,44 Q 44,58 41,74", 3), gouge("M 62,46 Q 57,60 59,74", 3))
        + engrave(*(glint(x, 82 + abs(x - 50) / 9, 3.6) for x in range(30, 71, 10)), gouge("M 64,10 Q 42,18 49,56", 2))
    )


def banner() -> Figure:
    return (
        ink(box(18, 8, 26, 104), path("M 22,-6 L 29,7 22,14 15,7"))
        + ink(path("M 29,16 C 52,4 66,28 98,16 L 80,40 98,60 C 66,72 52,48 29,62"))
        + cut(path("M 52,24 L 62,37 52,50 42,37"))
        + hatching((68, 26), (68, 58), (4.5, 0.6), 2)
        + engrave(scratch((34, 18), (34, 56)))
    )


def bread() -> Figure:
    loaf = (
        ink(path("M 2,60 C 2,16 98,16 98,60 C 98,76 84,78 50,78 C 16,78 2,76 2,60"))
        + cut(
            *(gouge(f"M {x + 9},{y} Q {x - 2},{y + 9} {x - 3},{y + 28}", 7) for x, y in ((27, 33), (48, 29), (69, 33)))
        )
        + engrave(gouge("M 9,64 Q 50,78 91,64", 2.2))
    )
    return placed(loaf, degrees=-15)


def knot() -> Figure:
    # Three arcs of one strand. Each is laid again where it crosses over the next.
    centre = (50, 78)
    strand = ink(line(arc(40, -83, 83, centre), 9))
    over = cut(line(arc(40, 10, 36, centre), 16)) + ink(line(arc(40, 7, 39, centre), 9))
    tips = ink(path("M 50,-2 L 54,1.4 50,8 46,1.4"))
    return radial(strand + tips, 3) + radial(over, 3)


DRAWINGS: Final = (echo, rally, relay, drum, pack_hunt, shoulder, chorus, motley, banner, bread, knot)
