"""Every way that the dice can take an action, as far as the next prompt, with its chance."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import Final

from game.model.actions import Action, Roll
from game.model.traits import CHAPTER_DIE, TRAITS, Die, Face
from game.model.view import Attempt, Throw, View
from game.rules.analysis import odds
from game.rules.engine import roll_results
from game.rules.engine.select import banned
from game.rules.engine.table import Unknowable
from game.rules.flow.agenda import Window
from game.rules.flow.legal import answers
from game.rules.sandbox import Budget, Position, Sandbox

Throws = list[tuple[float, tuple[Face, ...]]]
# Beyond so many dice, ranking the foes that they could make costs more than it tells.
_MOST_RANKED: Final = 10


def branches(
    start: Position, action: Action | None, budget: Budget, breadth: float, window: Window | None = None
) -> Iterator[tuple[float, Position]]:
    """A roll is followed every way while its chance is at least 1 in `breadth`, and is sampled below that.

    A round of combat stops short of its throw, with no prompt: there are too many ways for it to go.
    """
    pending: Throws = [(1.0, ())]
    if isinstance(action, Roll) and start.prompt and start.prompt.kind == "try" and start.view.trial and breadth >= 1:
        pending = _tries(start.view, start.view.trial)
    while pending:
        chance, faces = pending.pop()
        table = Sandbox(start, budget, faces, lucky=chance * breadth < 1 or budget.left < 0)
        try:
            table.play(action, window, hold=True)
        except Unknowable as unknown:
            fight = table.view.fight
            dealing = fight and not start.view.fight and len(fight.dice) == len(fight.rules.dice) and not fight.round
            ways = _typical_foes(table.view) if dealing and fight and fight.rules.per_prisoner else _faces(unknown.die)
            pending += [(chance * share, faces + more) for share, more in ways]
        else:
            yield chance, table.position


def expected(
    start: Position, action: Action | None, budget: Budget, breadth: float, score: Callable[[Position], float | None]
) -> float:
    """The mean score that the action leads to, if each later choice is the best.

    `score` gives None to play on, which it may do only at a prompt and while the budget lasts.
    """
    total = 0.0
    for chance, after in branches(start, action, budget, breadth):
        if (points := score(after)) is None:
            assert after.prompt is not None
            ways = answers(after.view, after.prompt)[: None if chance * breadth >= 1 else 1]
            points = max(expected(after, way, budget, chance * breadth / len(ways), score) for way in ways)
        total += chance * points
    return total


@lru_cache(maxsize=256)
def _faces(die: Die) -> Throws:
    return [(die.count(face) / len(die), (face,)) for face in dict.fromkeys(die)]


def _tries(view: View, attempt: Attempt) -> Throws:
    """One throw stands for all that score the same."""
    trial, dice = attempt.rules, []
    for seat in attempt.rolling:
        if not banned(view, seat, "roll"):
            by_score: dict[int, list[Face]] = {}
            for face in (die := view.prisoners[seat].trade.die):
                score = min(trial.need - attempt.total(seat), roll_results.score(view, trial, Throw(seat, face)))
                by_score.setdefault(score, []).append(face)
            dice.append([(score, len(faces) / len(die), faces[0]) for score, faces in by_score.items()])
    merged: dict[object, tuple[float, tuple[Face, ...]]] = {}
    for throw in product(*dice):
        scores = tuple([score for score, _, _ in throw])
        key = min(trial.need - sum(attempt.totals), sum(scores)) if trial.together else scores
        chance, thrown = merged.get(key) or (0.0, tuple([face for _, _, face in throw]))
        merged[key] = chance + prod([share for _, share, _ in throw]), thrown
    return list(merged.values())


def _typical_foes(view: View) -> Throws:
    assert view.fight is not None
    count = view.fight.rules.per_prisoner * len(view.prisoners)
    if count + len(view.fight.dice) > _MOST_RANKED:
        return [(1.0, (CHAPTER_DIE[::2] * count)[:count])]
    party = tuple(sorted([bare_reach(prisoner.trade.die) for prisoner in view.prisoners]))
    return _either_side_of_the_mean(odds.tally(view.fight.standing), count, party)


@lru_cache(maxsize=1024)
def _either_side_of_the_mean(printed: odds.TraitCounts, count: int, party: tuple[odds.Reach, ...]) -> Throws:
    """Two throws of a foe's opening dice stand for all, weighted so that the fight keeps its mean length."""
    foes = [
        (min(99, odds.mean_rounds(foe, party)), chance, foe) for foe, chance in odds.with_rolled_dice(printed, count)
    ]
    mean = sum(rounds * chance for rounds, chance, _ in foes)
    short = max(foe for foe in foes if foe[0] <= mean + 1e-9)
    long = min(foe for foe in foes if foe[0] >= mean - 1e-9)
    share = (mean - short[0]) / (long[0] - short[0]) if long[0] > short[0] else 1.0
    return [
        (chance, tuple(Face(t) for t, has, had in zip(TRAITS, foe, printed, strict=True) for _ in range(has - had)))
        for chance, (_, _, foe) in ((share, long), (1 - share, short))
        if chance
    ]


@lru_cache(maxsize=256)
def bare_reach(die: Die) -> odds.Reach:
    """What each face would hit with, for a prisoner with no weapon or mark."""
    return tuple(odds.tally([face.trait] * face.symbols) for face in die)
