"""Plays the engine on through rolls that have not been made: every way that they can fall, or one way at random."""

from collections import Counter
from collections.abc import Iterator

from game.model.actions import Action
from game.model.events import Event
from game.model.state import Decision
from game.model.traits import Die, Face
from game.model.view import View
from game.rules.engine.table import Table, Unknowable
from game.rules.flow import agenda
from game.rules.flow.answer import answer


class TooManyWays(Exception):
    pass


def every_way(view: View, decision: Decision, action: Action, most: int) -> Iterator[tuple[Table, float]]:
    """The table at the next decision, and its chance, if no item is used. It plays at most `most` tables."""
    pending: list[tuple[tuple[Face, ...], float]] = [((), 1.0)]
    for _ in range(most):
        faces, chance = pending.pop()
        table = Table.imagine(view, decision.agenda, faces)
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


class RollingTable(Table):
    """An imagined table whose dice do roll, from a stream that is not the run's."""

    def roll(self, die: Die) -> Face:
        return die[self.dice_stream.below(len(die))]

    def emit(self, *events: Event) -> None:
        """Nobody watches it."""
