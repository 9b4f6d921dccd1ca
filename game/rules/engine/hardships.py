"""Hardships rewrite a card as it is turned, so its rule text, the odds and the bots all see the numbers in force."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from game.model import steps as verbs
from game.model.cards import Card, CardKind
from game.model.modes import Tilt
from game.model.steps import Step, Steps
from game.model.view import View

_MOST_AMOUNT: Final = 99
_MOST_DRAWN: Final = 8
_STRICTEST_LAST: Final = ("free", "alternate", "never")


def tilts(view: View, kind: CardKind) -> Iterator[Tilt]:
    """All that bears on a card of this kind in the view's chapter."""
    for hardship in (*view.hardships, *([view.stage.hardship] if view.stage else [])):
        late = hardship.late if view.chapter >= view.midpoint else None
        by_kind = {"start": (hardship.start,), "chapter": (hardship.chapters, late), "boss": (hardship.boss,)}
        yield from filter(None, by_kind[kind])


def in_force(view: View, card: Card) -> Card:
    """The card as it reads in the view's chapter."""
    for tilt in tilts(view, card.kind):
        card = _tilted(card, tilt, len(view.prisoners))
    return card


@lru_cache(maxsize=4096)
def _tilted(card: Card, tilt: Tilt, size: int) -> Card:
    return replace(card, steps=tilt.steps + _steps(card.steps, tilt, size))


def _shifted(number: int, shift: int, most: int = _MOST_AMOUNT) -> int:
    return max(1, min(most, number + shift))


def _steps(steps: Steps, tilt: Tilt, size: int) -> Steps:
    return tuple(_step(step, tilt, size) for step in steps)


def _step(step: Step, tilt: Tilt, size: int) -> Step:
    match step:
        case verbs.Hurt():
            return replace(step, amount=_shifted(step.amount, tilt.harm))
        case verbs.Heal():
            return replace(step, amount=_shifted(step.amount, tilt.healing))
        case verbs.Draw():
            return replace(step, count=_shifted(step.count, tilt.draws, _MOST_DRAWN))
        case verbs.Choose():
            return replace(step, options=tuple(replace(o, steps=_steps(o.steps, tilt, size)) for o in step.options))
        case verbs.Fight():
            step = _fight(step, tilt, size)
    return replace(step, **{key: _steps(branch, tilt, size) for key, branch in verbs.branches(step).items()})


def _fight(fight: verbs.Fight, tilt: Tilt, size: int) -> verbs.Fight:
    room = verbs.MOST_FOE_DICE - len(fight.dice) - fight.per_prisoner * size
    return replace(
        fight,
        attack=_shifted(fight.attack, tilt.attack),
        dice=fight.dice + tilt.dice[:room],
        rest=fight.rest if fight.single else max(fight.rest, tilt.rest, key=_STRICTEST_LAST.index),
        loot=fight.loot and _shifted(fight.loot, tilt.draws, _MOST_DRAWN),
    )
