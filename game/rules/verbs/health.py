"""The verbs that harm, heal and ward."""

from msgspec.structs import replace

from game.model.cards import MOST_HEALTH
from game.model.events import HarmLoomed, Toughened
from game.model.state import Task
from game.model.steps import Blow, Heal, Hurt, Toughen
from game.model.view import Cause
from game.rules.engine.health import restore, threaten
from game.rules.engine.select import select
from game.rules.engine.table import Table
from game.rules.verbs.declaration import Verb, shifted


def _cause(written: str, task: Task) -> Cause:
    if not written:
        return task.cause
    # A mark's name is told as a state ("being Poisoned"), which a written cause is not.
    return Cause("card" if task.cause.kind == "mark" else task.cause.kind, written)


def _hurt(table: Table, step: Hurt, task: Task) -> None:
    threaten(table, select(table.view, step.who, task.them), step.amount, _cause(step.cause, task))


HURT = Verb(
    Hurt,
    _hurt,
    stands="anywhere",
    does={"harms"},
    harm=lambda step: step.amount,
    tilted=lambda step, tilt, _size: replace(step, amount=shifted(step.amount, tilt.harm)),
)


def _heal(table: Table, step: Heal, task: Task) -> None:
    restore(table, select(table.view, step.who, task.them), step.amount, _cause(step.cause, task))


HEAL = Verb(
    Heal,
    _heal,
    stands="anywhere",
    does={"heals"},
    tilted=lambda step, tilt, _size: replace(step, amount=shifted(step.amount, tilt.healing)),
)


def _toughen(table: Table, step: Toughen, task: Task) -> None:
    seats = select(table.view, step.who, task.them)
    for seat in seats:
        table.change_prisoner(seat, max_health=min(MOST_HEALTH, table.view.prisoners[seat].max_health + step.amount))
    table.emit(*(Toughened(seat) for seat in seats))
    restore(table, seats, step.amount, _cause(step.cause, task))


TOUGHEN = Verb(Toughen, _toughen, stands="on_a_card", does={"heals"})


def _blow(table: Table, step: Blow, task: Task) -> None:
    if harm := table.view.harm:
        losses = tuple(step.on(loss) if seat in task.them else loss for seat, loss in enumerate(harm.losses))
        table.change(harm=replace(harm, losses=losses))
        table.emit(HarmLoomed())


BLOW = Verb(Blow, _blow, stands="in_a_use", does={"changes_blow"}, fury=lambda step: step.change)
