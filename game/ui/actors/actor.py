"""A picture that is alive. It gives the blits of the moment, and says when they have changed."""

import math
from functools import partial
from typing import Final

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.actors.crumbling import Crumbling
from game.ui.actors.moves import Move, posed
from game.ui.actors.prints import Framing, Prints, flattened, print_off
from game.ui.paint.collage import Blit
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.materials import radial
from game.ui.paint.store import kept

_BREATH_SECONDS: Final = 3.8
# Changes a second while it waits, and after it has been left alone for so long.
_WAKING, _DROWSING, _PATIENCE = 6, 1, 60


class Actor:
    def __init__(self, images: ImageWorker, framing: Framing) -> None:
        self.framing = framing
        self.job = images.start(partial(print_off, framing))
        self.crumbling: Crumbling | None = None
        self._prints: Prints | None = None
        self._arrived = self._held = False
        self._shown: tuple[bool, list[Blit]] | None = None
        self._move: Move = ()
        self._from, self._moved_for = Vector2(), 0.0
        self._time = self._since_a_breath = self._left_alone = 0.0
        self._candle: tuple[float, bool, Blit] | None = None

    @property
    def prints(self) -> Prints | None:
        """None until they are ready."""
        if self._prints is None and self.job.done:
            self._prints = self.job.result
        return self._prints

    @property
    def face(self) -> Vector2:
        return self.prints.face if self.prints else Vector2(Rect(self.framing.window).center)

    @property
    def moving(self) -> bool:
        return bool(self._move or self.crumbling)

    def perform(self, move: Move) -> None:
        """From wherever the last has brought it."""
        self._from, self._move, self._moved_for = posed(self._from, self._move, self._moved_for)[0], move, 0.0

    def crumble(self, seconds: float) -> Crumbling | None:
        if prints := self.prints:
            body = flattened([sprite.reared for sprite in prints.sprites if sprite.role != "front"])
            self.crumbling = Crumbling(body, prints.death, self.framing.metrics.unit, seconds)
        return self.crumbling

    def settle(self) -> None:
        self._move, self.crumbling, self._shown = (), None, None

    def stir(self) -> None:
        self._left_alone = 0.0

    def hold(self) -> None:
        """It stops for the frame in which a beat lands. That gives a blow weight, and the frame has enough to paint."""
        self._held = True

    def update(self, dt: float, speed: int) -> bool:
        """Whether it looks different now. Its moves go at the game's speed, and its breath at its own."""
        was_held, self._held = self._held, False
        if not self._arrived:
            self._arrived = self.prints is not None
            return self._arrived
        if not dt:
            return False
        was_moving = self.moving or was_held
        self._moved_for += dt * speed
        if self._move and self._moved_for > self._move[-1].time:
            self._move = ()
        if self.crumbling and self.crumbling.done:
            self.crumbling = None
        self._left_alone = 0 if was_moving else self._left_alone + dt
        self._since_a_breath += dt
        if self._since_a_breath * (_WAKING if self._left_alone < _PATIENCE else _DROWSING) < 0.97:
            return was_moving
        # It drowses by breathing more slowly, and so never jumps.
        self._time, self._since_a_breath = self._time + 1 / _WAKING, 0.0
        return True

    def blits(self, *, fallen: bool = False) -> list[Blit]:
        """From the back. The first covers the screen."""
        if not (self._held and self._shown and self._shown[0] == fallen):
            self._shown = fallen, self._posed(fallen)
        return self._shown[1]

    def _posed(self, fallen: bool) -> list[Blit]:
        prints, unit = self.prints, self.framing.metrics.unit
        if prints is None:
            return []
        shift, look = posed(self._from, self._move, self._moved_for)
        body: list[Blit] = []
        if fallen:
            body = [self.crumbling.remains] if self.crumbling else []
        elif look == "striking" and prints.striking:
            body = [_moved(prints.striking, shift * unit)]
        else:
            for number, sprite in enumerate(prints.sprites):
                if sprite.role != "front":
                    drift = self._breath(number if sprite.role == "part" else None)
                    body.append(_moved(sprite.reared if look == "reared" else sprite.at_rest, (shift + drift) * unit))
        blits = [(prints.ground, (0, 0)), *body, *(each.at_rest for each in prints.sprites if each.role == "front")]
        return [*blits, self._candlelight(blits, fallen)] if self.framing.wood else blits

    def _breath(self, part: int | None) -> Vector2:
        """A part goes with the body, and a little further and later."""
        turn = math.tau * self._time / _BREATH_SECONDS
        if self.framing.wood:
            return Vector2(5 * math.sin(turn / 2.5), 1.5 * math.sin(turn / 1.7))
        body = Vector2(1.5 * math.sin(turn / 2), -4 * math.sin(turn))
        return body if part is None else body + Vector2(2 * math.sin(turn / 1.5 + part), -3 * math.sin(turn - 0.8))

    def _candlelight(self, blits: list[Blit], fallen: bool) -> Blit:
        """A patch of the picture, brightened, that wanders over it. Only the lines catch the light."""
        if self._candle is None or self._candle[:2] != (self._time, fallen):
            window, time = Rect(self.framing.window), self._time
            wander = Vector2(window.width * 0.2 * math.sin(time * 0.31), window.height * 0.1 * math.sin(time * 0.47))
            place = Rect(0, 0, *[round(window.height * 0.7)] * 2).move_to(center=window.center + wander)
            patch = Surface(place.size, pygame.SRCALPHA)
            patch.fblits([(picture, (x - place.x, y - place.y)) for picture, (x, y) in blits])
            patch.blit(_flame(place.width), special_flags=pygame.BLEND_RGBA_MULT)
            # A copy, since SDL is five times slower to lay a picture on itself.
            patch.blit(patch.copy(), special_flags=pygame.BLEND_RGB_ADD)
            self._candle = time, fallen, (patch, place.topleft)
        return self._candle[2]


def _moved(blit: Blit, by: Vector2) -> Blit:
    return blit[0], (blit[1][0] + round(by.x), blit[1][1] + round(by.y))


@kept
def _flame(side: int) -> Surface:
    """Warm, and clear at its rim. The patch is doubled after it, so its colour is about half of white."""
    strength = pygame.image.tobytes(radial((48, 48), (255, 255, 255), (0, 0, 0), 1.5, 0.96), "RGB")[::3]
    small = pygame.image.frombytes(b"".join(bytes((172, 146, 116, each)) for each in strength), (48, 48), "RGBA")
    return pygame.transform.smoothscale(small.convert(Surface((1, 1), pygame.SRCALPHA)), (side, side))
