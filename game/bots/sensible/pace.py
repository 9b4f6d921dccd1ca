"""Two small dynamic programs: how long a foe will last, and whether the party will last as long.

Tracking the foe's dice and everyone's health together would take millions of states. Apart, they take hundreds.
`benched` is how many prisoners sit out each round: none, the one who rests, or all but one in single combat.
"""

from functools import lru_cache
from itertools import combinations, product
from math import prod
from typing import Final

from game.bots.sensible.appraisal import EXPOSED
from game.rules.analysis.odds import Reach, TraitCounts, after_round

# Longer fights, and prisoners who can take more blows, all look alike from here.
LONGEST: Final = 16
_STURDIEST: Final = 9

# How many blows it would take to kill each prisoner.
Blows = tuple[int, ...]


@lru_cache(maxsize=100_000)
def rounds_to_win(foe: TraitCounts, party: tuple[Reach, ...], benched: int) -> float:
    """The wounded must be spared too, so the best team for the job fights only half of the time."""
    if not any(foe):
        return 0
    rounds = []
    for team in combinations(party, len(party) - benched):
        left = after_round(foe, team)
        later = sum(chance * rounds_to_win(dice, party, benched) for dice, chance in left.items() if dice != foe)
        rounds.append(min(LONGEST, (1 + later) / max(1e-9, 1 - left.get(foe, 0))))
    return (min(rounds) + sum(rounds) / len(rounds)) / 2


@lru_cache(maxsize=100_000)
def one_round_on(
    foe: TraitCounts, team: tuple[Reach, ...], party: tuple[Reach, ...], benched: int
) -> tuple[float, float]:
    """The chance that this team's roll wins, and the rounds that remain if it does not."""
    left = after_round(foe, team)
    finish = left.get((0, 0, 0), 0)
    later = sum(chance * rounds_to_win(dice, party, benched) for dice, chance in left.items())
    return finish, max(1, later / max(1e-9, 1 - finish))


def blows_to_kill(health: float, blow: float) -> int:
    if health <= 0:
        return 0
    return min(_STURDIEST, int(-(-health // blow))) if blow > 0 else _STURDIEST


def blurred_fate(health: float, blow: float) -> tuple[float, int, int]:
    """For health that is only an estimate: between two numbers of blows, so that every point of it counts."""
    blows = max(0.0, min(_STURDIEST, (health - 0.5) / blow + 0.5)) if blow > 0 else _STURDIEST * (health > 0)
    return round(blows % 1, 2), int(blows) + 1, int(blows)


def survival(fates: tuple[tuple[float, int, int], ...], attacks: float, benched: int) -> float:
    """The chance that all live through one round, and then through this many attacks on average.

    Each prisoner's fate is the chance of being struck in that round, and the blows left if struck and if not.
    """
    whole, part = divmod(min(attacks, LONGEST), 1)
    fewer = _after(fates, int(whole), benched)
    return fewer + part * (_after(fates, int(whole) + 1, benched) - fewer)


@lru_cache(maxsize=100_000)
def _after(fates: tuple[tuple[float, int, int], ...], attacks: int, benched: int) -> float:
    ways = [((chance, struck), (1 - chance, spared)) if chance else ((1, spared),) for chance, struck, spared in fates]
    return sum(
        prod([chance for chance, _ in way]) * _lasts(tuple(sorted([blows for _, blows in way])), attacks, benched)
        for way in product(*ways)
    )


@lru_cache(maxsize=100_000)
def _lasts(blows: Blows, attacks: int, benched: int) -> float:
    """A coin is tossed until it has shown `attacks` heads, and each tail is an attack.

    That gives the right mean, and about the spread of a real fight. The weakest are the ones benched.
    """
    if blows[0] <= 0:
        return 0
    if not attacks:
        return 1
    fighters = blows[benched:]
    unscathed = (1 - EXPOSED) ** len(fighters)
    bloodied = 0.0
    for struck in product((0, 1), repeat=len(fighters)):
        if count := sum(struck):
            left = sorted(blows[:benched] + tuple([had - hit for had, hit in zip(fighters, struck, strict=True)]))
            chance = EXPOSED**count * (1 - EXPOSED) ** (len(fighters) - count)
            bloodied += chance * _lasts(tuple(left), attacks, benched)
    return (_lasts(blows, attacks - 1, benched) + bloodied) / (2 - unscathed)
