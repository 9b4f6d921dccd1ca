"""What past runs have opened, for the scenes that set up a new one."""

from typing import TYPE_CHECKING

from game.model.modes import Difficulty
from game.progress import records
from game.storage.ledger import Ledger

if TYPE_CHECKING:
    from game.ui.shell.app import App


def open_difficulties(app: "App") -> tuple[Difficulty, ...]:
    """From the easiest. It looks through history, so ask once for a scene and not once for a frame."""
    return records.open_difficulties(Ledger.whole(app.writer).runs, all_open=app.settings.all_difficulties)
