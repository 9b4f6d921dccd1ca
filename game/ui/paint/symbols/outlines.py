"""Outlines as polygons, on a block 100 units square with y pointing down."""

import math
from collections.abc import Sequence
from itertools import pairwise

Point = tuple[float, float]
Outline = tuple[Point, ...]

BLOCK = 100
MIDDLE = BLOCK / 2
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}


def path(text: str) -> Outline:
    """Flatten an SVG path of absolute M, L, Q and C commands, written as in "M 0,0 Q 5,9 10,0"."""
    points: list[Point] = []
    controls: list[Point] = []
    command = "M"
    for word in text.split():
        if word in _POINTS_TAKEN:
            command = word
            continue
        x, y = word.split(",")
        controls.append((float(x), float(y)))
        if len(controls) == _POINTS_TAKEN[command]:
            points += controls if len(controls) == 1 else _curve([points[-1], *controls])
            controls = []
    return tuple(points)


def symmetric(text: str) -> Outline:
    """A path down one side, closed by its mirror image."""
    half = path(text)
    return half + tuple((BLOCK - x, y) for x, y in reversed(half))


def disc(x: float, y: float, radius: float) -> Outline:
    sides = 12 + round(radius * 1.6)
    return tuple(polar(radius, 360 * side / sides, (x, y)) for side in range(sides))


def polar(radius: float, degrees: float, centre: Point = (MIDDLE, MIDDLE)) -> Point:
    """The point at a bearing from the centre, clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def rounded(text: str, radius: float) -> Outline:
    """A polygon with its corners eased."""
    corners = path(text)
    points: list[Point] = []
    for index, corner in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        start, end = (_between(corner, other, min(0.5, radius / math.dist(corner, other))) for other in (before, after))
        points += [start, *_curve([start, corner, end])]
    return tuple(points)


def line(text: str, width: float) -> Outline:
    """A stroke of even width along a path."""
    spine = path(text)
    return _thicken(spine, [width] * len(spine))


def gouge(text: str, width: float) -> Outline:
    """A stroke along a curve that swells in the middle and ends in points, as a graver cuts it."""
    spine = path(text)
    last = len(spine) - 1
    return _thicken(spine, [width * math.sin(math.pi * index / last) ** 0.7 for index in range(last)] + [0])


def _thicken(spine: Outline, widths: Sequence[float]) -> Outline:
    headings = [math.atan2(by - ay, bx - ax) for (ax, ay), (bx, by) in pairwise(spine)]
    left: list[Point] = []
    right: list[Point] = []
    for (x, y), width, before, after in zip(
        spine, widths, headings[:1] + headings, headings + headings[-1:], strict=True
    ):
        half_bend = math.remainder(after - before, math.tau) / 2
        mitre = width / 2 / math.cos(half_bend)
        dx, dy = -math.sin(before + half_bend) * mitre, math.cos(before + half_bend) * mitre
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return (*left, *reversed(right))


def _curve(controls: list[Point]) -> list[Point]:
    """Points along a Bézier curve, leaving out the first."""
    length = sum(map(math.dist, controls, controls[1:]))
    steps = 2 + round(math.sqrt(length) * 1.2)
    points = []
    for step in range(1, steps + 1):
        level = controls
        while len(level) > 1:
            level = [_between(a, b, step / steps) for a, b in pairwise(level)]
        points.append(level[0])
    return points


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
