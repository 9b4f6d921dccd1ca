"""Who would die if a trial or a chapter die went as badly as it can. For a round of combat, see `peril`."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from game.model.actions import Action, Roll
from game.model.state import Prompt, Task
from game.model.traits import TRAITS, Face
from game.model.view import Seats, Throw, View
from game.rules.analysis.what_if import TooManyWays, every_lot
from game.rules.engine import roll_results, twists
from game.rules.engine.select import banned
from game.rules.engine.table import Table, Unknowable, UnknowableLot
from game.rules.flow.legal import answers

# Far more than any card of the base game needs, and few enough for a frame.
_DEEPEST: Final = 56
_MOST_TABLES: Final = 400
# How much deeper each question leads. A try is followed one way only, so it costs least.
_DEPTHS: Final = {"try": 1, "prisoner": 16, "chance": 24}


def at_risk(view: View, prompt: Prompt, pending: tuple[Task, ...], action: Action) -> Seats:
    """Where the group still has a choice to make, it is a risk only if every answer is one."""
    return _Search().after(view, prompt, pending, action, 0)


class _Search:
    def __init__(self) -> None:
        self._tables_left = _MOST_TABLES

    def after(self, view: View, prompt: Prompt, pending: tuple[Task, ...], action: Action, depth: int) -> Seats:
        throws: list[tuple[Face, ...]] = [()]
        # A twist on the roll may roll a die of its own.
        twisted = prompt.kind == "try" and twists.hang_on_the_roll(view)
        if prompt.kind == "try":
            throws = _bad_throws(view, any_face=twisted)
        elif prompt.kind == "chance" and isinstance(action, Roll):
            throws = [(Face(trait),) for trait in TRAITS]
        tables: list[Table] = []
        for faces in throws:
            with suppress(TooManyWays):
                tables += every_lot(view, prompt, pending, action, faces, Unknowable if twisted else UnknowableLot)
        self._tables_left -= len(tables)
        # The frailest first, in case the work runs out.
        tables.sort(key=lambda table: min(prisoner.health for prisoner in table.view.prisoners))
        return _anyone(self._from(table, depth) for table in tables)

    def _from(self, table: Table, depth: int) -> Seats:
        after, asked = table.view, table.prompt
        if after.outcome:
            return tuple(seat for seat, prisoner in enumerate(after.prisoners) if not prisoner.health)
        if asked is None or asked.kind not in _DEPTHS or depth >= _DEEPEST or self._tables_left <= 0:
            return ()
        depth += _DEPTHS[asked.kind]
        ways = [self.after(after, asked, tuple(table.agenda), way, depth) for way in answers(after, asked)]
        return _anyone(ways) if all(ways) else ()


def _anyone(groups: Iterable[Seats]) -> Seats:
    return tuple(sorted({seat for seats in groups for seat in seats}))


def _bad_throws(view: View, *, any_face: bool) -> list[tuple[Face, ...]]:
    """The throw that scores least. With `any_face`, also each that differs from it in one die."""
    trial = view.trial
    assert trial is not None
    dice = {seat: view.prisoners[seat].trade.die for seat in trial.rolling if not banned(view, seat, "roll")}

    def least(seat: int) -> Face:
        return min(dice[seat], key=lambda face: roll_results.score(view, trial.rules, Throw(seat, face)))

    worst = tuple(map(least, dice))
    others = ((*worst[:at], face, *worst[at + 1 :]) for at, die in enumerate(dice.values()) for face in die)
    return list(dict.fromkeys([worst, *others])) if any_face else [worst]
