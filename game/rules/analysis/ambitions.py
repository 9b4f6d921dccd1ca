"""Secret ambitions: something for each player to be after, besides daylight. No rule turns on one.

Each can be met in a run that is won, and none is met by a prisoner who dies.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from math import inf
from typing import Final, NamedTuple

from game.model.deeds import Deeds
from game.model.record import Ambition
from game.model.view import Prisoner, View
from game.rules.engine.chance import Stream


class _Party(NamedTuple):
    view: View
    deeds: Sequence[Deeds]


_Test = Callable[[_Party, int], bool]


def _most(measure: Callable[[Prisoner, Deeds], float], *, by: int = 0, least: float = 1) -> _Test:
    """More than anyone else, so a tie will not do. `by` moves it to the seat so many further on."""

    def test(party: _Party, seat: int) -> bool:
        figures = [measure(*own) for own in zip(party.view.prisoners, party.deeds, strict=True)]
        own = figures.pop((seat + by) % len(figures))
        return own > max(figures) and own >= least

    return test


def _kin(party: _Party, seat: int) -> bool:
    return max(Counter(each.family for each in party.view.prisoners[seat].carvings).values(), default=0) >= 3


_IN_ANY_MODE: Final[dict[str, _Test]] = {
    "hammer": _most(lambda _, deeds: deeds.dice_broken),
    "last_word": _most(lambda _, deeds: deeds.last_blows),
    "wall": _most(lambda _, deeds: deeds.blocks),
    "unscathed": _most(lambda _, deeds: -deeds.health_lost, least=-inf),
    "guardian": _most(lambda _, deeds: -deeds.health_lost, by=1, least=-inf),
    "hale": _most(lambda prisoner, _: prisoner.health),
    "pockets": _most(lambda _, deeds: deeds.items_used),
    "miser": _most(lambda prisoner, _: len(prisoner.goods)),
    "mended": _most(lambda _, deeds: deeds.health_gained),
    "slayer": lambda party, seat: party.deeds[seat].felled_the_boss,
}
_BY_DAY: Final[dict[str, _Test]] = {
    "bold": _most(lambda prisoner, _: prisoner.cards_turned),
    "shy": _most(lambda prisoner, _: -prisoner.cards_turned, least=-inf),
    "sleeper": _most(lambda _, deeds: deeds.rests),
    "tireless": _most(lambda _, deeds: -deeds.rests, least=-inf),
    "tried": _most(lambda _, deeds: deeds.trials_passed),
}
_BY_NIGHT: Final[dict[str, _Test]] = {
    "deep": _most(lambda prisoner, _: sum(each.deep for each in prisoner.carvings)),
    "kin": _kin,
    "curious": _most(lambda prisoner, _: sum(each.rarity != "common" for each in prisoner.carvings)),
}
AMBITIONS: Final = _IN_ANY_MODE | _BY_DAY | _BY_NIGHT


def dealt(view: View, secret: str, without: Collection[int] = ()) -> tuple[str, ...]:
    """By seat, and no two alike. The `secret` must not be the seed, or a second try at a castle would have none."""
    deck = Stream.named(secret, "ambitions").shuffled([*_IN_ANY_MODE, *(_BY_NIGHT if view.night else _BY_DAY)])
    return tuple("" if seat in without else deck[seat] for seat in range(len(view.prisoners)))


def is_met(ambition: str, view: View, deeds: Sequence[Deeds], seat: int) -> bool:
    """As things stand."""
    return (
        bool(view.prisoners[seat].health) and ambition in AMBITIONS and AMBITIONS[ambition](_Party(view, deeds), seat)
    )


def judged(held: Sequence[str], view: View, deeds: Sequence[Deeds]) -> tuple[Ambition, ...]:
    return tuple(Ambition(each, is_met(each, view, deeds, seat)) for seat, each in enumerate(held))
