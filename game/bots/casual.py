"""A first-time player, who goes by what the screen shows and does not plan."""

from math import copysign
from typing import Final, TypeVar

from game.bots.night import casual as night
from game.bots.night import rooms
from game.bots.sensible.appraisal import EXPOSED
from game.bots.sensible.worth import Road, dice_from, mark_price
from game.model.actions import (
    Action,
    GiveUp,
    Keep,
    PickDoor,
    PickOption,
    PickPrisoner,
    Rest,
    SendIn,
    Take,
    TurnCard,
    Use,
)
from game.model.cards import Item
from game.model.state import BETWEEN_CHAPTERS, CLASSIC_CHAPTERS, Decision
from game.model.view import Door, View
from game.rules.analysis import odds
from game.rules.analysis.branches import bare_reach, expected
from game.rules.analysis.sandbox import Budget, Position, Sandbox, at_once
from game.rules.engine.combat import targets_among
from game.rules.engine.dice import with_kept
from game.rules.flow import items
from game.rules.flow.item_prompts import shortfall
from game.rules.verbs import may_do

# Any item, boon or curse looks to be worth about the health that a loaf gives back.
_ITEM: Final = 2
# How far an option is read: the engine's steps and what a fight counts as, the ways followed, marks and a foe's dice.
_STEPS: Final = 2_000
_A_FIGHT: Final = 10
_BREADTH: Final = 100
_MOST_MARKS: Final = 8
_MOST_DICE: Final = 10
# Whether a mark is good or bad shows in the last chapter and the boss, by when all that sleeps has woken.
_SOON: Final = Road(CLASSIC_CHAPTERS - 1, 1)
Kind = TypeVar("Kind")


class CasualBot:
    """Rests and eats at half health, takes the option that looks cheapest, and uses items when offered."""

    def __init__(self, seed: str) -> None:
        pass

    def choose(self, view: View, decision: Decision) -> Action:
        prompt, first = decision.prompt, decision.actions[0]
        if decision.kind == "orders":
            return night.give_orders(view, decision)
        if prompt.offers:
            # The default settings pass a merely helpful window, so this player never sees one.
            return first if prompt.urgency == "helpful" else prompt.offers[0]
        if meal := _meal(view, decision):
            return meal
        if decision.kind == "round" and (last_chances := items.last_chances(view)):
            # The table says that it is now or never.
            unharmed = (use for use in last_chances if not at_once(view, decision, use).dead)
            if opening := next(
                (use for use in unharmed if "gives_item" not in may_do(items.item_of(view, use).use)), None
            ):
                return opening
        if view.night and (answer := _at_night(view, decision)):
            return answer
        match first:
            case Keep():
                return min(_all(decision, Keep), key=lambda keep: _looks_of_face(view, keep))
            case PickDoor():
                return min(_all(decision, PickDoor), key=lambda pick: _looks_of_door(view.doors[pick.index]))
            case TurnCard():
                return _pick_up(view, decision) or _next_in_turn(view)
            case PickOption():
                return min(_all(decision, PickOption), key=lambda pick: _looks_of_option(view, decision, pick))
            case PickPrisoner():
                return min(_all(decision, PickPrisoner), key=lambda pick: _looks_of_prisoner(view, decision, pick))
            case SendIn():
                return max(_all(decision, SendIn), key=lambda send: view.prisoners[send.seat].health)
            case GiveUp():
                return first
        tired = [rest for rest in _all(decision, Rest) if _half_dead(view, rest.seat) and not _stings(view, rest)]
        hunted = targets_among(view, view.seats) if tired else ()
        return min(tired, key=lambda rest: (rest.seat not in hunted, view.prisoners[rest.seat].health), default=first)


def _at_night(view: View, decision: Decision) -> Action | None:
    match decision.kind:
        case "carving":
            return night.cut(view, decision)
        case "face":
            return night.face(view, decision)
        case "door":
            return _pick_up(view, decision) or night.door(view)
        case "option":
            # The screen says what each gives, and a newcomer can tell that a carving is worth having.
            return rooms.options(view, decision)[0].action
    return None


def _all(decision: Decision, kind: type[Kind]) -> list[Kind]:
    return [action for action in decision.actions if isinstance(action, kind)]


