"""Figures printed on surfaces. The surfaces are cached and shared, so copy one before changing it."""

from functools import lru_cache
from typing import Final

import pygame

from game.model.carvings import Carving
from game.model.traits import Face
from game.ui.paint.symbols.emblems import emblem_figure
from game.ui.paint.symbols.faces import BADGE, TRAIT_FIGURES, badge_figure, face_figure
from game.ui.paint.symbols.figure import Figure, bold, placed
from game.ui.paint.symbols.outlines import BLOCK
from game.ui.paint.symbols.signs import SIGNS
from game.ui.paint.symbols.things import THINGS
from game.ui.paint.theme import FAMILIES, INK, Colour, mix

_FIGURES: Final[dict[str, Figure]] = {str(trait): figure for trait, figure in TRAIT_FIGURES.items()} | SIGNS | THINGS
ICON_NAMES: Final = tuple(_FIGURES)

_FINE_FROM_PIXELS = 44
_WHITE, _BLACK = (255, 250, 240), (0, 0, 0)
_BEVEL_STEPS = 6


@lru_cache(maxsize=1024)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    """The named symbol on a transparent square. A carving's is named as in "emblem:keen"."""
    figure = emblem_figure(name.removeprefix("emblem:")) if name.startswith("emblem:") else _FIGURES[name]
    return _print(figure if size >= _FINE_FROM_PIXELS else bold(figure), size, colour)


@lru_cache(maxsize=512)
def face_tile(face: Face, size: int, body: Colour, ink: Colour) -> pygame.Surface:
    """One face of a die, as a softly bevelled tile."""
    body = mix(body, ink, 0.5) if face.spoiled else body
    tile = _blank_tile(size, body).copy()
    # Whole pixels of margin keep the symbol centred; a small tile can spare fewer of them.
    margin = round(size * (0.08 if face.double or face.split or size < _FINE_FROM_PIXELS else 0.13))
    inner = size - 2 * margin
    tile.blit(_print(face_figure(face, inner >= _FINE_FROM_PIXELS), inner, ink), (margin, margin))
    if carving := face.carving:
        badge = badge_figure(carving.emblem, inner >= 2 * _FINE_FROM_PIXELS)
        for figure, colour in zip((BADGE, badge), badge_inks(carving), strict=True):
            # The badge reaches past the block, so it is printed on a larger one.
            whole = placed(figure, (48, 48), 0.88)
            tile.blit(_print(whole, size, colour), (0, 0))
    return tile


def badge_inks(carving: Carving) -> tuple[Colour, Colour]:
    """Of its disc and its emblem. A deepened carving has them the other way round."""
    colour = FAMILIES[carving.family]
    return (colour, INK) if carving.deep else (INK, colour)


def _print(figure: Figure, size: int, colour: Colour) -> pygame.Surface:
    canvas = _canvas(size, colour, 8 if size < 64 else 4)
    scale = canvas.width / BLOCK
    for mark in figure:
        points = [(x * scale, y * scale) for x, y in mark.outline]
        pygame.draw.polygon(canvas, (*colour, 255 if mark.inked else 0), points)
    return pygame.transform.smoothscale(canvas, (size, size))


@lru_cache(maxsize=64)
def _blank_tile(size: int, body: Colour) -> pygame.Surface:
    shaded, lit = mix(body, _BLACK, 0.55), mix(body, _WHITE, 0.16 + 0.45 * max(body) / 255)
    canvas = _canvas(size, shaded, 3)
    side = canvas.width
    radius = round(side * 0.17)
    # The bevel is lit at the top and shaded at the bottom, and fades inwards to the body's colour.
    tints = pygame.Surface((2, 2), pygame.SRCALPHA)
    for step in range(_BEVEL_STEPS + 1):
        share = step / _BEVEL_STEPS
        inset = round(side * 0.07 * share)
        layer = _canvas(size, shaded, 3)
        pygame.draw.rect(layer, "white", layer.get_rect().inflate(-2 * inset, -2 * inset), border_radius=radius - inset)
        for corner, colour in (((0, 0), lit), ((1, 0), body), ((0, 1), mix(shaded, body, 0.3)), ((1, 1), shaded)):
            tints.set_at(corner, mix(colour, body, share**0.7))
        layer.blit(pygame.transform.smoothscale(tints, layer.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        canvas.blit(layer, (0, 0))
    tile = pygame.transform.smoothscale(canvas, (size, size))
    falloff = pygame.image.frombytes(bytes(grey for grey in (255, 244, 236, 214) for _ in "BGRA"), (2, 2), "BGRA")
    tile.blit(pygame.transform.smoothscale(falloff, (size, size)), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return tile


def _canvas(size: int, colour: Colour, times: int) -> pygame.Surface:
    """An oversized clear square, to be scaled down. Its hidden colour keeps dark fringes off the edges."""
    side = size * times
    canvas = pygame.Surface((side, side), pygame.SRCALPHA)
    canvas.fill((*colour, 0))
    return canvas
