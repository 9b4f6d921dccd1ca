"""What the dice show: a fist, an eye and a star, singly or doubled on a shield."""

from functools import cache, lru_cache
from typing import Final

from msgspec.structs import replace

from game.model.traits import Face, Trait
from game.ui.paint.symbols.emblems import emblem_figure
from game.ui.paint.symbols.figure import Figure, bold, both_sides, cut, engrave, ink, negative, placed, radial
from game.ui.paint.symbols.outlines import Point, disc, gouge, line, path, polar, rounded, symmetric

_FIST = (
    ink(
        rounded("M 11,24 L 26,18 31,48 17,53", 7),
        rounded("M 27.5,11 L 44.5,7 46.5,49 34,51", 7),
        rounded("M 47.5,3 L 65,4 63.5,31 49,37", 7),
        rounded("M 68,8 L 84,12 81.5,34 66.5,31", 7),
        path(
            "M 57,37 C 65,33 75,35 82,37.5 C 90,40 92,47 89,55 C 86,65 78,72 70,78 L 70,83 35,83 35,78 "
            "C 25,73 19,66 17.5,56 Q 26,56 32,52.5 C 38,56 46,55 50,50 C 49,44 51,39 57,37"
        ),
        rounded("M 30,86 L 75,86 76,98 29,98", 3),
    )
    + cut(gouge("M 46,48 C 52,56 63,54 77,50", 3.8), gouge("M 67,52 C 57,58 52,66 53,78", 3.4))
    + engrave(
        gouge("M 16,33 Q 20,29 26,29", 1.6),
        gouge("M 31,23 Q 36,19.5 43,21", 1.6),
        gouge("M 50,17 Q 56,14.5 62,17", 1.6),
        gouge("M 69,20 Q 75,18.5 81,22", 1.6),
        gouge("M 60,39 Q 64,43 61,49", 1.5),
        gouge("M 25,61 Q 36,64 47,59", 1.6),
        gouge("M 85,51 Q 81,63 69,72", 1.6),
        gouge("M 79,55 Q 75,63 66,68", 1.3),
        *(disc(x, 92, 2) for x in (38, 52.5, 67)),
    )
)

_EYE = (
    negative(engrave(gouge("M 8,34 C 30,6 70,6 92,34", 4.5), gouge("M 20,76 C 38,90 62,90 80,76", 3.2)))
    + ink(symmetric("M 50,22 C 28,22 13,37 0,52 C 14,67 30,78 50,78"))
    + cut(symmetric("M 50,32.5 C 34,32.5 22,41 12,52 C 23,63 35,71 50,71"))
    + ink(disc(50, 48, 19))
    + engrave(gouge("M 37,43 C 31,68 69,68 63,43", 2.8))
    + cut(disc(55, 43, 4.6))
)

_STAR = (
    ink(tuple(polar((51, 21, 43, 21)[step % 4], 22.5 * step) for step in range(16)))
    + radial(engrave(path("M 50,13 L 54,31 50,38")), 4)
    + radial(engrave(path("M 50,19 L 53.4,32 50,38")), 4, degrees=45)
    + cut(disc(50, 50, 5.5))
)

TRAIT_FIGURES: Final[dict[Trait, Figure]] = {"might": _FIST, "cunning": _EYE, "wisdom": _STAR}

# Broad in the base, to leave the two symbols as large as they can be.
_DOUBLE_SHIELD = ink(symmetric("M 50,0 Q 30,8 4,6 L 4,50 C 4,78 26,92 50,102")) + both_sides(
    engrave(line("M 50,3.6 Q 30,11.3 7.3,9.5 L 7.3,50 C 7.3,76 28,89 50,98.3", 1))
)
_DOUBLE_PLACES: Final[dict[Trait, tuple[float, Point, Point]]] = {
    "might": (0.49, (29.5, 43), (69.5, 49)),
    "cunning": (0.62, (50, 30), (50, 67)),
    "wisdom": (0.52, (33, 36), (63, 61)),
}


_BLOTCHES: Final = ink(
    disc(34, 36, 19),
    disc(47, 47, 12),
    disc(74, 68, 14),
    disc(76, 24, 8),
    disc(28, 78, 9),
    disc(52, 86, 4.5),
    disc(56, 12, 4),
) + cut(disc(32, 34, 7), disc(75, 69, 5))
_SPLIT: Final = ink(gouge("M 98,2 Q 50,50 2,98", 5))
# A carved face's own symbol moves up and aside, for a dark disc that bears the emblem.
_ASIDE, _BADGE, _BADGE_RADIUS = (35, 35), (73, 73), 34
BADGE: Final = ink(disc(*_BADGE, _BADGE_RADIUS))


@cache
def badge_figure(emblem: str, fine: bool) -> Figure:
    return placed(emblem_figure(emblem, fine), _BADGE, _BADGE_RADIUS / 56)


@lru_cache(maxsize=256)
def face_figure(face: Face, fine: bool) -> Figure:
    """The face's picture, with or without its fine lines. A carving's badge is printed over it, in other inks."""
    if face.spoiled:
        return _BLOTCHES
    if face.carving:
        return placed(face_figure(replace(face, carving=None), fine), _ASIDE, 0.78)
    figure = TRAIT_FIGURES[face.trait]
    if face.double:
        scale, first, second = _DOUBLE_PLACES[face.trait]
        symbol = negative(bold(figure))
        figure = _DOUBLE_SHIELD + placed(symbol, first, scale) + placed(symbol, second, scale)
    if face.split:
        own = placed(figure, (30, 30), 0.62) if face.double else placed(bold(figure), (27, 27), 0.56)
        figure = own + _SPLIT + placed(bold(TRAIT_FIGURES[face.split]), (73, 73), 0.56)
    return figure if fine else bold(figure)
