"""A card lifts from the deck and turns over like a page."""

import math

import pygame
from pygame import Rect, Surface
from pygame.math import lerp

from game.ui.paint.materials import faded, multiply
from game.ui.paint.tween import ease_in_out
from game.ui.stage.effects import Effect

_STRIPS = 96
# How far the free edge trails behind the spine, in radians, when the page stands upright.
_CURL = 0.85
# How much larger something looks when it is a page's width nearer.
_NEARNESS = 0.2
_SHADOW_ROWS = 6


class PageTurn(Effect):
    """The page is cut into upright strips, each scaled for its height above the table and shaded for its slope."""

    def __init__(self, back: Surface, deck: Rect, face: Surface, place: Rect, seconds: float = 0.6) -> None:
        super().__init__(seconds)
        self._deck, self._place = deck, place
        # Which way the deck lies from the spine.
        self._side = 1 if deck.centerx > place.centerx else -1
        self._back, self._face = back, face
        shade = Surface((7, 7), pygame.SRCALPHA)
        shade.fill((0, 0, 0, 170), (1, 1, 5, 5))
        self._shade = pygame.transform.smoothscale(shade, (256, 256))

    def draw(self, surface: Surface) -> None:
        t, deck, place, side = ease_in_out(self.progress), self._deck, self._place, self._side
        grown = ease_in_out(self.progress * 1.7)
        width, height = lerp(deck.w, place.w, grown), lerp(deck.h, place.h, grown)
        x = lerp(deck.left, place.right, grown) if side > 0 else lerp(deck.right, place.left, grown)
        middle, rise = lerp(deck.centery, place.centery, grown), 0.0
        strips = []
        for at in range(_STRIPS):
            angle = max(0.0, math.pi * t - _CURL * math.sin(math.pi * t) * (at / _STRIPS - 0.35))
            angle = min(math.pi, angle)
            further = x + side * math.cos(angle) * width / _STRIPS
            rise += math.sin(angle) / _STRIPS
            strips.append((at, angle, round(min(x, further)), round(max(x, further)), height * (1 + _NEARNESS * rise)))
            x = further
        self._cast_shadow(surface, min(s[2] for s in strips), max(s[3] for s in strips), middle, height, rise)
        for at, angle, left, right, tall in strips:
            if right > left:
                strip = pygame.transform.scale(self._slice(at, angle), (right - left, round(tall)))
                light = round(255 * (0.5 + 0.5 * abs(math.cos(angle)) ** 0.6))
                surface.blit(multiply(strip, (light, light, light)), (left, round(middle - tall / 2)))

    def _slice(self, at: int, angle: float) -> Surface:
        face_up = angle > math.pi / 2
        picture = self._face if face_up else self._back
        from_left = at if (self._side > 0) != face_up else _STRIPS - 1 - at
        left, right = (picture.width * edge // _STRIPS for edge in (from_left, from_left + 1))
        return picture.subsurface((left, 0, max(1, right - left), picture.height))

    def _cast_shadow(self, surface: Surface, left: int, right: int, middle: float, height: float, rise: float) -> None:
        reach = round(self._place.w * 0.4 * rise)
        top, tall = round(middle - height * 0.55), round(height * 1.15)
        # One row for every few on the screen, since a picture of the full height would cost more than the page.
        shade = pygame.transform.scale(self._shade, (right - left + 2 * reach + 1, max(1, tall // _SHADOW_ROWS)))
        rows = [faded(shade.subsurface((0, y, shade.width, 1)), 2 * rise) for y in range(shade.height)]
        surface.fblits([(rows[y // _SHADOW_ROWS], (left - reach, top + y)) for y in range(len(rows) * _SHADOW_ROWS)])
