"""Sharing out the items between chapters.

Every move must raise one sum, the worth of all items where they lie, so the bot cannot go round in circles.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.bots.sensible.foresight import Foresight
from game.bots.sensible.outlook import standing
from game.bots.sensible.worth import dice_from, item_price, road, talent_worth
from game.model.actions import Action, Drop, Give, Handover, Take, Use
from game.model.cards import Item
from game.model.sickness import Sickness
from game.model.state import Decision
from game.model.view import Prisoner, View
from game.rules.analysis import sparring
from game.rules.analysis.sandbox import DECK
from game.rules.engine import hands
from game.rules.flow import items
from game.rules.verbs import may_do

# A smaller gain than this is not worth a player's click.
_BOTHER: Final = 0.3
# The middle, as an index into an item's worth at each place.
_MIDDLE: Final = -1
_MOST_LOOKED_AT: Final = 12
# As a share of full health.
_HUNGRY: Final = 0.55


class Prices(NamedTuple):
    """Of keeping an item in a seat's hands, and a seat's talent."""

    item: Callable[[Item, int], float]
    talent: Callable[[int], float]


def _classic_prices(view: View) -> Prices:
    dice, ahead = [dice_from(view, seat) for seat in range(len(view.prisoners))], road(view)
    return Prices(lambda item, seat: item_price(item, dice[seat], ahead), partial(talent_worth, view))


def chore(view: View, decision: Decision, prices: Prices | None = None) -> Action | None:
    """The move that gains most, or failing that the use. None when the party is ready to go on."""
    held = [item for prisoner in view.prisoners for item in prisoner.items]
    # By name, so that the same items are looked at wherever they lie.
    known = dict(sorted({item.id: item for item in (*held, *view.middle)}.items())[:_MOST_LOOKED_AT])
    bare, seats, prices = _empty_handed(view), range(len(view.prisoners)), prices or _classic_prices(view)
    # Nobody eats what they could keep until somebody is hungry, so until then food need not be tried.
    sated = not view.middle and all(p.health >= _HUNGRY * p.max_health for p in bare)
    idle = {name for name, item in known.items() if sated and item.uses == "once" and items.nature(item).heals_only}
    now = {
        name: gains_at_once(item, bare, view.sickness) if for_now(item) and name not in idle else (0,) * len(bare)
        for name, item in known.items()
    }
    kept = {name: [prices.item(item, seat) for seat in seats] for name, item in known.items()}
    places = {
        name: [*map(max, kept[name], now[name]), max(now[name])]
        if item.uses == "once" and item.is_a_thing
        else [*kept[name], 0]
        for name, item in known.items()
    }

    def gain_of_move(move: Handover) -> float:
        if isinstance(move, Drop):
            return places[move.item][_MIDDLE] - places[move.item][move.seat]
        source, target = (move.seat, move.to) if isinstance(move, Give) else (_MIDDLE, move.seat)
        gain = places[move.item][target] - places[move.item][source]
        for displaced in move.swap:
            if displaced not in known:
                return 0
            # What a gift displaces comes back, unless it needs a hand that the giver does not have.
            lacking = known[displaced].hands - known[move.item].hands
            returns = source != _MIDDLE and (lacking <= 0 or view.prisoners[source].free_hands >= lacking)
            gain += places[displaced][source if returns else _MIDDLE] - places[displaced][target]
        return gain

    def gain_of_use(use: Use) -> float:
        item = items.item_of(view, use)
        if use.talent:
            return gains_at_once(item, bare, view.sickness)[use.seat] - prices.talent(use.seat) - _BOTHER
        # What lies in the middle is about to be lost, and an item that is not used up costs nothing.
        return now[item.id][use.seat] - (
            0 if use.from_middle or item.uses != "once" else kept[item.id][use.seat] + _BOTHER
        )

    handovers = (a for a in decision.actions if isinstance(a, Give | Take | Drop) and a.item in known)
    # It abandons nobody.
    willing = (move for move in handovers if not (isinstance(move, Drop) and known[move.item].follows))
    moves = {move: gain_of_move(move) - _cost(view, move) for move in willing}
    if moves and max(moves.values()) > _BOTHER:
        return max(moves, key=moves.__getitem__)
    uses = {a: gain_of_use(a) for a in decision.actions if isinstance(a, Use) and (a.talent or a.item in known)}
    uses = {use: gain for use, gain in uses.items() if gain > 0 and not redraws(view, decision, use)}
    # A free hand may as well hold anything that does no harm.
    spare = {a: gain for a, gain in moves.items() if isinstance(a, Take) and not a.swap and kept[a.item][a.seat] >= 0}
    return max(uses, key=uses.__getitem__, default=None) or max(spare, key=spare.__getitem__, default=None)


def _cost(view: View, move: Handover) -> float:
    """Health is dearer to one who has little."""
    if not (price := hands.price(view, move)):
        return 0
    payer = view.prisoners[move.seat]
    return price * max(1, _HUNGRY * payer.max_health / (payer.health - price))


def redraws(view: View, decision: Decision, use: Use) -> bool:
    """Whether the item may be drawn again by its own use. It is left alone, or it might be used for ever."""
    item = items.item_of(view, use)
    if use.talent or view.deck_size >= len(DECK) or "gives_item" not in may_do(item.use):
        return False
    return len(Foresight(view, decision).weigh(use).view.discards) < len(view.discards) + (item.uses == "once")


def gains_between_chapters(view: View, item: Item) -> bool:
    return item.uses == "once" and any(gains_at_once(item, _empty_handed(view), view.sickness))


def _empty_handed(view: View) -> tuple[Prisoner, ...]:
    return tuple(
        [Prisoner(p.trade, "", p.health, p.max_health, marks=p.marks, unspoiled=p.unspoiled) for p in view.prisoners]
    )


def for_now(item: Item) -> bool:
    """Whether nothing is gained by seeing the dice first."""
    what = items.nature(item)
    return bool(item.use) and not (what.bears_on_roll or what.wards)


@lru_cache(maxsize=20_000)
def gains_at_once(item: Item, party: tuple[Prisoner, ...], sickness: Sickness | None) -> tuple[float, ...]:
    """What each prisoner would gain by using the item at once. Nothing is worth a risk of death here."""
    gains = [0.0] * len(party)
    if for_now(item):
        middle = (replace(item, uses="once"),)
        at = sparring.awaiting(View(party, chapters=15, deck_size=30, chapter=9, middle=middle, sickness=sickness))
        assert at.prompt is not None
        uses = items.uses(at.view, at.prompt.kind)
        sight = Foresight(at.view, Decision(at.prompt, tuple(uses), ()))
        before = standing(sight.standing(replace(at.view, middle=()))) if uses else 0
        for use, after, *_ in sight.rank(uses):
            assert isinstance(use, Use)
            gains[use.seat] = max(gains[use.seat], standing(after) - before if after.alive == 1 else 0)
    return tuple(gains)
