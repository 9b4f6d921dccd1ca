"""Short-lived things drawn over the table. None of them changes what the table shows."""

import math
import random
from collections.abc import Hashable

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.actors.crumbling import Crumbling
from game.ui.paint import theme
from game.ui.paint.materials import add_light, faded, glow, shadow, vignette
from game.ui.paint.ornament import outline
from game.ui.paint.theme import Colour
from game.ui.paint.tween import Wait, clamp, ease_in_out, ease_out, swell

Place = Vector2 | tuple[int, int]

_WHITE = (255, 255, 255)


class Effect(Wait):
    # The key of a widget that is not drawn while this lasts, because this is on its way to become it.
    hides: Hashable = None
    # Whether it stays in one place and only fades, and so is kept when motion is reduced.
    calm = False
    # Whether it is drawn before the others, whenever it began.
    underneath = False
    # Whether it takes the whole screen.
    covers = False

    @property
    def jolt(self) -> tuple[int, int]:
        """How far it has shifted the whole table."""
        return 0, 0

    def draw(self, surface: Surface) -> None:
        pass


def _blit_centred(surface: Surface, picture: Surface, centre: Place) -> None:
    surface.blit(picture, picture.get_rect(center=centre))


class Flight(Effect):
    """A picture crosses the table in an arc, changing from its own size by `growth` = (at first, at last)."""

    def __init__(
        self,
        picture: Surface,
        start: Place,
        end: Place,
        seconds: float,
        growth: tuple[float, float] = (1, 1),
        *,
        hides: Hashable = None,
        trail: Colour | None = None,
        fades: bool = False,
        stays: float = 0,
    ) -> None:
        super().__init__(seconds + stays)
        self._flying = seconds
        self.hides = hides
        self._picture, self._start, self._end = picture, Vector2(start), Vector2(end)
        self._growth, self._trail, self._fades = growth, trail, fades

    def _at(self, t: float) -> Vector2:
        # What strikes speeds up all the way. What is carried also slows down.
        along = t * t if self._trail else ease_in_out(t)
        lift = self._start.distance_to(self._end) * 0.1 * math.sin(math.pi * along)
        return self._start.lerp(self._end, along) - (0, lift)

    def draw(self, surface: Surface) -> None:
        t = clamp(self.elapsed / self._flying)
        for behind in range(7) if self._trail else ():
            light = glow(
                round(self._picture.width * (2 - behind * 0.22)), theme.mix(self._trail or theme.INK, (0, 0, 0), 0.45)
            )
            add_light(surface, light, self._at(max(0, t - behind * 0.035)))
        scale = pygame.math.lerp(*self._growth, ease_in_out(t))
        picture = self._picture if scale == 1 else pygame.transform.smoothscale_by(self._picture, scale)
        _blit_centred(surface, faded(picture, 1 - t * t) if self._fades else picture, self._at(t))


class Shatter(Effect):
    """A picture trembles, and bursts into wedges, which fall."""

    STRAIN = 0.1

    def __init__(self, picture: Surface, centre: Place) -> None:
        super().__init__(self.STRAIN + 0.6)
        self._picture, self._centre, self._side = picture, Vector2(centre), picture.width
        middle, chance = Vector2(picture.get_rect().center), random.Random()
        cuts = [360 * (at + chance.uniform(-0.3, 0.3)) / 7 for at in range(7)]
        self._shards = []
        for first, second in zip(cuts, [*cuts[1:], cuts[0] + 360], strict=True):
            wedge = Surface(picture.size, pygame.SRCALPHA)
            corners = [middle + Vector2(self._side, 0).rotate(angle) for angle in (first, second)]
            pygame.draw.polygon(wedge, (255, 255, 255, 255), [middle, *corners])
            wedge.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
            heading = Vector2(chance.uniform(0.7, 1.5), 0).rotate((first + second) / 2)
            self._shards.append((wedge, heading, chance.uniform(-140, 140)))

    def draw(self, surface: Surface) -> None:
        t = (self.elapsed - self.STRAIN) / (self.seconds - self.STRAIN)
        if t < 0:
            _blit_centred(surface, self._picture, self._centre + Vector2(self._side / 30 * math.sin(t * 90), 0))
            return
        if t < 0.4:
            add_light(surface, glow(self._side * 2, theme.mix(theme.EMBER, (0, 0, 0), round(t * 10) / 4)), self._centre)
        for wedge, heading, spin in self._shards:
            place = self._centre + (heading * ease_out(t) + (0, 1.3 * t * t)) * self._side
            _blit_centred(surface, faded(pygame.transform.rotate(wedge, spin * t), 2 - 2 * t), place)


