"""Reads a card's selectors, conditions and references to traits against the view."""

from collections.abc import Sequence
from functools import lru_cache

from game.model.cards import Trade
from game.model.steps import Ban, Condition, TraitRef, Who
from game.model.traits import TRAITS, Face, Trait, strength
from game.model.view import Prisoner, Seats, View


def select(view: View, who: Who, them: Seats) -> Seats:
    """The seats meant, in order from YOU. For "chosen" and "helper", those whom the group may name."""
    match who:
        case "them":
            return them
        case "you":
            return (view.you or 0,)
        case "all" | "chosen":
            return view.seats
        case "others" | "helper":
            return view.seats[1:]
        case "everyone_else":
            return tuple(seat for seat in view.seats if seat not in them)
        case "weakest":
            return (min(view.seats, key=lambda seat: view.prisoners[seat].health),)
        case "strongest":
            return (max(view.seats, key=lambda seat: view.prisoners[seat].health),)
        case "fighters":
            return view.fight.fighters if view.fight and view.fight.rolled else view.seats


def matching(view: View, condition: Condition | None, them: Seats, face: Face | None = None) -> Seats:
    """Those for whom the condition holds. `face` stands in for the die that they rolled."""
    if condition is None:
        return them
    if not _table_passes(view, condition):
        return ()
    return tuple(seat for seat in select(view, condition.who, them) if _prisoner_passes(view, condition, seat, face))


def _table_passes(view: View, test: Condition) -> bool:
    fight = view.fight
    if test.chapter_from and view.chapter < test.chapter_from:
        return False
    if test.in_fight is not None and test.in_fight != (fight is not None):
        return False
    if test.at_boss is not None and test.at_boss != view.at_boss:
        return False
    if test.before_fight is not None and test.before_fight != (fight is not None and fight.unfought):
        return False
    if fight is None:
        timed = test.round_from or test.round_every or test.round_at_most
        return not (timed or test.rested or test.foe_dice_at_most or test.foe_has)
    return (
        round_passes(test, fight.round)
        and (test.rested is None or test.rested == (fight.resting is not None))
        and (test.foe_dice_at_most is None or len(fight.standing) <= test.foe_dice_at_most)
        and (test.foe_has is None or test.foe_has in fight.standing)
    )


def asks_the_round(test: Condition) -> bool:
    return bool(test.round_from or test.round_every or test.round_at_most) or test.before_fight is not None


def round_passes(test: Condition, round_number: int) -> bool:
    if test.round_at_most and round_number > test.round_at_most:
        return False
    return round_number >= (test.round_from or 0) and round_number % (test.round_every or 1) == 0


def _prisoner_passes(view: View, test: Condition, seat: int, face: Face | None) -> bool:
    prisoner = view.prisoners[seat]
    if test.rolled:
        if face is None and (throw := view.throw_of(seat)):
            face = throw.face
        if (
            face is None
            or face.spoiled
            or test.rolled not in (face.trait, face.split, "double" if face.double else "single")
        ):
            return False
    return (
        (test.is_you is None or test.is_you == (seat == view.you))
        and (test.health_at_most is None or prisoner.health <= test.health_at_most)
        and (test.health_at_least is None or prisoner.health >= test.health_at_least)
        and (test.carries is None or carries(prisoner, test.carries))
        and (test.best_at is None or test.best_at == best_trait(prisoner))
        and (test.cursed is None or test.cursed == prisoner.cursed)
        and (test.sick is None or test.sick == bool(prisoner.sickness))
        and (test.sick_at_least is None or prisoner.sickness >= test.sick_at_least)
        and ((test.marked is None and test.marks_at_least is None) or _bears_enough(prisoner, test))
    )


def _bears_enough(prisoner: Prisoner, test: Condition) -> bool:
    count = sum(test.marked is None or borne.mark.is_called(test.marked) for borne in prisoner.marks)
    return count >= (test.marks_at_least or 1)


def carries(prisoner: Prisoner, what: str) -> bool:
    if what == "nothing":
        return not prisoner.goods
    return bool(prisoner.goods) if what == "anything" else any(item.kind == what for item in prisoner.items)


def best_trait(prisoner: Prisoner) -> Trait:
    return max(TRAITS, key=_strengths((prisoner.trade,)).__getitem__)


def resolve_trait(view: View, ref: TraitRef, seat: int, named: Trait | None = None, face: Face | None = None) -> Trait:
    prisoner = view.prisoners[seat]
    match ref:
        case "best":
            return best_trait(prisoner)
        case "worst":
            return min(TRAITS, key=_strengths((prisoner.trade,)).__getitem__)
        case "rolled":
            throw = view.throw_of(seat)
            return face.trait if face else throw.face.trait if throw else best_trait(prisoner)
        case "named" if named:
            return named
        case "hardest" | "named":
            return hardest(view, (view.fight.standing if view.fight else ()) or TRAITS)
    return ref


def hardest(view: View, among: Sequence[Trait]) -> Trait:
    """The one that the party's dice have least of, and of equals the first."""
    return min(among, key=strengths(view).__getitem__)


def strengths(view: View) -> dict[Trait, int]:
    return _strengths(tuple([prisoner.trade for prisoner in view.prisoners]))


@lru_cache(maxsize=256)
def _strengths(party: tuple[Trade, ...]) -> dict[Trait, int]:
    return {trait: sum(strength(trade.die, trait) for trade in party) for trait in TRAITS}


def banned(view: View, seat: int, ban: Ban) -> bool:
    if view.fight and ban in view.fight.rules.bans:
        return True
    marks = view.prisoners[seat].marks
    return bool(marks) and any(ban in borne.mark.bans for borne in marks)
