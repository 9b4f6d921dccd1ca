"""The great moments, which take the whole screen: a foe coming on, a boss looming and falling, daylight and death."""

import math
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2
from pygame.math import lerp

from game.model.view import View
from game.ui.actors.crumbling import Crumbling
from game.ui.actors.prints import Prints
from game.ui.paint import theme
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.layout import Metrics, cut_bottom
from game.ui.paint.materials import Size, faded, gradient, multiply, radial, shadow, veil, vignette
from game.ui.paint.pictures import Engraving, of_the_table
from game.ui.paint.tween import clamp, ease_in_out, swell
from game.ui.paint.type import balanced, fit, height_of, paginate, style
from game.ui.stage.effects import Effect
from game.ui.widgets.widget import Widget

_DUSK = 0.8
_SECONDS_A_WORD = 0.2
_BLACK = (4, 2, 3)


def last_picture(view: View, metrics: Metrics | None = None) -> Engraving:
    """As many walk out as there are prisoners."""
    if view.outcome == "escaped" and view.night and view.night.is_short:
        # A short night ends by the back door, while it is still dark.
        return of_the_table("postern", metrics)
    return of_the_table(f"escape_{len(view.prisoners)}" if view.outcome == "escaped" else "death", metrics)


def _looming(metrics: Metrics, engraving: Engraving, words_from: int) -> Surface:
    size, top, band = metrics.size, max(0, words_from - metrics.px(160)), metrics.px(200)
    picture = vignette(engraving.afresh(size), (255, 130, 100), (0, 0, 0), 1.1, 1.25)
    multiply(picture.subsurface((0, top, size[0], band)), gradient((size[0], band), (255, 255, 255), (0, 0, 0)))
    picture.fill((0, 0, 0), (0, top + band, *size))
    return picture


def _dawning(size: Size, engraving: Engraving) -> Surface:
    return vignette(engraving.afresh(size), (255, 250, 235), (240, 185, 110), 1, 1.4)


