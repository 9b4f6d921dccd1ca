"""Drawing on the picture: in low relief, in flat parts that cover each other, or as a beast coated hair by hair.

A line is a string of "x,y" points, with y running down. A page is 900 wide and 600 high, and faces the camera, which
must be set first. `seen`, `path` and `Relief` take it as 150 by 100, with depths towards the viewer from the target.
"""

import math
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from typing import Self

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.engine.space import rotation

Line = str | k.Vector
Warp = Callable[[k.Vector], k.Vector]
_GLOW = 0.7  # the most that does not bloom
INK = k.VOID.but(shadows=False)
WHITE = k.Material(0, glow=0.69, flow=k.ALONG, shadows=False)
_HAIR = k.Material(0.0, glow=_GLOW, flow=k.ALONG, shadows=False)
_FLAT = _HAIR.but(pitch=0.8)


def page(s: k.Scene, distance: float) -> k.Place:
    """Fills the picture at that distance from the camera."""
    eye, right, up, ahead = s.view[0], s.view[1], s.view[2], k.unit(s.view[3])
    unit = distance / s.zoom / 600
    corner = eye + ahead * distance + (up * 300 - right * 450) * unit
    return k.Place(s, corner, np.array([right, -up, -ahead]).T * unit)


def closer(leaf: k.Place, point: tuple[float, float], times: float, roll: float = 0) -> k.Place:
    """The page enlarged, with that point brought to the middle."""
    return leaf.at((450, 300, 0), (0, 0, roll), times).at((-point[0], -point[1], 0))


def stand(leaf: k.Place, at: k.Point, metre: float, turn: Sequence[float] = (0, 0, 0)) -> k.Place:
    """An upright place on a page, for parts of the kit."""
    return leaf.at(at, size=(metre, -metre, metre)).at(turn=turn)


def grain(s: k.Scene) -> float:
    """Metres in one unit of a drawing."""
    return math.dist(s.eye, s.target) / s.zoom / 100


def seen(s: k.Scene, across: float, down: float, depth: float = 0.0) -> k.Vector:
    """The point of the scene that shows at this point of the picture."""
    ray = s.view[3] + s.view[1] * (across - 75) / 100 + s.view[2] * (50 - down) / 100
    return k.vec(s.eye + ray * grain(s) * (100 - depth / s.zoom))


def path(s: k.Scene, drawing: str, depth: float = 0.0) -> list[k.Vector]:
    return [seen(s, across, down, depth) for across, down in drawn(drawing, 1)]


def trace(path: str, z: float = 0, steps: int = 3, straight: int = 1) -> list[k.Vector]:
    """A curve through "x,y x,y ...". A point that ends in "!" is a corner. A straight run has `straight` steps."""
    runs: list[list[k.Point]] = [[]]
    for word in path.split():
        x, y = word.rstrip("!").split(",")
        runs[-1].append((float(x), float(y), z))
        if word.endswith("!"):
            runs.append([runs[-1][-1]])
    pieces = [k.spline(run, steps if len(run) > 2 else straight)[:-1] for run in runs if len(run) > 1]
    return [*chain(*pieces), k.vec(runs[-1][-1])]


def drawn(path: str, steps: int = 4) -> k.Vector:
    """The same without depth, as one array."""
    return np.array(trace(path, 0, steps, steps))[:, :2].copy()


def _flat(line: Line) -> k.Vector:
    return np.array(trace(line, 0, 4))[:, :2].copy() if isinstance(line, str) else line


def evenly(line: Line, count: int, start: float = 0, end: float = 1) -> k.Vector:
    """Points at equal distances along a line, or along a share of it."""
    path = _flat(line)
    far = np.append(0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1)))
    return np.column_stack([np.interp(np.linspace(start, end, count) * far[-1], far, axis) for axis in path.T])


def _even(line: k.Vector, gap: float) -> k.Vector:
    run = np.append(0, np.cumsum(np.hypot(*np.diff(line, axis=0).T)))
    stops = np.linspace(0, run[-1], int(run[-1] / gap) + 1)
    return np.column_stack([np.interp(stops, run, part) for part in line.T])


