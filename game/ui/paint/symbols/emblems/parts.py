"""Shapes that several emblems share."""

from game.ui.paint.symbols.figure import Figure, cut, engrave, ink, placed
from game.ui.paint.symbols.outlines import Outline, Point, disc, gouge, path, polar, symmetric


def ring(x: float, y: float, outer: float, inner: float) -> Figure:
    return ink(disc(x, y, outer)) + cut(disc(x, y, inner))


def arc(radius: float, start: int, end: int, centre: Point = (50, 50)) -> str:
    """A path along a circle, clockwise between two bearings."""
    points = (polar(radius, start + (end - start) * step / 14, centre) for step in range(15))
    return "M " + " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def box(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def scratch(start: Point, end: Point, width: float = 1.7) -> Outline:
    """A straight gouge."""
    (ax, ay), (bx, by) = start, end
    return gouge(f"M {ax},{ay} Q {(ax + bx) / 2},{(ay + by) / 2} {bx},{by}", width)


def hatching(start: Point, end: Point, step: Point, count: int, width: float = 1.6) -> Figure:
    """A row of fine cuts, each one step on from the last."""
    stroke = engrave(scratch(start, end, width))
    return tuple(mark for n in range(count) for mark in placed(stroke, (50 + n * step[0], 50 + n * step[1])))


def glint(x: float, y: float, radius: float) -> Outline:
    return tuple(polar(radius * (1, 0.3)[step % 2], 45 * step, (x, y)) for step in range(8))


def drop(x: float, y: float, height: float) -> Figure:
    return placed(ink(symmetric("M 50,0 C 42,26 18,44 18,68 C 18,88 34,100 50,100")), (x, y), height / 100)


def hilt() -> Figure:
    """An upright sword's guard, grip and pommel, for a blade that ends at a height of 66."""
    return ink(
        path("M 24,63 L 35,69 65,69 76,63 79,73 66,79 55,79 55,95 60,101 50,110 40,101 45,95 45,79 34,79 21,73")
    ) + hatching((44, 84), (56, 81), (0, 4.5), 3)
