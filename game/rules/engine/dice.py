"""The prisoners' dice on the table."""

from collections.abc import Iterable

from game.model.events import DiceRolled
from game.model.traits import Face
from game.model.view import Throw
from game.rules.engine.select import banned
from game.rules.engine.table import Table
from game.rules.engine.twists import bonuses


def roll(table: Table, seat: int) -> Face:
    return table.roll(table.view.prisoners[seat].trade.die)


def throw_for(table: Table, seats: Iterable[int]) -> None:
    throws = tuple([Throw(seat, roll(table, seat)) for seat in seats if not banned(table.view, seat, "roll")])
    table.change(throws=throws)
    if throws:
        table.emit(DiceRolled(throws, bonuses=bonuses(table, throws)))


def put_down(table: Table, *changed: Throw) -> None:
    """In place of those seats' dice."""
    by_seat = {throw.seat: throw for throw in changed}
    table.change(throws=tuple(by_seat.get(throw.seat, throw) for throw in table.view.throws))
