"""Every way that the dice can take an action, as far as the next prompt, with its chance."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import Final

from game.model.actions import Action, Roll
from game.model.events import Event
from game.model.traits import CHAPTER_DIE, TRAITS, Die, Face
from game.model.view import Attempt, Combat, Throw, View
from game.rules.analysis import odds
from game.rules.analysis.sandbox import Budget, Position, Sandbox
from game.rules.engine import roll_results, twists
from game.rules.engine.select import banned
from game.rules.engine.table import Unknowable, UnknowableLot
from game.rules.flow.agenda import Window
from game.rules.flow.legal import answers

Throws = list[tuple[float, tuple[Face, ...]]]
# Beyond so many dice, ranking the foes that they could make costs more than it tells.
_MOST_RANKED: Final = 10
# Items can be dealt in hundreds of ways, which differ little.
_MOST_LOTS: Final = 6


class _Quick(Sandbox):
    """It tells no story, and every foe opens with its typical dice."""

    _dealt: Combat | None = None

    def emit(self, *events: Event) -> None:
        """Nobody watches it."""

    def roll(self, die: Die) -> Face:
        fight, party = self.view.fight, self.view.prisoners
        if fight and fight.being_laid and fight is not self._dealt:
            dice, self._dealt = tuple([prisoner.trade.die for prisoner in party]), fight
            self.loaded[:0] = _typical_foe(odds.tally(fight.standing), fight.rules.per_prisoner * len(dice), dice)
        return super().roll(die)


def branches(
    start: Position, action: Action | None, budget: Budget, breadth: float, window: Window | None = None
) -> Iterator[tuple[float, Position]]:
    """A roll is followed every way while its chance is at least 1 in `breadth`, and is sampled below that.

    A round of combat stops short of its throw, with no prompt: there are too many ways for it to go.
    """
    pending: Throws = [(1.0, ())]
    trying = isinstance(action, Roll) and start.prompt and start.prompt.kind == "try"
    if trying and start.view.trial and breadth >= 1 and not twists.hang_on_the_roll(start.view):
        pending = _tries(start.view, start.view.trial)
    while pending:
        chance, faces = pending.pop()
        table = _Quick(start, budget, faces, lucky=chance * breadth < 1 or budget.left < 0)
        try:
            table.play(action, window, hold=True)
        except Unknowable as unknown:
            die = unknown.die
            if isinstance(unknown, UnknowableLot):
                breadth = min(breadth, _MOST_LOTS)
            pending += [(chance * die.count(face) / len(die), (*faces, face)) for face in dict.fromkeys(die)]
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


def _tries(view: View, attempt: Attempt) -> Throws:
    """One throw stands for all that score the same."""
    trial, dice = attempt.rules, []
    for seat in attempt.rolling:
        if not banned(view, seat, "roll"):
            by_score: dict[int, list[Face]] = {}
            for face in dict.fromkeys(die := view.prisoners[seat].trade.die):
                score = min(trial.need - attempt.total(seat), roll_results.score(view, trial, Throw(seat, face)))
                by_score.setdefault(score, []).append(face)
            dice.append([(score, sum(map(die.count, faces)) / len(die), faces[0]) for score, faces in by_score.items()])
    merged: dict[object, tuple[float, tuple[Face, ...]]] = {}
    for throw in product(*dice):
        scores = tuple([score for score, _, _ in throw])
        key = min(trial.need - sum(attempt.totals), sum(scores)) if trial.together else scores
        chance, thrown = merged.get(key) or (0.0, tuple([face for _, _, face in throw]))
        merged[key] = chance + prod([share for _, share, _ in throw]), thrown
    return list(merged.values())


@lru_cache(maxsize=1024)
def _typical_foe(printed: odds.TraitCounts, count: int, dice: tuple[Die, ...]) -> tuple[Face, ...]:
    """One throw of a foe's opening dice stands for all: the one whose fight is nearest to the mean length."""
    if count + sum(printed) > _MOST_RANKED:
        return (CHAPTER_DIE[::2] * count)[:count]
    party, foes = tuple(sorted(map(bare_reach, dice))), dict(odds.with_rolled_dice(printed, count))
    rounds = {foe: min(99, odds.mean_rounds(foe, party)) for foe in foes}
    mean = sum(rounds[foe] * chance for foe, chance in foes.items())
    foe = min(foes, key=lambda foe: abs(rounds[foe] - mean))
    return tuple(Face(trait) for trait, has, had in zip(TRAITS, foe, printed, strict=True) for _ in range(has - had))


@lru_cache(maxsize=256)
def bare_reach(die: Die) -> odds.Reach:
    """What each face would hit with, for a prisoner with no weapon or mark."""
    return tuple(odds.tally(face.shown) for face in die)
