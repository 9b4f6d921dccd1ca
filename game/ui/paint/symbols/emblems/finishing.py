"""Readies a drawing for the die: sized to its disc, and rid of the points that would not show."""

import math

from game.ui.paint.symbols.figure import Figure, placed
from game.ui.paint.symbols.outlines import MIDDLE, Outline, Point

_RADIUS = 49.5
_CENTRING_STEPS = 60


def on_disc(figure: Figure) -> Figure:
    """Centred and scaled so that its ink just fills the disc. Cuts that overshoot are pulled in to the rim."""
    points = [point for mark in figure if mark.inked for point in mark.outline]

    def farthest(centre: Point) -> Point:
        return max(points, key=lambda point: math.dist(point, centre))

    # Ever shorter steps towards the farthest point close in on the middle of the smallest enclosing circle.
    x, y = MIDDLE, MIDDLE
    for step in range(_CENTRING_STEPS):
        far_x, far_y = farthest((x, y))
        x, y = x + (far_x - x) / (step + 8), y + (far_y - y) / (step + 8)
    scale = _RADIUS / math.dist((x, y), farthest((x, y)))
    fitted = placed(figure, (MIDDLE + (MIDDLE - x) * scale, MIDDLE + (MIDDLE - y) * scale), scale)
    return tuple(mark._replace(outline=tuple(map(_within_rim, mark.outline))) for mark in fitted)


def thinned(figure: Figure, tolerance: float) -> Figure:
    """With as few points as keep every outline within the tolerance of where it was."""
    marks = []
    for mark in figure:
        outline = _simplified((*mark.outline, mark.outline[0]), tolerance)
        marks.append(mark._replace(outline=outline) if len(outline) >= 3 else mark)
    return tuple(marks)


def _within_rim(point: Point) -> Point:
    share = MIDDLE / max(MIDDLE, math.dist(point, (MIDDLE, MIDDLE)))
    return MIDDLE + (point[0] - MIDDLE) * share, MIDDLE + (point[1] - MIDDLE) * share


def _simplified(points: Outline, tolerance: float) -> Outline:
    """By Douglas and Peucker's method. The last point is left out."""
    (ax, ay), (bx, by) = points[0], points[-1]
    chord = math.hypot(bx - ax, by - ay)
    strays = [
        abs((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / chord if chord > 1e-6 else math.hypot(x - ax, y - ay)
        for x, y in points
    ]
    if max(strays) <= tolerance:
        return points[:1]
    worst = strays.index(max(strays))
    return _simplified(points[: worst + 1], tolerance) + _simplified(points[worst:], tolerance)
