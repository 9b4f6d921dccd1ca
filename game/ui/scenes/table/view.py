"""All that a scene knows of a run. Each service tells its own part, as a message whose fields are the view's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from game.bots import Advice
from game.bus import Bus
from game.model.actions import Action, Cut, Drop, Handover, PickDoor, PickFace, Take, TurnCard
from game.model.cards import Item
from game.model.events import Beat
from game.model.state import BETWEEN_CHAPTERS, Decision
from game.model.view import Seats, View
from game.storage.run import Run
from game.storage.settings import Settling
from game.stream.snapshot import Vote
from game.ui.scenes.sheets.share import Keepsakes
from game.words import chronicle, votes
from game.words.chronicle import Entry


@dataclass(frozen=True)
class Replay:
    # The run at its end, and the chapters that can be gone to.
    whole: Run
    chapters: frozenset[int]
    paused: bool = False
    rate: int = 1


@dataclass(frozen=True)
class TableShown:
    # The run is ahead of the view by the beats that are `unseen`.
    run: Run
    view: View
    unseen: tuple[Beat, ...] = ()
    playing: bool = False
    # None while beats are being played, since the players have not yet seen what it rests on.
    decision: Decision | None = None
    can_undo: bool = False


@dataclass(frozen=True)
class ResterPicked:
    # Who will rest when the dice are next thrown.
    rester: int | None = None


@dataclass(frozen=True)
class LootLeft:
    loot_left: bool = False


@dataclass(frozen=True)
class StartRead:
    # Whether the players have gone on from the start card to the first doors.
    start_read: bool = False


@dataclass(frozen=True)
class ChiselSet:
    # The cut or the face that the main button would take.
    chisel: Cut | PickFace | None = None


@dataclass(frozen=True)
class Advised:
    advice: Advice | None = None


@dataclass(frozen=True)
class VoteShown:
    vote: Vote | None = None
    # The answers that bear chat's numbers.
    numbered: tuple[Action | None, ...] = ()
    # The bot waits for chat's answer. So does the round, whose main button closes the vote instead.
    bot_waits: bool = False
    round_waits: bool = False
    # Why a vote that is due is not running.
    held_up: Literal["", "loot", "doors", "item", "offline"] = ""


@dataclass(frozen=True)
class ChatSpoke:
    # The seats for which chat has answered at this stop. The bot leaves their dice and hands alone.
    spoken_for: Seats = ()


@dataclass(frozen=True)
class DeskLeft:
    # Chat plays alone, so the bot stands behind every seat.
    hands_off: bool = False


@dataclass(frozen=True)
class BotShown:
    bot_deciding: bool = False
    # After a person's undo, the bot does not at once do the same again.
    bot_held: bool = False
    # What it is about to do, once it knows.
    bot_move: Action | None = None


@dataclass(frozen=True)
class MousePassed:
    holder: int | None = None


@dataclass(frozen=True)
class SeatsShown:
    # Each of several players throws their own die and gives its order, and these seats have a gamepad for it.
    own_prisoners: bool = False
    padded: Seats = ()
    settling: Settling = "holder"
    # The order in which the dice were last thrown, and who has said that the round can go on.
    lap: Seats = ()
    ready: Seats = ()


@dataclass(frozen=True)
class MarkersShown:
    # By seat.
    markers: tuple[tuple[int, Action], ...] = ()
    # They have picked a carving, and it has yet to be given a face.
    settled: bool = False


@dataclass(frozen=True)
class ReplayShown:
    replay: Replay | None = None


@dataclass(frozen=True)
class Exported:
    keepsakes: Keepsakes | None = None


@dataclass(frozen=True)
class TableView(
    Exported,
    ChiselSet,
    ReplayShown,
    MousePassed,
    SeatsShown,
    MarkersShown,
    BotShown,
    VoteShown,
    ChatSpoke,
    DeskLeft,
    Advised,
    StartRead,
    LootLeft,
    ResterPicked,
    TableShown,
):
    # A `--bot` or a replay gives every action.
    scripted: bool = False

    @property
    def chronicle(self) -> tuple[Entry, ...]:
        """As far as the screen has told it."""
        whole = self.run.chronicle
        return whole[: len(whole) - len(chronicle.entries(self.unseen))]

    @property
    def bots(self) -> Seats:
        return tuple(range(len(self.view.prisoners))) if self.hands_off else self.run.bots

    @property
    def people(self) -> int:
        seats = len(self.view.prisoners) - len(self.bots)
        return 0 if self.scripted else min(self.run.state.setup.players or 1, seats)

    @property
    def at_the_doors(self) -> bool:
        """The start card has had no choice to hold it on the table, so it stays until the players have read it."""
        view = self.view
        if view.night and view.doors and view.door is None and self.people:
            # The map takes the whole table, so it waits for the loot too.
            dealt_with = self.start_read or (view.chapter > 0 and (self.loot_left or not view.middle))
            return dealt_with and not self.loot_waits
        return bool(view.doors) and (view.chapter > 0 or view.door is not None or self.start_read)

    @property
    def since_the_turn(self) -> Iterator[Action]:
        """The actions on this card, from the latest. In the Long Night, picking a room may be all that turns it."""
        turns = (TurnCard, PickDoor) if self.view.night else (TurnCard,)
        return takewhile(lambda action: not isinstance(action, turns), reversed(self.run.actions))

    @property
    def loot(self) -> list[Item]:
        """What the next card would lose, less what the players have put down and nobody has room for."""
        if not (self.decision and self.decision.kind in BETWEEN_CHAPTERS):
            return []
        put_down: list[str] = []
        for action in self.since_the_turn:
            if isinstance(action, Handover):
                put_down += (action.item,) if isinstance(action, Drop) else action.swap
        return [item for item in self.view.middle if self.has_room_for(item) or item.id not in put_down]

    @property
    def loot_waits(self) -> bool:
        """While it does, nothing that turns the next card is offered to people."""
        return self.people > 0 and not self.loot_left and bool(self.loot)

    @property
    def loot_on_offer(self) -> Item:
        """The one that Hint advises, or else the first that someone has room for."""
        advised = self.advice.action.item if self.advice and isinstance(self.advice.action, Take) else None
        return max(self.loot, key=lambda item: (item.id == advised, self.has_room_for(item)))

    @property
    def coming(self) -> Action | None:
        """In a replay, the answer to the decision that is on the table."""
        return self.replay.whole.actions[len(self.run.actions)] if self.replay and self.decision else None

    def has_room_for(self, item: Item) -> bool:
        return any(prisoner.free_hands >= item.hands for prisoner in self.view.prisoners)

    def with_number(self, action: Action, label: str) -> str:
        return votes.numbered(self.numbered.index(action) + 1, label) if action in self.numbered else label


class Feed:
    """The view as it is `now`, and a way to send."""

    def __init__(self, bus: Bus, view: TableView) -> None:
        self.now = view
        self.send = bus.publish
        for part in TableView.__bases__:
            bus.subscribe(part, self._take)

    def _take(self, part: object) -> None:
        self.now = replace(self.now, **vars(part))
