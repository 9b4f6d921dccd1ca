"""Moves that nobody clicks: those of `--bot`, and those of seats that have been handed to the bot."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from game.bots import Bot, stand_in
from game.model.actions import Action, Pass, PickOption
from game.model.state import Decision
from game.model.view import Seats, View

if TYPE_CHECKING:
    from game.ui.run.controller import Sitting

# How long a bot seems to think, so that it can be watched.
_PAUSE: Final = 0.7
# Among people, it also leaves time to read a card before it answers it.
_SECONDS_A_WORD: Final = 0.22


class Autoplay:
    def __init__(self, sitting: "Sitting", bot: Bot | None) -> None:
        """`bot` plays every seat."""
        self.bot = bot
        # After a person's undo, the bot does not at once do the same again.
        self.held = False
        self._sitting = sitting
        self._next: Action | None = None
        self._question: Callable[[], tuple[Action | None, int | None]] | None = None
        self._pause = 0.0

    @property
    def about_to_move(self) -> bool:
        """Or still making up its mind whether to."""
        return self._next is not None or self._question is not None

    def consider(self, decision: Decision) -> None:
        sitting = self._sitting
        view, bots = sitting.view, sitting.bots
        self._next, self._question, self._pause = None, None, _PAUSE
        if bot := self.bot:
            self._question = lambda: (bot.choose(view, decision), None)
        elif len(bots) == len(view.prisoners) or (bots and not self.held):
            self._question = partial(_stand_in, view, decision, bots)
        self.listen()

    def listen(self) -> None:
        sitting = self._sitting
        if not (self._question and sitting.decision and (thought := sitting.thinker.ask("move", self._question))):
            return
        (self._next, rester), self._question = thought, None
        if not self.bot:
            if self._next in (None, Pass()) and sitting.playthrough.is_a_lesser_chance:
                self._next, self._pause = Pass(), 0
            elif isinstance(self._next, PickOption) and sitting.view.card:
                self._pause += _SECONDS_A_WORD * len(sitting.view.card.text.split())
            elif sitting.decision.kind == "round" and sitting.rester in (None, *sitting.bots):
                sitting.rester = rester

    def update(self, dt: float) -> None:
        speed = self._sitting.app.speed
        self._pause -= dt * speed
        if self._next and self._sitting.decision and (self._pause <= 0 or not speed):
            action, self._next = self._next, None
            self._sitting.act(action, by_hand=False)


def _stand_in(view: View, decision: Decision, bots: Seats) -> tuple[Action | None, int | None]:
    """The bot's move, and its seat that would like to rest."""
    rester = stand_in.rester(view, decision, bots) if decision.kind == "round" else None
    return stand_in.move(view, decision, bots), rester
