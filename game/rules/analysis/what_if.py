"""Plays the engine on through rolls that have not been made: every way that they can fall, or one way at random."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from game.model.actions import Action
from game.model.events import Event, PhaseBroken
from game.model.state import Decision, Prompt, Task
from game.model.steps import FoePhase, conditions_in
from game.model.traits import Die, Face
from game.model.view import Prisoner, View
from game.rules.engine.table import Table, Unknowable, UnknowableLot
from game.rules.flow import agenda
from game.rules.flow.answer import answer

# Enough for four items to be dealt, or for one to be lost from each of four pairs of hands.
_MOST_LOTS: Final = 48


class TooManyWays(Exception):
    pass


class ToNextDecision(Table):
    """An imagined table that lays a new phase's dice anyhow, where nothing before the next decision looks at them."""

    _coming: FoePhase | None = None

    def emit(self, *events: Event) -> None:
        if events and isinstance(events[0], PhaseBroken):
            self._coming = self.fight.rules.phases[0]
        super().emit(*events)

    def roll(self, die: Die) -> Face:
        fight, party = self.view.fight, self.view.prisoners
        if self._coming and fight and fight.being_laid and not _minds_the_dice(self._coming, party):
            return die[0]
        return super().roll(die)


@lru_cache(maxsize=256)
def _minds_the_dice(phase: FoePhase, party: tuple[Prisoner, ...]) -> bool:
    early = tuple(twist for twist in phase.twists if twist.at == "round_start")
    borne = tuple((*(item.twists for item in each.items), each.marks) for each in party)
    return any(test.foe_has or test.foe_dice_at_most for test in conditions_in((phase.steps, early, borne)))


def every_way(view: View, decision: Decision, action: Action, most: int) -> Iterator[tuple[Table, float]]:
    """The table at the next decision, and its chance, if no item is used. It plays at most `most` tables."""
    pending: list[tuple[tuple[Face, ...], float]] = [((), 1.0)]
    for _ in range(most):
        faces, chance = pending.pop()
        table = ToNextDecision.imagine(view, decision.agenda, faces)
        try:
            answer(table, decision.prompt, action)
            agenda.run(table)
        except Unknowable as roll:
            pending += [((*faces, face), chance * times / len(roll.die)) for face, times in Counter(roll.die).items()]
        else:
            yield table, chance
        if not pending:
            return
    raise TooManyWays


def every_lot(
    view: View,
    prompt: Prompt,
    ahead: tuple[Task, ...],
    action: Action,
    faces: tuple[Face, ...] = (),
    followed: type[Unknowable] = UnknowableLot,
) -> Iterator[Table]:
    """The table at the next decision or roll, for each way that chance could pick among the items on the way."""
    pending = [faces]
    for _ in range(_MOST_LOTS):
        table = ToNextDecision.imagine(view, ahead, faces := pending.pop())
        try:
            answer(table, prompt, action)
            agenda.run(table)
        except followed as roll:
            pending += [(*faces, face) for face in dict.fromkeys(roll.die)]
        except Unknowable:
            yield table
        else:
            yield table
        if not pending:
            return
    raise TooManyWays


class RollingTable(Table):
    """An imagined table whose dice do roll, from a stream that is not the run's."""

    def roll(self, die: Die) -> Face:
        return die[self.dice_stream.below(len(die))]

    def emit(self, *events: Event) -> None:
        """Nobody watches it."""
