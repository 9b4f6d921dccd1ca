"""Hardships rewrite a card as it is turned, so its rule text, the odds and the bots all see the numbers in force."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.model.cards import Card, CardKind
from game.model.modes import Tilt
from game.model.steps import Steps, with_branches
from game.model.view import View
from game.rules.flow.night_cards import by_orders
from game.rules.verbs import verb_of


def tilts(view: View, kind: CardKind) -> Iterator[Tilt]:
    """All that bears on a card of this kind in the view's chapter."""
    for hardship in (*view.hardships, *([view.stage.hardship] if view.stage else [])):
        late = hardship.late if view.chapter >= view.midpoint else None
        by_kind: dict[CardKind, tuple[Tilt | None, ...]] = {
            "start": (hardship.start,),
            "chapter": (hardship.chapters, late),
            "boss": (hardship.every_foe, hardship.boss),
            "foe": (hardship.every_foe, hardship.foes),
            "elite": (hardship.every_foe, hardship.elites),
            "keeper": (hardship.every_foe, hardship.keepers),
            "camp": (hardship.camps,),
            "pedlar": (),
        }
        yield from filter(None, by_kind[kind])


def in_force(view: View, card: Card) -> Card:
    """The card as it reads in the view's chapter."""
    if view.night:
        card = by_orders(card, view.night.plain_intent)
    for tilt in tilts(view, card.kind):
        card = _tilted(card, tilt, len(view.prisoners))
    return card


@lru_cache(maxsize=4096)
def _tilted(card: Card, tilt: Tilt, size: int) -> Card:
    return replace(card, steps=tilt.steps + _steps(card.steps, tilt, size))


def _steps(steps: Steps, tilt: Tilt, size: int) -> Steps:
    own = (tilted(step, tilt, size) if (tilted := verb_of(step).tilted) else step for step in steps)
    return tuple(with_branches(step, lambda branch: _steps(branch, tilt, size)) for step in own)
