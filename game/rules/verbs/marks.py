"""The verbs for boons, curses and sickness that stay on a prisoner."""

from game.model.events import Marked, Unmarked
from game.model.state import Task
from game.model.steps import MOST_STACKED, Mark, Sicken, Unmark
from game.model.view import Borne, Seats, View
from game.rules.engine import curses, marks
from game.rules.engine.select import select
from game.rules.engine.table import Table
from game.rules.verbs.declaration import Verb


def _mark(table: Table, step: Mark, task: Task) -> None:
    fight = table.view.fight
    # A mark for a round covers the next roll, whether or not this round's has been made.
    last_round = max(1, fight.round + fight.rolled) if fight else 1
    seats = select(table.view, step.who, task.them)
    for seat in seats:
        had = table.view.prisoners[seat].marks
        kept = [borne for borne in had if not borne.mark.is_called(step.name)]
        # Each count is borne as a mark of its own, so all that reads marks takes it once for each.
        count = min(MOST_STACKED, len(had) - len(kept) + 1) if step.stacks else 1
        marks.bear(table, seat, (*kept, *[Borne(step, last_round)] * count))
    table.emit(*(Marked(seat, step) for seat in seats))


MARK = Verb(
    Mark,
    _mark,
    stands="anywhere",
    does=lambda step: {"marks", "marks_briefly"} if step.lasts in ("round", "chapter") else {"marks"},
)


def bearers(view: View, step: Unmark, seats: Seats) -> Seats:
    """Of these seats, those who have something for the step to lift."""
    if not step.name:
        return tuple(seat for seat in seats if view.prisoners[seat].cursed)
    return tuple(seat for seat in seats if any(step.lifts(borne.mark) for borne in view.prisoners[seat].marks))


def _unmark(table: Table, step: Unmark, task: Task) -> None:
    seats, events = bearers(table.view, step, select(table.view, step.who, task.them)), []
    for seat in seats:
        kept = list(table.view.prisoners[seat].marks)
        lifted = [borne for borne in kept if step.lifts(borne.mark)][: 1 if step.name and not step.all else None]
        for borne in lifted:
            kept.remove(borne)
        marks.bear(table, seat, kept)
        events += [Unmarked(seat, borne.mark) for borne in dict.fromkeys(lifted)]
    table.emit(*events)
    for seat in () if step.name else seats:
        for curse in table.view.prisoners[seat].curses:
            curses.lift(table, seat, curse)
    table.push(step.then if seats else step.otherwise, task, seats or None)


UNMARK = Verb(Unmark, _unmark, stands="anywhere", does={"lifts_mark"}, nameable=bearers)


def _sicken(table: Table, step: Sicken, task: Task) -> None:
    marks.sicken(table, select(table.view, step.who, task.them), step.change)


SICKEN = Verb(Sicken, _sicken, stands="anywhere", does=lambda step: {"lifts_mark" if step.change < 0 else "sickens"})
