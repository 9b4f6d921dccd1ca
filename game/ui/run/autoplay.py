"""Moves that nobody clicks: those of `--bot`, and those of seats that have been handed to the bot."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.bots import Bot, stand_in
from game.bus import Bus, HandOverRequested
from game.model.actions import Action, GiveOrder, Handover, Pass, PickOption
from game.model.state import BETWEEN_CHAPTERS, Decision
from game.model.view import Seats, View
from game.playthrough import is_a_lesser_chance
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import BotShown, ChatSpoke, Feed, ResterPicked

# How long a bot seems to think, so that it can be watched.
_PAUSE: Final = 0.7
# Among people, it also leaves time to read a card before it answers it.
_SECONDS_A_WORD: Final = 0.22


class Autoplay:
    def __init__(self, app: Host, bus: Bus, feed: Feed, bot: Bot | None) -> None:
        """`bot` plays every seat."""
        self._app, self._feed, self._bot = app, feed, bot
        self._question: Callable[[], tuple[Action | None, int | None]] | None = None
        self._next: Action | None = None
        self._pause, self._held = 0.0, False
        bus.subscribe(told.Asked, lambda _: self._consider(held=self._held))
        bus.subscribe(told.Reseated, lambda _: self._consider(held=self._held))
        bus.subscribe(ChatSpoke, lambda spoke: self._think_again() if spoke.spoken_for else None)
        bus.subscribe(HandOverRequested, lambda _: self._consider(held=False))
        bus.subscribe(told.Acting, lambda acting: self._stop(held=self._held and isinstance(acting.action, Handover)))
        bus.subscribe(told.Undoing, lambda _: self._stop(held=True))
        bus.subscribe(told.Thought, lambda _: self._listen())
        bus.subscribe(told.Ticked, self._tick)

    def _stop(self, *, held: bool) -> None:
        self._next, self._question, self._pause, self._held = None, None, _PAUSE, held
        self._tell()

    def _tell(self) -> None:
        self._feed.send(BotShown(bool(self._next or self._question), self._held, self._next))

    def _think_again(self) -> None:
        self._app.thinker.forget()
        self._consider(held=self._held)

    def _consider(self, *, held: bool) -> None:
        self._stop(held=held)
        view, decision, bots = self._feed.now.view, self._feed.now.decision, self._feed.now.bots
        if decision and (bot := self._bot):
            self._question = lambda: (bot.choose(view, decision), None)
        elif decision and (len(bots) == len(view.prisoners) or (bots and not held)):
            self._question = partial(_stand_in, view, decision, bots, self._left_alone(decision))
        self._listen()

    def _left_alone(self, decision: Decision) -> Seats:
        """What chat's prisoner carries is chat's, and is not the bot's to share out."""
        table, seat = self._feed.now, self._feed.now.run.chat_seat
        idle = decision.kind in BETWEEN_CHAPTERS and not table.view.middle
        return (*table.spoken_for, seat) if idle and seat is not None else table.spoken_for

    def _listen(self) -> None:
        table = self._feed.now
        if self._question and table.decision and (thought := self._app.thinker.ask("move", self._question)):
            (self._next, rester), self._question = thought, None
            if not self._bot:
                self._among_people(table.decision, rester)
        self._tell()

    def _among_people(self, decision: Decision, rester: int | None) -> None:
        table = self._feed.now
        if isinstance(self._next, GiveOrder):
            # People may let the orders fall at any moment.
            self._pause = 0
        elif self._next in (None, Pass()) and is_a_lesser_chance(decision.prompt, self._app.settings.item_stops):
            self._next, self._pause = Pass(), 0
        elif isinstance(self._next, PickOption) and table.view.card:
            self._pause += _SECONDS_A_WORD * len(table.view.card.text.split())
        elif decision.kind == "round" and table.rester in (None, *table.bots) and not table.spoken_for:
            self._feed.send(ResterPicked(rester))

    def _tick(self, tick: told.Ticked) -> None:
        speed = self._app.speed
        self._pause -= tick.seconds * speed
        if self._next and (self._pause <= 0 or not speed) and not self._feed.now.bot_waits:
            self._feed.send(told.Chose(self._next, by_hand=False))


def _stand_in(view: View, decision: Decision, bots: Seats, spoken_for: Seats) -> tuple[Action | None, int | None]:
    """The bot's move, and its seat that would like to rest."""
    rester = stand_in.rester(view, decision, bots) if decision.kind == "round" else None
    return stand_in.move(view, decision, bots, spoken_for), rester
