"""A rectangle of pictures and lines of text that may answer to the pointer and the focus."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pygame import Rect, Surface, Vector2

from game.ui.paint.collage import Blit
from game.ui.paint.layout import Point
from game.ui.paint.type import Line, height_of

Align = Literal["left", "centre", "right"]


@dataclass(frozen=True)
class Tip:
    title: str
    # Or how to work it out, if that is too slow to do for a tip that may never be read.
    wording: str | Callable[[], str] = ""

    @property
    def text(self) -> str:
        return self.wording if isinstance(self.wording, str) else self.wording()


@dataclass(frozen=True)
class Drag:
    # What follows the pointer, at so many seconds into the scene.
    picture: Callable[[float], Surface]
    # Given where it was let go, and how fast it was moving.
    drop: Callable[[Point, Vector2], None]
    # Heard as it is picked up.
    sound: str = "item_move"
    # Shown while it is held: where it can go, and what it would do there.
    targets: "Callable[[], Sequence[Widget]]" = tuple


@dataclass(eq=False)
class Widget:
    rect: Rect
    # Names it from one building of the scene to the next, for the focus and for effects to aim at.
    key: Hashable = None
    press: Callable[[], None] | None = None
    tip: Tip | None = None
    drag: Drag | None = None
    # The focus starts on the highest.
    appeal: int = 0
    # A second way to do what a button does is left out of the focus's round.
    shortcut: bool = False
    # How it looks in focus. Without one, it gets a bright frame.
    lit: "Widget | None" = None
    layers: list[tuple[Surface, Rect]] = field(default_factory=list)
    lines: list[tuple[Line, Rect]] = field(default_factory=list)

    def add(self, picture: Surface, **anchor: Any) -> Rect:
        """`anchor` is as for `get_rect`. Without one, the picture is centred."""
        place = picture.get_rect(**(anchor or {"center": self.rect.center}))
        self.layers.append((picture, place))
        return place

    def put(self, line: Line, **anchor: Any) -> Rect:
        place = Rect(0, 0, line.width, line.height).move_to(**(anchor or {"center": self.rect.center}))
        self.lines.append((line, place))
        return place

    def write(self, lines: Sequence[Line], area: Rect, align: Align = "centre", *, from_top: bool = False) -> None:
        y = area.top if from_top else area.centery - height_of(list(lines)) // 2
        for at, line in enumerate(lines):
            y += line.space_above if at else 0
            x = {"left": area.left, "centre": area.centerx - line.width // 2, "right": area.right - line.width}[align]
            y = self.put(line, topleft=(x, y)).bottom

    def blits(self, offset: Point = (0, 0)) -> list[Blit]:
        x, y = offset
        return [
            *((picture, (place.x + x, place.y + y)) for picture, place in self.layers),
            *((line.picture, (place.x + x, place.y + y - line.height // 2)) for line, place in self.lines),
        ]

    def draw(self, surface: Surface, offset: Point = (0, 0)) -> None:
        surface.fblits(self.blits(offset))
