"""Curses: items that cling to whoever draws them, and cost health to hand on or to be rid of."""

from game.model.actions import Drop
from game.model.cards import HANDS, Item
from game.model.events import CurseDrawn, ItemDiscarded
from game.model.view import View
from game.rules.engine import hands
from game.rules.engine.table import Table


def bearer(view: View, drawer: int) -> int | None:
    """Whoever draws it, or if both their hands are cursed already, the next who has one that is not."""
    return next((seat for seat in view.seats_from(drawer) if len(view.prisoners[seat].curses) < HANDS), None)


def cling(table: Table, curse: Item, seat: int) -> None:
    """It makes room for itself: what they took up last falls to the middle."""
    if not (prisoner := table.view.prisoners[seat]).free_hands:
        hands.move(table, Drop(seat, prisoner.goods[-1].id))
    hands.lay(table, seat, curse)
    table.emit(CurseDrawn(curse, seat))


def lift(table: Table, seat: int, curse: Item) -> None:
    table.emit(ItemDiscarded(hands.throw_away(table, seat, curse.id), seat))
