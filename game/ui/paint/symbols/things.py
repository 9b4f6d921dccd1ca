"""Pictures of things: the kinds of item, the castle's ironwork and the seats' emblems."""

from typing import Final

from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, placed, radial
from game.ui.paint.symbols.outlines import disc, gouge, line, path, rounded, symmetric

# Long things are drawn upright, then laid along the diagonal, where there is more room.
_SWORD = placed(
    ink(symmetric("M 50,-14 L 41,2 42,68 50,68"), line("M 50,78 L 50,100", 8), disc(50, 103, 7.5))
    + ink(symmetric("M 50,71 L 36,71 Q 30,70 26,65 L 22,73 Q 28,80 38,80 L 50,80"))
    + cut(gouge("M 50,0 Q 50,40 50,68", 3.2))
    + engrave(*(line(f"M 45,{y + 1} L 55,{y - 1}", 1.2) for y in (84, 88, 92))),
    degrees=45,
)
_KEY = placed(
    ink(disc(50, 4, 13), disc(37, 20, 13), disc(63, 20, 13), line("M 50,16 L 50,108", 10))
    + ink(rounded("M 39,37 L 61,37 61,45 39,45", 3), path("M 50,78 L 75,78 75,87 66,87 66,94 75,94 75,103 50,103"))
    + cut(disc(50, 4, 6), disc(37, 20, 6), disc(63, 20, 6)),
    scale=0.95,
    degrees=-45,
)
_LINK = ink(rounded("M 31,24 L 69,24 69,76 31,76", 19)) + cut(rounded("M 40,33 L 60,33 60,67 40,67", 10))
_CHAIN = placed(
    placed(_LINK, (50, 19))
    + placed(_LINK, (50, 81))
    + cut(rounded("M 42,25 L 58,25 58,75 42,75", 8))
    + ink(rounded("M 45,26 L 55,26 55,74 45,74", 5)),
    degrees=45,
)
_FLAME = ink(
    path(
        "M 48,1 C 70,14 68,32 66,44 Q 75,39 77,28 C 98,56 88,97 50,97 C 14,97 6,64 22,40 Q 24,51 31,54 "
        "C 26,32 52,24 48,1"
    )
) + cut(path("M 52,48 C 52,64 67,66 66,78 C 64,95 35,95 34,78 Q 34,72 38,67 Q 40,73 44,74 C 41,62 46,54 52,48"))

_FOOD = (
    ink(path("M 3,63 C 3,14 97,14 97,63 C 97,78 84,80 50,80 C 16,80 3,78 3,63"))
    + cut(*(gouge(f"M {x + 9},{y} Q {x - 2},{y + 9} {x - 3},{y + 26}", 6.5) for x, y in ((27, 34), (48, 30), (69, 34))))
    + engrave(gouge("M 10,66 Q 50,78 90,66", 2.2))
)
_DRAUGHT = (
    ink(symmetric("M 50,15 L 35,15 35,22 40,24 40,37 C 6,49 10,98 50,98"), rounded("M 41,1 L 59,1 57,12 43,12", 2))
    + cut(path("M 46,28 L 54,28 54,42 C 66,45 74,53 75,64 C 58,72 44,55 25,64 C 26,53 34,45 46,42"))
    + cut(disc(42, 77, 4), disc(57, 84, 3))
    + engrave(gouge("M 75,70 Q 73,84 62,91", 2))
)
_TRICK = both_sides(
    ink(path("M 50,35 C 36,22 18,34 1,20 C 0,50 8,73 29,73 C 40,73 43,62 50,61"))
    + cut(path("M 15,43 C 24,38 36,42 41,54 C 30,60 18,56 15,43"))
    + engrave(gouge("M 9,32 Q 26,33 43,40", 2), gouge("M 11,54 Q 22,72 39,63", 1.8))
)
_WEAPON = placed(
    ink(symmetric("M 50,-6 L 45,6 45.5,106 50,108"))
    + both_sides(
        ink(path("M 42,22 Q 30,20 24,6 C 3,20 3,46 24,60 Q 30,44 42,42"))
        + engrave(gouge("M 22,14 C 11,25 11,41 22,52", 2.4))
    ),
    (48, 53),
    0.96,
    degrees=35,
)
_ARMOUR = (
    ink(symmetric("M 50,2 C 30,8 16,18 16,40 L 14,82 Q 32,88 50,98"))
    + both_sides(cut(path("M 22,40 L 46,44 46,53 23,48")))
    + both_sides(cut(disc(38, 66, 2.6), disc(28, 63, 2.6), disc(38, 77, 2.6), disc(28, 74, 2.6)))
    + engrave(gouge("M 50,6 Q 50,50 50,96", 1.8), gouge("M 17,32 Q 50,41 83,32", 2))
)
_RELIC = (
    ink(symmetric("M 50,6 L 17,6 C 16,36 26,52 44,57 L 45,62 Q 36,67 45,72 Q 44,85 25,89 L 25,96 50,96"))
    + cut(line("M 15,16 L 85,16", 3), symmetric("M 50,23 L 41,35 50,47"))
    + both_sides(engrave(disc(30, 31, 3)))
)

