"""The chronicle of a run that the rules no longer reproduce, under a note that says so."""

from collections.abc import Sequence

from pygame import Rect

from game.model.text import printable
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.chronicle import ChronicleSheet
from game.ui.widgets.pager import paged_text
from game.ui.widgets.widget import Widget
from game.words import past_runs as words
from game.words.chronicle import Entry


class Unwatchable(ChronicleSheet):
    title = words.ONLY_READ

    def __init__(self, app: Host, entries: Sequence[Entry], why: str) -> None:
        note = words.UNWATCHABLE.format(why=printable(why)[:300])
        super().__init__(app, [Entry("harm", note), *entries])
        self.pages.open("chronicle", 0)

    def contents(self, area: Rect) -> list[Widget]:
        return paged_text(self.metrics, area, self._lines, self.pages, "chronicle", "left", from_top=True)