class Rise(Effect):
    """A number or a word drifts up and fades."""

    def __init__(self, picture: Surface, start: Place, height: float, seconds: float = 1.1) -> None:
        super().__init__(seconds)
        self.calm = not height
        self._picture, self._start, self._height = picture, Vector2(start), height

    def draw(self, surface: Surface) -> None:
        place = self._start - (0, self._height * ease_out(self.progress))
        _blit_centred(surface, faded(self._picture, swell(self.progress, 0.08, 0.3)), place)


class Ring(Effect):
    """A symbol is struck like a bell, and rings spread from it."""

    def __init__(
        self, picture: Surface | None, centre: Place, radius: int, colour: Colour, seconds: float = 0.7
    ) -> None:
        super().__init__(seconds)
        self._picture, self._centre, self._radius, self._colour = picture, centre, radius, colour

    def draw(self, surface: Surface) -> None:
        t, radius = self.progress, self._radius
        for lag in (0, 0.18):
            spread = ease_out(t - lag)
            # It thins away to nothing, which is far quicker than fading.
            if spread > 0 and (width := round(radius * 0.09 * (1 - spread))):
                pygame.draw.circle(surface, self._colour, self._centre, radius * (0.35 + 0.65 * spread), width)
        if self._picture:
            struck = pygame.transform.smoothscale_by(self._picture, 1 + 0.4 * (1 - ease_out(t * 4)))
            _blit_centred(surface, faded(struck, swell(t, 0.08, 0.35)), self._centre)


class Slashes(Effect):
    def __init__(self, rect: Rect, colour: Colour, count: int = 3, seconds: float = 0.6) -> None:
        super().__init__(seconds)
        self._rect, self._colour, self._count = rect, colour, count

    def draw(self, surface: Surface) -> None:
        width, height = self._rect.size
        corner, left = Vector2(self._rect.topleft), clamp(2.2 * (1 - self.progress))
        for at in range(self._count):
            shift = (at - (self._count - 1) / 2) * 0.2
            start, tip = (
                corner + Vector2(width * (x + shift), height * (y + shift / 3)) for x, y in ((0.78, 0.1), (0.22, 0.9))
            )
            end = start.lerp(tip, ease_out(self.progress * 5 - at * 0.2))
            for paint, girth in ((theme.INK, 0.055), (self._colour, 0.035)):
                across = Vector2(1, 0.6) * min(width, height, 2.2 * width / self._count + 90) * girth * left
                pygame.draw.polygon(
                    surface, paint, [start, (start + end) / 2 + across, end, (start + end) / 2 - across]
                )


class Scraps(Effect):
    """What flies off a figure as it crumbles."""

    def __init__(self, crumbling: Crumbling) -> None:
        super().__init__(crumbling.seconds)
        self._crumbling = crumbling

    def update(self, dt: float) -> None:
        super().update(dt)
        self._crumbling.update(dt)

    def draw(self, surface: Surface) -> None:
        surface.fblits(self._crumbling.scraps())


