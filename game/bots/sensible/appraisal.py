"""What an item or a mark does for the party, in health, found by practising with it and without it."""

from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.model.actions import Pass, Use
from game.model.cards import Item
from game.model.steps import Mark
from game.model.view import Borne, Cause, Harm, View
from game.rules.analysis import odds, sparring
from game.rules.analysis.branches import bare_reach, expected
from game.rules.analysis.rehearsal import health_changes
from game.rules.analysis.sandbox import Budget, Position
from game.rules.analysis.sparring import EVEN_DIE, Dice, given
from game.rules.flow import items

ITEM: Final = 3.1
# A prisoner's die has four faces that do not block.
EXPOSED: Final = 2 / 3
FIGHTS_IN_A_CHAPTER: Final = 0.27
# Rests win back part of what each further round of a fight would cost.
_UNRESTED: Final = 0.7
# How many fights' worth of service is left in a mark that an item lays, by how long it lasts.
_FIGHTS_LEFT: Final = {"round": 0.3, "run": 3}
# The engine's steps for trying one thing, the ways that its dice are followed, and the marks of its that are tried.
_STEPS: Final = 4_000
_BREADTH: Final = 8
_MOST_MARKS: Final = 4
# More than anyone's health.
_DEATH: Final = 20


class Service(NamedTuple):
    """The mean gain in a fight and in a chapter."""

    fight: float = 0
    chapter: float = 0
    # The part of each round's gain that is plain health, and what more is gained if the bearer turns the card.
    drift: float = 0
    welcome: float = 0


def _score(view: View) -> float:
    """The party's health and items, less what is left to suffer of a practice fight."""
    points: float = sum([prisoner.health + ITEM * len(prisoner.items) for prisoner in view.prisoners])
    if (fight := view.fight) and not view.outcome:
        party = tuple([bare_reach(prisoner.trade.die) for prisoner in view.prisoners])
        attacks = min(16, odds.mean_rounds(odds.tally(fight.standing[:8]), party)) - 1
        points -= attacks * fight.usual_attack * EXPOSED * _UNRESTED * len(party)
    return points + ITEM * len(view.middle)


@lru_cache(maxsize=4096)
def borne(mark: Mark, dice: Dice) -> Service:
    """What a mark's twists do. An item's are tried as a mark too."""
    if not mark.twists:
        return Service()
    marks, budget = (Borne(replace(mark, lasts="run", bans=())),), Budget(_STEPS)
    fight = chapter = drift = welcome = rounds = 0.0
    fights, trials = sparring.fights(dice), sparring.trials(dice)
    for bout in fights + trials:
        spent: tuple[str, ...] = ()
        for moment in bout if budget.left > 0 else ():
            start = moment.start.view
            after = moment.replayed(replace(given(start, marks=marks), spent=spent), budget)
            gain, spent = _score(after.view) - _score(moment.end), after.view.spent
            if moment.end.fight:
                fight += gain / len(fights)
            else:
                # What follows the boss's fall is too late to matter.
                chapter += gain * FIGHTS_IN_A_CHAPTER / len(fights) if start.fight else gain / len(trials)
            if start.fight and moment.end.fight:
                drift, rounds = drift + health_changes(after.beats).total(), rounds + 1
            elif not (start.fight or moment.end.fight):
                welcome += gain * len(dice) / len(trials) / (1 - len(dice) if moment.end.you else 1)
    return Service(fight, chapter, drift / max(1, rounds), welcome)


class Uses(NamedTuple):
    """The gain from using an item at the best moment of a fight, of a chapter, and at every good moment of a fight."""

    fight: float = 0
    chapter: float = 0
    each_round: float = 0


def _gain(at: Position, use: Use | None, budget: Budget, marks: dict[Mark, float]) -> float:
    def score(after: Position) -> float | None:
        if after.prompt and after.prompt.task.cause.kind == "item" and not budget.ends_at(after):
            return None
        view, points = after.view, _score(after.view) - _DEATH * (after.view.outcome == "died")
        for mark in [each.mark for prisoner in view.prisoners for each in prisoner.marks]:
            if mark not in marks and len(marks) < _MOST_MARKS:
                marks[mark] = borne(mark, (EVEN_DIE,) * len(view.prisoners)).fight
            points += marks.get(mark, 0) * _FIGHTS_LEFT.get(mark.lasts, 0.7)
        return points

    return expected(at, use or (Pass() if at.view.throws or at.view.harm else None), budget, _BREADTH, score)


@lru_cache(maxsize=4096)
def used(item: Item, dice: Dice) -> Uses:
    budget, marks, found = Budget(_STEPS), dict[Mark, float](), []
    for bouts in (sparring.fights(dice)[::2], sparring.trials(dice)):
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
        found.append((sum(best) / max(1, len(best)) * (len(best) / len(bouts)) ** 0.4, every))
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
