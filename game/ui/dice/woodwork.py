"""The picture of the empty tray: worn felt in a carved rim with brass corners."""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random

import pygame

from game.ui.paint.materials import shaded
from game.ui.paint.theme import BRASS, FELT, INK, Colour, mix

Size = tuple[int, int]

# The rim's moulding, from its outer edge to the felt: how far across, and how much light it catches there.
_MOULDING = (
    (0, 0.2),
    (0.06, 0.8),
    (0.12, 1),
    (0.2, 0.6),
    (0.23, 0.12),
    (0.28, 0.42),
    (0.7, 0.5),
    (0.75, 0.12),
    (0.81, 0.95),
    (0.9, 0.6),
    (1, 0.08),
)
_WOOD_DARK, _WOOD_LIGHT = (14, 9, 7), (134, 92, 58)
_INLAY = (176, 136, 82)
_BRASS_LIGHT = (226, 194, 128)
_SAMPLES = 3


def felt_of(rect: pygame.Rect) -> pygame.Rect:
    rim = _rim_width(rect.size)
    return rect.inflate(-2 * rim, -2 * rim)


@lru_cache(maxsize=2)
def tray_picture(size: Size) -> pygame.Surface:
    width, height = size
    rim = _rim_width(size)
    picture = pygame.Surface(size)
    picture.blit(_felt((width - 2 * rim, height - 2 * rim), rim), (rim, rim))
    upright = pygame.transform.rotate(_rail(height, rim), 90)
    level = _rail(width, rim)
    picture.blit(upright, (0, 0))
    picture.blit(pygame.transform.flip(upright, True, False), (width - rim, 0))
    picture.blit(level, (0, 0))
    picture.blit(pygame.transform.flip(level, False, True), (0, height - rim))
    corner = _brass_corner(rim)
    for right in (False, True):
        for low in (False, True):
            place = right * (width - corner.width), low * (height - corner.height)
            picture.blit(pygame.transform.flip(corner, right, low), place)
    picture.blit(_greys(size, (32, 16), _candlelight), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _rim_width(size: Size) -> int:
    return max(8, round(min(size[0] * 0.026, size[1] * 0.075)))


def _candlelight(x: float, y: float) -> float:
    return 0.6 + 0.4 * math.exp(-(((x - 0.44) / 0.46) ** 2) - ((y - 0.42) / 0.75) ** 2)


def _felt(size: Size, rim: int) -> pygame.Surface:
    random = Random(0)
    felt = pygame.Surface(size)
    felt.fill(mix(FELT, (180, 66, 58), 0.25))
    # Broad patches of wear, then the nap.
    felt.blit(_greys(size, (30, 12), lambda *_: random.uniform(0.9, 1)), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    _multiply_tiled(felt, _noise((192, 192), 0.84, random))
    border = felt.get_rect().inflate(-rim, -rim)
    stitch = max(3, rim // 4)
    for x in range(border.left, border.right - stitch, 2 * stitch):
        for y in (border.top, border.bottom):
            felt.fill((26, 20, 8), (x, y, stitch, 1 + rim // 40), special_flags=pygame.BLEND_RGB_ADD)
    for y in range(border.top, border.bottom - stitch, 2 * stitch):
        for x in (border.left, border.right):
            felt.fill((26, 20, 8), (x, y, 1 + rim // 40, stitch), special_flags=pygame.BLEND_RGB_ADD)
    # The rim's shadow is longest on the side nearest the candle.
    width, height = size
    for strip, degrees, place in (
        ((width, rim * 3 // 2), 0, (0, 0)),
        ((height, rim * 3 // 2), 90, (0, 0)),
        ((width, rim // 2), 180, (0, height - rim // 2)),
        ((height, rim // 2), 270, (width - rim // 2, 0)),
    ):
        shadow = _greys(strip, (2, 12), lambda _, y: 1 - 0.72 * (1 - y) ** 2)
        felt.blit(pygame.transform.rotate(shadow, degrees), place, special_flags=pygame.BLEND_RGB_MULT)
    return felt


def _rail(length: int, rim: int) -> pygame.Surface:
    """One side of the rim, with its outer edge at the top."""
    rail = pygame.Surface((length, rim))
    for y in range(rim):
        rail.fill(_moulding_colour((y + 0.5) / rim), (0, y, length, 1))
    grain = pygame.transform.smoothscale(_noise((2 + length // (3 * rim), rim), 0.68, Random(length)), rail.size)
    rail.blit(grain, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    vine = _vine(rim)
    for x in range(length // 2 % vine.width - vine.width, length, vine.width):
        rail.blit(vine, (x, 0))
    return rail


def _moulding_colour(across: float) -> Colour:
    index = next(index for index, (place, _) in enumerate(_MOULDING) if place >= across)
    (start, before), (end, after) = _MOULDING[index - 1 : index + 1]
    return mix(_WOOD_DARK, _WOOD_LIGHT, before + (after - before) * (across - start) / (end - start))


def _vine(rim: int) -> pygame.Surface:
    """One repeat of the ornament: a waving stem with a curl in each hollow."""
    length = round(rim * 1.7)
    scale, period = rim * _SAMPLES, length / rim
    canvas = pygame.Surface((length * _SAMPLES, scale), pygame.SRCALPHA)
    canvas.fill((*_WOOD_DARK, 0))
    stem = [(period * step / 24, 0.49 + 0.15 * math.sin(math.tau * step / 24)) for step in range(-1, 26)]
    strokes = [stem]
    for x, side in ((0.25 * period, -1), (0.75 * period, 1)):
        turns = [(step * 0.5, 0.2 * 0.89**step) for step in range(17)]
        strokes.append([(x - 1.5 * r * math.cos(a), 0.49 + side * (0.02 + r * math.sin(a))) for a, r in turns])
    for colour, drop in ((_WOOD_DARK, 0.04), (_INLAY, 0)):
        for stroke in strokes:
            points = [(x * scale, (y + drop) * scale) for x, y in stroke]
            pygame.draw.lines(canvas, colour, False, points, max(2, round(scale * 0.045)))
    return pygame.transform.smoothscale(canvas, (length, rim))


def _brass_corner(rim: int) -> pygame.Surface:
    """The top left bracket. It is measured in rim widths."""
    side, scale = rim * 3, rim * _SAMPLES
    canvas = pygame.Surface((side * _SAMPLES, side * _SAMPLES), pygame.SRCALPHA)

    def plate(inset: float, colour: Colour) -> None:
        arm = [(2.3 - inset, inset), (2.36 - inset, 0.26 + inset / 3), (2.9 - 2.4 * inset, 0.5)]
        arm += [(x, 1 - y) for x, y in reversed(arm[:2])]
        outline = [(inset, inset), *arm, (1 - inset, 1 - inset), *((y, x) for x, y in reversed(arm))]
        pygame.draw.polygon(canvas, colour, [(x * scale, y * scale) for x, y in outline])

    dull = mix(BRASS, INK, 0.55)
    for inset, colour in ((0, _WOOD_DARK), (0.04, _BRASS_LIGHT), (0.09, BRASS), (0.16, dull), (0.2, BRASS)):
        plate(inset, colour)
    for x, y, radius in ((0.5, 0.5, 0.21), (1.85, 0.5, 0.15), (0.5, 1.85, 0.15)):
        for colour, share in ((_WOOD_DARK, 1), (BRASS, 0.78), (_BRASS_LIGHT, 0.45)):
            pygame.draw.circle(canvas, colour, (x * scale, y * scale), radius * share * scale)
    corner = pygame.transform.smoothscale(canvas, (side, side))
    tarnish = pygame.transform.smoothscale(_noise((14, 14), 0.78, Random(0)), corner.size)
    corner.blit(tarnish, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return corner


def _greys(size: Size, grid: Size, brightness: Callable[[float, float], float]) -> pygame.Surface:
    """A smooth field of grey, from a function of shares across and down that is sampled on a coarse grid."""
    columns, rows = grid
    values = (brightness(x / (columns - 1), y / (rows - 1)) for y in range(rows) for x in range(columns))
    return pygame.transform.smoothscale(_grey_surface(bytes(round(255 * value) for value in values), grid), size)


def _noise(size: Size, darkest: float, random: Random) -> pygame.Surface:
    levels = bytes(round(255 * darkest + (1 - darkest) * level) for level in range(256))
    return _grey_surface(random.randbytes(size[0] * size[1]).translate(levels), size)


def _grey_surface(greys: bytes, size: Size) -> pygame.Surface:
    return shaded(greys, size, (0, 0, 0), (255, 255, 255))


def _multiply_tiled(surface: pygame.Surface, tile: pygame.Surface) -> None:
    for x in range(0, surface.width, tile.width):
        for y in range(0, surface.height, tile.height):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)
