"""A figure is made as a woodcut is: areas are inked, and then parts of them are cut away."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.ui.paint.symbols.outlines import BLOCK, MIDDLE, Outline, Point


class Mark(NamedTuple):
    outline: Outline
    inked: bool
    # Fine marks would only be a smudge on a small picture, so they are left off it.
    fine: bool = False


Figure = tuple[Mark, ...]


def ink(*outlines: Outline) -> Figure:
    return tuple(Mark(outline, inked=True) for outline in outlines)


def cut(*outlines: Outline) -> Figure:
    return tuple(Mark(outline, inked=False) for outline in outlines)


def engrave(*outlines: Outline) -> Figure:
    """Fine cuts, for shading and ornament."""
    return tuple(Mark(outline, inked=False, fine=True) for outline in outlines)


def bold(figure: Figure) -> Figure:
    return tuple(mark for mark in figure if not mark.fine)


def negative(figure: Figure) -> Figure:
    return tuple(mark._replace(inked=not mark.inked) for mark in figure)


def mirrored(figure: Figure) -> Figure:
    return _mapped(figure, lambda x, y: (BLOCK - x, y))


def both_sides(figure: Figure) -> Figure:
    return figure + mirrored(figure)


def placed(figure: Figure, centre: Point = (MIDDLE, MIDDLE), scale: float = 1, degrees: float = 0) -> Figure:
    """The figure scaled and turned clockwise about the block's middle, which then moves to `centre`."""
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))

    def move(x: float, y: float) -> Point:
        x, y = x - MIDDLE, y - MIDDLE
        return centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos

    return _mapped(figure, move)


def radial(figure: Figure, count: int, degrees: float = 0) -> Figure:
    """The figure repeated evenly round the block's middle, starting at a bearing."""
    return tuple(mark for turn in range(count) for mark in placed(figure, degrees=degrees + 360 * turn / count))


def _mapped(figure: Figure, move: Callable[[float, float], Point]) -> Figure:
    return tuple(mark._replace(outline=tuple(move(x, y) for x, y in mark.outline)) for mark in figure)
