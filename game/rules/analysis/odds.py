"""Exact odds, counted from the faces of the dice with the same code that the engine counts a roll with."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from game.model.forecast import Odds, RoundOdds
from game.model.state import Phase, Task
from game.model.steps import Trial
from game.model.traits import TRAITS, Trait
from game.model.view import Attempt, Cause, Seats, Throw, View
from game.rules.analysis.peril import peril
from game.rules.engine import roll_results
from game.rules.engine.combat import RoundAction, lined_up, play_round
from game.rules.engine.foe import await_end
from game.rules.engine.select import banned
from game.rules.engine.table import Table, Unknowable
from game.rules.engine.twists import softened
from game.rules.flow import agenda

# A number of Might, Cunning and Wisdom, as symbols rolled or as the foe's dice.
TraitCounts = tuple[int, ...]
# What each face of one fighter's die would hit with.
Reach = tuple[TraitCounts, ...]
_NONE: TraitCounts = (0, 0, 0)


def tally(traits: list[Trait]) -> TraitCounts:
    return tuple(traits.count(trait) for trait in TRAITS)


def _throws(view: View, seat: int) -> list[Throw]:
    return [Throw(seat, face) for face in view.prisoners[seat].trade.die]


def trial_chance(view: View, trial: Trial, seats: Seats, need: int, tries: int) -> float:
    """The chance that these prisoners roll `need` between them in so many tries."""
    return chance_of_total(trial_dice(view, trial, seats), need, tries)


def trial_dice(view: View, trial: Trial, seats: Seats) -> tuple[tuple[int, ...], ...]:
    """What each face of each prisoner's die would score."""
    return tuple([tuple([roll_results.score(view, trial, throw) for throw in _throws(view, seat)]) for seat in seats])


@lru_cache(maxsize=10_000)
def chance_of_total(dice: tuple[tuple[int, ...], ...], need: int, tries: int) -> float:
    short = {0: 1.0} if need > 0 else {}
    for scores in dice * tries:
        after: dict[int, float] = defaultdict(float)
        for (total, chance), score in product(short.items(), scores):
            if total + score < need:
                after[total + score] += chance / len(scores)
        short = after
    return 1 - sum(short.values())


def attempt_odds(view: View, attempt: Attempt) -> tuple[Odds, ...]:
    """The chance of passing from here: one figure for a shared total, or one for each prisoner still rolling."""
    trial = attempt.rules
    groups = [attempt.rolling] if trial.together else [(seat,) for seat in attempt.rolling]
    return tuple(
        Odds(seats, trial_chance(view, trial, seats, trial.need - attempt.total(seats[0]), attempt.tries_left))
        for seats in groups
    )


def reach(view: View, seat: int) -> Reach:
    if banned(view, seat, "roll"):
        return (_NONE,)
    return tuple(tally(roll_results.symbols(view, throw)) for throw in _throws(view, seat))


def _less(foe: TraitCounts, hits: TraitCounts) -> TraitCounts:
    return max(0, foe[0] - hits[0]), max(0, foe[1] - hits[1]), max(0, foe[2] - hits[2])


@lru_cache(maxsize=50_000)
def _after_roll(foe: TraitCounts, fighter: Reach) -> tuple[tuple[TraitCounts, float], ...]:
    faces = Counter(_less(foe, hits) for hits in fighter)
    return tuple((left, count / len(fighter)) for left, count in faces.items())


@lru_cache(maxsize=50_000)
def after_round(foe: TraitCounts, fighters: tuple[Reach, ...]) -> dict[TraitCounts, float]:
    """The chance of each thing that one roll could leave of the foe."""
    if not fighters:
        return {foe: 1.0}
    left: dict[TraitCounts, float] = defaultdict(float)
    for dice, chance in after_round(foe, fighters[:-1]).items():
        for rest, share in _after_roll(dice, fighters[-1]):
            left[rest] += chance * share
    return dict(left)


@lru_cache(maxsize=50_000)
def mean_rounds(foe: TraitCounts, fighters: tuple[Reach, ...]) -> float:
    """How long these fighters take to beat the foe, with no rest, item or twist."""
    if foe == _NONE:
        return 0.0
    left = after_round(foe, fighters)
    progress = sum(chance for dice, chance in left.items() if dice != foe)
    if not progress:
        return float("inf")
    return (1 + sum(chance * mean_rounds(dice, fighters) for dice, chance in left.items() if dice != foe)) / progress


def mean_hits(foe: TraitCounts, fighter: Reach) -> float:
    """How many of the foe's dice this fighter would break, rolling alone."""
    return sum(foe) - sum([share * sum(left) for left, share in _after_roll(foe, fighter)])


def with_rolled_dice(printed: TraitCounts, count: int) -> Iterable[tuple[TraitCounts, float]]:
    """Each foe that the printed dice and so many chapter dice could make, and its chance."""
    foes = {printed: 1.0}
    for _ in range(count):
        grown: dict[TraitCounts, float] = defaultdict(float)
        for (foe, chance), added in product(foes.items(), range(3)):
            grown[tuple(held + (at == added) for at, held in enumerate(foe))] += chance / 3
        foes = grown
    return foes.items()


def _at_the_throw(view: View, action: RoundAction) -> View | None:
    """The table once any rest has had its effect. None if that takes a roll or a choice, or ends the fight."""
    table = Table.imagine(view)
    await_end(table, Task(Phase("end_fight"), (), Cause("card", "")))
    play_round(table, action)
    try:
        agenda.run(table, until="roll_round")
    except Unknowable:
        return None
    return table.view if table.view.fight and not (table.prompt or table.view.outcome) else None


def round_odds(view: View, action: RoundAction) -> RoundOdds:
    """The rest, the roll and the foe's attack. What twists do after the roll counts only towards who could die."""
    assert view.fight is not None
    before, rested = view, _at_the_throw(view, action)
    view = rested or replace(view, fight=lined_up(view, action))
    fight = view.fight
    assert fight is not None
    foe = tally(fight.standing)
    reaches = {seat: reach(view, seat) for seat in fight.fighters}
    struck, loss = [0.0] * len(view.prisoners), [0] * len(view.prisoners)
    for seat in fight.targets:
        own, others = reaches[seat], tuple(theirs for other, theirs in reaches.items() if other != seat)
        throws = [None] if banned(view, seat, "roll") else _throws(view, seat)
        for throw, hits in zip(throws, own, strict=True):
            cost = softened(view, seat, fight.attack, attack=True, face=throw.face if throw else None)
            if cost and not roll_results.blocks(view, throw):
                struck[seat] += (1 - after_round(_less(foe, hits), others).get(_NONE, 0.0)) / len(own)
                loss[seat] = max(loss[seat], cost)
    finish = after_round(foe, tuple(reaches.values())).get(_NONE, 0.0)
    changes = tuple(new.health - old.health for old, new in zip(before.prisoners, view.prisoners, strict=True))
    could_die, toll = peril(view, loss, rested=rested is not None)
    return RoundOdds(finish, tuple(struck), tuple(loss), could_die, changes, toll)


def forget() -> None:
    """Frees what has been worked out for past foes, which comes to a megabyte a run."""
    for remembered in (_after_roll, after_round, mean_rounds):
        remembered.cache_clear()
