"""A die as a picture. Its rounded body is a ball at each corner, strips along each edge and six flat sides."""

import math
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

import pygame

from game.model.traits import Die, Face
from game.ui.dice.light import ball, exposure, shade, sheen
from game.ui.dice.pose import (
    BEVEL,
    CORE,
    NORMALS,
    REACH,
    UPS,
    Point,
    Quaternion,
    Vector,
    about,
    blend,
    compose,
    cross,
    dot,
    matrix,
    relabelling,
    rotate,
)
from game.ui.dice.view import FORESHORTENING, RISE, TO_EYE
from game.ui.paint.store import kept
from game.ui.paint.symbols import face_figure
from game.ui.paint.symbols.faces import BADGE, badge_figure
from game.ui.paint.symbols.figure import Figure
from game.ui.paint.symbols.render import badge_inks
from game.ui.paint.theme import Colour, mix

# A rounded edge gets one strip for each of these in the die's edge.
_PIXELS_PER_STRIP = 36
_SYMBOL_SPAN = 0.77
_FINE_FROM_PIXELS = 70
_HELD_AXIS = (0.45, 1.0, 0.3)
_HELD_TILT = about((1, 0.7, 0.25), -0.55)


class Look(NamedTuple):
    die: Die
    body: Colour
    ink: Colour


def cube_sprite(look: Look, turn: Quaternion, edge: float, offset: Point = (0, 0), samples: int = 2) -> pygame.Surface:
    """A square picture with the die's centre `offset` pixels from the middle."""
    side = 2 * (math.ceil(edge * REACH) + 2)
    large = side * samples
    canvas = _scratch(1 << large.bit_length()).subsurface((0, 0, large, large))
    canvas.fill((*mix(look.body, (0, 0, 0), 0.6), 0))
    painter = _Painter(
        canvas, look, edge * samples, ((side / 2 + offset[0]) * samples, (side / 2 + offset[1]) * samples)
    )
    rows = matrix(turn)
    normals = [rotate(rows, normal) for normal in NORMALS]
    painter.corners(*normals[:3])
    for first, second in combinations(range(6), 2):
        if second - first != 3:
            painter.edge(normals[first], normals[second])
    for face, normal, up in zip(look.die, normals, UPS, strict=True):
        painter.side(face, normal, rotate(rows, up), fine=edge >= _FINE_FROM_PIXELS)
    sprite = pygame.transform.smoothscale(canvas, (side, side)) if samples > 1 else canvas.copy()
    sprite.blit(sheen(side), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return sprite


@kept
def _scratch(side: int) -> pygame.Surface:
    """Reused, since fresh memory of this size is slow to come by."""
    return pygame.Surface((side, side), pygame.SRCALPHA)


def held_die(die: Die, body: Colour, ink: Colour, edge: int, angle: float) -> pygame.Surface:
    """A die in the hand, turned by `angle` radians about a tilted axis. Blit it by its centre."""
    return cube_sprite(Look(die, body, ink), compose(about(_HELD_AXIS, angle), _HELD_TILT), edge)


def lying_die(look: Look, face: Face, edge: int, angle: float) -> pygame.Surface:
    """A die at rest with `face` up, turned by `angle` radians on the table."""
    rest = about((0, 0, 1), angle)
    return cube_sprite(look, compose(rest, relabelling(rest, look.die.index(face))), edge, samples=3)


class _Painter:
    """Paints the parts of one cube. It is convex, so the parts that face the eye never hide each other."""

    def __init__(self, canvas: pygame.Surface, look: Look, edge: float, centre: Point) -> None:
        self._canvas = canvas
        self._look = look
        self._edge = edge
        self._centre = centre

    def corners(self, a: Vector, b: Vector, c: Vector) -> None:
        picture = ball(self._look.body, round(BEVEL * self._edge))
        corners = [blend(blend(a, i, b, j), 1, c, k) for i, j, k in product((-CORE, CORE), repeat=3)]
        for corner in sorted(corners, key=lambda corner: dot(corner, TO_EYE))[1:]:
            self._canvas.blit(picture, picture.get_rect(center=self._point(corner)))

    def edge(self, first: Vector, second: Vector) -> None:
        """The rounded edge between the sides with these normals."""
        if dot(first, TO_EYE) <= 0 and dot(second, TO_EYE) <= 0:
            return
        dx, dy = self._offset(cross(first, second), CORE)
        strips = max(2, round(self._edge / _PIXELS_PER_STRIP))
        angles = [math.pi / 2 * strip / strips for strip in range(strips + 1)]
        rails = [
            self._point(blend(first, CORE + BEVEL * math.cos(angle), second, CORE + BEVEL * math.sin(angle)))
            for angle in angles
        ]
        for strip in range(strips):
            angle = (angles[strip] + angles[strip + 1]) / 2
            normal = blend(first, math.cos(angle), second, math.sin(angle))
            if dot(normal, TO_EYE) > 0:
                (ax, ay), (bx, by) = rails[strip : strip + 2]
                points = (ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)
                pygame.draw.polygon(self._canvas, shade(self._look.body, normal), points)

    def side(self, face: Face, normal: Vector, up: Vector, fine: bool) -> None:
        facing = dot(normal, TO_EYE)
        if facing <= 0:
            return
        x, y = self._point(blend(normal, 0.5, normal, 0))
        (right_x, right_y), (up_x, up_y) = self._offset(cross(up, normal), 1), self._offset(up, 1)

        def fill(colour: Colour, outline: tuple[Point, ...]) -> None:
            points = [(x + a * right_x + b * up_x, y + a * right_y + b * up_y) for a, b in outline]
            pygame.draw.polygon(self._canvas, colour, points)

        body = shade(self._look.body, normal)
        fill(body, ((-CORE, -CORE), (CORE, -CORE), (CORE, CORE), (-CORE, CORE)))
        # Symbols fade as they turn away, so that only the top one is read.
        ink = mix(body, mix((0, 0, 0), self._look.ink, exposure(normal)), min(1, facing * 1.5))
        if facing > 0.08:
            for outline, inked in _marks(face, fine and facing > 0.45):
                fill(ink if inked else body, outline)
        if facing > 0.08 and face.carving:
            inks = (mix((0, 0, 0), colour, exposure(normal)) for colour in badge_inks(face.carving))
            disc, emblem = (mix(body, colour, min(1, facing * 1.5)) for colour in inks)
            for at, (outline, inked) in enumerate(_badge(face.carving.emblem)):
                fill(emblem if inked and at else disc, outline)

    def _offset(self, vector: Vector, length: float) -> Point:
        scale = self._edge * length
        return vector[0] * scale, -(vector[1] * FORESHORTENING + vector[2] * RISE) * scale

    def _point(self, vector: Vector) -> Point:
        x, y = self._offset(vector, 1)
        return self._centre[0] + x, self._centre[1] + y


Marks = list[tuple[tuple[Point, ...], bool]]


@lru_cache(maxsize=64)
def _marks(face: Face, fine: bool) -> Marks:
    return _on_a_side(face_figure(face, fine))


@lru_cache(maxsize=32)
def _badge(emblem: str) -> Marks:
    """Its disc comes first."""
    return _on_a_side(BADGE + badge_figure(emblem, False))


def _on_a_side(figure: Figure) -> Marks:
    """Its outlines in die edges from the side's centre, with y up."""
    return [
        (tuple(((x / 100 - 0.5) * _SYMBOL_SPAN, (0.5 - y / 100) * _SYMBOL_SPAN) for x, y in mark.outline), mark.inked)
        for mark in figure
    ]
