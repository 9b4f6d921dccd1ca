"""The engine's workbench: a state taken apart for one action, and put together again afterwards."""

from collections.abc import Iterable
from typing import Any, get_args

from msgspec.structs import replace

from game.model.cards import Item
from game.model.events import Beat, Event
from game.model.state import DecisionKind, Phase, PhaseName, Prompt, Setup, State, Task, Transition
from game.model.steps import ItemKind, Steps
from game.model.traits import TRAITS, Die, Face
from game.model.view import Cause, Combat, Night, Seats, Temper, View
from game.rules.engine.chance import Stream

_RULE_BOOK = Cause("card", "")
_PHASES = {name: Task(Phase(name), (), _RULE_BOOK) for name in get_args(PhaseName)}
_NO_SETUP = Setup()
_LOTS = tuple(Face(trait, double) for double in (False, True) for trait in TRAITS)


class Unknowable(Exception):
    """An imagined table has come to a roll that it was given no face for."""

    def __init__(self, die: Die = ()) -> None:
        self.die = die


class UnknowableLot(Unknowable):
    """The roll is one that picks an item."""


class Table:
    """`loaded` faces are used up before any die is really rolled, which lets the engine ask "what if?"."""

    def __init__(self, state: State, loaded: Iterable[Face] = (), *, imagined: bool = False) -> None:
        self.setup = state.setup
        self.view = state.view
        self.agenda = list(state.agenda)
        self.castle = state.castle
        self.deck = state.deck
        self.item_stream = Stream(state.item_stream)
        self.dice_stream = Stream(state.dice_stream)
        self.carvings = state.carvings
        self.carving_stream = Stream(state.carving_stream)
        self.prompt: Prompt | None = None
        self.loaded = list(loaded)
        self.imagined = imagined
        self.beats: list[Beat] = []
        self.revealed = False

    @classmethod
    def imagine(cls, view: View, agenda: tuple[Task, ...] = (), loaded: Iterable[Face] = ()) -> "Table":
        """A table built from what the players can see. It draws nothing, and never stops to offer an item."""
        return cls(State(_NO_SETUP, view, agenda, (), (), 0, 0, None), loaded, imagined=True)

    def transition(self) -> Transition:
        streams = self.item_stream.state, self.dice_stream.state
        carvings = self.carvings, self.carving_stream.state
        state = State(
            self.setup, self.view, tuple(self.agenda), self.castle, self.deck, *streams, self.prompt, *carvings
        )
        return Transition(state, tuple(self.beats), self.revealed)

    @property
    def fight(self) -> Combat:
        assert self.view.fight is not None
        return self.view.fight

    @property
    def night(self) -> Night:
        assert self.view.night is not None
        return self.view.night

    @property
    def temper(self) -> Temper:
        assert self.fight.temper is not None
        return self.fight.temper

    def change(self, **fields: Any) -> None:
        self.view = replace(self.view, **fields)

    def change_fight(self, **fields: Any) -> None:
        self.view = replace(self.view, fight=replace(self.fight, **fields))

    def change_night(self, **fields: Any) -> None:
        self.view = replace(self.view, night=replace(self.night, **fields))

    def change_temper(self, **fields: Any) -> None:
        self.change_fight(temper=replace(self.temper, **fields))

    def change_prisoner(self, seat: int, **fields: Any) -> None:
        prisoners = list(self.view.prisoners)
        prisoners[seat] = replace(prisoners[seat], **fields)
        self.view = replace(self.view, prisoners=tuple(prisoners))

    def emit(self, *events: Event) -> None:
        if events:
            self.beats.append(Beat(events, self.view))

    def push(self, steps: Steps, parent: Task, them: Seats | None = None) -> None:
        """Puts steps on top of the agenda, to run in the order written."""
        subject = parent.them if them is None else them
        for step in reversed(steps):
            self.agenda.append(Task(step, subject, parent.cause, parent.named))

    def push_phases(self, *names: PhaseName) -> None:
        for name in reversed(names):
            self.agenda.append(_PHASES[name])

    def ask(self, kind: DecisionKind, task: Task) -> None:
        self.prompt = Prompt(kind, task)

    def roll(self, die: Die) -> Face:
        self.revealed = True
        if self.loaded:
            return self.loaded.pop(0)
        if self.imagined:
            raise Unknowable(die)
        return die[self.dice_stream.below(len(die))]

    def take_from_deck(self, item: Item) -> None:
        """The topmost copy of it."""
        at = len(self.deck) - 1 - self.deck[::-1].index(item)
        self.deck, self.revealed = self.deck[:at] + self.deck[at + 1 :], True
        self.change(deck_size=len(self.deck))

    def seek(self, kind: ItemKind) -> Item | None:
        """Takes the topmost of the kind from the deck, or failing that the first that was discarded."""
        if found := next((item for item in reversed(self.deck) if item.kind == kind), None):
            self.take_from_deck(found)
        elif found := next((item for item in self.view.discards if item.kind == kind), None):
            at = self.view.discards.index(found)
            self.change(discards=self.view.discards[:at] + self.view.discards[at + 1 :])
        return found

    def draw_lots(self, count: int) -> int:
        """One of so many, with even chances. It is rolled as a die, so that a what-if can follow it every way."""
        left = range(count)
        while len(left) > 1:
            die = (_LOTS * len(left))[: len(left)]
            try:
                face = self.roll(die)
            except Unknowable:
                raise UnknowableLot(die) from None
            # A face that was loaded for some other die still picks one. Lots that share a face are drawn again.
            left = left[_LOTS.index(Face(face.trait, face.double)) % len(die) :: len(_LOTS)]
        return left[0]