class Flare(Effect):
    """A tag's frame burns, and cools."""

    calm = True

    def __init__(self, place: Rect, unit: float) -> None:
        super().__init__(1.0)
        self._centre = place.center
        self._light = shadow(place.size, round(18 * unit), theme.EMBER, 120)
        self._frame = outline(place.size, theme.EMBER, unit * 1.3)

    def draw(self, surface: Surface) -> None:
        for picture in (self._light, self._frame):
            _blit_centred(surface, faded(picture, swell(self.progress, 0.08, 0.7)), self._centre)


class Streak(Effect):
    """A blow's line, from the foe to whoever takes it."""

    def __init__(self, start: Place, end: Place, girth: float, colour: Colour) -> None:
        super().__init__(0.26)
        self._start, self._end, self._girth, self._colour = Vector2(start), Vector2(end), girth, colour

    def draw(self, surface: Surface) -> None:
        t = self.progress
        tail, head = (self._start.lerp(self._end, clamp(share)) for share in (t * 1.5 - 0.5, 0.15 + t * 2.2))
        if way := head - tail:
            widest = tail.lerp(head, 0.75)
            for paint, girth in ((theme.INK, 1.5), (self._colour, 1), (theme.BONE, 0.3)):
                across = way.normalize().rotate(90) * self._girth * girth * (1 - t * t)
                pygame.draw.polygon(surface, paint, [tail, widest + across, head, widest - across])


class Motes(Effect):
    """Points of light rise through a place."""

    def __init__(self, rect: Rect, colour: Colour, size: int) -> None:
        super().__init__(1.0)
        chance = random.Random()
        self._light, self._rect = glow(size, colour), rect
        self._motes = [(chance.random(), chance.uniform(0.5, 1), chance.uniform(0, 0.45)) for _ in range(16)]

    def draw(self, surface: Surface) -> None:
        for across, down, delay in self._motes:
            if 0 < (t := (self.progress - delay) / 0.55) < 1:
                light = pygame.transform.scale_by(self._light, math.sin(math.pi * t))
                x = self._rect.left + self._rect.width * (across + 0.04 * math.sin(9 * t + 20 * delay))
                add_light(surface, light, (x, self._rect.top + self._rect.height * (down - 0.6 * t)))


class Shake(Effect):
    """Shifts what has been drawn in a place, and fills the gap with ink, which passes for its shadow."""

    underneath = True

    def __init__(self, within: Rect, reach: Place, seconds: float = 0.35, swings: float = 3) -> None:
        super().__init__(seconds)
        self._within, self._reach, self._swings = within, Vector2(reach), swings

    def draw(self, surface: Surface) -> None:
        x, y = _swung(self._reach, self._swings, self.progress)
        was, now = self._within, self._within.move(x, y)
        surface.set_clip(was.union(now))
        surface.scroll(x, y)
        surface.set_clip(None)
        surface.fill(theme.INK, Rect(was.left if x > 0 else now.right, was.top, abs(x), was.height))
        surface.fill(theme.INK, Rect(was.left, was.top if y > 0 else now.bottom, was.width, abs(y)))


class Quake(Effect):
    """The whole table shakes, under the dice and whatever is in the air."""

    def __init__(self, reach: Place, seconds: float, swings: float) -> None:
        super().__init__(seconds)
        self._reach, self._swings = Vector2(reach), swings

    @property
    def jolt(self) -> tuple[int, int]:
        return _swung(self._reach, self._swings, self.progress)


def _swung(reach: Vector2, swings: float, progress: float) -> tuple[int, int]:
    x, y = reach * math.sin(progress * swings * math.tau) * (1 - progress)
    return round(x), round(y)


class Closing(Effect):
    """The edges of the screen close in, in `beats` pulses."""

    def __init__(self, colour: Colour, seconds: float, beats: int = 1) -> None:
        super().__init__(seconds)
        self._colour, self._beats = colour, beats

    def draw(self, surface: Surface) -> None:
        pulse = math.sin(math.pi * self.progress * self._beats) ** 2
        vignette(surface, _WHITE, theme.mix(_WHITE, self._colour, pulse), 2.0, 1.3)
