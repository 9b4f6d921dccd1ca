"""Engraved frames, plaques and rules."""

import math
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.transform import flip, smoothscale

from game.ui.paint import theme
from game.ui.paint.materials import Size, gradient, multiply
from game.ui.paint.store import kept
from game.ui.paint.theme import Colour

# Curves are drawn this many times too large, and scaled down to smooth them.
_FINE = 4


@lru_cache(maxsize=64)
def _corner(notch: int, stroke: int, colour: Colour) -> tuple[Surface, Surface]:
    """The top left of a frame, scooped out as on a printer's cartouche: its shape, and the lines on it."""
    side, inset = notch + 6 * stroke, 3 * stroke
    big = side * _FINE
    shape = Surface((big, big), pygame.SRCALPHA)
    shape.fill((255, 255, 255, 255))
    pygame.draw.circle(shape, (255, 255, 255, 0), (0, 0), notch * _FINE)
    lines = Surface((big, big), pygame.SRCALPHA)
    lines.fill((*colour, 0))
    for offset, width, alpha in ((0, stroke, 255), (inset, max(1, stroke // 2), 130)):
        near, thick, radius = offset * _FINE, width * _FINE, (notch + offset) * _FINE
        ring = Surface((big, big), pygame.SRCALPHA)
        ring.fill((*colour, 0))
        ring.fill((*colour, alpha), (near, near, big, big))
        ring.fill((*colour, 0), (near + thick, near + thick, big, big))
        ring.set_clip((near, near, big, big))
        pygame.draw.circle(ring, (*colour, alpha), (0, 0), radius + thick)
        pygame.draw.circle(ring, (*colour, 0), (0, 0), radius)
        lines.blit(ring, special_flags=pygame.BLEND_RGBA_MAX)
    return smoothscale(shape, (side, side)), smoothscale(lines, (side, side))


def framed(ground: Surface, colour: Colour, unit: float, notch: float = 11) -> Surface:
    """A copy of `ground` cut to the frame's shape, with a double rule round it."""
    picture = Surface(ground.size, pygame.SRCALPHA)
    picture.blit(ground)
    stroke = max(1, round(2 * unit))
    shape, lines = _corner(round(notch * unit), stroke, colour)
    whole, side = picture.get_rect(), shape.width
    for offset, width, alpha in ((0, stroke, 255), (3 * stroke, max(1, stroke // 2), 130)):
        for size, places in (
            ((whole.w - 2 * side, width), ((side, offset), (side, whole.h - offset - width))),
            ((width, whole.h - 2 * side), ((offset, side), (whole.w - offset - width, side))),
        ):
            rule = Surface((max(0, size[0]), max(0, size[1])), pygame.SRCALPHA)
            rule.fill((*colour, alpha))
            picture.blits([(rule, place) for place in places])
    for right in (False, True):
        for low in (False, True):
            place = ((whole.w - side) * right, (whole.h - side) * low)
            picture.blit(flip(shape, right, low), place, special_flags=pygame.BLEND_RGBA_MULT)
            picture.blit(flip(lines, right, low), place)
    return picture


def hatched(size: Size, colour: Colour, unit: float, depth: int = 26) -> Surface:
    """A ground cut with fine level lines, lit from above."""
    column = 2, size[1]
    ground = gradient(column, theme.mix(colour, theme.BONE, 0.05), theme.mix(colour, theme.INK, 0.22))
    lines = Surface(column, depth=32)
    lines.fill((255, 255, 255))
    for y in range(0, size[1], max(3, round(4 * unit))):
        lines.fill((255 - depth,) * 3, (0, y, 2, max(1, round(1.4 * unit))))
    return pygame.transform.scale(multiply(ground, lines), size)


@kept
def plaque(size: Size, fill: Colour, rim: Colour, unit: float, notch: float = 11) -> Surface:
    return framed(hatched(size, fill, unit, depth=40 if sum(fill) < 300 else 10), rim, unit, notch)


@kept
def outline(size: Size, colour: Colour, unit: float) -> Surface:
    """The frame alone, which marks the focus."""
    return framed(Surface(size, pygame.SRCALPHA), colour, unit * 1.4, notch=9)


@lru_cache(maxsize=48)
def lozenge(side: int, colour: Colour, hollow: bool = False) -> Surface:
    big = side * _FINE
    picture = Surface((big, big), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    for reach, paint in ((0.5, colour), (0.36, theme.INK))[: 1 + hollow]:
        points = [(big / 2 + big * reach * x, big / 2 + big * reach * y) for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))]
        pygame.draw.polygon(picture, paint, points)
    return smoothscale(picture, (side, side))


@kept
def flourish(width: int, height: int, colour: Colour) -> Surface:
    """A swelled rule with a lozenge and two scrolls at its heart."""
    half = Surface((width * _FINE // 2, height * _FINE), pygame.SRCALPHA)
    half.fill((*colour, 0))
    length, tall = half.size
    middle = tall / 2
    pygame.draw.polygon(half, colour, [(0, middle - tall * 0.42), (tall * 0.42, middle), (0, middle + tall * 0.42)])
    start = tall * 1.75
    pygame.draw.polygon(
        half,
        colour,
        [(start - tall * 0.3, middle), (start, middle - tall / 13), (length, middle), (start, middle + tall / 13)],
    )
    for sign in (1, -1):
        for step in range(60):
            turn = step / 60
            angle, radius = math.pi / 2 - turn * 2.6 * math.pi, tall * 0.22 * (1 - 0.7 * turn)
            centre = (tall * 0.95 - radius * math.cos(angle), middle + sign * (radius * math.sin(angle) - tall * 0.24))
            pygame.draw.circle(half, colour, centre, tall * 0.045)
    pygame.draw.line(half, colour, (tall * 0.95, middle), (start, middle), max(1, tall // 12))
    whole = Surface((2 * length, tall), pygame.SRCALPHA)
    whole.blits([(flip(half, True, False), (0, 0)), (half, (length, 0))])
    return smoothscale(whole, (width, height))
