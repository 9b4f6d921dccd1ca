"""How well a party's dice cover the three traits."""

from collections.abc import Sequence
from itertools import combinations

from game.model.cards import Trade
from game.model.traits import TRAITS, Trait, strength

# An average die carries 8/3 symbols of a trait.
_WEAK_BELOW = 2


def strengths(party: Sequence[Trade]) -> dict[Trait, int]:
    return {trait: sum(strength(trade.die, trait) for trade in party) for trait in TRAITS}


def weak_traits(party: Sequence[Trade]) -> list[Trait]:
    return [trait for trait, total in strengths(party).items() if total < _WEAK_BELOW * len(party)]


def best_mixed(trades: Sequence[Trade], size: int) -> list[tuple[Trade, ...]]:
    """The parties whose weakest trait is strongest. Only the first dozen prisoners are tried."""
    floors = {party: min(strengths(party).values()) for party in combinations(trades[:12], size)}
    highest = max(floors.values())
    return [party for party, floor in floors.items() if floor == highest]


def completed(party: Sequence[Trade], trades: Sequence[Trade], size: int) -> list[Trade]:
    """The party, with its empty seats filled by those who mix best with it."""
    others = [trade for trade in trades[:12] if trade not in party]
    filled = ([*party, *more] for more in combinations(others, size - len(party)))
    return max(filled, key=lambda whole: min(strengths(whole).values()))
