"""The prisoners' dice on the table."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.model.actions import Keep
from game.model.events import DiceRolled, FaceKept
from game.model.traits import Face
from game.model.view import Throw, View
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


def kept(view: View, action: Keep) -> Throw:
    """The die as this answer leaves it."""
    throw = view.throw_of(action.seat)
    assert throw is not None
    assert throw.former is not None
    return Throw(
        throw.seat, throw.former if action.old else throw.face, throw.added, again=throw.again and not action.old
    )


def with_kept(view: View, action: Keep) -> View:
    return replace(view, throws=tuple(kept(view, action) if t.seat == action.seat else t for t in view.throws))


def keep(table: Table, action: Keep) -> None:
    throw = kept(table.view, action)
    put_down(table, throw)
    table.emit(FaceKept(throw, action.old))
