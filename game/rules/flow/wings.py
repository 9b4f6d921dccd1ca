"""A wing's share of a run. Shuffled in like any other pack, its cards would be too few for its rule to be felt."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import cycle
from math import ceil
from typing import Final

from game.model.cards import Card, pack_of
from game.model.state import Setup
from game.rules.engine.chance import Stream

# Of a castle's chapters: for each wing, and for all of them together.
_SHARE: Final = Fraction(2, 5)
_MOST: Final = Fraction(3, 4)


def _parted(cards: Sequence[Card], wings: Collection[str]) -> tuple[list[Card], list[Card]]:
    return [c for c in cards if pack_of(c.id) in wings], [c for c in cards if pack_of(c.id) not in wings]


def boss(bosses: Sequence[Card], wings: Collection[str], stream: Stream) -> Card:
    """A wing's, every other time."""
    pile = _parted(bosses, wings)[stream.below(2)] or bosses
    return pile[stream.below(len(pile))]


def chapters(cards: Sequence[Card], setup: Setup, doors: int, stream: Stream) -> list[Card]:
    """Both doors of a chapter lead into the wings or neither does, so their share is met whichever is picked."""
    theirs, others = _parted(list(stream.shuffled(cards)), setup.wings)
    share = ceil(setup.chapters * min(_MOST, _SHARE * len(setup.wings)))
    taken = doors * min(share, len(theirs) // doors)
    dealt = [*theirs[:taken], *others, *theirs[taken:]]
    floors = [dealt[at * doors : (at + 1) * doors] for at in range(setup.chapters)]
    return [card for floor in stream.shuffled(floors) for card in floor]


def by_turns(cards: Sequence[Card], wings: Collection[str]) -> Iterator[Card]:
    """For the rooms of a night, without end: one of the wings', and then one of the rest."""
    piles = [cycle(pile) for pile in _parted(cards, wings) if pile]
    return (next(pile) for pile in cycle(piles))