_RAVEN = (
    ink(
        path(
            "M 99,24 Q 92,15 80,14 C 72,4 56,8 52,24 C 34,34 22,56 1,80 L 12,79 8,88 Q 26,80 36,72 "
            "Q 42,73 46,72 L 48,90 40,96 58,96 52,90 52,71 57,69 62,90 60,96 76,96 66,89 63,66 "
            "C 76,58 79,46 78,40 L 82,41 80,33 84,33 82,27"
        )
    )
    + cut(disc(72, 19, 3), gouge("M 62,34 C 68,52 44,64 20,68", 3.4))
    + engrave(gouge("M 54,38 Q 48,52 30,60", 1.8), gouge("M 80,22 Q 88,21 97,23", 1.2))
)
_ROSE = (
    radial(ink(path("M 42,22 L 50,1 58,22")), 5, degrees=36)
    + radial(ink(path("M 50,50 L 30,26 C 18,8 40,0 50,6 C 60,0 82,8 70,26")), 5)
    + radial(cut(line("M 50,40 L 50,17", 3)), 5, degrees=36)
    + radial(cut(path("M 50,50 L 34,33 C 29,17 71,17 66,33")), 5, degrees=36)
    + radial(ink(path("M 50,48 L 39,34 C 35,21.5 65,21.5 61,34")), 5, degrees=36)
    + cut(disc(50, 50, 11))
    + ink(disc(50, 50, 7))
    + radial(engrave(gouge("M 35,14 Q 42,8 50,13 Q 58,8 65,14", 1.8)), 5)
)
_TOWER = (
    ink(symmetric("M 50,3 L 43,3 43,14 34,14 34,3 20,3 20,28 29,37 26,84 19,89 19,97 50,97"))
    + cut(symmetric("M 50,68 Q 40,72 40,82 L 40,98 50,98"), symmetric("M 50,38 Q 46,40 46,45 L 46,57 50,57"))
    + engrave(line("M 19,27 L 81,27", 1.8), line("M 26,63 L 44,63", 1.4), line("M 58,50 L 74,50", 1.4))
    + engrave(line("M 27,46 L 39,46", 1.4), line("M 63,72 L 75,72", 1.4))
)
_OAK_LEAF = placed(
    ink(
        symmetric(
            "M 50,-8 C 41,-8 38,2 40,11 C 26,0 19,16 35,31 C 12,18 8,42 34,53 C 14,48 16,68 39,72 "
            "C 28,76 38,87 47,88 L 46,108 50,108"
        )
    )
    + cut(gouge("M 50,2 Q 50,50 50,90", 3.6))
    + both_sides(
        engrave(*(gouge(f"M 50,{y + 16} Q 42,{y + 10} {x},{y}", 2) for x, y in ((32, 14), (23, 34), (28, 57))))
    ),
    degrees=35,
)

