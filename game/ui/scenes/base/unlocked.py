"""What past runs have opened, for the scenes that set up a new one."""

from game.model.modes import Difficulty
from game.progress import records
from game.storage.ledger import Ledger
from game.ui.scenes.base.scene import Host


def open_difficulties(app: Host) -> tuple[Difficulty, ...]:
    """From the easiest. It looks through history, so ask once for a scene and not once for a frame."""
    return records.open_difficulties(Ledger.whole(app.writer).runs, all_open=app.settings.all_difficulties)
