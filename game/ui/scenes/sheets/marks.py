"""Every mark that a prisoner bears, with its rule."""

from pygame import Rect

from game.model.view import Prisoner
from game.ui.paint import theme
from game.ui.paint.type import Line, balanced, height_of, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.pager import paged_text
from game.ui.widgets.widget import Widget
from game.words.marks import borne_by
from game.words.rule_text import mark_text


class MarksSheet(Sheet):
    def __init__(self, app: Host, prisoner: Prisoner) -> None:
        super().__init__(app)
        self.title = borne_by(prisoner)
        self._marks = [borne.mark for borne in prisoner.marks]

    def open(self) -> None:
        self.app.scenes.push(self)

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        width = min(metrics.px(1400 if metrics.large_text else 960), metrics.clear.width - metrics.px(72))
        return width, height_of(self._lines(width)) + metrics.gap

    def contents(self, area: Rect) -> list[Widget]:
        return paged_text(self.metrics, area, self._lines, self.pages, "marks")

    def _lines(self, width: int) -> list[Line]:
        metrics, lines = self.metrics, list[Line]()
        for mark in self._marks:
            lines += balanced(mark.name, style(metrics, "title", theme.BONE, 36), width, metrics.px(22))
            lines += balanced(mark_text(mark), style(metrics, "text", theme.BONE, 32), width)
        return lines