_CAMP = (
    placed(_FLAME, (50, 34), 0.7)
    + ink(line("M 9,74 L 91,93", 11))
    + cut(line("M 30,88 L 70,79", 17))
    + ink(line("M 9,93 L 91,74", 11))
    + engrave(gouge("M 14,92 Q 50,83 86,75", 1.8))
)
_SACK = (
    ink(symmetric("M 50,35 L 39,35 C 16,48 4,72 13,88 Q 20,97 50,97"), symmetric("M 50,8 L 41,2 37,9 26,6 40,23 50,23"))
    + ink(line("M 36,29 L 64,29", 6), gouge("M 62,29 Q 78,22 88,36", 6))
    + cut(gouge("M 43,39 Q 30,50 28,68", 4), gouge("M 56,39 Q 64,46 66,58", 3.4))
    + engrave(line("M 54,68 L 73,66 75,84 56,86 54,70", 1.6), gouge("M 18,76 Q 20,90 42,91", 2))
)
_PORTCULLIS = (
    ink(symmetric("M 50,2 C 22,4 4,20 4,48 L 4,97 50,97"))
    + cut(symmetric("M 50,13 C 28,15 15,27 15,48 L 15,98 50,98"))
    + ink(*(path(f"M {x - 3.5},14 L {x + 3.5},14 {x + 3.5},80 {x},93 {x - 3.5},80") for x in (31, 50, 69)))
    + ink(*(line(f"M 12,{y} L 88,{y}", 7) for y in (41, 66)))
    + engrave(*(disc(x, y, 1.8) for x in (31, 50, 69) for y in (41, 66)))
)
_CHISEL = placed(
    ink(rounded("M 37,-6 L 63,-6 59,32 41,32", 6), line("M 38,39 L 62,39", 7))
    + ink(path("M 45,42 L 55,42 55,52 59,56 59,108 41,92 41,56 45,52"))
    + engrave(gouge("M 45,0 Q 44,14 46,28", 2), line("M 40,83 L 60,101", 1.6)),
    degrees=45,
) + ink(path("M 30,93 L 44,84 47,95"), path("M 6,66 L 8,51 18,57"))
_MAP = (
    ink(path("M 3,20 L 34,10 66,20 97,10 97,80 66,90 34,80 3,90"))
    + engrave(line("M 34,9 L 34,81", 1.6), line("M 66,19 L 66,91", 1.6))
    + cut(disc(18, 70, 5.5), line("M 25,60 L 33,51", 5), line("M 39,50 L 49,57", 5), line("M 55,58 L 65,52", 5))
    + cut(line("M 70,28 L 88,46", 6), line("M 70,46 L 88,28", 6))
)

# An eye in the palm of a hand.
_CURSE = (
    ink(path("M 24,46 L 78,46 78,74 Q 76,98 52,98 Q 34,98 24,82 L 6,56 Q 12,46 24,62"))
    + ink(*(line(f"M {x},{top} L {x},52", 11) for x, top in ((30, 16), (44, 4), (58, 8), (72, 22))))
    + cut(path("M 30,68 Q 52,46 74,68 Q 52,90 30,68"))
    + ink(disc(52, 68, 7))
)

_COMPANION = ink(
    disc(34, 20, 16),
    path("M 6,98 Q 4,42 34,42 Q 56,42 58,66 L 48,98"),
    disc(75, 46, 12),
    path("M 54,98 Q 56,62 75,62 Q 96,62 96,98"),
)

THINGS: Final[dict[str, Figure]] = {
    "sword": _SWORD,
    "key": _KEY,
    "chain": _CHAIN,
    "flame": _FLAME,
    "food": _FOOD,
    "draught": _DRAUGHT,
    "trick": _TRICK,
    "weapon": _WEAPON,
    "armour": _ARMOUR,
    "relic": _RELIC,
    "curse": _CURSE,
    "companion": _COMPANION,
    "camp": _CAMP,
    "pedlar": _SACK,
    "keeper": _PORTCULLIS,
    "chisel": _CHISEL,
    "map": _MAP,
    "seat0": _RAVEN,
    "seat1": _ROSE,
    "seat2": _TOWER,
    "seat3": _OAK_LEAF,
}
