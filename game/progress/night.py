"""What past nights have unlocked: tiers of carvings, and each prisoner's second starting carving."""

from collections.abc import Iterable
from typing import Final

from game.model.modes import Difficulty, Mode
from game.model.record import Summary

# The score, over all nights, that opens each tier. A first night that reaches the Halls opens the first.
TIER_SCORES: Final = (250, 1200, 2500)


def total_score(runs: Iterable[Summary]) -> int:
    return sum(run.night.score for run in runs if run.night and run.counts)


def tier(runs: Iterable[Summary]) -> int:
    total = total_score(runs)
    return sum(total >= needed for needed in TIER_SCORES)


def seconds(runs: Iterable[Summary]) -> frozenset[str]:
    """The prisoners who have escaped a night, or beaten both its keepers."""
    earning = (run for run in runs if run.night and run.counts and (run.escaped or run.night.keepers >= 2))
    return frozenset(prisoner for run in earning for prisoner in run.setup.party)


def first_difficulty(mode: Mode, runs: Iterable[Summary]) -> Difficulty:
    """The Long Night is offered on Merciful until one has been won, as there is much to learn in it."""
    won = any(run.setup.mode == mode and run.escaped for run in runs)
    return "merciful" if mode == "long-night" and not won else "classic"
