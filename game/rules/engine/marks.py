"""Boons, curses and sickness that stay on a prisoner for a while."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.model.events import SicknessChanged
from game.model.steps import MOST_STACKED
from game.model.view import Borne
from game.rules.engine.carved_dice import follow_the_faces, with_die
from game.rules.engine.table import Table


def bear(table: Table, seat: int, marks: Iterable[Borne]) -> None:
    """These in place of all that they bore, with the faces that they spoil."""
    before = table.view.prisoners[seat]
    after = with_die(replace(before, marks=tuple(marks)), before.sound_die)
    table.change_prisoner(seat, marks=after.marks, trade=after.trade, unspoiled=after.unspoiled)
    if after.trade is not before.trade:
        follow_the_faces(table, seat, before.trade.die)


def expire(table: Table, over: Callable[[Borne], bool]) -> None:
    for seat, prisoner in enumerate(table.view.prisoners):
        if any(map(over, prisoner.marks)):
            bear(table, seat, (borne for borne in prisoner.marks if not over(borne)))


def sicken(table: Table, seats: Iterable[int], change: int) -> None:
    if not (sickness := table.view.sickness):
        return
    events = []
    for seat in seats:
        before = table.view.prisoners[seat]
        if (count := max(0, min(MOST_STACKED, before.sickness + change))) != before.sickness:
            stage = [Borne(sickness.mark_at(count), sickness=count)] if count else []
            bear(table, seat, stage + [borne for borne in before.marks if not borne.sickness])
            had, has = (sum(face.spoiled for face in each.trade.die) for each in (before, table.view.prisoners[seat]))
            events.append(SicknessChanged(seat, count - before.sickness, has - had))
    table.emit(*events)
