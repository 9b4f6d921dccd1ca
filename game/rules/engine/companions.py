"""Companions: each walks with a prisoner, throws a die, has a want, and can take two blows, of which the last is fatal.

One is carried as an item that needs no hand. What they do is made into its twists and its use, so that the odds, the
bots and the screen know of it as they do of any item's.
"""

from typing import Literal

from msgspec.structs import replace

from game.model.cards import Item
from game.model.events import CompanionChanged
from game.model.steps import Blow, Pelt, Twist
from game.model.view import View
from game.rules.engine.table import Table


def at_work(item: Item, **changes: bool) -> Item:
    if not item.companion:
        return item
    now = replace(item.companion, **changes)
    throws = Twist("round_start", (Pelt(now.die),) * (1 + now.content))
    return replace(
        item, companion=now, use=(Blow(cancel=True),), twists=(throws,) if now.content else (throws, now.wants)
    )


def escort(view: View, freer: int) -> int | None:
    """Whoever frees them, or the next who has nobody with them."""
    return next((seat for seat in view.seats_from(freer) if not view.prisoners[seat].companion), None)


def _become(table: Table, seat: int, item: Item | None) -> None:
    things = tuple(held for held in table.view.prisoners[seat].items if not held.follows)
    table.change_prisoner(seat, items=(*things, item) if item else things)


def free(table: Table, item: Item, seat: int) -> None:
    _become(table, seat, freed := at_work(item))
    table.emit(CompanionChanged(freed, seat, "freed"))


def wound(table: Table, seat: int) -> None:
    item = table.view.prisoners[seat].companion
    if item and item.companion and not item.companion.wounded:
        _become(table, seat, wounded := at_work(item, wounded=True))
        table.emit(CompanionChanged(wounded, seat, "wounded"))
    else:
        lose(table, seat, "lost")


def lose(table: Table, seat: int, how: Literal["lost", "left"]) -> None:
    if item := table.view.prisoners[seat].companion:
        _become(table, seat, None)
        table.change(lost=(*table.view.lost, item))
        table.emit(CompanionChanged(item, seat, how))


def notice(table: Table, seat: int, fired: Twist) -> None:
    """It may be what the prisoner's companion has been wanting."""
    item = table.view.prisoners[seat].companion
    if item and item.companion and not item.companion.content and fired == item.companion.wants:
        _become(table, seat, content := at_work(item, content=True))
        table.emit(CompanionChanged(content, seat, "content"))
