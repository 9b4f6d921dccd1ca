"""Two candles, and the light that they throw."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.ui.paint import theme
from game.ui.paint.collage import Blit
from game.ui.paint.lights import Light
from game.ui.paint.materials import glow, gradient
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon


def flicker(time: float, phase: float) -> float:
    """From 0 to 1. Three waves whose periods never line up."""
    return (
        0.5
        + 0.25 * math.sin(7.1 * time + phase)
        + 0.15 * math.sin(11.7 * time + 2 * phase)
        + 0.1 * math.sin(2.3 * time)
    )


@lru_cache(maxsize=2)
def _stub(unit: float) -> Surface:
    stub = Surface((round(26 * unit), round(26 * unit)), pygame.SRCALPHA)
    wax = gradient((round(13 * unit), round(19 * unit)), theme.BONE, theme.mix(theme.BONE, theme.INK, 0.5))
    stub.blit(wax, wax.get_rect(midtop=(stub.width // 2, round(3 * unit))))
    stub.fill(theme.ASH, (stub.width // 2 - 1, 0, max(1, round(2 * unit)), 3 * unit))
    pygame.draw.rect(stub, theme.BRASS, (0, 21 * unit, stub.width, 5 * unit), border_radius=max(1, round(2 * unit)))
    return stub


def stub(wick: Vector2, unit: float) -> Blit:
    return _stub(unit), _stub(unit).get_rect(midtop=wick).topleft


@kept
def _flame(unit: float, height: int) -> Surface:
    flame = Surface((round(17 * unit), height), depth=32)
    flame.blit(pygame.transform.smoothscale(icon("flame", round(40 * unit), (190, 160, 96)), flame.size))
    return flame


def burning(wick: Vector2, unit: float, time: float) -> Iterator[Light]:
    life = flicker(time, wick.x)
    yield glow(round(420 * unit), theme.mix((26, 16, 5), (40, 26, 9), round(life * 5) / 5)), wick
    flame = _flame(unit, round((21 + 6 * life) * unit))
    yield flame, wick + Vector2(flicker(time, 3) * 2 - 1, 3) * unit - (0, flame.height / 2)
    yield glow(round(54 * unit), (120, 78, 24)), wick - (0, 10 * unit)


def smoking(wick: Vector2, unit: float, time: float) -> Iterator[Light]:
    for puff in range(6):
        t = (time * 0.35 + puff / 6) % 1
        smoke = glow(round(unit * (8 + 4 * int(t * 4))), theme.mix((70, 66, 66), (0, 0, 0), int(t * 4) / 4))
        yield smoke, wick + Vector2(5 * t * math.sin(6 * t + time), -26 * t) * unit
