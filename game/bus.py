"""The event bus, and the messages that go to and from a playthrough."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from game.model.actions import Action
from game.model.audience import Call, Part
from game.model.events import Beat
from game.storage.run import Run
from game.storage.settings import ItemStops

M = TypeVar("M")


@dataclass(frozen=True)
class ActionRequested:
    action: Action
    # A run that a bot plays alone earns nothing.
    by_hand: bool = True
    item_stops: ItemStops = "decisive"
    # Taken straight after it, and undone with it.
    then: Action | None = None


class UndoRequested:
    pass


@dataclass(frozen=True)
class JumpRequested:
    """To another moment of a replay."""

    run: Run


@dataclass(frozen=True)
class RenameRequested:
    seat: int
    name: str


@dataclass(frozen=True)
class HandOverRequested:
    seat: int
    to_bot: bool
    # Chat holds it, with the bot behind.
    to_chat: bool = False


@dataclass(frozen=True)
class VoteCounted:
    """With the call that chat made, if its winner is about to be played and can be judged."""

    part: Part
    votes: int
    call: Call | None = None


class Abandoned:
    pass


@dataclass(frozen=True)
class RunChanged:
    """In any way at all. It is `revived` if its end has been taken back."""

    run: Run
    revived: bool = False


class SeatChanged:
    pass


@dataclass(frozen=True)
class Advanced:
    """The run has moved on. Nobody has seen these beats yet."""

    beats: tuple[Beat, ...]


class Rewound:
    """An action was taken back."""


@dataclass(frozen=True)
class BeatShown:
    """The screen has caught up with this beat, so telling of it spoils nothing."""

    beat: Beat


class Settled:
    """Every beat has been shown, and the game waits for the players."""


class Bus:
    """Delivers by type, in the order of subscribing. A message has reached everyone by the time `publish` returns."""

    def __init__(self) -> None:
        self._handlers: dict[type, list[Callable[[Any], object]]] = {}

    def subscribe(self, kind: type[M], handler: Callable[[M], object]) -> None:
        self._handlers.setdefault(kind, []).append(handler)

    def publish(self, message: object) -> None:
        for handler in self._handlers.get(type(message), ()):
            handler(message)
