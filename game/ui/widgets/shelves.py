"""Things of one size, a page at a time. Only the open page is built, so there may be any number of them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_bottom, cut_left, cut_right, grid, inset, rows
from game.ui.paint.materials import Size
from game.ui.paint.ornament import plaque
from game.ui.paint.theme import Colour
from game.ui.paint.type import Line, Style, fit, line, measure, style
from game.ui.widgets.button import Button, link
from game.ui.widgets.pager import Pages, pager, pager_height
from game.ui.widgets.widget import Widget

_LEAPS = 10


@dataclass(frozen=True)
class Shelves:
    metrics: Metrics
    area: Rect
    # A cell is at least this big.
    cell: Size

    @property
    def shape(self) -> tuple[int, int]:
        gap = self.metrics.px(12)
        room = self.area.height - pager_height(self.metrics)
        return max(1, (self.area.width + gap) // (self.cell[0] + gap)), max(1, room // (self.cell[1] + gap))

    def page_of(self, index: int) -> int:
        return index // (self.shape[0] * self.shape[1])

    def fill(self, count: int, make: Callable[[int, Rect], Widget], pages: Pages, name: str) -> list[Widget]:
        metrics, leaves = self.metrics, self.page_of(count - 1) + 1
        strip, area = cut_bottom(self.area, pager_height(metrics), metrics.px(10))
        cells = grid(area, *self.shape, metrics.px(12))
        page = pages.current(name, leaves)
        widgets = [make(index, cell) for index, cell in zip(range(page * len(cells), count), cells, strict=False)]
        if leaves > 1:
            widgets += pager(metrics, strip, pages, name, leaves)
        if leaves > _LEAPS:
            for by, cut in ((-1, cut_left), (1, cut_right)):
                to = max(0, min(leaves - 1, page + by * max(_LEAPS // 2, leaves // _LEAPS)))
                leap = partial(pages.open, name, to) if to != page else None
                spec = Button(
                    "", leap, symbol="leap_back" if by < 0 else "leap_on", key=("leap", by), colour=theme.EMBER
                )
                widgets.append(link(metrics, cut(strip, 2 * strip.height)[0], spec))
        return widgets


@dataclass(frozen=True)
class Row:
    """Two lines, each with a note at its end. `heading` and `text` hold wordings, from the fullest to the shortest."""

    key: Hashable
    heading: Sequence[str]
    text: Sequence[str]
    notes: tuple[str, str]
    picture: Callable[[Size], Surface]
    press: Callable[[], None]
    colour: Colour = theme.BONE


def row_height(metrics: Metrics) -> int:
    return 2 * metrics.line + metrics.px(34)


def fullest(wordings: Sequence[str], look: Style, width: int) -> Line:
    return next((line(text, look) for text in wordings if measure(text, look) <= width), None) or fit(
        wordings[-1], look, width
    )


def row(metrics: Metrics, rect: Rect, spec: Row) -> Widget:
    px = metrics.px
    widget = Widget(rect, spec.key, spec.press, appeal=1)
    widget.add(plaque(rect.size, theme.SOOT, theme.BRASS, metrics.unit))
    place, area = cut_left(inset(rect, px(12), px(10)), px(132), px(20))
    widget.add(spec.picture(place.size), center=place.center)
    looks = style(metrics, "title", spec.colour, 34), style(metrics)
    halves = rows(inset(area, 0, (area.height - 2 * metrics.line - px(10)) // 2).move(-px(4), 0), 2, 0)
    for half, wordings, look, note in zip(halves, (spec.heading, spec.text), looks, spec.notes, strict=True):
        aside = line(note, style(metrics, "text", theme.DUST))
        room = half.width - aside.width - px(40)
        if measure(wordings[-1], look) <= room:
            widget.put(aside, midright=half.move(-px(10), 0).midright)
        else:
            room = half.width
        widget.put(fullest(wordings, look, room), midleft=half.midleft)
    return widget
