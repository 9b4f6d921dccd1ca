"""Wood, paper and light, made from noise so that they are crisp at any size."""

import random
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.ui.paint import theme
from game.ui.paint.layout import Metrics
from game.ui.paint.store import kept
from game.ui.paint.theme import Colour

Size = tuple[int, int]

# Light is worked out on a grid of so many a side, and stretched.
_CELLS = 48
# With so many rows over a whole screen, no step shows between them.
_ROWS = 216


def shaded(shares: bytes, cells: Size, none: Colour, full: Colour) -> Surface:
    """Each byte says how far from one colour to the other its pixel is."""
    indexed = pygame.image.frombytes(shares, cells, "P")
    indexed.set_palette([theme.mix(none, full, at / 255) for at in range(256)])
    picture = Surface(cells, depth=32)
    picture.blit(indexed)
    return picture


def noise(size: Size, cells: Size, low: int, high: int, seed: int = 0) -> Surface:
    """Greys between `low` and `high`, on a grid of so many cells that is stretched smoothly over `size`."""
    cells = max(2, cells[0]), max(2, cells[1])
    greys = shaded(random.Random(seed).randbytes(cells[0] * cells[1]), cells, (low, low, low), (high, high, high))
    return smoothscale(greys, size)


@cache
def _falloff(power: float, reach: float) -> bytes:
    squares = [((2 * at / (_CELLS - 1) - 1) / reach) ** 2 for at in range(_CELLS)]
    return bytes(round(255 * max(0.0, 1 - x - y) ** power) for y in squares for x in squares)


def radial(size: Size, centre: Colour, edge: Colour, power: float = 1.0, reach: float = 1.0) -> Surface:
    """`reach` is where the edge's colour is met: 1 at the sides, 1.41 at the corners."""
    return smoothscale(shaded(_falloff(power, reach), (_CELLS, _CELLS), edge, centre), size)


def vignette(surface: Surface, centre: Colour, edge: Colour, power: float, reach: float) -> Surface:
    """Multiplies it by a `radial` light. Each row of the light serves several, which is far quicker."""
    upper = shaded(_falloff(power, reach)[: _CELLS * _CELLS // 2], (_CELLS, _CELLS // 2), edge, centre)
    light = smoothscale(upper, (surface.width, _ROWS // 2))
    rows = [light.subsurface((0, y, light.width, 1)) for y in range(light.height)]
    return multiply_by_rows(surface, rows + rows[::-1])


def multiply_by_rows(surface: Surface, rows: Sequence[Surface]) -> Surface:
    """Each is one pixel high, and they are spread evenly down it."""
    tall = surface.height
    surface.fblits([(rows[y * len(rows) // tall], (0, y)) for y in range(tall)], pygame.BLEND_RGB_MULT)
    return surface


@kept
def glow(diameter: int, colour: Colour) -> Surface:
    """To be added to the screen."""
    return radial((diameter, diameter), colour, (0, 0, 0), power=3, reach=0.96)


def add_light(surface: Surface, light: Surface, centre: tuple[float, float] | pygame.Vector2) -> None:
    surface.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


def gradient(size: Size, top: Colour, bottom: Colour) -> Surface:
    strip = Surface((2, 16), depth=32)
    for y in range(16):
        strip.fill(theme.mix(top, bottom, y / 15), (0, y, 2, 1))
    return smoothscale(strip, size)


def multiply(surface: Surface, by: Surface | Colour) -> Surface:
    if isinstance(by, tuple):
        surface.fill(by, special_flags=pygame.BLEND_RGB_MULT)
    else:
        surface.blit(by, special_flags=pygame.BLEND_RGB_MULT)
    return surface


@kept
def tabletop(size: Size, light: Colour) -> Surface:
    """Planks under a pool of light."""
    # Nothing changes quickly along the grain, so it is made narrow and stretched.
    narrow = 4 * _CELLS, size[1]
    wood = radial(narrow, light, theme.mix(light, theme.INK, 0.8), reach=1.42)
    multiply(wood, noise(narrow, (14, 520), 165, 255, seed=1))
    multiply(wood, noise(narrow, (5, 60), 190, 255, seed=2))
    for plank in range(1, 6):
        y = size[1] * plank // 6 - size[1] // 30
        wood.fill(theme.INK, (0, y, wood.width, max(1, size[1] // 400)))
    return smoothscale(wood, size)


def backdrop(metrics: Metrics, light: Colour) -> Surface:
    return _sheet(metrics.size, (0, 0, 0)) if metrics.high_contrast else tabletop(metrics.size, light)


@kept
def paper(size: Size) -> Surface:
    grain = max(2, size[0] // 3), max(2, size[1] // 3)
    sheet = radial(grain, (242, 233, 210), (204, 186, 150), power=0.55, reach=1.42)
    multiply(sheet, noise(grain, grain, 246, 255, seed=3))
    return smoothscale(multiply(sheet, noise(grain, (13, 11), 244, 255, seed=4)), size)


@kept
def shadow(size: Size, spread: int, colour: Colour = (0, 0, 0), strength: int = 190) -> Surface:
    """A soft halo, `spread` larger on each side than the rectangle that casts it."""
    step = max(1, spread // 4)
    small = Surface(((size[0] + 2 * spread) // step, (size[1] + 2 * spread) // step), pygame.SRCALPHA)
    small.fill((*colour, 0))
    small.fill((*colour, strength), small.get_rect().inflate(-6, -6))
    return smoothscale(pygame.transform.box_blur(small, 2), (size[0] + 2 * spread, size[1] + 2 * spread))


def faded(picture: Surface, opacity: float) -> Surface:
    """Leaves the picture alone, since it may be a cached one."""
    alpha = round(255 * max(0.0, opacity))
    # SDL is twenty times slower to blend at exactly 255 than at 254.
    if alpha >= 255:
        return picture
    ghost = picture.subsurface(picture.get_rect())
    ghost.set_alpha(alpha)
    return ghost


@kept
def _sheet(size: Size, colour: Colour) -> Surface:
    sheet = Surface(size, depth=32)
    sheet.fill(colour)
    return sheet


def veil(surface: Surface, colour: Colour, opacity: float) -> None:
    if opacity > 0:
        band = faded(_sheet((surface.width, 32), colour), opacity)
        surface.fblits([(band, (0, y)) for y in range(0, surface.height, band.height)])
