"""Choosing a door, and who opens it, by its signs. The bot has not learnt the omens by heart."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from game.bots.sensible.appraisal import ITEM
from game.bots.sensible.worth import kit, services, spare_talent
from game.model.traits import TRAITS, Trait, strength
from game.model.view import Door, Sign, View
from game.rules.flow import hardships

# Health that the opener's own gear saves or gives is as good as this much in hand.
_WELCOME: Final = 2
# In health, for each symbol on the opener's die of the trait that the door tries.
_APTITUDE: Final = 0.7
# The share of each kind of door at which there is a fight. A "foe" can be got round.
_FOUGHT: Final[dict[Sign, float]] = {"fight": 1, "foe": 0.5, "trial": 0, "bargain": 0}
# What a chapter usually costs the party, and what each point of a hardship adds, in health.
_USUAL_COST: Final[dict[Sign, float]] = {"fight": 4.0, "foe": 2.9, "trial": 3.2, "bargain": 0.3}
_FOR_HARM: Final[dict[Sign, float]] = {"fight": 0.4, "foe": 1.0, "trial": 1.0, "bargain": 0.5}
_FOR_A_STRONGER_FOE: Final[dict[Sign, float]] = {"fight": 2.2, "foe": 0.7, "trial": 0, "bargain": 0}
# The share of that cost saved by each symbol of the trait that the party's mean die has above the usual.
_SUITED: Final = 0.25
# A boon lies down only one of the ways through a card, and has its price.
_SHARE_OF_AN_ITEM: Final = 0.6
_MOST_HEALING: Final = 2.6


class Reading(NamedTuple):
    """What each of a door's signs is worth to this party now, in health."""

    peril: float
    trait: float
    item: float
    healing: float


def read(view: View, door: Door) -> Reading:
    sign = door.sign
    cost = _USUAL_COST[sign] - _FOUGHT[sign] * spare_talent(view)
    for tilt in hardships.tilts(replace(view, chapter=view.chapter + 1), "chapter"):
        cost += _FOR_HARM[sign] * tilt.harm + _FOR_A_STRONGER_FOE[sign] * (tilt.attack + len(tilt.dice))
    missing = sum(prisoner.max_health - prisoner.health for prisoner in view.prisoners)
    room = any(prisoner.free_hands for prisoner in view.prisoners)
    return Reading(
        peril=-cost,
        trait=cost * _SUITED * flair(view, door.trait),
        item=_SHARE_OF_AN_ITEM * ITEM * (1.2 if room else 0.9) if "item" in door.boons else 0,
        healing=_MOST_HEALING * missing / (missing + 4) if "healing" in door.boons else 0,
    )


def best_door(view: View) -> int:
    return max(range(len(view.doors)), key=lambda index: sum(read(view, view.doors[index])))


def flair(view: View, trait: Trait | None) -> float:
    if trait is None:
        return 0
    symbols = {each: sum(strength(prisoner.trade.die, each) for prisoner in view.prisoners) for each in TRAITS}
    return (symbols[trait] - sum(symbols.values()) / len(TRAITS)) / len(view.prisoners)


def sturdiness(view: View, seat: int) -> float:
    """Gear is priced by long practice of Classic's chapters, which tell too little at night to wait for."""
    if view.night:
        return view.prisoners[seat].health
    spare, welcome = kit(view, seat), sum([each.welcome for each in services(view, seat)])
    return view.prisoners[seat].health + 0.5 * spare.food + spare.wards + _WELCOME * welcome


def opener(view: View, trait: Trait | None) -> int:
    """A card is likelier to harm YOU than to help, so it is for whoever can best afford it, or best meet its trait."""

    def fitness(seat: int) -> float:
        return sturdiness(view, seat) + (_APTITUDE * strength(view.prisoners[seat].trade.die, trait) if trait else 0)

    return max(range(len(view.prisoners)), key=fitness)
