"""The mouse, less its accidents: the second half of a double-click, and the presses of a dropped mouse."""

from dataclasses import dataclass
from math import dist
from typing import Final

import pygame

from game.ui.input.intents import Intent, Paged, Pointed, Pressed, Released
from game.ui.input.pointer import target_at
from game.ui.input.receiver import Receiver
from game.ui.paint.layout import Point
from game.ui.widgets.widget import Widget

DOUBLE_CLICK_SECONDS: Final = 0.45
_DOUBLE_CLICK_REACH: Final = 32
# Buttons that are struck within this time of each other were struck together.
_TOGETHER_SECONDS: Final = 0.15
# The wheel sends button events too.
_WHEEL: Final = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)


@dataclass
class _Click:
    """A press, and what was on the screen when it came."""

    at: Point
    scene: Receiver
    moment: int
    widgets: list[Widget]
    ended: float

    def still_offers(self, scene: Receiver, at: Point) -> bool:
        """Whether a click there would do the same again, as on a stepper, rather than whatever has come since."""
        then, now = (target_at(widgets, at) for widgets in (self.widgets, scene.widgets))
        same = (then and then.press and then.key) == (now and now.press and now.key)
        return scene is self.scene and scene.moment <= self.moment and same


class Mouse:
    def __init__(self) -> None:
        self._time = 0.0
        self._last: _Click | None = None
        self._holding = False
        self._others: set[int] = set()
        self._jolted = -1.0

    def update(self, dt: float) -> None:
        self._time += dt

    def interpret(self, event: pygame.Event, scene: Receiver, density: float) -> Intent | None:
        """`density` is the surface's pixels to one of the pointer's, which differ on a HiDPI screen."""
        if event.type == pygame.WINDOWFOCUSLOST:
            self._others.clear()
            scene.let_go()
        elif event.type == pygame.MOUSEWHEEL:
            scene.let_go()
            return Paged(-1 if event.y > 0 else 1) if event.y else None
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            at = round(event.pos[0] * density), round(event.pos[1] * density)
            down = event.type == pygame.MOUSEBUTTONDOWN
            if event.type == pygame.MOUSEMOTION:
                return Pointed(at)
            if event.button == pygame.BUTTON_LEFT:
                return self._press(scene, at) if down else self._release(scene, at)
            if event.button not in _WHEEL:
                (self._others.add if down else self._others.discard)(event.button)
                self._jolted = self._time
                scene.let_go()
        return None

    def _press(self, scene: Receiver, at: Point) -> Intent | None:
        self._holding = not (self._others or self._time - self._jolted < _TOGETHER_SECONDS or self._echoes(scene, at))
        if not self._holding:
            return None
        self._last = _Click(at, scene, scene.moment, scene.widgets, self._time)
        return Pressed(at)

    def _echoes(self, scene: Receiver, at: Point) -> bool:
        last = self._last
        return (
            last is not None
            and self._time - last.ended < DOUBLE_CLICK_SECONDS
            and dist(at, last.at) <= scene.metrics.px(_DOUBLE_CLICK_REACH)
            and not last.still_offers(scene, at)
        )

    def _release(self, scene: Receiver, at: Point) -> Intent:
        if self._holding and self._last:
            self._last.at, self._last.ended = at, self._time
        if not (self._holding and self._last and self._last.moment == scene.moment):
            scene.let_go()
        self._holding = False
        return Released(at)