def outline(s: k.Scene, path: str, ragged: float = 0.8) -> list[k.Vector]:
    return [(point + s.jitter(ragged))[:2] for point in trace(path)]


def along(points: Sequence[k.Vector], share: float) -> k.Vector:
    index, rest = divmod(share * 0.9999 * (len(points) - 1), 1)
    return k.mix(points[int(index)], points[int(index) + 1], rest)


def stroke(body: k.Body, path: str, radii: float | Sequence[float], z: float = 0, melt: float | None = None) -> None:
    body.curve(trace(path, z, 1), radii, melt, 3)


def strands(s: k.Scene, body: k.Body, roots: str, fall: k.Point, count: int, radius: float, z: float = 0) -> None:
    """Hair, weed, rags or flames: uneven wavering points that start along a curve."""
    line, chance = trace(roots, z), s.random.uniform
    for _ in range(count):
        root, way = along(line, chance(0, 1)), k.vec(fall) * chance(0.3, 1)
        sway = float(np.linalg.norm(way)) * 0.09
        points = [root + way * share + s.jitter(sway) * (share + 0.3) for share in (0, 0.35, 0.7, 1)]
        wide = radius * chance(0.5, 1.2)
        body.toned(chance(0.7, 1.6)).curve(points, (wide * 0.7, wide, wide * 0.6, 0.2), 0, 2)


def crack(s: k.Scene, body: k.Body, path: str, width: float, depth: float = 300) -> None:
    """A jagged black stain, through whatever of the body lies behind it."""
    line = [(point + s.jitter(width * 1.8))[:2] for point in trace(path, steps=4)]
    back = [point + s.random.uniform(0.3, 1.2) * width for point in line[-2:0:-1]]
    body.paint().plate([*line, *back], depth)


def finger(body: k.Body, path: str, radius: float, z: float = 0) -> None:
    """Lean bones between swollen knuckles."""
    for i, (a, b) in enumerate(pairwise(trace(path, z, 1))):
        girth = radius * 0.86**i
        body.curve([a, k.mix(a, b, 0.5), b], (girth * 1.1, girth * 0.78, girth * 0.85), 1.5, 1)


def backdrop(s: k.Scene, distance: float, tone: float) -> k.Body:
    """A sky to paint on, where a tone of 1.5 is clear bone."""
    sky = page(s, distance).body(WHITE.but(flow=k.LEVEL)).box((450, 300, -2), (480, 330, 2))
    sky.paint(tone).box((450, 300, 0), (500, 350, 20))
    return sky


def billows(s: k.Scene, sky: k.Body, path: str, size: float, count: int, tones: tuple[float, float]) -> None:
    """Paints smoke or cloud along a curve, in the first tone, with edges of the second."""
    line, chance = trace(path), s.random.uniform
    for share in k.spread(0, 1, count):
        at, radius = along(line, share) + s.jitter(size * 0.8) * (1, 1, 0), size * chance(0.4, 1)
        lobes = [(at + s.jitter(radius) * (1.3, 0.6, 0), radius * chance(0.12, 0.45)) for _ in range(12)]
        for centre, wide in lobes:
            sky.paint(tones[1]).egg(centre, (wide * 1.5, wide, wide), wide * 0.5, (0, 0, chance(-40, 10)))
        for centre, wide in lobes:
            sky.paint(tones[0]).egg(centre + (4, 8, 0), (wide * 1.8, wide, wide), wide * 1.1, (0, 0, chance(-40, 10)))


def ribbon(line: Line, *widths: float) -> k.Vector:
    """The outline of a line. One width swells from point to point; several are spread along it."""
    path = evenly(line, 22)
    given = widths if len(widths) > 1 else [widths[0] * share for share in (0.1, 0.75, 1, 0.7, 0.05)]
    half = np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(given)), given)[:, None] / 2
    way = np.gradient(path, axis=0)
    out = way[:, ::-1] * (1, -1) / (np.linalg.norm(way, axis=1)[:, None] + 1e-9) * half
    return np.vstack([path + out, (path - out)[::-1]])


