"""The prisoners' dice on the table: throwing them, throwing them again, and adding to them."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.model.events import DiceRolled, SymbolsAdded
from game.model.state import Task
from game.model.steps import Reroll, Symbol
from game.model.traits import Face
from game.model.view import Throw
from game.rules.engine.select import banned, resolve_trait, select
from game.rules.engine.table import Table
from game.rules.engine.twists import bonuses


def _roll(table: Table, seat: int) -> Face:
    return table.roll(table.view.prisoners[seat].trade.die)


def throw_for(table: Table, seats: Iterable[int]) -> None:
    throws = tuple([Throw(seat, _roll(table, seat)) for seat in seats if not banned(table.view, seat, "roll")])
    table.change(throws=throws)
    if throws:
        table.emit(DiceRolled(throws, bonuses=bonuses(table, throws)))


def _put_down(table: Table, changed: dict[int, Throw]) -> None:
    table.change(throws=tuple(changed.get(throw.seat, throw) for throw in table.view.throws))


def reroll(table: Table, step: Reroll, task: Task) -> None:
    seats = select(table.view, step.who, task.them)
    fresh = {old.seat: replace(old, face=_roll(table, old.seat)) for old in table.view.throws if old.seat in seats}
    if fresh:
        _put_down(table, fresh)
        throws = tuple(fresh.values())
        table.emit(DiceRolled(throws, again=True, bonuses=bonuses(table, throws)))


def add_symbols(table: Table, step: Symbol, task: Task) -> None:
    for seat in task.them:
        if throw := table.view.throw_of(seat):
            traits = (resolve_trait(table.view, step.trait, seat, task.named),) * step.count
            _put_down(table, {seat: replace(throw, added=throw.added + traits)})
            table.emit(SymbolsAdded(seat, traits))
