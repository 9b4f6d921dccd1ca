"""A row of tabs. Where their words have no room side by side, one shows at a time, between two arrows."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_left, cut_right
from game.ui.paint.ornament import lozenge, plaque
from game.ui.paint.symbols import icon
from game.ui.paint.type import line, measure, style
from game.ui.widgets.button import Button, button
from game.ui.widgets.pager import Pages
from game.ui.widgets.widget import Widget


def tabs_height(metrics: Metrics) -> int:
    return max(metrics.px(58), metrics.line + metrics.px(16))


def tabs(metrics: Metrics, strip: Rect, labels: Sequence[str], pages: Pages, name: str = "tab") -> list[Widget]:
    """The one that is open is `pages.current(name, len(labels))`."""
    current, gap = pages.current(name, len(labels)), metrics.px(8)
    widths = [measure(label, style(metrics, "title")) + metrics.px(36) for label in labels]
    spare = (strip.width - sum(widths) - gap * (len(labels) - 1)) // len(labels)
    if spare < 0:
        return _one_at_a_time(metrics, strip, labels, pages, name)
    widgets = []
    for at, (label, width) in enumerate(zip(labels, widths, strict=True)):
        place, strip = cut_left(strip, width + spare, gap)
        colour = theme.EMBER if at == current else theme.BONE
        spec = Button(label, partial(pages.open, name, at), key=(name, label), colour=colour, chosen=at == current)
        widgets.append(button(metrics, place, spec))
        if at == current:
            widgets[-1].add(lozenge(metrics.px(20), theme.EMBER), center=place.midbottom)
    return widgets


def _one_at_a_time(metrics: Metrics, strip: Rect, labels: Sequence[str], pages: Pages, name: str) -> list[Widget]:
    px, current = metrics.px, pages.current(name, len(labels))
    back, rest = cut_left(strip, strip.height, px(8))
    on, middle = cut_right(rest, strip.height, px(8))
    heading = Widget(middle)
    heading.add(plaque(middle.size, theme.SOOT, theme.BRASS, metrics.unit))
    heading.put(line(labels[current], style(metrics, "title", theme.EMBER)))
    for at in range(len(labels)):
        x = middle.centerx + round((at - (len(labels) - 1) / 2) * px(28))
        heading.add(lozenge(px(18), theme.EMBER, hollow=at != current), center=(x, middle.bottom - px(2)))

    def arrow(place: Rect, by: int) -> Widget:
        turn = partial(pages.open, name, (current + by) % len(labels))
        widget = button(metrics, place, Button("", turn, key=(name, by)))
        widget.add(icon("left" if by < 0 else "right", round(place.height * 0.6), theme.EMBER))
        return widget

    return [arrow(back, -1), heading, arrow(on, 1)]
