"""Works through the agenda until the players are needed or the run is over."""

from collections.abc import Callable

from msgspec.structs import replace

from game.model.state import Phase, PhaseName, Task
from game.model.steps import Step
from game.rules.engine import combat, foe, health, orders, trials
from game.rules.engine.table import Table
from game.rules.flow import chapters
from game.rules.verbs import VERBS, candidates

Window = Callable[[Table, Task], None]

_PHASES: dict[PhaseName, Callable[[Table, Task], None]] = {
    "door": lambda table, task: table.ask("door", task),
    "who_turns": lambda table, task: table.ask("who_turns", task),
    "end_chapter": chapters.end_chapter,
    "begin_round": combat.begin_round,
    "round": combat.ask_for_round,
    "orders": orders.ask,
    "roll_round": combat.roll_round,
    "keep": lambda table, task: table.ask("keep", task),
    "strike": combat.strike,
    "foe_attacks": combat.foe_attacks,
    "end_round": combat.end_round,
    "round_over": combat.round_over,
    "clear_dice": lambda table, _task: table.change(throws=()),
    "next_phase": foe.next_phase,
    "begin_try": trials.begin_try,
    "try": lambda table, task: table.ask("try", task),
    "judge": trials.judge,
    "end_trial": trials.end,
    "land": health.land,
}


def run(table: Table, window: Window | None = None, until: PhaseName | None = None) -> None:
    """`window` decides whether to stop for items. Without it, every roll stands and every blow lands."""
    agenda = table.agenda
    while agenda and table.prompt is None:
        task = agenda.pop()
        step = task.step
        if isinstance(step, Phase):
            if step.name == until:
                return
            if step.name not in ("after_roll", "before_harm"):
                _PHASES[step.name](table, task)
            elif window:
                window(table, task)
        elif getattr(step, "who", None) not in ("chosen", "helper"):
            VERBS[type(step)].play(table, step, task)
        elif len(seats := candidates(table.view, step, task.them)) == 1:
            aim_at(table, step, task, seats[0])
        elif seats:
            table.ask("prisoner", task)
        else:
            VERBS[type(step)].play(table, step, task)


def aim_at(table: Table, step: Step, task: Task, seat: int) -> None:
    """For a step that asked the group to name someone."""
    table.push((replace(step, who="them"),), task, (seat,))
