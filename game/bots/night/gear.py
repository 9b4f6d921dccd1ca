"""What an item is worth in each prisoner's hands in the Long Night."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from game.bots.night import kit, practice
from game.bots.sensible import packing
from game.bots.sensible.appraisal import ITEM
from game.bots.sensible.worth import USUAL_FOR_KIND
from game.model.actions import Action
from game.model.cards import Item
from game.model.state import Decision
from game.model.steps import Steps, Twist
from game.model.view import Prisoner, View
from game.rules.flow.items import nature
from game.rules.verbs import may_do

# A practice round shows what twists at these moments do. The rest are judged by the kind of thing that they do.
_PRACTISED: Final = ("roll", "harm")
_ILLS: Final = frozenset({"harms", "takes_item", "gives_curse", "sickens"})
# The rounds that an item is expected to stay in hand for, and the times that one which stays will be used.
_TENURE: Final = 5
_USES: Final = 2
# Food is priced at this share of full health.
_PECKISH: Final = 0.6


def chore(view: View, decision: Decision) -> Action | None:
    party = plain_party(view)
    prices = packing.Prices(lambda item, seat: price(item, party, seat), lambda _: kit.A_TALENT)
    return packing.chore(uncarved(view), decision, prices)


def uncarved(view: View) -> View:
    """What an item does at once is found by practice, which would start afresh with every new carving."""
    pairs = zip(view.prisoners, plain_party(view), strict=True)
    return replace(view, prisoners=tuple([replace(each, trade=plain.trade, unspoiled=()) for each, plain in pairs]))


def _blank(prisoner: Prisoner) -> Prisoner:
    return Prisoner(prisoner.trade, "", prisoner.max_health, prisoner.max_health, carved=prisoner.carved)


def plain_party(view: View) -> tuple[Prisoner, ...]:
    """Well and empty-handed, with the dice of dusk. Prices that seldom change can be remembered."""
    return tuple([practice.bare(_blank(each)) for each in view.prisoners])


@lru_cache(maxsize=8192)
def price(item: Item, party: tuple[Prisoner, ...], seat: int) -> float:
    practised = tuple([twist for twist in item.twists if twist.at in _PRACTISED])
    carried = _TENURE * practice.carried(party, seat, replace(item, twists=practised)) if practised else 0
    return carried + _use(item, party, seat) + sum([_guess(twist) for twist in item.twists if twist not in practised])


def _guess(twist: Twist) -> float:
    return _sign(twist.steps) * ITEM * (0.5 if twist.when else 1)


def _sign(steps: Steps) -> int:
    effects = may_do(steps) - {"tells"}
    return bool(effects - _ILLS) - bool(effects & _ILLS)


def _use(item: Item, party: tuple[Prisoner, ...], seat: int) -> float:
    if not item.use:
        return 0
    worth = ITEM * USUAL_FOR_KIND.get(item.kind, 1)
    if nature(item).heals_only:
        hungry = tuple([replace(each, health=round(_PECKISH * each.max_health)) for each in party])
        worth = packing.gains_at_once(item, hungry, None)[seat] or worth
    return worth if item.uses == "once" else _USES * abs(worth)
