"""How the party expects to stand, and the chance of escape that this gives it."""

from collections.abc import Sequence
from math import exp
from typing import Final

from msgspec import Struct

from game.model.view import View

# As shares of full health: where one more point is worth exactly 1, and how fast that worth falls off.
_USUAL_HEALTH: Final = 0.65
_SATIETY: Final = 0.8
# The share of full health that gives an even chance, at the boss's door and for each chapter before it.
_PAR_AT_THE_BOSS: Final = 0.68
_PAR_PER_CHAPTER: Final = 0.02
# How much health multiplies the odds of escape by e. Luck has longer to outweigh health early in the run.
_SWING_AT_THE_BOSS: Final = 7.0
_SWING_PER_CHAPTER: Final = 0.4


class Outlook(Struct, frozen=True):
    # For the dice, marks and items. The health that it shows is where the party started from.
    view: View
    # What each prisoner expects to have if everyone lives, and the chance of that.
    health: tuple[float, ...]
    alive: float = 1.0
    # The worth, in health, of its items, marks and talents.
    goods: float = 0.0
    # What a good player would pay to be rid of the uncertainty in `health`.
    worry: float = 0.0


def chapters_left(view: View) -> int:
    return max(0, view.chapters - view.chapter)


def satiety(view: View) -> float:
    return _SATIETY * view.prisoners[0].max_health


def comfort(view: View, health: Sequence[float]) -> float:
    """The worth of this health. It is concave: anyone's death ends the run, so a point matters most to the weakest."""
    scale, total = _SATIETY * view.prisoners[0].max_health, 0.0
    for points in health:
        total -= exp(_USUAL_HEALTH / _SATIETY - points / scale)
    return scale * total


def standing(outlook: Outlook) -> float:
    """All that the party has if it lives, counted in health."""
    return comfort(outlook.view, outlook.health) + outlook.goods - outlook.worry


def promise(outlook: Outlook) -> float:
    """Roughly the chance of escape. Every decision takes the action with the most."""
    view = outlook.view
    if view.at_boss:
        # Nothing is kept for later. The small term only settles ties.
        return outlook.alive * (1 + 1e-9 * standing(outlook))
    left = chapters_left(view)
    par = (_PAR_AT_THE_BOSS + _PAR_PER_CHAPTER * left) * view.prisoners[0].max_health
    lead = standing(outlook) - len(view.prisoners) * comfort(view, (par,))
    return outlook.alive / (1 + exp(min(50, -lead / (_SWING_AT_THE_BOSS + _SWING_PER_CHAPTER * left))))


def blend(chances: Sequence[tuple[float, Outlook]]) -> Outlook:
    """One outlook that is worth what these are on average."""
    living = [(chance * outlook.alive, outlook) for chance, outlook in chances if chance * outlook.alive > 0]
    if not living:
        return chances[0][1]
    alive = goods = worth = 0.0
    health = [0.0] * len(living[0][1].health)
    for weight, outlook in living:
        alive += weight
        goods += weight * outlook.goods
        worth += weight * standing(outlook)
        for seat, points in enumerate(outlook.health):
            health[seat] += weight * points
    view = max(living, key=lambda pair: pair[0])[1].view
    mean = tuple([points / alive for points in health])
    return Outlook(view, mean, alive, goods / alive, comfort(view, mean) + (goods - worth) / alive)
