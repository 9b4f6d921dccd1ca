"""What past runs mean for the scenes that set up a new one."""

from collections.abc import Collection

from msgspec.structs import replace

from game.model.carvings import TIERS
from game.model.modes import EDITIONS, Difficulty
from game.model.night import ACTS
from game.model.state import MOST_CHAPTERS, Setup
from game.model.wings import Wing
from game.progress import night, records
from game.progress.unlocks import wings_are_open
from game.progress.variety import unfamiliar_seed
from game.storage.ledger import Ledger
from game.ui.scenes.base.scene import Host


def open_difficulties(app: Host) -> tuple[Difficulty, ...]:
    """From the easiest. It looks through history, so ask once for a scene and not once for a frame."""
    return records.open_difficulties(Ledger.whole(app.writer).runs, all_open=app.settings.all_difficulties)


def open_tier(app: Host) -> int:
    return TIERS if app.settings.all_difficulties else night.tier(Ledger.whole(app.writer).runs)


def open_wings(app: Host) -> list[Wing]:
    """A player's own are offered at once."""
    wings, theirs = app.catalog.wings.values(), app.catalog.packs
    all_open = app.settings.all_difficulties or wings_are_open(Ledger.quick(app.writer).runs)
    return [wing for wing in wings if all_open or wing.id in theirs]


def earned_seconds(app: Host) -> Collection[str]:
    """The ids of the prisoners who may start with their second carving."""
    everyone = [trade.id for trade in app.catalog.whole().prisoners]
    return everyone if app.settings.all_difficulties else night.seconds(Ledger.whole(app.writer).runs)


def seeded(app: Host, setup: Setup) -> Setup:
    """With a fresh seed, unless the player has given one, and with the carvings unlocked, unless a code says which."""
    if setup.is_night and (setup.tier is None or not setup.seed):
        setup = replace(setup, tier=open_tier(app))
    return replace(setup, seed=setup.seed or unfamiliar_seed(app.catalog, setup, Ledger.quick(app.writer).runs))


def as_last_time(app: Host, setup: Setup, *, in_its_own_mode: bool = False) -> Setup:
    """With the mode, difficulty, length and wings of the last new game, as far as they can still be had."""
    last = app.memory.kept.last_castle
    if not last or last.mode not in ([setup.mode] if in_its_own_mode else EDITIONS[setup.edition_meant]):
        return setup
    if not (1 <= last.acts <= ACTS and 1 <= last.chapters <= MOST_CHAPTERS):
        return setup
    # A castle code may have named a difficulty that is not open.
    is_open = not last.difficulty.startswith("dread") or last.difficulty in open_difficulties(app)
    difficulty = last.difficulty if is_open else setup.difficulty
    wings = tuple(wing for wing in last.wings if wing in app.catalog.wings)
    return replace(setup, mode=last.mode, difficulty=difficulty, chapters=last.chapters, acts=last.acts, wings=wings)