def ribbons(lines: str, *widths: float) -> list[k.Vector]:
    """Several lines, parted by semicolons."""
    return [ribbon(line, *widths) for line in lines.split(";")]


def oval(x: float, y: float, wide: float, tall: float) -> k.Vector:
    around = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    return np.column_stack([x + wide * np.cos(around), y + tall * np.sin(around)])


class Part:
    """Outlines of one tone, with lines that run at `grain` degrees from the upright."""

    def __init__(self, place: k.Place, outlines: Sequence[Line], tone: float, grain: float) -> None:
        self.outlines, self.body = [_flat(outline) for outline in outlines], place.body(_FLAT)
        for outline in self.outlines:
            self.body.plate(list(outline @ rotation((0, 0, grain))[:2, :2]), 0.4, turn=(0, 0, grain))
        self.body.paint(tone / _GLOW).box((450, 300, 0), (900, 900, 5))

    def stain(self, tone: float, *outlines: Line, soft: float = 0) -> "Part":
        for outline in outlines:
            self.body.paint(tone / _GLOW).plate(list(_flat(outline)), 4 + soft * 2, melt=soft)
        return self

    def shadow(self, x: float, y: float, tone: float = 0, soft: float = 0) -> "Part":
        """Darken all but a rim, by staining with the part's own shape moved away from the light."""
        return self.stain(tone, *(outline + (x, y) for outline in self.outlines), soft=soft)


class Drawing:
    """A pane `distance` in front of the camera, which must be set already."""

    def __init__(self, scene: k.Scene, distance: float) -> None:
        self.scene, self.distance, self.chance = scene, distance, scene.random.uniform

    def point(self, x: float, y: float, behind: float = 0) -> k.Vector:
        """Where in the scene a point of the picture lies."""
        eye, right, up, ahead = self.scene.view
        ray = right * (x - 450) / 600 + up * (300 - y) / 600 + ahead
        return k.vec(eye + ray * (self.distance + behind) / self.scene.zoom)

    def part(self, tone: float, *outlines: Line, grain: float = 90) -> Part:
        self.distance *= 0.9992
        corner = self.point(0, 0)
        right, down = self.point(1, 0) - corner, self.point(0, 1) - corner
        axes = np.column_stack([right, down, -k.unit(self.scene.view[3]) * np.linalg.norm(right)])
        return Part(k.Place(self.scene, corner, axes), outlines, tone, grain)

    def rough(self, line: Line, depth: float = 1.5, count: int = 140) -> k.Vector:
        return evenly(line, count) + [(self.chance(-depth, depth), self.chance(-depth, depth)) for _ in range(count)]

    def strands(self, first: Line, last: Line, count: int, width: float, wander: float = 2) -> list[k.Vector]:
        """Strokes of uneven length that change from one line into the other: hair, folds, hatching."""
        found, along = [], np.linspace(0, 1, 22)[:, None]
        for i in range(count):
            share, span = (i + self.chance(0.1, 0.9)) / count, (self.chance(0, 0.22), self.chance(0.62, 1))
            path = evenly(first, 22, *span) * (1 - share) + evenly(last, 22, *span) * share
            path += wander * along * np.sin(along * self.chance(5, 11) + (self.chance(0, 7), self.chance(0, 7)))
            found.append(ribbon(path, width * self.chance(0.5, 1.4)))
        return found

    def fringe(self, line: Line, count: int, fall: tuple[float, float], width: float) -> list[k.Vector]:
        """Tatters that hang from a line."""
        found = []
        for root in evenly(line, count):
            way = np.array(fall) * self.chance(0.3, 1.2)
            bends = [(*(root + way * t), 0) + self.scene.jitter(t * abs(way).max() * 0.16) for t in (0, 0.35, 0.7, 1)]
            wide = width * self.chance(0.5, 1.3)
            found.append(ribbon(np.array(k.spline(bends, 4))[:, :2], wide, wide * 0.7, 0.3))
        return found


def _gaps(points: k.Vector, others: k.Vector) -> k.Vector:
    """Squared distances from each point to each of the others."""
    return k.vec((points[:, :1] - others[:, 0]) ** 2 + (points[:, 1:] - others[:, 1]) ** 2)


