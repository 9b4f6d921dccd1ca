"""Signs for the state of play and for the controls."""

from typing import Final

from game.ui.paint.symbols.figure import Figure, both_sides, cut, engrave, ink, mirrored, placed, radial
from game.ui.paint.symbols.outlines import disc, gouge, line, path, rounded, symmetric

_SHIELD = (
    ink(symmetric("M 50,3 Q 32,14 10,13 L 10,44 C 10,70 28,87 50,98"))
    + cut(symmetric("M 50,11 Q 35,20 17,20 L 17,44 C 17,66 32,80 50,90"))
    + ink(symmetric("M 50,16 Q 37,23.5 21,24 L 21,44 C 21,64 34,76 50,85"))
    + engrave(*(gouge(f"M 50,{y} Q 63,{y} {min(78, 126 - y * 0.85)},{y}", 2.2) for y in range(29, 72, 6)))
)
_HEART = (
    ink(symmetric("M 50,26 C 42,4 5,5 5,36 C 5,60 36,74 50,94"))
    + cut(gouge("M 33,19 C 17,19 11,35 20,49", 4))
    + engrave(gouge("M 88,35 Q 85,54 62,72", 2), gouge("M 81,39 Q 77,53 63,64", 1.6))
)
_SKULL = (
    ink(symmetric("M 50,4 C 24,4 11,20 11,39 Q 11,49 16,56 C 9,68 19,74 29,74 L 30,88 Q 38,96 50,96"))
    + both_sides(cut(path("M 23,44 C 28,39 40,44 44,50 C 44,62 21,66 23,44"), line("M 43.5,81 L 43.5,98", 3)))
    + cut(symmetric("M 50,57 L 43,71 Q 46,75 50,71"))
    + engrave(gouge("M 29,79 Q 50,86 71,79", 2), line("M 60,4 L 56,15 62,21 58,30", 1.5))
    + engrave(gouge("M 36,12 Q 20,18 18,36", 2))
)
_CROWN = (
    ink(symmetric("M 50,16 Q 45,42 34,50 Q 20,46 9,30 L 18,71 50,71"), rounded("M 17,75 L 83,75 83,89 17,89", 3))
    + ink(disc(50, 14, 7), disc(9, 27, 6.5), disc(91, 27, 6.5))
    + cut(symmetric("M 50,47 L 44,56 50,65"))
    + engrave(*(disc(x, 82, 2.6) for x in range(26, 75, 12)))
)
_PERSON = ink(disc(50, 28, 21), symmetric("M 50,62 Q 41,61 35,53 C 17,58 10,72 9,94 L 50,94")) + both_sides(
    engrave(gouge("M 29,72 Q 26,82 27,94", 2.2))
)
_REST = (
    ink(path("M 50,5 C 22,8 5,30 7,54 C 10,96 72,112 93,66 C 74,79 52,74 42,58 C 32,42 35,19 50,5"))
    + engrave(gouge("M 21,30 C 7,58 28,88 58,87", 2.4), gouge("M 26,42 Q 24,70 50,79", 1.8))
    + placed(radial(ink(path("M 50,0 L 62,38 50,52 38,38")), 4), (72, 34), 0.38)
)
_DIE = ink(
    rounded("M 50,3 L 90,24 50,46 10,24", 5),
    rounded("M 7,29 L 47.5,51 47.5,98 7,75", 5),
    rounded("M 93,29 L 93,75 52.5,98 52.5,51", 5),
) + cut(
    path("M 40,24 C 40,16 60,16 60,24 C 60,32 40,32 40,24"),
    *(disc(x, y, 5) for x, y in ((19, 50), (36, 77), (62, 80), (73, 63), (84, 46))),
)
_UNDO = ink(line("M 32,33 L 56,33 C 92,33 92,83 56,83 L 28,83", 13), path("M 5,33 L 40,7 Q 34,33 40,59"))
_BOOK = both_sides(
    ink(path("M 48,24 C 38,14 24,13 11,16 L 11,73 C 24,70 38,72 48,80"))
    + ink(path("M 2,24 L 7,24 7,78 C 24,74 38,77 50,86 L 50,92 C 38,83 20,82 2,85"))
    + cut(*(gouge(f"M 16,{y} Q 31,{y - 2} 43,{y + 6}", 3.2) for y in (29, 43, 57)))
)
_SCROLL = (
    ink(path("M 18,7 L 70,7 Q 81,7 81,20 L 81,70 36,70 36,82 C 36,95 23,95 23,82 L 23,20 Q 23,11 18,7"))
    + ink(path("M 40,74 L 96,74 C 97,86 93,93 84,93 L 34,93 Q 41,88 40,74"))
    + ink(path("M 4,29 C 2,5 20,5 19,22 L 19,29"))
    + cut(*(line(f"M 34,{y} L {end},{y}", 4.5) for y, end in ((25, 70), (39, 70), (53, 58))))
)
_SHARE = ink(line("M 76,20 L 24,50 76,80", 7), disc(76, 20, 15), disc(24, 50, 15), disc(76, 80, 15))
_PLAY = ink(path("M 22,8 Q 52,34 90,50 Q 52,66 22,92 Q 29,50 22,8"))
_PAUSE = both_sides(ink(path("M 18,10 L 42,10 Q 38,50 42,90 L 18,90 Q 22,50 18,10")))
_LEAP = ink(
    *(path(f"M {x},50 Q {x + 26},36 {x + 46},16 Q {x + 40},50 {x + 46},84 Q {x + 26},64 {x},50") for x in (2, 48))
)
_MENU = ink(*(symmetric(f"M 50,{y - 6} L 15,{y - 6} 8,{y} 15,{y + 6} 50,{y + 6}") for y in (23, 50, 77)))
_HINT = (
    ink(path("M 52,1 C 50,13 63,19 62,30 C 61,44 38,44 38,30 C 38,19 46,11 52,1"))
    + cut(path("M 50,23 C 58,34 53,37 50,37 C 46,37 43,33 50,23"))
    + ink(path("M 36,45 Q 50,50 64,44 L 64,82 36,82"), symmetric("M 50,85 L 17,85 Q 21,97 38,97 L 50,97"))
    + both_sides(ink(gouge("M 14,28 Q 22,28 31,28", 4.5), gouge("M 22,6 Q 28,11 35,16", 4.5)))
    + engrave(gouge("M 36,56 C 46,76 46,50 49,54 C 54,66 57,56 64,54", 2))
)
_LEFT = ink(path("M 20,50 Q 48,32 66,7 L 76,17 Q 64,37 46,50 Q 64,63 76,83 L 66,93 Q 48,68 20,50"))
_CLOSE = radial(ink(symmetric("M 50,-2 L 41,3 Q 45,30 44,52 L 50,52")), 4, degrees=45)
_CHECK = ink(path("M 5,56 L 17,44 Q 29,52 38,65 Q 58,31 88,10 L 96,19 Q 62,50 40,91 Q 26,69 5,56"))
_HAND = ink(
    rounded("M 12,25 L 23,22 31,60 19,64", 7),
    rounded("M 27,9 L 39,8 43,58 30,58", 7),
    rounded("M 44,2 L 56.5,2 56,58 44,58", 7),
    rounded("M 62,9 L 74,11 69,60 57,58", 7),
    path("M 17,53 Q 44,44 69,52 L 71,62 C 78,50 88,44 95,51 C 86,62 80,84 63,91 L 62,98 31,98 30,90 Q 20,78 17,53"),
) + engrave(gouge("M 67,62 Q 50,68 49,88", 2.2), gouge("M 25,64 Q 42,66 57,58", 2))
_WARNING = ink(rounded("M 50,1 L 101,91 -1,91", 10)) + cut(
    rounded("M 43,31 L 57,31 53.5,66 46.5,66", 4), disc(50, 77, 6)
)
_DOOR = (
    ink(symmetric("M 50,2 C 28,9 12,22 12,46 L 12,97 50,97"))
    + cut(symmetric("M 50,11 C 33,17 20,28 20,47 L 20,98 50,98"))
    + ink(symmetric("M 50,16 C 36,21 24,31 24,48 L 24,97 50,97"))
    + engrave(*(line(f"M {x},17 L {x},98", 1.5) for x in (37, 50, 63)))
    + cut(*(path(f"M 23,{y - 3} L 48,{y - 2} 55,{y} 48,{y + 2} 23,{y + 3}") for y in (46, 82)), disc(65, 64, 6.5))
    + ink(disc(65, 64, 3))
)

