"""The chronicle, open at its latest page."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.type import Line, style, wrap
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.pager import LAST, paged_text
from game.ui.widgets.widget import Widget
from game.words import past_runs
from game.words.chronicle import Entry
from game.words.remarks import paragraphs


class ChronicleSheet(Sheet):
    title = past_runs.THE_CHRONICLE
    toggle = Command.CHRONICLE

    def __init__(self, app: Host, entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self._entries = paragraphs(entries)
        self.pages.start_at("chronicle", LAST)

    def wanted_size(self) -> tuple[int, int]:
        return round(self.metrics.px(1200) * self.metrics.text_scale), self.metrics.size[1]

    def contents(self, area: Rect) -> list[Widget]:
        return paged_text(
            self.metrics, area, self._lines, self.pages, "chronicle", "left", from_top=True, fill_last=True
        )

    def _lines(self, width: int) -> list[Line]:
        metrics, lines = self.metrics, list[Line]()
        for entry in self._entries:
            if entry.tone == "heading":
                lines += wrap(entry.text, style(metrics, "title", theme.EMBER, 33), width, metrics.px(20))
            else:
                look = style(metrics, "italic" if entry.tone == "story" else "text", theme.TONES[entry.tone])
                lines += wrap(entry.text, look, width, metrics.px(2))
        return lines
