"""Drawn outlines, blown up into surfaces that can be modelled, inked and turned, on a page of `_relief`.

Lines are strings of "x,y" points with y running down, parted by semicolons. On a page, a positive pitch lifts a face's
chin and a positive roll turns it clockwise.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.engine.space import rotation
from build_scripts.art.scenes.chapters import _relief as r

Along = float | Sequence[float]
_THICK = 1.4  # a facet that is thinner than a pixel takes the light wrongly


def stage(s: k.Scene) -> k.Place:
    """Sets a distant camera, and gives the page that fills its picture."""
    s.camera((0, 1, 15), (0, 1, 0), 6)
    s.fill, s.vignette = 0.03, 0.6
    return r.page(s, 15)


def _whole(half: str) -> str:
    words = half.split()
    return " ".join([*words, *(f"-{word}" for word in words[-2:0:-1])])


def _spread(values: Along, count: int) -> k.Vector:
    given = np.atleast_1d(values)
    return k.vec(np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(given)), given))


def _gaps(points: k.Vector, others: k.Vector) -> k.Vector:
    return k.vec((points[:, :1] - others[:, 0]) ** 2 + (points[:, 1:] - others[:, 1]) ** 2)


def _within(points: k.Vector, rim: k.Vector) -> k.Vector:
    """How far inside a closed line each point is: negative outside it."""
    (x, y), (u, v), (px, py) = rim[:-1].T, rim[1:].T, points.T[:, :, None]
    inside = (((y > py) != (v > py)) & (px < x + (u - x) * (py - y) / (v - y + 1e-12))).sum(1) % 2
    return k.vec(np.sqrt(_gaps(points, rim).min(1)) * (inside * 2 - 1))


def _closed(outline: str) -> str:
    return f"{outline} {outline.split()[0]}"


class Form:
    """Model it with `ridge`, `mound`, `stain` and `shade`, then `carve` it, then add `ink`, `blot` and the rest.

    A `twin` is drawn by its right half, from top to bottom, and mirrors every mark for as long as `twin` is left set.
    """

    def __init__(self, place: k.Place, outline: str, plump: float = 0.8, cell: float = 2.2, twin: bool = False) -> None:
        self.place, self.cell, self.twin, self.chance = place, cell, twin, place.scene.random.uniform
        rim = self._fine(_closed(_whole(outline) if twin else outline), cell * 0.8)
        xs, ys = (np.arange(part.min() - cell, part.max() + 2 * cell, cell) for part in rim.T)
        self.corner, self.shape = k.vec((xs[0], ys[0])), (len(ys), len(xs))
        self.points = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        depth = _within(self.points, rim)
        self.inside = depth > 0
        self.points[~self.inside] = rim[_gaps(self.points[~self.inside], rim).argmin(1)]
        # This gives a circle the height of a sphere, and any other outline something as round.
        nearness = (cell * 0.8 / (_gaps(self.points, rim) + 1e-3)).sum(1)
        self.height = plump * np.sqrt(2 * np.pi * depth.max() / nearness)
        self.tone = np.ones(len(self.points))

    @staticmethod
    def _fine(line: r.Line, gap: float) -> k.Vector:
        rough = r.drawn(line) if isinstance(line, str) else line
        return r.evenly(rough, int(np.hypot(*np.diff(rough, axis=0).T).sum() / gap) + 1)

    def _sides(self, line: k.Vector) -> list[k.Vector]:
        return [line, line * (-1, 1)] if self.twin else [line]

    def _lines(self, lines: str) -> list[k.Vector]:
        return [side for line in lines.split(";") for side in self._sides(self._fine(line, self.cell * 0.7))]

    def _cover(self, outlines: str, soft: float) -> k.Vector:
        rims = self._lines(";".join(_closed(outline) for outline in outlines.split(";")))
        share = np.clip(np.max([_within(self.points, rim) for rim in rims], axis=0) / soft / 2 + 0.5, 0, 1)
        return k.vec(share * share * (3 - 2 * share))

    def _swell(self, line: k.Vector, width: Along, height: Along) -> k.Vector:
        near = np.exp(-np.minimum(_gaps(self.points, line) / _spread(width, len(line)) ** 2, 20))
        return k.vec((near * np.abs(_spread(height, len(line)))).max(1))

    def ridge(self, lines: str, width: Along, height: Along) -> Self:
        """Swellings, or furrows if `height` is negative. Several widths or heights are spread along each line."""
        swells = [self._swell(line, width, height) for line in self._lines(lines)]
        self.height += np.sign(np.sum(height)) * np.max(swells, axis=0)
        return self

    def mound(self, outlines: str, height: float, soft: float) -> Self:
        self.height += height * self._cover(outlines, soft)
        return self

    def stain(self, lines: str, width: Along, tone: float) -> Self:
        self.tone += (tone - self.tone) * np.max([self._swell(line, width, 1) for line in self._lines(lines)], axis=0)
        return self

    def shade(self, outlines: str, tone: float, soft: float) -> Self:
        self.tone += (tone - self.tone) * self._cover(outlines, soft)
        return self

    def _between(self, first: str, last: str, count: int) -> list[k.Vector]:
        found = []
        for i in range(count):
            for mirror in (1, -1) if self.twin else (1,):
                share, span = (i + self.chance(0.2, 0.8)) / count, (self.chance(0, 0.2), self.chance(0.7, 1))
                line = r.evenly(first, 16, *span) * (1 - share) + r.evenly(last, 16, *span) * share
                waver = np.sin(np.linspace(0, self.chance(4, 9), 16)[:, None] + (self.chance(0, 7), self.chance(0, 7)))
                found.append((line + waver * np.ptp(line, axis=0).max() * 0.018) * (mirror, 1))
        return found

    def folds(self, first: str, last: str, count: int, width: float, height: float) -> Self:
        """Uneven ridges that change from one line into the other."""
        for line in self._between(first, last, count):
            swell = self._swell(self._fine(line, self.cell), width * self.chance(0.6, 1.3), (0.2, 1, 1, 0.3))
            self.height += swell * height * self.chance(0.6, 1.2)
        return self

    def carve(self, material: k.Material, roll: float = 0) -> Self:
        """Makes the surface, of small facets. `roll` turns the engraved lines."""
        self.roll, self.body = roll, self.place.at(turn=(0, 0, roll)).body(material.but(flow=k.ACROSS))
        corners, row = np.column_stack([self.points, self.height]) @ rotation((0, 0, roll)), self.shape[1]
        first = np.arange(len(corners) - row - 1)[:, None]
        facets = np.vstack([first + (0, 1, row), first + (row + 1, row, 1)])
        facets = facets[self.inside[facets].any(1)]
        for three, tone in zip(corners[facets], self.tone[facets].mean(1), strict=True):
            if np.ptp(three[:, :2], axis=0).min() > 0.02:
                self.body.toned(tone).sheet(list(three * 1.2 - three.mean(0) * 0.2 - (0, 0, _THICK / 2)), _THICK)
        return self

    def _paint(self, outline: k.Vector, tone: float) -> None:
        self.body.paint(tone).plate(list(outline), 700, turn=(0, 0, -self.roll))

    def ink(self, lines: str, width: float, tone: float = 0) -> Self:
        """Swelling strokes."""
        for line in self._lines(lines):
            self._paint(r.ribbon(line, width), tone)
        return self

    def hatch(self, first: str, last: str, count: int, width: float, tone: float = 0) -> Self:
        """Uneven strokes that change from one line into the other: wrinkles, or combed hair."""
        for line in self._between(first, last, count):
            self._paint(r.ribbon(line, width * self.chance(0.6, 1.3)), tone)
        return self

    def blot(self, outlines: str, tone: float = 0) -> Self:
        for outline in outlines.split(";"):
            for side in self._sides(r.drawn(_closed(outline))[:-1]):
                self._paint(side, tone)
        return self

    def on(self, x: float, y: float, lift: float = 0) -> k.Vector:
        """The point of the surface there."""
        column, row = np.clip(np.rint(((x, y) - self.corner) / self.cell), 0, k.vec(self.shape[::-1]) - 1).astype(int)
        return k.vec((x, y, self.height[row * self.shape[1] + column] + lift))

    def scatter(self, count: int, outline: str = "") -> list[k.Vector]:
        """Points on the surface, or on the part of it within an outline."""
        free = self.points[self.inside & (self._cover(outline, 1) > 0.5 if outline else True)]
        chosen = self.place.scene.random.choices(list(free), k=count)
        return [self.on(x + self.chance(-1, 1), y + self.chance(-1, 1)) for x, y in chosen]

    def pits(self, count: int, size: float, tone: float = 0.1, outline: str = "") -> Self:
        for x, y, _ in self.scatter(count, outline):
            wide = size * self.chance(0.35, 1)
            self._paint(r.oval(x, y, wide, wide * self.chance(0.7, 1.6))[::2], tone)
        return self

    def eye(
        self, outline: str, pupil: k.Point, gaze: float = 0, tone: float = 1.3, lift: float = 1, flecks: int = 0
    ) -> Self:
        """An eye that needs no lamp. Its pupil is (x, y, half width, half height), moved aside by `gaze`."""
        x, y, wide, tall = pupil
        for side, rim in zip((1, -1), self._sides(r.drawn(_closed(outline))[:-1]), strict=False):
            middle = rim.mean(0)
            self._paint(middle + (rim - middle) * (1.22, 1.5) - (0, 0.8), 0)
            hub = self.on(middle[0], middle[1], lift + 1)
            white = self.place.body(r.WHITE.but(flow=k.LEVEL, pitch=0.6))
            white.sheet([hub, *(self.on(u, v, lift + 1) for u, v in (*rim, rim[0]))], 0.3)
            white.paint(tone).box(hub, (90, 90, 90))
            for u, v in r.evenly(np.vstack([rim, rim[:1]]), flecks):
                edge = k.vec((u, v, hub[2]))
                white.paint().limb(edge, k.mix(edge, hub, self.chance(0.15, 0.6)), 1.5, 0.2, flat=30)
            white.paint().egg((side * x + gaze, y, hub[2]), (wide, tall, 60))
        return self

    def teeth(self, line: str, count: int, long: Along, wide: float, tip: float = 0.15, lift: float = 2) -> Self:
        """They hang from the line, or stand on it if `long` is negative. `tip` is 1 for blunt ones."""
        for row in self._lines(line):
            for (x, y), reach in zip(r.evenly(row, count), _spread(long, count), strict=True):
                root, girth = self.on(x, y - np.sign(reach) * 2, lift), wide * self.chance(0.8, 1.1)
                end = root + (self.chance(-0.1, 0.1) * reach, reach * self.chance(0.75, 1.2), 1)
                ivory = k.PLAIN.but(tone=0.9, glow=self.chance(0.08, 0.4), flow=k.ALONG, pitch=0.6)
                self.place.body(ivory).limb(root, end, girth, girth * tip, flat=0.7)
        return self
