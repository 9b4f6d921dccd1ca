"""Puts off repeats by the choice of a seed. The deal is untouched, so a code gives the same castle to anyone."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from game.model.cards import HEALTH_BY_PARTY_SIZE
from game.model.catalog import Catalog
from game.model.record import Summary
from game.model.state import Setup
from game.rules.flow.setup import BadSetup, castle_of
from game.words.seeds import fresh_seed

# Each seed that is tried shuffles the whole box, so a larger box gets fewer tries.
_CARDS_SHUFFLED: Final = 9_000
# Meeting a boss again is as stale as this many chapters.
_A_BOSS: Final = 3


def unfamiliar_seed(catalog: Catalog, setup: Setup, runs: Iterable[Summary]) -> str:
    """Of many fresh seeds, the one whose castle holds the cards that were met least."""
    if setup.is_night:
        # Its maps hold nearly every foe, so no seed is fresher than another.
        return fresh_seed()
    met = Counter(card for run in runs if run.by_hand for card in run.cards)
    # The party's size changes the numbers on a card, but never which is dealt.
    box = catalog.to_deal(setup.edition_meant, min(HEALTH_BY_PARTY_SIZE), catalog.wings.keys() & setup.wings)

    def staleness(seed: str) -> int:
        castle = castle_of(box, replace(setup, seed=seed))
        return sum(met[card.id] * (_A_BOSS if card.kind == "boss" else 1) for card in castle)

    tries = 1 + _CARDS_SHUFFLED // max(1, len(box.chapters)) if met else 1
    try:
        return min((fresh_seed() for _ in range(tries)), key=staleness)
    except BadSetup:
        # Dealing it will say why.
        return fresh_seed()