class Entrance(Effect):
    """The table goes dark, the words come a line at a time, and behind them the boss is slowly lit."""

    calm = covers = True
    # The dark takes this long to lift from the table.
    LIFTING = _DUSK / 2

    def __init__(self, metrics: Metrics, images: ImageWorker, engraving: Engraving, text: str) -> None:
        super().__init__(2 * _DUSK + 1.2 + _SECONDS_A_WORD * min(60, len(text.split())))
        area = metrics.clear
        lines = balanced(text, style(metrics, "italic", theme.BONE, 46), min(area.width, metrics.px(1500)))
        shown = paginate(lines, area.height - metrics.px(80))[0]
        self._words = Widget(cut_bottom(area, height_of(shown) + metrics.px(80))[0])
        self._words.write(shown, self._words.rect)
        self._picture = images.start(partial(_looming, metrics, engraving, self._words.rect.top))

    def draw(self, surface: Surface) -> None:
        left = self.seconds - self.elapsed
        veil(surface, _BLACK, ease_in_out(min(self.elapsed / _DUSK, 2 * left / _DUSK)))
        staying = clamp(2 * left / _DUSK - 1)
        if lit := min(ease_in_out((self.elapsed - _DUSK) / 3), staying):
            surface.blit(faded(self._picture.result, lit))
        for at, (line, place) in enumerate(self._words.lines):
            arrived = clamp((self.elapsed - _DUSK - 0.6 * at) / 0.7)
            surface.blit(faded(line.picture, min(arrived, staying)), place.move(0, -line.height // 2))


class Daylight(Effect):
    """Light floods the table, and the world outside comes into focus through it."""

    calm = covers = True

    def __init__(self, metrics: Metrics, images: ImageWorker, engraving: Engraving) -> None:
        super().__init__(3.6)
        self._picture = images.start(partial(_dawning, metrics.size, engraving))

    @property
    def done(self) -> bool:
        """It stays until the ending takes over, however late, so that the table is never seen again."""
        return False

    def draw(self, surface: Surface) -> None:
        veil(surface, (255, 246, 222), ease_in_out(self.elapsed / _DUSK))
        if self.elapsed > _DUSK:
            surface.blit(faded(self._picture.result, ease_in_out((self.elapsed - _DUSK) / 1.3)))


class OpeningOut(Effect):
    """The chapter's picture swells until it is the room. It is blurred meanwhile, since fine lines would shimmer."""

    covers = True

    def __init__(self, prints: Prints, room: Rect, start: Rect, above: int, unit: float) -> None:
        """The table fades away `above` that height, where the party begins."""
        super().__init__(0.32)
        self._start, self._room, self._above = start, room, above
        whole = Surface(room.size, depth=32)
        layers = [(prints.ground, (0, 0)), *(sprite.at_rest for sprite in prints.sprites)]
        whole.fblits([(picture, (x - room.x, y - room.y)) for picture, (x, y) in layers])
        self._picture = pygame.transform.smoothscale_by(whole, 0.25 / unit)

    def draw(self, surface: Surface) -> None:
        t = ease_in_out(self.progress)
        place = Rect([lerp(first, last, t) for first, last in zip(self._start, self._room, strict=True)])
        veil(surface.subsurface(0, 0, surface.width, self._above), theme.INK, clamp(0.3 + 2 * self.progress))
        # Only its light is laid on, so that it has no edge.
        surface.blit(pygame.transform.scale(self._picture, place.size), place, special_flags=pygame.BLEND_RGB_MAX)


class Proclamation(Effect):
    """A name in great letters, low over the foe."""

    calm = True

    def __init__(self, metrics: Metrics, text: str, over: Rect, colour: theme.Colour, seconds: float) -> None:
        super().__init__(seconds)
        written = fit(text, style(metrics, "title", colour, 84), metrics.clear.width)
        self._words = written.picture
        self._place = self._words.get_rect(center=(over.centerx, over.bottom - metrics.px(170))).clamp(metrics.clear)
        self._shade = shadow((written.width, written.height * 2 // 3), metrics.px(44), strength=225)

    def draw(self, surface: Surface) -> None:
        for picture in (self._shade, self._words):
            surface.blit(faded(picture, swell(self.progress, 0.12, 0.25)), picture.get_rect(center=self._place.center))


class Sunburst(Effect):
    """The gate was behind the boss. Its light comes through in rays, which widen as the boss goes."""

    _RAYS = 11

    def __init__(self, metrics: Metrics, centre: Vector2, seconds: float) -> None:
        super().__init__(seconds)
        self._area = Rect(0, 0, metrics.px(1300), metrics.px(900)).move_to(center=centre)
        self._light = radial((432, 300), (255, 214, 140), (0, 0, 0), 1.6)

    def draw(self, surface: Surface) -> None:
        # Each row serves several, since a picture of the full height would cost more than the rest of the frame.
        area, light = self._area, pygame.transform.scale(self._rays(), (self._area.width, self._light.height))
        rows = [light.subsurface(0, y, area.width, 1) for y in range(light.height)]
        lines = [(rows[y * len(rows) // area.height], (area.left, area.top + y)) for y in range(area.height)]
        surface.fblits(lines, pygame.BLEND_RGB_ADD)

    def _rays(self) -> Surface:
        t, rays = ease_in_out(self.progress * 1.3), Surface(self._light.size, depth=32)
        centre, glare = Vector2(rays.get_rect().center), round(40 + 190 * t)
        rays.fill([round(90 * t * t)] * 3)
        for ray in range(self._RAYS):
            angle, half = 360 * ray / self._RAYS + 9 * math.sin(ray * 5) + 8 * t, (2 + ray * 7 % 5) * t * 1.6
            ends = [centre + Vector2(rays.width, 0).rotate(angle + side) for side in (-half, half)]
            pygame.draw.polygon(rays, [glare] * 3, [centre, *ends])
            pygame.draw.aalines(rays, [glare] * 3, False, [ends[0], centre, ends[1]])
        return multiply(rays, self._light)


class LastBreath(Effect):
    """The table goes dark but for the face of whoever has died, and then that unravels."""

    calm = covers = True
    _LOOKING = 1.9

    def __init__(self, metrics: Metrics, face: Surface, text: str, *, still: bool) -> None:
        super().__init__(self._LOOKING + 1.7)
        self._words = fit(text, style(metrics, "title", theme.WOUND, 64), metrics.clear.width).picture
        self._place = face.get_rect(center=metrics.clear.center).move(0, -metrics.px(50))
        self._going = Crumbling((face, self._place.topleft), "unravel", metrics.unit, 1.2)
        self._still = still

    @property
    def done(self) -> bool:
        """It stays until the ending takes over, so that the table is never seen again."""
        return False

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.elapsed > self._LOOKING and not self._still:
            self._going.update(dt)

    def draw(self, surface: Surface) -> None:
        veil(surface, _BLACK, ease_in_out(self.elapsed / _DUSK))
        face, corner = self._going.remains
        surface.blit(faded(face, ease_in_out((self.elapsed - 0.4) / _DUSK)), corner)
        surface.fblits(self._going.scraps())
        words = faded(self._words, ease_in_out((self.elapsed - 1) / 0.5))
        surface.blit(words, words.get_rect(midtop=self._place.midbottom))


def last_look(metrics: Metrics, engraving: Engraving) -> Surface:
    size = metrics.px(560), metrics.px(672)
    face = Surface(size, pygame.SRCALPHA)
    face.blit(vignette(engraving.afresh(size), (255, 215, 195), _BLACK, 0.9, 1.0))
    return face
