"""What past runs mean for the scenes that set up a new one."""

from collections.abc import Collection

from msgspec.structs import replace

from game.model.carvings import TIERS
from game.model.modes import Difficulty
from game.model.state import Setup
from game.progress import night, records
from game.progress.variety import unfamiliar_seed
from game.storage.ledger import Ledger
from game.ui.scenes.base.scene import Host


def open_difficulties(app: Host) -> tuple[Difficulty, ...]:
    """From the easiest. It looks through history, so ask once for a scene and not once for a frame."""
    return records.open_difficulties(Ledger.whole(app.writer).runs, all_open=app.settings.all_difficulties)


def open_tier(app: Host) -> int:
    return TIERS if app.settings.all_difficulties else night.tier(Ledger.whole(app.writer).runs)


def earned_seconds(app: Host) -> Collection[str]:
    """The ids of the prisoners who may start with their second carving."""
    everyone = [trade.id for trade in app.catalog.prisoners]
    return everyone if app.settings.all_difficulties else night.seconds(Ledger.whole(app.writer).runs)


def seeded(app: Host, setup: Setup) -> Setup:
    """With a fresh seed, unless the player has given one, and with the carvings unlocked, unless a code says which."""
    if setup.is_night and (setup.tier is None or not setup.seed):
        setup = replace(setup, tier=open_tier(app))
    return replace(setup, seed=setup.seed or unfamiliar_seed(app.catalog, setup, Ledger.quick(app.writer).runs))
