"""The verbs for boons and curses that stay on a prisoner."""

from game.model.events import Marked
from game.model.state import Task
from game.model.steps import Mark
from game.model.view import Borne
from game.rules.engine.select import select
from game.rules.engine.table import Table
from game.rules.verbs.declaration import Verb


def _mark(table: Table, step: Mark, task: Task) -> None:
    fight = table.view.fight
    # A mark for a round covers the next roll, whether or not this round's has been made.
    last_round = max(1, fight.round + fight.rolled) if fight else 1
    seats = select(table.view, step.who, task.them)
    for seat in seats:
        kept = (borne for borne in table.view.prisoners[seat].marks if borne.mark.name.lower() != step.name.lower())
        table.change_prisoner(seat, marks=(*kept, Borne(step, last_round)))
    table.emit(*(Marked(seat, step) for seat in seats))


MARK = Verb(
    Mark,
    _mark,
    stands="anywhere",
    does=lambda step: {"marks", "marks_briefly"} if step.lasts in ("round", "chapter") else {"marks"},
)