_LENS = (
    ink(disc(40, 40, 36), line("M 66,66 L 89,89", 15)) + cut(disc(40, 40, 26)) + ink(gouge("M 40,21 Q 22,22 21,40", 5))
)
_HORN = ink(path("M 4,38 L 20,38 Q 38,32 50,10 L 54,10 54,90 50,90 Q 38,68 20,62 L 4,62")) + engrave(
    gouge("M 24,44 Q 38,40 46,28", 2.2), gouge("M 24,56 Q 38,60 46,72", 2.2)
)
_VOICE = _HORN + ink(gouge("M 63,30 Q 78,50 63,70", 9), gouge("M 76,14 Q 108,50 76,86", 9))
_SILENCE = _HORN + ink(line("M 66,36 L 92,64", 8), line("M 66,64 L 92,36", 8))

_COG = (
    ink(disc(50, 50, 35))
    + radial(ink(rounded("M 43,2 L 57,2 61,22 39,22", 2.5)), 8)
    + cut(disc(50, 50, 19))
    + ink(disc(50, 50, 9))
)
_AGAIN = radial(ink(line("M 14,46 C 17,12 58,3 77,27", 12), path("M 95,12 L 92,48 58,38 Q 79,29 95,12")), 2)
_ELITE = both_sides(ink(path("M 30,52 C 2,46 -4,20 14,1 C 12,20 22,30 38,32"))) + placed(_SKULL, (50, 61), 0.8)
_FURY = (
    ink(symmetric("M 50,18 L 38,4 32,22 8,6 14,36 2,44 14,56 10,72 26,76 34,94 50,99"))
    + both_sides(cut(path("M 22,34 L 45,46 40,53 26,48")))
    + cut(symmetric("M 50,61 L 43,61 37,72 32,60 26,62 36,86 43,78 50,88"))
    + both_sides(engrave(gouge("M 38,24 Q 45,30 47,40", 2)))
)

SIGNS: Final[dict[str, Figure]] = {
    "cog": _COG,
    "again": _AGAIN,
    "elite": _ELITE,
    "fury": _FURY,
    "voice": _VOICE,
    "silence": _SILENCE,
    "shield": _SHIELD,
    "heart": _HEART,
    "skull": _SKULL,
    "crown": _CROWN,
    "person": _PERSON,
    "rest": _REST,
    "die": _DIE,
    "undo": _UNDO,
    "book": _BOOK,
    "scroll": _SCROLL,
    "menu": _MENU,
    "hint": _HINT,
    "lens": _LENS,
    "left": _LEFT,
    "right": mirrored(_LEFT),
    "close": _CLOSE,
    "check": _CHECK,
    "hand": _HAND,
    "warning": _WARNING,
    "door": _DOOR,
    "share": _SHARE,
    "play": _PLAY,
    "pause": _PAUSE,
    "leap_back": _LEAP,
    "leap_on": mirrored(_LEAP),
}
