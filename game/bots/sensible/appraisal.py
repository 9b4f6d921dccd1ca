"""What an item or a mark does for the party, in health, found by practising with it and without it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.model.actions import Pass, Use
from game.model.cards import Item
from game.model.steps import MOST_STACKED, Ban, Mark, conditions_in
from game.model.view import Borne, Cause, Harm, View
from game.rules.analysis import odds, sparring
from game.rules.analysis.branches import bare_reach, expected
from game.rules.analysis.rehearsal import health_changes
from game.rules.analysis.sandbox import Budget, Position, Sandbox
from game.rules.analysis.sparring import EVEN_DIE, Boss, Bout, Dice, Moment, given
from game.rules.flow import items
from game.rules.flow.legal import answers

ITEM: Final = 3.1
# A prisoner's die has four faces that do not block.
EXPOSED: Final = 2 / 3
# Rests win back part of what each further round of a fight would cost.
_UNRESTED: Final = 0.7
# What a ban costs its bearer each round. A ban on one trait is the default.
_BANS: Final[dict[Ban, float]] = {"roll": 2.2, "block": 0.4, "rest": 0.3, "heal": 0.3, "items": 0.3}
_UNFELT: Final = ("rest", "heal", "items")
_ROUNDS_IN_A_FIGHT: Final = 3.2
# How many fights' worth of service is left in a mark that an item or another mark lays, by how long it lasts.
_FIGHTS_LEFT: Final = {"round": 0.3, "run": 5}
# The engine's steps for trying one thing, the ways that its dice are followed, and the marks of its that are tried.
_STEPS: Final = 4_000
_BREADTH: Final = 8
_MOST_MARKS: Final = 4
_MOST_DICE: Final = 9
# More than anyone's health.
_DEATH: Final = 20


class Service(NamedTuple):
    """The mean gain in a fight, and in a chapter apart from any fight."""

    fight: float = 0
    chapter: float = 0
    # The part of each round's gain that is plain health, and what more is gained if the bearer turns the card.
    drift: float = 0
    welcome: float = 0
    # The chance that the mark is gone by the end of each.
    ends_in_a_fight: float = 0
    ends_in_a_chapter: float = 0


def _score(view: View) -> float:
    """The party's health and items, less what is left to suffer of a practice fight."""
    points: float = sum([prisoner.health + ITEM * len(prisoner.items) for prisoner in view.prisoners])
    if (fight := view.fight) and view.outcome != "escaped":
        party = tuple([bare_reach(prisoner.trade.die) for prisoner in view.prisoners])
        attacks = min(16, odds.mean_rounds(odds.tally(fight.standing[:_MOST_DICE]), party)) - 1
        points -= attacks * fight.usual_attack * EXPOSED * _UNRESTED * len(party)
    return points + ITEM * len(view.middle)


def bans_in_a_fight(mark: Mark) -> float:
    return sum(_BANS.get(ban, 0.6) for ban in mark.bans) * _ROUNDS_IN_A_FIGHT


def _marks(view: View) -> list[Mark]:
    return [each.mark for prisoner in view.prisoners for each in prisoner.marks]


def _laid(view: View, known: dict[Mark, float], but: str | None = None) -> float:
    """Roughly what the marks that have been laid in practice will do after it."""
    points = 0.0
    for mark in _marks(view):
        if mark.name != but:
            if mark not in known and len(known) < _MOST_MARKS:
                known[mark] = borne(mark, (EVEN_DIE,) * len(view.prisoners)).fight - bans_in_a_fight(mark)
            points += known.get(mark, 0) * _FIGHTS_LEFT.get(mark.lasts, 0.7)
    return points


@lru_cache(maxsize=1024)
def _stack(mark: Mark) -> int:
    """How many of it must be borne for all its twists to fire."""
    return (
        min(MOST_STACKED, max([test.marks_at_least or 1 for test in conditions_in(mark)], default=1))
        if mark.stacks
        else 1
    )


def _bearing(mark: Mark, bout: Bout, chapter: int, budget: Budget) -> Iterator[tuple[Moment, Sandbox, float]]:
    """Each moment, how it goes with the mark, and the gain. Only marks and what is spent pass on to the next."""
    last = given(bout[0].start.view, marks=(Borne(replace(mark, lasts="run", bans=())),) * _stack(mark))
    for moment in bout:
        if budget.left <= 0 or not (marks := _marks(last)):
            return
        start = moment.start.view
        party = [replace(p, marks=was.marks) for p, was in zip(start.prisoners, last.prisoners, strict=True)]
        view = replace(start, prisoners=tuple(party), spent=last.spent, chapter=chapter or start.chapter)
        after = moment.replayed(view, budget)
        while after.prompt and after.prompt.task.cause.kind == "mark" and budget.left > 0:
            beats, after = after.beats, Sandbox(after.position, budget).play(answers(after.view, after.prompt)[0])
            after.beats[:0] = beats
        # Practice has no item to use and no need of a rest, so it would not show what these bans cost.
        unfelt = sum(_BANS[ban] for each in marks for ban in each.bans if ban in _UNFELT) if start.fight else 0
        yield moment, after, _score(after.view) - _score(moment.end) - unfelt
        last = after.view


