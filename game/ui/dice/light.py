"""The candle above the tray: how it lights a die, and the shadow it casts."""

import math
from functools import lru_cache
from itertools import product

import pygame

from game.ui.dice.pose import Point, Pose, Vector, blend, dot, matrix, rotate, unit
from game.ui.dice.view import FORESHORTENING, TO_EYE
from game.ui.paint.theme import Colour

_TO_LIGHT = unit((-0.42, 0.2, 0.88))
# Set off from the true mirror angle, so that the gleam falls on the rounded edges and never on a top face.
_GLEAM = unit(blend(_TO_LIGHT, 1, (-0.6, 0.2, 0.2), 1))
_AMBIENT = 0.4
_BALL_SAMPLES = 20
_SHADOW_SLANT = (0.3, -0.2)
# Shadows are drawn at this many pixels to the edge, blurred, and enlarged.
_SHADOW_GRAIN = 18
_SHADOW_SIDE = 46


def exposure(normal: Vector) -> float:
    return min(1.0, _AMBIENT + 0.72 * max(0.0, dot(normal, _TO_LIGHT)) ** 1.3)


def shade(colour: Colour, normal: Vector) -> Colour:
    """The colour of a polished surface that faces this way."""
    light = exposure(normal)
    gleam = 84 * max(0.0, dot(normal, _GLEAM)) ** 14
    # The red felt throws some light back up at the sides.
    bounce = 16 * (1 - max(0.0, normal[2]))
    return (
        min(255, int(colour[0] * light + gleam + bounce)),
        min(255, int(colour[1] * light + gleam * 0.92 + bounce * 0.3)),
        min(255, int(colour[2] * light + gleam * 0.8 + bounce * 0.3)),
    )


@lru_cache(maxsize=256)
def ball(colour: Colour, radius: int) -> pygame.Surface:
    """A lit sphere. It looks the same however the die turns, so one picture serves for every corner."""
    picture = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(picture, "white", (radius, radius), radius)
    shading = pygame.transform.smoothscale(_ball_shading(colour), picture.size)
    picture.blit(shading, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=16)
def _ball_shading(colour: Colour) -> pygame.Surface:
    shading = pygame.Surface((_BALL_SAMPLES, _BALL_SAMPLES), pygame.SRCALPHA)
    screen_up = (0, TO_EYE[2], -TO_EYE[1])
    for column, row in product(range(_BALL_SAMPLES), repeat=2):
        x, y = 2 * (column + 0.5) / _BALL_SAMPLES - 1, 1 - 2 * (row + 0.5) / _BALL_SAMPLES
        _, away, up = blend(screen_up, y, TO_EYE, math.sqrt(max(0, 1 - x * x - y * y)))
        shading.set_at((column, row), shade(colour, unit((x, away, up))))
    return shading


@lru_cache(maxsize=48)
def sheen(side: int) -> pygame.Surface:
    """A gradient to multiply over a die, without which its flat sides look like paper."""
    greys = (255, 255, 244, 255, 248, 214, 240, 210, 180)
    # In the die's own byte order. In any other, SDL blends a pixel at a time.
    corners = pygame.image.frombytes(bytes(grey for grey in greys for _ in "BGRA"), (3, 3), "BGRA")
    return pygame.transform.smoothscale(corners, (side, side))


def shadow_centre(pose: Pose) -> Point:
    return pose.x + _SHADOW_SLANT[0] * pose.z, pose.y + _SHADOW_SLANT[1] * pose.z


def shadow_sprite(pose: Pose, edge: float) -> pygame.Surface:
    """The die's shadow, to be centred on `shadow_centre`. It pales as the die rises."""
    rows = matrix(pose.turn)
    points = []
    for i, j, k in product((-0.49, 0.49), repeat=3):
        x, y, z = rotate(rows, (i, j, k))
        x, y = x + _SHADOW_SLANT[0] * z, y + _SHADOW_SLANT[1] * z
        points.append((_SHADOW_SIDE / 2 + x * _SHADOW_GRAIN, _SHADOW_SIDE / 2 - y * FORESHORTENING * _SHADOW_GRAIN))
    small = pygame.Surface((_SHADOW_SIDE, _SHADOW_SIDE), pygame.SRCALPHA)
    pygame.draw.polygon(small, (6, 0, 0, min(255, round(185 / (0.55 + 0.9 * pose.z)))), _hull(points))
    # Only as large as this shadow needs, with room for the blur.
    width, height = (
        2 * math.ceil(max(abs(at - _SHADOW_SIDE / 2) for at in axis)) + 6 for axis in zip(*points, strict=True)
    )
    needed = pygame.Rect(0, 0, width, height).move_to(center=small.get_rect().center).clip(small.get_rect())
    return pygame.transform.smoothscale_by(pygame.transform.box_blur(small, 2).subsurface(needed), edge / _SHADOW_GRAIN)


def _hull(points: list[Point]) -> list[Point]:
    """The convex hull, by the monotone chain."""
    hull: list[Point] = []
    for ordered in (sorted(points), sorted(points, reverse=True)):
        chain: list[Point] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull
