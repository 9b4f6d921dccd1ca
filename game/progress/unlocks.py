"""What one run has added to all those before it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.model.modes import Difficulty
from game.model.record import Summary
from game.model.wings import Wing
from game.progress import night
from game.progress.feats import Feat, progress
from game.progress.records import Met, open_difficulties


@dataclass(frozen=True)
class Unlocks:
    feats: tuple[Feat, ...] = ()
    opened: Difficulty | None = None
    # Entries that are new to the codex.
    met: int = 0
    # The tier of carvings that it opened, if any, and the prisoners who earned their second.
    tier: int = 0
    seconds: tuple[str, ...] = ()
    wings: tuple[Wing, ...] = ()


def wings_are_open(runs: Sequence[Summary]) -> bool:
    """A first run has enough to learn without them."""
    return any(run.counts for run in runs)


def unlocked_by(runs: Sequence[Summary], run_id: str, wings: Collection[Wing] = ()) -> Unlocks:
    others = [run for run in runs if run.id != run_id]
    if len(others) == len(runs):
        return Unlocks()
    hardest, now, before = open_difficulties(runs)[-1], Met.of(runs), Met.of(others)
    return Unlocks(
        tuple(each.feat for each in progress(runs, wings) if each.earned_by and each.earned_by.id == run_id),
        None if hardest in open_difficulties(others) else hardest,
        len(now.cards - before.cards) + len(now.items - before.items) + len(now.deaths - before.deaths),
        night.tier(runs) * (night.tier(runs) > night.tier(others)),
        tuple(sorted(night.seconds(runs) - night.seconds(others))),
        tuple(wings) if wings_are_open(runs) and not wings_are_open(others) else (),
    )
