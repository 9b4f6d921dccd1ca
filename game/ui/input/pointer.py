"""One press of the pointer, from down to up: a click, or a drag."""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.ui.paint.layout import Point
from game.ui.widgets.widget import Widget

# A flick is judged by its last tenth of a second, so a drag that stops before it lets go is a drop.
_FLICK_SECONDS = 0.1


def target_at(widgets: Sequence[Widget], at: Point | None) -> Widget | None:
    answering = (widget for widget in reversed(widgets) if widget.press or widget.tip)
    return next((widget for widget in answering if at and widget.rect.collidepoint(at)), None)


@dataclass
class Grip:
    key: Hashable
    start: Point
    dragging: bool = False
    _trail: deque[tuple[float, Point]] = field(default_factory=lambda: deque(maxlen=64))

    def follow(self, at: Point, now: float, slack: int) -> None:
        self._trail.append((now, at))
        self.dragging |= Vector2(at).distance_to(self.start) > slack

    def velocity(self, now: float) -> Vector2:
        recent = [(time, at) for time, at in self._trail if now - time <= _FLICK_SECONDS]
        if len(recent) < 2:
            return Vector2()
        (began, first), (ended, last) = recent[0], recent[-1]
        return (Vector2(last) - first) / max(ended - began, 1 / 60)
