"""What the player means, whichever device they said it with."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from game.storage.controls import Device
from game.ui.paint.layout import Point


class Command(Enum):
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    INSPECT = auto()
    NEXT = auto()
    ERASE = auto()
    UNDO = auto()
    HINT = auto()
    CHRONICLE = auto()
    RULES = auto()
    FULLSCREEN = auto()
    ORDER_1 = auto()
    ORDER_2 = auto()
    ORDER_3 = auto()
    ORDER_4 = auto()


# By seat.
ORDER_KEYS: Final = (Command.ORDER_1, Command.ORDER_2, Command.ORDER_3, Command.ORDER_4)


@dataclass(frozen=True)
class Pointed:
    at: Point


@dataclass(frozen=True)
class Pressed:
    at: Point


@dataclass(frozen=True)
class Released:
    at: Point


@dataclass(frozen=True)
class Moved:
    direction: Point


@dataclass(frozen=True)
class Paged:
    by: int


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Struck:
    """A key or button by its own name, for a scene that is `listening`. A push of the stick has no name."""

    device: Device
    key: str


Intent = Command | Pointed | Pressed | Released | Moved | Paged | Typed | Struck

# What each control of `controls.toml` means.
MEANINGS: Final[dict[str, Intent]] = {
    **{command.name.lower(): command for command in Command},
    "up": Moved((0, -1)),
    "down": Moved((0, 1)),
    "left": Moved((-1, 0)),
    "right": Moved((1, 0)),
    "page_back": Paged(-1),
    "page_on": Paged(1),
}
