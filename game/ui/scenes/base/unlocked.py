"""What past runs mean for the scenes that set up a new one."""

from msgspec.structs import replace

from game.model.modes import Difficulty
from game.model.state import Setup
from game.progress import records
from game.progress.variety import unfamiliar_seed
from game.storage.ledger import Ledger
from game.ui.scenes.base.scene import Host


def open_difficulties(app: Host) -> tuple[Difficulty, ...]:
    """From the easiest. It looks through history, so ask once for a scene and not once for a frame."""
    return records.open_difficulties(Ledger.whole(app.writer).runs, all_open=app.settings.all_difficulties)


def seeded(app: Host, setup: Setup) -> Setup:
    """With a fresh seed, unless the player has given one."""
    return replace(setup, seed=setup.seed or unfamiliar_seed(app.catalog, setup, Ledger.quick(app.writer).runs))
