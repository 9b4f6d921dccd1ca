"""Text or a list that is longer than its place is shown a page at a time, and never cut."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, columns, cut_bottom, cut_left, cut_right, rows
from game.ui.paint.theme import Colour
from game.ui.paint.type import Line, height_of, line, paginate, style
from game.ui.widgets.button import Button, link
from game.ui.widgets.widget import Align, Widget
from game.words.labels import out_of

LAST = 10**6


class Pages:
    """Which page of each thing in a scene is open."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._open: dict[str, int] = {}
        self._changed = changed

    def current(self, name: str, count: int) -> int:
        self._open[name] = max(0, min(self._open.get(name, 0), count - 1))
        return self._open[name]

    def start_at(self, name: str, page: int) -> None:
        self._open.setdefault(name, page)

    def open(self, name: str, page: int) -> None:
        self._open[name] = page
        self._changed()

    def forget(self, *names: str) -> None:
        for name in names:
            self._open.pop(name, None)


def pager_height(metrics: Metrics) -> int:
    return max(metrics.px(48), metrics.line)


def _arrow(metrics: Metrics, rect: Rect, pages: Pages, name: str, count: int, by: int, colour: Colour) -> Widget:
    page = pages.current(name, count) + by
    press = partial(pages.open, name, page) if 0 <= page < count else None
    return link(
        metrics, rect, Button("", press, symbol="left" if by < 0 else "right", key=("page", name, by), colour=colour)
    )


def pager(
    metrics: Metrics, strip: Rect, pages: Pages, name: str, count: int, colour: Colour = theme.EMBER
) -> list[Widget]:
    folio = line(out_of(pages.current(name, count) + 1, count), style(metrics, "text", colour))
    side = strip.height + metrics.px(20)
    back, rest = cut_left(centred(strip, folio.width + 2 * side + metrics.gap, strip.height), side)
    on, middle = cut_right(rest, side)
    label = Widget(middle)
    label.put(folio)
    return [
        _arrow(metrics, back, pages, name, count, -1, colour),
        label,
        _arrow(metrics, on, pages, name, count, 1, colour),
    ]


def paged_text(
    metrics: Metrics,
    area: Rect,
    lines_for: Callable[[int], Sequence[Line]],
    pages: Pages,
    name: str,
    align: Align = "centre",
    *,
    from_top: bool = False,
    fill_last: bool = False,
    colour: Colour = theme.EMBER,
) -> list[Widget]:
    """`lines_for` sets the text to a width, since in a low place the arrows go beside it.

    With `fill_last`, it is the first page that may be short.
    """
    lines, controls = list(lines_for(area.width)), []
    if height_of(lines) > area.height:
        if area.height < 4 * metrics.line:
            side = pager_height(metrics)
            # One over the other they would be too small to press.
            abreast = area.height < 2 * metrics.px(48)
            strip, area = cut_right(area, side * (1 + abreast))
            leaves = paginate(list(lines_for(area.width)), area.height)
            both = centred(strip, strip.w, min(strip.h, 2 * side))
            places = zip((columns if abreast else rows)(both, 2, 0), (-1, 1), strict=True)
            controls = [_arrow(metrics, place, pages, name, len(leaves), by, colour) for place, by in places]
        else:
            strip, area = cut_bottom(area, pager_height(metrics))
            leaves = (
                [leaf[::-1] for leaf in paginate(lines[::-1], area.height - metrics.gap)][::-1]
                if fill_last
                else paginate(lines, area.height)
            )
            controls = pager(metrics, strip, pages, name, len(leaves), colour)
        lines = leaves[pages.current(name, len(leaves))]
    text = Widget(area, ("text", name))
    text.write(lines, area, align, from_top=from_top)
    return [text, *controls]
