"""The sensible bot in some of the seats, with people in the rest. It never touches what is theirs to decide."""

from collections.abc import Collection

from msgspec.structs import replace

from game.bots.good import best_move
from game.bots.night.orders import for_seats
from game.model.actions import Action, Give, GiveUp, Handover, Pass, Rest, Take, Use
from game.model.state import Decision
from game.model.view import View
from game.rules.analysis.decider import binds_the_party, decider
from game.rules.engine import hands
from game.rules.flow import items


def move(view: View, decision: Decision, bots: Collection[int], spoken_for: Collection[int] = ()) -> Action | None:
    """What the bot does now for one of its seats, or None if the next move is for people.

    It gives no order for a seat that has been `spoken_for`, and moves nothing into or out of its hands.
    """
    everyone = len(bots) == len(view.prisoners)
    if spoken_for:
        decision = replace(decision, actions=tuple(a for a in decision.actions if not _handles(a, spoken_for)))
    if decision.kind == "orders" and bots and (spoken_for or not everyone):
        return for_seats(view, {*bots} - {*spoken_for}) or (Pass() if everyone else None)
    if everyone:
        return best_move(view, decision)
    if not bots:
        return None
    if decision.kind in ("carving", "face"):
        return None
    its_own = tuple(action for action in decision.actions if _may_take(view, action, bots))
    offers = tuple(use for use in decision.prompt.offers if use in its_own)
    # With nobody else's hands to weigh it against, it would take whatever it could use.
    modest = tuple(a for a in its_own if not (isinstance(a, Take) and _a_person_has_room(view, a.item, bots)))
    alone = Decision(replace(decision.prompt, offers=offers), modest, decision.agenda)
    if Pass() in decision.actions:
        action = best_move(view, alone)
        return action if isinstance(action, Use) or offers == decision.prompt.offers else None
    if decider(view, decision) in bots:
        return best_move(view, alone)
    # Weighed against everyone's hands, so that it takes no loot that would serve a person better.
    action = best_move(view, decision)
    return action if isinstance(action, Use | Handover) and action in its_own else None


def rester(view: View, decision: Decision, bots: Collection[int]) -> int | None:
    """The bot's seat that would like to rest this round."""
    rounds = replace(decision, actions=tuple(a for a in decision.actions if not isinstance(a, Use | Handover)))
    action = best_move(view, rounds)
    return action.seat if isinstance(action, Rest) and action.seat in bots else None


def _handles(action: Action, seats: Collection[int]) -> bool:
    if isinstance(action, Give) and action.to in seats:
        return True
    return (isinstance(action, Handover) or (isinstance(action, Use) and action.from_middle)) and action.seat in seats


def _may_take(view: View, action: Action, bots: Collection[int]) -> bool:
    if isinstance(action, Give) and action.to not in bots:
        return action.seat in bots and not (action.swap or hands.find(view, action.seat, action.item).clings)
    if isinstance(action, Use):
        spends_loot = action.from_middle and _a_person_has_room(view, action.item, bots)
        return action.seat in bots and not (spends_loot or binds_the_party(items.item_of(view, action).use))
    return action.seat in bots if isinstance(action, Handover | GiveUp) else True


def _a_person_has_room(view: View, loot: str, bots: Collection[int]) -> bool:
    needed = hands.find(view, None, loot).hands
    return any(each.free_hands >= needed for seat, each in enumerate(view.prisoners) if seat not in bots)
