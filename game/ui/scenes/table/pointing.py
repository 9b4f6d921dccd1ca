"""Finds the control that leads to an action, for Hint to point at."""

from collections.abc import Callable, Hashable

from game.model.actions import (
    Action,
    Cut,
    GiveOrder,
    Handover,
    PickDoor,
    PickFace,
    Rest,
    Roll,
    Take,
    TurnCard,
    TurnDie,
    Use,
)
from game.model.state import Decision
from game.rules.engine.hands import held_at
from game.ui.scenes.table.view import TableView


def by_item(decision: Decision) -> dict[Hashable, list[Use]]:
    """Under the key of its tile. An item that has one use is known by it."""
    uses: dict[Hashable, list[Use]] = {}
    for use in decision.prompt.offers:
        uses.setdefault(("uses", None if use.from_middle else use.seat, use.item), []).append(use)
    return {key if len(own) > 1 else own[0]: own for key, own in uses.items()}


def control_for(table: TableView, action: Action, is_shown: Callable[[Hashable], object]) -> Hashable:
    """The key of what to press next. An action that takes two presses is asked about again after the first."""
    decision = table.decision
    assert decision is not None
    if isinstance(action, TurnCard | PickDoor) and table.loot_waits:
        return "leave"
    if isinstance(action, Take) and table.loot_waits and action.item == table.loot_on_offer.id:
        return "take"
    if isinstance(action, PickDoor) and not table.at_the_doors:
        return "approach"
    if isinstance(action, Roll | Rest) and decision.kind == "round":
        wanted = action.seat if isinstance(action, Rest) else None
        return "roll" if wanted == table.rester else ("rest", table.rester if wanted is None else wanted)
    if isinstance(action, GiveOrder):
        return "order", action.seat, action.order
    if isinstance(action, TurnDie):
        return "face", action.seat, action.side
    if isinstance(action, Cut | PickFace):
        return "cut"
    if not isinstance(action, Use | Handover):
        return action
    if action in decision.prompt.offers:
        return action if is_shown(action) else next(key for key, own in by_item(decision).items() if action in own)
    if isinstance(action, Use) and action.talent:
        return "talent", action.seat
    place = None if isinstance(action, Take) or (isinstance(action, Use) and action.from_middle) else action.seat
    return "item", place, [item.id for item in held_at(table.view, place)].index(action.item)