class Relief:
    """Model it with `ridge` and `stain`, then `carve` it, then add `line`, `patch` and `fur`."""

    def __init__(self, s: k.Scene, outline: str, depth: float = 0, plump: float = 1, warp: Warp = k.vec) -> None:
        self.s, self.depth, self.plump, self.warp = s, depth, plump, warp
        self.rim = _even(warp(drawn(f"{outline} {outline.split()[0]}")), 0.35)
        self.ridges: list[tuple[k.Vector, float, float]] = []
        self.stains: list[tuple[k.Vector, float, float]] = []
        self.ink = s.body(_HAIR)

    def _lines(self, drawings: str) -> list[k.Vector]:
        return [_even(self.warp(drawn(drawing)), 0.4) for drawing in drawings.split(";")]

    def ridge(self, drawings: str, width: float, height: float) -> Self:
        """Swellings, or furrows if `height` is negative. Semicolons part one line from the next."""
        self.ridges += [(line, width, height) for line in self._lines(drawings)]
        return self

    def stain(self, drawings: str, width: float, tone: float) -> Self:
        self.stains += [(line, width, tone) for line in self._lines(drawings)]
        return self

    def _inside(self, points: k.Vector) -> k.Vector:
        (x, y), (u, v), (px, py) = self.rim[:-1].T, self.rim[1:].T, points.T[:, :, None]
        return k.vec((((y > py) != (v > py)) & (px < x + (u - x) * (py - y) / (v - y + 1e-12))).sum(1) % 2)

    def _height(self, points: k.Vector) -> k.Vector:
        gaps = _gaps(points, self.rim[::2]) + 0.05
        height = self.depth + 2.4 * self.plump * (0.35 / (gaps * np.sqrt(gaps))).sum(1) ** -0.33
        for line, width, rise in self.ridges:
            fading = np.sin(np.linspace(0.5, math.pi - 0.5, len(line))) if len(line) > 3 else 1
            height += rise * (np.exp(-np.minimum(_gaps(points, line) / width**2, 20)) * fading).max(1)
        return k.vec(height)

    def _tone(self, points: k.Vector) -> k.Vector:
        tone = np.ones(len(points))
        for line, width, stain in self.stains:
            tone += (stain - tone) * np.exp(-(np.minimum(_gaps(points, line).min(1) / width**2, 9) ** 1.5))
        return tone

    def _world(self, points: k.Vector, lift: float = 0.0) -> list[k.Vector]:
        return [seen(self.s, u, v, z + lift) for (u, v), z in zip(points, self._height(points), strict=True)]

    def on(self, drawing: str, lift: float = 0.0) -> list[k.Vector]:
        """Points of the scene, on the surface or `lift` in front of it."""
        return self._world(self.warp(drawn(drawing, 1)), lift)

    def scatter(self, count: int) -> k.Vector:
        chance = np.random.default_rng(self.s.random.getrandbits(32))
        points = chance.uniform(self.rim.min(0), self.rim.max(0), (count * 3, 2))
        return points[self._inside(points) > 0][:count]

    def carve(self, material: k.Material, cell: float = 1.2, roll: float = 0.0) -> k.Body:
        """Makes the surface, of small facets. `roll` turns the engraved lines."""
        xs, ys = (np.arange(part.min() - cell, part.max() + 2 * cell, cell) for part in self.rim.T)
        points = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        inside = self._inside(points) > 0
        points[~inside] = self.rim[_gaps(points[~inside], self.rim).argmin(1)]
        place = self.s.at(turn=(0, 0, roll))
        corners, tones = np.array(self._world(points)) @ place.axes, self._tone(points)
        body, row = place.body(material.but(flow=k.ACROSS)), len(xs)
        for i in range(len(points) - row - 1):
            for facet in ([i, i + 1, i + row], [i + row + 1, i + row, i + 1]):
                if inside[facet].any() and np.ptp(points[facet], axis=0).min() > 0.01:
                    three = corners[facet]
                    body.toned(tones[facet].mean()).sheet(list(three * 1.15 - three.mean(0) * 0.15), 0.0004)
        return body

    def line(self, drawings: str, width: float, tone: float = 0.0, lift: float = 0.2) -> Self:
        """Swelling strokes on the surface: black, or white at a `tone` of 1.5."""
        for line in self._lines(drawings):
            points = self._world(np.vstack([line[:-1:2], line[-1:]]), lift)
            radii = np.sin(np.linspace(0.25, math.pi - 0.25, len(points))) * width * grain(self.s) / 2
            if len(points) == 1:
                self.ink.toned(tone).egg(points[0], width * grain(self.s) / 2)
            for i, (a, b) in enumerate(pairwise(points)):
                self.ink.toned(tone).limb(a, b, radii[i], radii[i + 1])
        return self

    def patch(self, outline: str, tone: float = 0.0, lift: float = 1.5) -> Self:
        """A small flat shape: an eye, a nostril."""
        rim = self.warp(drawn(f"{outline} {outline.split()[0]}", 3))
        depth = self._height(rim.mean(0)[None])[0] + lift
        self.ink.toned(tone).sheet([seen(self.s, u, v, depth) for u, v in (rim.mean(0), *rim)], 0.0004)
        return self

    def fur(self, combs: dict[str, float], tufts: int, light: k.Point, wild: float = 0.1, gain: float = 1) -> Self:
        """Hair lies along the nearest of `combs`, at that one's length, and is cut wider where it faces the light."""
        chance, size = self.s.random, grain(self.s)
        guides = [(line, long) for drawings, long in combs.items() for line in self._lines(drawings)]
        ways = np.vstack([np.diff(line, axis=0) / 0.4 * long for line, long in guides])
        inward = (np.roll(self.rim, 1, 0) - np.roll(self.rim, -1, 0))[:, ::-1] * (1, -1)
        edge = np.vstack([self.rim + inward, self.rim - inward])
        edge = np.array(chance.choices(list(edge[self._inside(edge) > 0]), k=tufts // 6))
        roots = np.vstack([self.scatter(tufts), edge])
        pull = (_gaps(roots, np.vstack([line[1:] for line, _ in guides])) + 2) ** -2.5
        lies = pull @ ways / pull.sum(1)[:, None]
        height = self._height(roots)
        normals = np.column_stack(
            [*((height - self._height(roots + d)) / 0.3 for d in np.eye(2) * 0.3), height * 0 + 1]
        )
        lights = np.clip(normals @ k.unit(light) / np.linalg.norm(normals, axis=1), 0, 1) ** 1.6 * self._tone(roots)
        tips = np.maximum(self._height(roots + lies), height - 1)
        for root, lie, z, end, lit in zip(roots, lies, height, tips, lights * gain, strict=True):
            side, bright = lie[::-1] * (1, -1), lit * chance.uniform(0.45, 1.4)
            lock = math.sin(root[0] * 0.6 + 2 * math.sin(root[1] * 0.37)) * math.sin(root[1] * 0.7 + root[0] * 0.2)
            way = lie * chance.uniform(0.6, 1.3) + side * (chance.gauss(0, wild) + lock * wild * 1.5)
            bow, bright = side * (chance.gauss(0, wild / 3) - lock * wild * 0.6), bright * (1 + 0.4 * lock)
            white = bright > chance.uniform(0.05, 0.4)
            radius = size * (min(0.015 + 0.085 * bright, 0.13) if white else 0.08)
            hair = self.ink.toned(1.5 if white else 0)
            for shift in (-1, 0, 1):
                off = k.unit(side) * shift * 0.55 + way * chance.uniform(-0.2, 0.2)
                (au, av), (bu, bv), (cu, cv) = root + off, root + way * 0.45 + bow + off * 0.8, root + way + off * 0.7
                middle = seen(self.s, bu, bv, (z + end) / 2 + 0.4)
                hair.limb(seen(self.s, au, av, z + 0.1), middle, radius * 0.4, radius)
                hair.limb(middle, seen(self.s, cu, cv, end + 0.5), radius, radius * 0.1)
        return self
