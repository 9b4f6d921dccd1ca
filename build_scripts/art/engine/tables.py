"""Flattens a scene into tables, with a tree of bounding boxes over its shapes."""

import itertools

import numpy as np
from numpy.typing import NDArray

from . import columns as c
from .columns import Table
from .rays import World
from .scene import Scene
from .sculpt import Body

_LEAF = 4
Indices = NDArray[np.intp]


def flatten(scene: Scene, bodies: list[Body]) -> World:
    if not bodies:
        raise ValueError("the scene has no shapes")
    body_table = np.array([_body_row(body) for body in bodies])
    shapes, corners, low, high = _shape_table(bodies, body_table)
    starts = np.cumsum([0, *(len(body.shapes) for body in bodies)])
    tree = _Tree(shapes, low, high, starts, scene.eye)
    tree.add_bodies(np.arange(len(bodies)))
    scratch = np.zeros((2, len(shapes), 3))
    return shapes[tree.order], corners, body_table, np.array(tree.nodes), scratch[0], scratch[1]


def _body_row(body: Body) -> list[float]:
    m, scale = body.material, float(abs(np.linalg.det(body.axes)) ** (1 / 3))
    texture = [m.pattern, m.pattern_size, m.rough * scale, m.rough_size * scale, m.flow, m.pitch]
    return [m.tone, m.shine, m.glow, *body.origin, *np.linalg.inv(body.axes).ravel(), *texture, m.shadows, scale]


def _shape_table(bodies: list[Body], body_table: Table) -> tuple[Table, Table, Table, Table]:
    shapes = [shape for body in bodies for shape in body.shapes]
    owners = np.repeat(np.arange(len(bodies)), [len(body.shapes) for body in bodies])
    axes = np.array([shape.axes for shape in shapes])
    stretch = np.linalg.norm(axes, axis=1)
    table = np.zeros((len(shapes), c.BODY + 1))
    table[:, : c.MATRIX] = [(s.kind, s.operation, s.melt, *s.centre) for s in shapes]
    table[:, c.SIZE : c.AXIS] = [(*s.size, *s.bounds, s.fold_depth, 0, s.tone) for s in shapes]
    table[:, c.MELT] = np.maximum(table[:, c.MELT] * body_table[owners, c.BODY_SCALE], 1e-6)
    table[:, c.MATRIX : c.SCALE] = np.linalg.inv(axes).reshape(-1, 9)
    table[:, c.SCALE] = stretch.min(1)
    table[:, c.FOLD_COUNT] = np.array([body.material.fold_count for body in bodies])[owners]
    table[:, c.AXIS : c.BODY] = axes[:, :, 1] / stretch[:, 1:2]
    table[:, c.BODY] = owners

    corners, used = [np.zeros((1, 2))], 1
    for row, shape in zip(table, shapes, strict=True):
        if shape.corners is not None:
            row[c.SIZE], used = used, used + len(shape.corners)
            corners.append(shape.corners)

    # A shape is felt as far out as it, or any later shape of its body, melts.
    melts = np.where(table[:, c.OPERATION] == c.PAINT, 0, table[:, c.MELT])
    parts = np.split(melts, np.flatnonzero(np.diff(owners)) + 1)
    felt = np.concatenate([np.maximum.accumulate(part[::-1])[::-1] for part in parts])
    margin = np.maximum(felt, table[:, c.MELT]) * 1.15 + body_table[owners, c.ROUGH] * 1.2
    bounds = table[:, c.BOUNDS : c.BOUNDS + 3]
    bounds += (margin / table[:, c.SCALE] + table[:, c.FOLD_DEPTH] + 0.05 * bounds.min(1))[:, None]
    extent = np.einsum("nij,nj->ni", np.abs(axes), bounds)
    centres = table[:, c.CENTRE : c.MATRIX]
    return table, np.vstack(corners), centres - extent, centres + extent


class _Tree:
    """Nodes in the order that a ray visits them. Each body's shapes stay together, and in their sculpted order."""

    def __init__(self, shapes: Table, low: Table, high: Table, starts: Indices, eye: Table) -> None:
        self.shapes, self.low, self.high, self.starts, self.eye = shapes, low, high, starts, eye
        solid = (shapes[:, c.OPERATION] == c.ADD)[:, None]
        self.body_low = np.minimum.reduceat(np.where(solid, low, c.FAR), starts[:-1])
        self.body_high = np.maximum.reduceat(np.where(solid, high, -c.FAR), starts[:-1])
        self.nodes: list[list[float]] = []
        self.order: list[int] = []

    def _open(self, low: Table, high: Table) -> list[float]:
        self.nodes.append([*low.min(0).tolist(), *high.max(0).tolist(), 0.0, 0.0, 0.0])
        return self.nodes[-1]

    def add_bodies(self, members: Indices) -> None:
        low, high = self.body_low[members], self.body_high[members]
        node = self._open(low, high)
        if len(members) == 1:
            own = range(self.starts[members[0]], self.starts[members[0] + 1])
            # Only a run of shapes that are joined in the same way may be reordered.
            runs = itertools.groupby(own, self._joint)
            self._add_shapes(np.concatenate([self._by_position(np.array(list(run))) for _, run in runs]))
        else:
            spans = np.linalg.norm(high - low, axis=1)
            large = spans > 0.5 * np.linalg.norm(high.max(0) - low.min(0))
            if 0 < large.sum() < len(members):
                halves = [members[~large], members[large]]
            else:
                halves = _halve(members, low + high)
                halves.sort(key=lambda half: float(np.linalg.norm(self.body_low[half].mean(0) - self.eye)))
            for half in halves:
                self.add_bodies(half)
        node[c.SKIP] = len(self.nodes)

    def _joint(self, i: int) -> tuple[float, float]:
        operation = self.shapes[i, c.OPERATION]
        return operation, i if operation == c.PAINT else self.shapes[i, c.MELT]

    def _by_position(self, members: Indices) -> Indices:
        if len(members) <= 2 * _LEAF:
            return members
        halves = _halve(members, self.shapes[members, c.CENTRE : c.MATRIX])
        return np.concatenate([self._by_position(half) for half in halves])

    def _add_shapes(self, members: Indices) -> None:
        node = self._open(self.low[members], self.high[members])
        if len(members) <= _LEAF:
            node[c.FIRST], node[c.COUNT] = len(self.order), len(members)
            self.order += members.tolist()
        else:
            self._add_shapes(members[: len(members) // 2])
            self._add_shapes(members[len(members) // 2 :])
        node[c.SKIP] = len(self.nodes)


def _halve(members: Indices, centres: Table) -> list[Indices]:
    ordered = members[np.argsort(centres[:, np.ptp(centres, axis=0).argmax()])]
    return [ordered[: len(members) // 2], ordered[len(members) // 2 :]]
