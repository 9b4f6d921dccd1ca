"""What the finished runs add up to: records, the things met, and the difficulties that are open."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Generic, NamedTuple, TypeVar

from game.model.journey import Journey
from game.model.modes import DIFFICULTIES, Difficulty
from game.model.record import Summary
from game.model.text import clean_name

Key = TypeVar("Key", bound=Hashable)


def open_difficulties(runs: Iterable[Summary], *, all_open: bool = False) -> tuple[Difficulty, ...]:
    """From the easiest. Merciful and Classic always are, and an escape in any mode opens the step above it."""
    won = {DIFFICULTIES.index(run.setup.difficulty) for run in runs if run.escaped and run.counts}
    return DIFFICULTIES if all_open else DIFFICULTIES[: max(won | {0}) + 2]


@dataclass
class Standing(Generic[Key]):
    """The record of one prisoner, boss or group."""

    key: Key
    runs: list[Summary] = field(default_factory=list)

    @property
    def escapes(self) -> int:
        return sum(run.escaped for run in self.runs)

    @property
    def hardest(self) -> Difficulty | None:
        """The hardest difficulty that was escaped."""
        return max({run.setup.difficulty for run in self.runs if run.escaped}, key=DIFFICULTIES.index, default=None)


def _standings(runs: Iterable[Summary], keys: Callable[[Summary], Iterable[Key]]) -> list[Standing[Key]]:
    """The most played first."""
    found: dict[Key, list[Summary]] = {}
    for run in runs:
        for key in keys(run) if run.counts else ():
            found.setdefault(key, []).append(run)
    return sorted((Standing(*pair) for pair in found.items()), key=lambda standing: -len(standing.runs))


def by_prisoner(runs: Iterable[Summary]) -> list[Standing[str]]:
    return _standings(runs, lambda run: run.setup.party)


def by_boss(runs: Iterable[Summary]) -> list[Standing[str]]:
    return _standings(runs, lambda run: [run.boss] if run.boss else [])


def by_group(runs: Iterable[Summary]) -> list[Standing[frozenset[str]]]:
    """A group is its players, wherever they sit and whomever they play. A seat with no name goes by its trade."""

    def group(run: Summary) -> list[frozenset[str]]:
        names = (*run.setup.names, "", "", "", "")
        return [frozenset(name.casefold() or trade for trade, name in zip(run.setup.party, names, strict=False))]

    return _standings(runs, group)


def _seat_of(player: str, run: Summary) -> int:
    return [name.casefold() for name in run.setup.names].index(player)


def by_player(runs: Iterable[Summary]) -> list[Standing[str]]:
    """By name, however it was capitalised, and whomever they played with."""
    return _standings(runs, lambda run: {name.casefold() for name in run.setup.names[: len(run.setup.party)] if name})


class Career(NamedTuple):
    """What only a player's record has."""

    # As it was last written, and the prisoner they play most.
    name: str
    trade: str
    evenings: int
    ambitions_met: int
    ambitions: int

    @classmethod
    def of(cls, player: Standing[str]) -> "Career":
        seats = [(run, _seat_of(player.key, run)) for run in player.runs]
        held = [run.ambitions[seat].met for run, seat in seats if run.ambitions and run.ambitions[seat].id]
        # An evening lasts until six in the morning.
        evenings = {(run.ended.astimezone() - timedelta(hours=6)).date() for run in player.runs}
        trade = Counter(run.setup.party[seat] for run, seat in seats).most_common(1)[0][0]
        return cls(clean_name(seats[0][0].setup.names[seats[0][1]]), trade, len(evenings), sum(held), len(held))


@dataclass(frozen=True)
class Met:
    """The ids that the codex may show. A death goes by the id of its card."""

    cards: frozenset[str]
    items: frozenset[str]
    deaths: frozenset[str]
    felled: frozenset[str]
    # The cards that were met in a Long Night.
    foes: frozenset[str]

    @classmethod
    def of(cls, runs: Sequence[Summary], under_way: Sequence[Journey] = ()) -> "Met":
        played, begun = [run for run in runs if run.by_hand], [way for way in under_way if way.by_hand]
        return cls(
            frozenset[str]().union(*(run.cards for run in played), (s.card for way in begun for s in way.stops)),
            frozenset[str]().union(*(run.items for run in played), *(way.items for way in begun)),
            frozenset(run.last_card for run in played if run.killed_by_the_card),
            frozenset(run.last_card for run in played if run.escaped),
            frozenset(card for run in played if run.night for card in run.cards),
        )
