"""A die on show, with the pictures last made of it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.model.traits import Die, Face
from game.ui.dice.cube import Look, cube_sprite
from game.ui.dice.light import shadow_centre, shadow_sprite
from game.ui.dice.pose import BEVEL, CORE, Pose, matrix
from game.ui.dice.view import FORESHORTENING, RISE, View
from game.ui.paint.theme import Colour

Blit = tuple[pygame.Surface, pygame.Rect]

# A die grows by this share for each edge of height, as if nearer the eye.
_LOOMING = 0.09
# Larger dice than this are not smoothed while they move: it costs too much, and does not show.
_SMOOTH_UP_TO_PIXELS = 150
# In edges. A moving die that has turned less than the first keeps its picture, and past the second it is not smoothed.
_UNNOTICED, _A_BLUR = 0.012, 0.04


@dataclass(frozen=True)
class Toss:
    """One die to throw, and the face it must show. `origin` is where the thrower sits, from 0 to 1 across the tray."""

    key: int
    die: Die
    face: Face
    body: Colour
    ink: Colour
    origin: float
    far: bool = False


class _Drawn(NamedTuple):
    pose: Pose
    view: View
    moving: bool
    shadow: pygame.Surface
    cube: pygame.Surface


class Piece:
    def __init__(self, toss: Toss, pose: Pose) -> None:
        self.toss = toss
        self.pose = pose
        self.opacity = 0.0
        self.moving = True
        self._drawn: _Drawn | None = None

    def centre(self, view: View) -> pygame.Vector2:
        return view.project(*self.pose[:3])

    def bounds(self, view: View) -> pygame.Rect:
        """The part of the screen that the die covers when it lies on the felt."""
        across, away, up = matrix(self.pose.turn)
        half_width = CORE * sum(map(abs, across)) + BEVEL
        half_height = CORE * sum(abs(y * FORESHORTENING + z * RISE) for y, z in zip(away, up, strict=True)) + BEVEL
        bounds = pygame.Rect(0, 0, math.ceil(2 * half_width * view.edge), math.ceil(2 * half_height * view.edge))
        return bounds.move_to(center=self.centre(view))

    @property
    def just_stopped(self) -> bool:
        """Whether it lies still, and its picture is yet the one that served while it moved."""
        return self._drawn is not None and self._drawn.moving and not self.moving

    def pictures(self, view: View, *, hurried: bool = False) -> tuple[Blit, Blit]:
        """The shadow and the cube. If `hurried`, a die at rest makes do with the picture of a moving one."""
        drawn = self._drawn = self._draw(view, moving=hurried or self.moving)
        for picture in (drawn.shadow, drawn.cube):
            picture.set_alpha(round(255 * self.opacity))
        x, y = self.centre(view)
        return (
            (drawn.shadow, drawn.shadow.get_rect(center=view.project(*shadow_centre(self.pose), 0))),
            (drawn.cube, drawn.cube.get_rect(center=(math.floor(x), math.floor(y)))),
        )

    def _draw(self, view: View, *, moving: bool) -> _Drawn:
        """With no more care than the eye can follow."""
        last, pose = self._drawn, self.pose
        change = _change(last.pose, pose) if last and last.view == view else math.inf
        if last and last.moving == moving and (change < _UNNOTICED if moving else last.pose == pose and not change):
            return last
        smooth = view.edge <= _SMOOTH_UP_TO_PIXELS
        samples = 1 + (smooth and change < _A_BLUR) if moving else 2 + smooth
        x, y = self.centre(view)
        edge = view.edge * (1 + _LOOMING * (pose.z - 0.5))
        look = Look(self.toss.die, self.toss.body, self.toss.ink)
        cube = cube_sprite(look, pose.turn, edge, (x % 1, y % 1), samples)
        return _Drawn(pose, view, moving, shadow_sprite(pose, view.edge), cube)


def _change(before: Pose, after: Pose) -> float:
    """About how far a corner has moved, in edges, other than by sliding."""
    turned = min(math.dist(before.turn, after.turn), math.dist(before.turn, [-part for part in after.turn]))
    return 2 * turned + _LOOMING * abs(after.z - before.z)
