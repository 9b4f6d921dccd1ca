"""Every mark that a prisoner bears, with its rule."""

from pygame import Rect

from game.model.view import Prisoner
from game.ui.paint import theme
from game.ui.paint.type import Line, balanced, height_of, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.pager import paged_text
from game.ui.widgets.widget import Widget
from game.words.marks import borne_by, is_bad, rules, title


class MarksSheet(Sheet):
    def __init__(self, app: Host, prisoner: Prisoner) -> None:
        super().__init__(app)
        self.title = borne_by(prisoner)
        self._prisoner = prisoner

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        width = min(metrics.px(1400 if metrics.large_text else 960), metrics.clear.width - metrics.px(72))
        return width, height_of(self._lines(width)) + metrics.gap

    def contents(self, area: Rect) -> list[Widget]:
        return paged_text(self.metrics, area, self._lines, self.pages, "marks")

    def _lines(self, width: int) -> list[Line]:
        metrics, lines = self.metrics, list[Line]()
        for mark, count in self._prisoner.mark_counts.items():
            colour = theme.WOUND if is_bad(self._prisoner, mark) else theme.BONE
            lines += balanced(title(mark, count), style(metrics, "title", colour, 36), width, metrics.px(22))
            if mark.text:
                lines += balanced(mark.text, style(metrics, "italic", theme.DUST, 32), width)
            lines += balanced(rules(self._prisoner, mark), style(metrics, "text", theme.BONE, 32), width)
        return lines
