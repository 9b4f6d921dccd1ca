"""Boons and curses that stay on a prisoner for a while."""

from collections.abc import Callable

from game.model.events import Marked
from game.model.state import Task
from game.model.steps import Mark
from game.model.view import Borne
from game.rules.engine.select import select
from game.rules.engine.table import Table


def mark(table: Table, step: Mark, task: Task) -> None:
    fight = table.view.fight
    # A mark for a round covers the next roll, whether or not this round's has been made.
    last_round = max(1, fight.round + fight.rolled) if fight else 1
    seats = select(table.view, step.who, task.them)
    for seat in seats:
        kept = (borne for borne in table.view.prisoners[seat].marks if borne.mark.name.lower() != step.name.lower())
        table.change_prisoner(seat, marks=(*kept, Borne(step, last_round)))
    table.emit(*(Marked(seat, step) for seat in seats))


def expire(table: Table, over: Callable[[Borne], bool]) -> None:
    for seat, prisoner in enumerate(table.view.prisoners):
        if prisoner.marks:
            table.change_prisoner(seat, marks=tuple(borne for borne in prisoner.marks if not over(borne)))
