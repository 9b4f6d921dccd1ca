"""Taking, giving and putting down, which are free for all but a curse, and final for a curse or a companion."""

from game.model.actions import Drop, Handover, Take
from game.model.view import Cause
from game.rules.engine import companions, curses, hands, health
from game.rules.engine.table import Table


def hand_over(table: Table, action: Handover) -> None:
    price = hands.price(table.view, action)
    item = hands.find(table.view, None if isinstance(action, Take) else action.seat, action.item)
    if item.is_a_thing or not isinstance(action, Drop):
        hands.move(table, action)
    elif item.clings:
        curses.lift(table, action.seat, item)
    else:
        companions.lose(table, action.seat, "left")
    if price:
        health.pay(table, action.seat, price, Cause("item", item.title))
