"""A figure comes apart, a scrap at a time. Each way of dying has its own scraps, order and flight."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

import pygame
from pygame import Rect, Surface

from game.model.figure import Death
from game.ui.paint.collage import Blit
from game.ui.paint.tween import Wait

Pair = tuple[float, float]


@dataclass(frozen=True)
class _Way:
    scrap: tuple[int, int]
    # When a scrap goes, from 0 to 1, by its place across and down the figure. `ragged` is how far chance blurs that.
    order: Callable[[float, float], float]
    ragged: float
    # Its speed, by the same, and what pulls it down.
    flight: Callable[[float, float], Pair]
    weight: float
    # The share of the scraps that are seen to fly.
    flying: float
    glows: bool = False


_WAYS: Final[dict[Death, _Way]] = {
    "dust": _Way((14, 7), lambda x, y: y * 0.8 + x * 0.2, 0.2, lambda x, y: (190, 20), 500, 0.16),
    "burn": _Way(
        (12, 9), lambda x, y: 0.9 - y * 0.8 + 0.08 * math.sin(x * 17), 0.07, lambda x, y: (40, -170), -300, 0.12, True
    ),
    "unravel": _Way((110, 3), lambda x, y: 1 - y, 0.35, lambda x, y: (900 * math.sin(y * 230), -20), 0, 0.4),
    "melt": _Way(
        (5, 44), lambda x, y: y * 0.86 + 0.07 + 0.07 * math.sin(x * 41), 0.08, lambda x, y: (0, 160), 700, 0.3
    ),
    "shatter": _Way(
        (52, 44), lambda x, y: math.hypot(x - 0.5, y - 0.35), 0.15, lambda x, y: (900 * x - 450, 500 * y - 420), 2200, 1
    ),
}
_FLIGHT_SECONDS: Final = 0.55
# They are dealt to this many moments, and each moment's are cut only when it comes.
_MOMENTS: Final = 40


class Crumbling(Wait):
    """`remains` is what still stands, and `scraps` what is in the air."""

    def __init__(self, figure: Blit, death: Death, unit: float, seconds: float) -> None:
        """It takes the picture for its own."""
        super().__init__(seconds + _FLIGHT_SECONDS)
        (self._picture, self._corner), self.remains = figure, figure
        self._way, self._unit, self._falling = _WAYS[death], unit, seconds
        self._chance = random.Random(0)
        self._size = max(2, round(self._way.scrap[0] * unit)), max(2, round(self._way.scrap[1] * unit))
        self._heat = Surface(self._size, pygame.SRCALPHA)
        self._heat.fill((190, 60, 0))
        self._due: list[list[tuple[int, int]]] = [[] for _ in range(_MOMENTS)]
        self._plan, self._reached = self._planned(), 0
        self._flying: list[tuple[float, Surface, Pair, Pair]] = []

    def _planned(self) -> Iterator[None]:
        """A row at a time, since the whole would take a frame."""
        (width, height), (wide, tall), way = self._picture.size, self._size, self._way
        for y in range(0, height, tall):
            for x in range(-self._chance.randrange(wide), width, wide):
                when = way.order(x / width, y / height) * (1 - way.ragged) + way.ragged * self._chance.random()
                self._due[max(0, min(_MOMENTS - 1, int(when * _MOMENTS)))].append((x, y))
            yield

    def update(self, dt: float) -> None:
        super().update(dt)
        rows = math.ceil(self._picture.height / self._size[1] * dt / (0.12 * self._falling))
        if sum(1 for _ in zip(range(rows), self._plan, strict=False)) == rows:
            return
        reached = min(_MOMENTS, int(_MOMENTS * (self.elapsed / self._falling - 0.12) / 0.88))
        for moment in range(self._reached, reached):
            for corner in self._due[moment]:
                self._loose(Rect(corner, self._size).clip(self._picture.get_rect()))
            for corner in self._due[moment + 3] if self._way.glows and moment + 3 < _MOMENTS else ():
                self._picture.blit(self._heat, corner, special_flags=pygame.BLEND_RGB_ADD)
        if reached > self._reached:
            # A fresh view of it, so that whatever drew the last one knows to draw again.
            self._reached, self.remains = reached, (self._picture.subsurface(self._picture.get_rect()), self._corner)

    def _loose(self, scrap: Rect) -> None:
        picture, way, chance = self._picture, self._way, self._chance
        if not scrap:
            return
        if chance.random() < way.flying and picture.get_at(scrap.center).a > 100:
            x, y = way.flight(scrap.x / picture.width, scrap.y / picture.height)
            speed = (x + chance.gauss(0, 30)) * self._unit, (y + chance.gauss(0, 50)) * self._unit
            start = scrap.x + self._corner[0], scrap.y + self._corner[1]
            piece = picture.subsurface(scrap).copy()
            self._flying.append((self.elapsed, _chipped(piece, chance) if way.flying == 1 else piece, start, speed))
        picture.fill((0, 0, 0, 0), scrap)

    def scraps(self) -> Iterator[Blit]:
        self._flying = [each for each in self._flying if self.elapsed - each[0] < _FLIGHT_SECONDS]
        pull = self._way.weight * self._unit / 2
        for since, scrap, (x, y), (across, down) in self._flying:
            age = self.elapsed - since
            scrap.set_alpha(min(254, round(500 * (1 - age / _FLIGHT_SECONDS))))
            yield scrap, (round(x + across * age), round(y + (down + pull * age) * age))


def _chipped(piece: Surface, chance: random.Random) -> Surface:
    """A large scrap loses its corners, so that it is a shard and no tile."""
    width, height = piece.size
    for x, y in ((0, 0), (width, 0), (0, height), (width, height)):
        across, down = (abs(at - side * chance.uniform(0.1, 0.7)) for at, side in ((x, width), (y, height)))
        pygame.draw.polygon(piece, (0, 0, 0, 0), [(x, y), (across, y), (x, down)])
    return piece
