"""Feeding a friend. The rules have no such action: the food is put down, and they eat it from the middle."""

from typing import NamedTuple

from game.model.actions import Drop, Use
from game.model.cards import Item
from game.model.state import Decision
from game.model.view import Seats, View
from game.rules.analysis.sandbox import at_once
from game.rules.flow import items


class Feeding(NamedTuple):
    drop: Drop
    use: Use
    # Whom it would be sure to kill.
    fatal: Seats


def is_eaten(item: Item) -> bool:
    return item.kind in ("food", "draught") and item.uses == "once"


def feedings(view: View, decision: Decision, seat: int, item: Item) -> list[Feeding]:
    """For each friend who could have it now."""
    if (drop := Drop(seat, item.id)) not in decision.actions or not is_eaten(item):
        return []
    after = at_once(view, decision, drop).view
    uses = (use for use in items.uses(after, decision.kind) if use.from_middle and use.item == item.id)
    return [
        Feeding(drop, use, at_once(after, decision, use).dead) for use in uses if use.seat != seat and not use.trait
    ]
