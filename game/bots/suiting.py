"""Whom an item suits, by the prices that the bot shares items out by, and the plainest reason why."""

from typing import Final

from msgspec import Struct
from msgspec.structs import astuple

from game.bots.night import gear
from game.bots.sensible.worth import dice_from, item_price, road
from game.model.cards import Item
from game.model.traits import TRAITS, strength
from game.model.view import View
from game.rules.analysis.feeding import is_eaten
from game.rules.verbs import may_do
from game.words.loot import Suit

# A prisoner who gets this share of the best use of an item does as well as any.
_AS_GOOD: Final = 0.92


def suits(view: View, item: Item) -> Suit:
    party, seats = view.prisoners, range(len(view.prisoners))
    plain = gear.plain_party(view) if view.night else party
    if view.night:
        worths = [gear.price(item, plain, seat) for seat in seats]
    else:
        worths = [item_price(item, dice_from(view, seat), road(view)) for seat in seats]
    apt = [seat for seat in seats if worths[seat] >= min(max(worths), _AS_GOOD * max(worths))]
    effects = may_do((*item.use, *(step for twist in item.twists for step in twist.steps)))
    protects = bool(effects & {"heals", "changes_blow"})

    def fitness(seat: int) -> tuple[int, ...]:
        """Food needs no hand, since it can be eaten where it lies."""
        has_room = party[seat].free_hands >= item.hands or (protects and is_eaten(item))
        return has_room, -party[seat].health * protects, party[seat].free_hands

    seat = max(apt, key=fitness)
    if len(apt) < len(party):
        for trait in (trait for trait in TRAITS if trait in _named_in(item)):
            strengths = [strength(each.trade.die, trait) for each in plain]
            if min(strengths) < max(strengths) and strengths[seat] in (min(strengths), max(strengths)):
                return Suit(seat, "strong" if strengths[seat] == max(strengths) else "weak", trait)
        return Suit(seat, "die")
    if protects and party[seat].health == min(each.health for each in party) < max(each.health for each in party):
        return Suit(seat, "hurt")
    return Suit(seat, "room" if party[seat].free_hands >= item.hands else "full")


def _named_in(written: object) -> set[object]:
    parts = astuple(written) if isinstance(written, Struct) else written if isinstance(written, tuple) else None
    return {written} if parts is None else set().union(*map(_named_in, parts))
