"""A trial of the prisoners' dice, try by try."""

from msgspec.structs import replace

from game.model.events import TrialBegan, TrialEnded, TrialJudged
from game.model.state import Phase, Task
from game.model.steps import Trial
from game.model.view import Attempt
from game.rules.engine import roll_results, twists
from game.rules.engine.dice import throw_for
from game.rules.engine.select import select
from game.rules.engine.table import Table


def _attempt(table: Table) -> Attempt:
    assert table.view.trial is not None
    return table.view.trial


def _then(table: Table, task: Task, phase: Phase) -> None:
    # These phases carry the trial's cause along, for the steps that its result leads to.
    table.agenda.append(replace(task, step=phase))


def begin(table: Table, step: Trial, task: Task) -> None:
    if seats := select(table.view, step.who, task.them):
        view = table.view
        attempt = Attempt(step, seats, (0,) * len(view.prisoners), step.tries)
        if view.trial:
            attempt = replace(attempt, outer=view.trial, outer_throws=view.throws)
        table.change(trial=attempt, throws=())
        table.emit(TrialBegan())
        _then(table, task, Phase("begin_try"))


def begin_try(table: Table, task: Task) -> None:
    table.change(throws=(), rolls=table.view.rolls + 1)
    _then(table, task, Phase("try"))


def roll_try(table: Table, task: Task) -> None:
    throw_for(table, _attempt(table).rolling)
    _then(table, task, Phase("judge"))
    table.push_phases("after_roll")


def judge(table: Table, task: Task) -> None:
    attempt = replace(_attempt(table), totals=roll_results.totals_after(table.view))
    passed = tuple(seat for seat in attempt.rolling if attempt.total(seat) >= attempt.rules.need)
    short = tuple(seat for seat in attempt.rolling if seat not in passed)
    last = not short or attempt.tries_left == 1
    table.change(
        trial=replace(attempt, rolling=short, passed=attempt.passed + passed, tries_left=attempt.tries_left - 1)
    )
    table.emit(TrialJudged(passed, short, last))
    _then(table, task, Phase("end_trial" if last else "begin_try"))
    if short:
        table.push(attempt.rules.miss, task, short)
    twists.fire(table, "rolled", tuple(throw.seat for throw in table.view.throws))


def end(table: Table, task: Task) -> None:
    attempt = _attempt(table)
    table.change(trial=attempt.outer, throws=attempt.outer_throws)
    table.emit(TrialEnded())
    if attempt.rolling:
        table.push(attempt.rules.failure, task, attempt.rolling)
    if attempt.passed:
        table.push(attempt.rules.success, task, attempt.passed)