def _half_dead(view: View, seat: int) -> bool:
    return 2 * view.prisoners[seat].health <= view.prisoners[seat].max_health


def _stings(view: View, rest: Rest) -> bool:
    """The screen shows such a rest in red."""
    return odds.round_odds(view, rest).changes[rest.seat] < 0


def _meal(view: View, decision: Decision) -> Use | None:
    hungry = [(use, items.item_of(view, use)) for use in _all(decision, Use) if _half_dead(view, use.seat)]
    # Food that brings more food could be eaten for ever.
    meals = [use for use, item in hungry if item.kind == "food" and "gives_item" not in may_do(item.use)]
    return min(meals, key=lambda use: view.prisoners[use.seat].health, default=None)


def _pick_up(view: View, decision: Decision) -> Take | None:
    """Whoever has most room takes it. Nobody puts anything down."""
    takes = [take for take in _all(decision, Take) if not take.swap]
    return max(takes, key=lambda take: view.prisoners[take.seat].free_hands, default=None)


def _next_in_turn(view: View) -> TurnCard:
    """The party takes turns at the door, but spares the badly hurt while it can."""
    seats = range(len(view.prisoners))
    return TurnCard(min(seats, key=lambda seat: (_half_dead(view, seat), view.prisoners[seat].cards_turned)))


def _looks_of_door(door: Door) -> tuple[bool, bool]:
    return door.certain_fight, door.peril == "foe"


def _looks_of_option(view: View, decision: Decision, pick: PickOption) -> tuple[bool, float]:
    budget = Budget(_STEPS)
    gain = expected(Position.at(view, decision), pick, budget, _BREADTH, lambda at: _face_value(at, budget))
    return bool(at_once(view, decision, pick).dead), -round(gain, 6)


def _looks_of_prisoner(view: View, decision: Decision, pick: PickPrisoner) -> tuple[bool, float, bool, int]:
    """The best odds, or else the weakest for a gift and the healthiest for anything else."""
    ahead, health = at_once(view, decision, pick), view.prisoners[pick.seat].health
    chances = odds.attempt_odds(ahead.view, ahead.view.trial) if ahead.view.trial and not view.trial else ()
    gift = ahead.view.prisoners[pick.seat].health > health
    return bool(ahead.dead), -sum(each.chance for each in chances), not gift, health if gift else -health


def _looks_of_face(view: View, keep: Keep) -> tuple[int, int]:
    return shortfall(with_kept(view, keep), several=True)


def _worth(item: Item) -> int:
    """In items."""
    return -1 if item.clings else (2 if item.companion and item.companion.wounded else 3) if item.follows else 1


def _face_value(at: Position, budget: Budget) -> float | None:
    """Health, and a flat price for all else. A foe's twists and the strength of a mark are small print."""
    view, fight = at.view, at.view.fight
    if view.outcome or budget.ends_at(at) or not at.prompt or at.prompt.kind in BETWEEN_CHAPTERS:
        marks = [
            (seat, each.mark)
            for seat, prisoner in enumerate(view.prisoners)
            for each in prisoner.marks
            if not each.sickness
        ]
        things = sum(
            -1 if mark.curse else copysign(1, mark_price(mark, dice_from(view, seat), _SOON))
            for seat, mark in marks[:_MOST_MARKS]
        )
        things += len(view.middle) + sum(_worth(item) for prisoner in view.prisoners for item in prisoner.items)
        return sum(prisoner.health - prisoner.sickness for prisoner in view.prisoners) + _ITEM * things
    if not fight:
        return None
    budget.left -= _A_FIGHT
    party = tuple(bare_reach(prisoner.trade.die) for prisoner in view.prisoners)
    rounds = 4 if fight.rules.single else odds.mean_rounds(odds.tally(fight.standing[:_MOST_DICE]), party)
    struck = 1 if fight.rules.single else len(targets_among(view, view.seats))
    cost = (min(rounds, 99) - 1) * fight.rules.attack * struck * EXPOSED
    return expected(Sandbox(at, budget).win(), None, budget, 1, lambda on: _face_value(on, budget)) - cost
