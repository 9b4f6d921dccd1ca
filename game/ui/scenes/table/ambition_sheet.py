"""Secret ambitions, for one pair of eyes at a time. Each stays face down until its owner asks."""

from collections.abc import Iterator

from pygame import Rect

from game.model.view import Seats
from game.rules.analysis.ambitions import is_met
from game.ui.paint import theme
from game.ui.paint.layout import centred, cut_bottom, cut_left
from game.ui.paint.type import Line, balanced, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table.run_scene import TableSheet
from game.ui.scenes.table.view import Feed
from game.ui.widgets.button import Button, button
from game.ui.widgets.pager import paged_text
from game.ui.widgets.prisoner_panel import portrait
from game.ui.widgets.widget import Widget
from game.words import ambitions as words
from game.words.names import label


class AmbitionSheet(TableSheet):
    title = words.TITLE

    def __init__(self, app: Host, feed: Feed, seats: Seats) -> None:
        super().__init__(app, feed)
        self._seats, self._face_up = seats, False
        self.hold_off()

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return metrics.px(1400 if metrics.large_text else 900), 7 * metrics.line + metrics.button_height + metrics.gap

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics, seat = self.metrics, self._seats[0]
        prisoner, colour = self.table.view.prisoners[seat], theme.SEATS[seat]
        row, area = cut_bottom(area, metrics.button_height, metrics.gap)
        place, area = cut_left(area, metrics.px(190), metrics.px(30))
        face = Widget(centred(place, place.width, metrics.px(230)))
        face.add(portrait(self.app.pictures.prisoner(prisoner.trade), face.rect.size, colour, metrics.unit))
        yield face
        yield from paged_text(metrics, area, self._lines, self.pages, "ambition")
        spec = Button(
            words.HIDE if self._face_up else words.SHOW, self._turn, symbol=f"seat{seat}", key="turn", appeal=1
        )
        yield button(metrics, centred(row, row.width // 2, row.height), spec)

    def _lines(self, width: int) -> list[Line]:
        metrics, table, seat = self.metrics, self.table, self._seats[0]
        heading, aside = style(metrics, "title", theme.SEATS[seat], 44), style(metrics, "italic", theme.DUST)
        if not self._face_up:
            prisoner = table.view.prisoners[seat]
            return [*balanced(label(prisoner), heading, width), *balanced(words.look_away(prisoner), aside, width)]
        ambition = table.run.ambitions[seat]
        title, text = words.about(ambition, table.view, seat)
        met = is_met(ambition, table.view, table.run.deeds, seat)
        return [
            *balanced(title, heading, width),
            *balanced(text, style(metrics, size=36), width, metrics.px(6)),
            *balanced(words.so_far(met=met) if table.run.actions else words.NO_RULE, aside, width, metrics.px(10)),
        ]

    def _turn(self) -> None:
        if self._face_up and len(self._seats) == 1:
            self.close()
            return
        self._seats, self._face_up = self._seats[self._face_up :], not self._face_up
        self.hold_off()
        self.refresh()