@lru_cache(maxsize=8192)
def borne(mark: Mark, dice: Dice, chapter: int = 0, boss: Boss | None = None) -> Service:
    """What a mark's twists do in any chapter, or in this one, or against a boss. An item's are tried as a mark too."""
    if not mark.twists:
        return Service()
    budget, laid = Budget(_STEPS), dict[Mark, float]()
    gains, gone = [0.0, 0.0], [0.0, 0.0]
    drift = welcome = rounds = 0.0
    kinds = (sparring.boss_fights(dice, boss),) if boss else (sparring.fights(dice), sparring.trials(dice))
    for trial, bouts in enumerate(kinds):
        for bout in bouts:
            last = None
            rounds += sum(bool(moment.start.view.fight and moment.end.fight) for moment in bout)
            for moment, after, gain in _bearing(mark, bout, chapter, budget):
                gains[trial], last = gains[trial] + gain / len(bouts), after.view
                if trial:
                    welcome += gain * len(dice) / len(bouts) / (1 - len(dice) if moment.end.you else 1)
                elif moment.start.view.fight and moment.end.fight:
                    drift += health_changes(after.beats).total()
            if last and not boss:
                gains[trial] += _laid(last, laid, but=mark.name) / len(bouts)
                gone[trial] += all(each.name != mark.name for each in _marks(last)) / len(bouts)
    each = [total / _stack(mark) for total in (*gains, drift / max(1, rounds), welcome)]
    return Service(*each, *gone)


class Uses(NamedTuple):
    """The gain from using an item at the best moment of a fight, of a chapter, and at every good moment of a fight."""

    fight: float = 0
    chapter: float = 0
    each_round: float = 0


def _gain(at: Position, use: Use | None, budget: Budget, marks: dict[Mark, float]) -> float:
    def score(after: Position) -> float | None:
        if after.prompt and after.prompt.task.cause.kind == "item" and not budget.ends_at(after):
            return None
        return _score(after.view) - _DEATH * (after.view.outcome == "died") + _laid(after.view, marks)

    return expected(at, use or (Pass() if at.view.throws or at.view.harm else None), budget, _BREADTH, score)


@lru_cache(maxsize=4096)
def used(item: Item, dice: Dice, boss: Boss | None = None) -> Uses:
    budget, marks, found = Budget(_STEPS), dict[Mark, float](), []
    for bouts in (
        (sparring.boss_fights(dice, boss), ()) if boss else (sparring.fights(dice)[::2], sparring.trials(dice))
    ):
        best, every = [], 0.0
        for bout in bouts:
            gains = []
            for moment in bout:
                ways = []
                for at in (moment.start, *moment.windows) if budget.left > 0 else ():
                    held = at._replace(view=given(at.view, items=(replace(item, uses="once", twists=()),)))
                    if at.prompt and (uses := [use for use in items.uses(held.view, at.prompt.kind) if not use.seat]):
                        without = _gain(at, None, budget, marks)
                        ways += [_gain(held, use, budget, marks) - without for use in uses]
                gains += [max(0, *ways)] if ways else []
            best += [max(gains)] if gains else []
            every += sum(gains) / len(bouts)
        # An item that can seldom be used is kept until it can.
        found.append((sum(best) / max(1, len(best)) * (len(best) / max(1, len(bouts))) ** 0.4, every))
    return Uses(found[0][0], found[1][0], found[0][1])


@lru_cache(maxsize=4096)
def rescue(item: Item, size: int, *, in_fight: bool) -> tuple[float, float]:
    """How much of a killing blow the item makes up for: to its user, and to another."""
    bout = (sparring.fights if in_fight else sparring.trials)((EVEN_DIE,) * size)[0]
    view, blow = bout[-1].start.view, (_DEATH,) * size
    view = replace(view, prisoners=tuple(replace(prisoner, health=1) for prisoner in view.prisoners))
    view = replace(given(view, items=(item,)), harm=Harm(blow, blow, Cause("card", "")))
    uses = [use for use in items.uses(view, "before_harm") if not use.seat]

    def saved(seat: int) -> float:
        def score(after: Position) -> float:
            harm = after.view.harm
            return after.view.prisoners[seat].health - 1 + _DEATH - harm.losses[seat] if harm else 0

        return max(0, expected(sparring.awaiting(view), uses[0], Budget(_STEPS), _BREADTH, score))

    return (saved(0), saved(1)) if uses else (0, 0)
