"""Blood: wounds, and what is bought with them."""

from typing import Final

from game.ui.paint.symbols.emblems.parts import box, drop, hatching, hilt, scratch
from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, placed
from game.ui.paint.symbols.outlines import disc, gouge, line, path, symmetric


def red_thread() -> Figure:
    needle = ink(symmetric("M 50,-10 C 35,-10 37,10 41,28 L 50,112")) + cut(scratch((50, -4), (50, 20), 7))
    return ink(
        line("M 78,20 C 108,44 92,66 72,62 C 52,58 46,90 76,88", 7), line("M 78,20 C 56,0 30,10 22,32", 7)
    ) + placed(needle, degrees=42)


def last_stand() -> Figure:
    stump = ink(path("M 37,66 L 37,22 46,34 53,24 63,40 63,66")) + engrave(scratch((50, 36), (50, 65), 3)) + hilt()
    point = ink(path("M 50,80 L 38,60 38,24 47,36 53,26 62,40 62,60")) + engrave(scratch((50, 38), (50, 72), 3))
    return placed(stump, (38, 46), 1, 8) + placed(point, (78, 46), 1, -22)


def feast() -> Figure:
    joint = (
        ink(
            symmetric("M 50,-2 C 16,-2 12,36 30,54 Q 39,62 40,70 L 50,70"),
            box(44.5, 73, 55.5, 96),
            disc(42, 98, 8),
            disc(58, 98, 8),
        )
        + cut(gouge("M 44,7 Q 24,14 29,38", 5))
        + hatching((56, 24), (74, 18), (-1.2, 8), 4, 2)
    )
    return placed(joint, degrees=45)


def lamprey() -> Figure:
    return (
        ink(symmetric("M 50,18 C 34,8 16,14 2,28 L 14,32 Q 14,56 28,74 Q 28,50 34,34 L 41,46 50,33"))
        + ink(symmetric("M 50,80 L 42,69 36,81 Q 24,82 14,74 Q 26,96 50,96"))
        + both_sides(engrave(gouge("M 12,25 Q 32,17 50,27", 2.2), gouge("M 20,34 Q 19,48 24,61", 1.8)))
    )


def frenzy() -> Figure:
    slash = ink(
        path("M 58,-4 Q 40,18 39,42 L 42,41 40,62 43,60 Q 43,84 50,104 Q 50,80 56,58 L 53,59 57,36 54,37 Q 54,16 58,-4")
    )
    return placed(placed(slash, (25, 50), 0.85) + slash + placed(slash, (75, 50), 0.85), degrees=30)


def grudge() -> Figure:
    nail = (
        ink(symmetric("M 50,0 L 36,2 26,12 26,18 50,18"), path("M 40,21 L 60,21 57,60 68,106 43,64"))
        + engrave(line("M 52,23 L 51,61 62,92", 1.6))
        + hatching((39, 28), (49, 26), (0.3, 5), 4)
        + both_sides(engrave(scratch((41, 3), (36, 16))))
    )
    return placed(nail, degrees=25)


def tithe() -> Figure:
    return (
        drop(50, 50, 100)
        + cut(gouge("M 32,54 C 22,72 30,88 46,91", 6))
        + engrave(gouge("M 58,32 C 76,56 82,70 70,87", 2), gouge("M 62,50 Q 74,70 65,82", 1.6))
    )


def martyr() -> Figure:
    return (
        ink(symmetric("M 50,38 C 42,18 8,20 8,48 C 8,68 36,76 50,94"))
        + cut(box(41.5, 20, 58.5, 54))
        + ink(disc(50, 0, 6), box(46, 0, 54, 16), box(32, 12, 68, 19), box(44.5, 18, 55.5, 56))
        + cut(box(42, 82, 58, 95))
        + ink(path("M 45,80 L 55,80 55,94 50,106 45,94"))
        + cut(scratch((34, 56), (66, 56), 5))
        + engrave(
            scratch((50, 21), (50, 52), 2.2), gouge("M 31,32 Q 13,33 16,54", 2.6), gouge("M 85,50 Q 80,64 60,78", 2)
        )
    )


def briar() -> Figure:
    return (
        ink(
            path("M 50,60 C 24,58 30,34 20,18 L 32,18 34,6 46,9 54,0 62,9 70,8 71,18 80,18 C 70,34 76,58 50,60"),
            line("M 50,58 Q 46,80 52,104", 6.5),
        )
        + cut(gouge("M 29,16 Q 62,28 60,59", 4), gouge("M 73,16 Q 58,20 49,32", 3.6))
        + ink(
            path("M 48,88 C 30,92 18,80 14,66 C 32,64 44,72 48,88"),
            path("M 50,80 C 56,66 70,62 84,64 C 78,80 66,86 50,80"),
        )
        + engrave(
            gouge("M 42,16 Q 52,7 61,16", 2.2),
            scratch((22, 70), (44, 85)),
            scratch((77, 67), (54, 79)),
            gouge("M 32,28 Q 34,50 47,54", 2),
        )
    )


def chalice() -> Figure:
    return (
        ink(symmetric("M 50,8 L 18,8 C 17,36 26,52 44,57 L 45,62 Q 35,67 45,72 Q 44,85 26,89 L 26,96 50,96"))
        + cut(box(17, 16, 83, 19.5), path("M 50,25 L 59,36 50,47 41,36"))
        + both_sides(engrave(disc(31, 32, 3)))
        + engrave(scratch((30, 91), (70, 91)))
    )


def pact() -> Figure:
    quill = (
        ink(path("M 96,0 C 60,2 32,26 27,62 L 12,90 34,68 Q 52,68 64,56 L 54,53 Q 74,50 82,36 L 72,35 Q 92,26 96,0"))
        + cut(gouge("M 84,10 Q 50,30 31,65", 3.6))
        + hatching((44, 42), (43, 29), (7, -6), 4)
    )
    return quill + ink(gouge("M 14,94 C 34,82 44,102 76,86", 6))


DRAWINGS: Final = (red_thread, last_stand, feast, lamprey, frenzy, grudge, tithe, martyr, briar, chalice, pact)
