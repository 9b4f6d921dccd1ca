"""An imagined table that can play a whole card, within a budget of work."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final, NamedTuple, get_args

from game.model.actions import Action
from game.model.cards import Card, Item
from game.model.state import Decision, Prompt, Setup, State, Task
from game.model.steps import ItemKind, Steps
from game.model.traits import Die, Face
from game.model.view import Seats, View
from game.rules.engine import foe
from game.rules.engine.chance import Stream
from game.rules.engine.table import Table, Unknowable
from game.rules.flow import agenda
from game.rules.flow.answer import answer

# What is drawn in place of an item that nobody has seen. It has no use, and at most a kind.
UNSEEN: Final = Item("unseen", "", "relic")
_KINDS: Final = tuple(Item(UNSEEN.id, kind, kind) for kind in get_args(ItemKind))
DECK: Final = (*[item for item in _KINDS if item.is_a_thing] * 2, *(UNSEEN,) * 4)
_BLANK: Final = Card("blank", "chapter", "", "", ())
_NO_SETUP: Final = Setup()
# Searches recurse, so they must stop well short of Python's limit.
_DEEPEST: Final = 60
_ONE_CLICK: Final = 2_000


class Position(NamedTuple):
    """All that the players can see of a run. With no prompt, it stands between two tasks."""

    view: View
    agenda: tuple[Task, ...] = ()
    prompt: Prompt | None = None
    # How many imagined actions have led here.
    depth: int = 0

    @classmethod
    def at(cls, view: View, decision: Decision) -> "Position":
        return cls(view, decision.agenda, decision.prompt)


class Budget:
    """Work is counted in steps of the engine, never in time, so that the same question always gets the same answer."""

    def __init__(self, steps: int) -> None:
        self.left = steps
        # For the rolls that there is no work to spare for, and are sampled.
        self.luck = Stream(0)
        self.exact = True

    def ends_at(self, at: Position) -> bool:
        ends = self.left <= 0 or at.depth > _DEEPEST
        self.exact &= not ends
        return ends


class _Overdrawn(Exception):
    pass


class Sandbox(Table):
    """Its dice show `faces`. After those they are sampled if it is `lucky`, and are otherwise `Unknowable`."""

    def __init__(
        self, start: Position, budget: Budget, faces: Iterable[Face] = (), *, lucky: bool = True, card: Card = _BLANK
    ) -> None:
        deck = DECK[max(0, len(DECK) - start.view.deck_size) :]
        super().__init__(State(_NO_SETUP, start.view, start.agenda, (card, card), deck, 0, 0, None), faces)
        self._depth = start.depth + 1
        self._asked, self._budget, self._lucky = start.prompt, budget, lucky

    @property
    def position(self) -> Position:
        return Position(self.view, tuple(self.agenda), self.prompt, self._depth)

    def play(self, action: Action | None, window: agenda.Window | None = None, *, hold: bool = False) -> "Sandbox":
        """Plays on to the next prompt, or until the budget is spent. With `hold` it stops before a round's throw."""
        self._budget.left -= 1
        try:
            if self._asked and action:
                answer(self, self._asked, action)
            elif self._asked:
                self.agenda.append(self._asked.task)
            agenda.run(self, window, "roll_round" if hold else None)
        except _Overdrawn:
            self.prompt = None
        return self

    @property
    def dead(self) -> Seats:
        return tuple(seat for seat, prisoner in enumerate(self.view.prisoners) if not prisoner.health)

    def win(self) -> Position:
        """The foe falls, or its phase breaks, here and now."""
        with suppress(_Overdrawn):
            foe.beaten(self, self.view.seats[0])
        return self.position

    def push(self, steps: Steps, parent: Task, them: Seats | None = None) -> None:
        self._budget.left -= len(steps)
        if self._budget.left < 0:
            raise _Overdrawn
        super().push(steps, parent, them)

    def seek(self, kind: ItemKind) -> Item | None:
        return next(item for item in _KINDS if item.kind == kind)

    def roll(self, die: Die) -> Face:
        if self.loaded:
            return self.loaded.pop(0)
        if not self._lucky:
            raise Unknowable(die)
        self._budget.exact = False
        return die[self._budget.luck.below(len(die))]


def at_once(view: View, decision: Decision, action: Action) -> Sandbox:
    """What the action is sure to do, as far as the next roll or prompt."""
    table = Sandbox(Position.at(view, decision), Budget(_ONE_CLICK), lucky=False)
    with suppress(Unknowable):
        table.play(action)
    return table
