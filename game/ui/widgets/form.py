"""The parts that menus and sheets are laid out from."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from pygame import Rect

from game.ui.paint.layout import Metrics, columns, cut_top
from game.ui.paint.type import fit, style
from game.ui.widgets.button import Button, button
from game.ui.widgets.pager import Pages
from game.ui.widgets.tabs import tabs, tabs_height
from game.ui.widgets.widget import Tip, Widget

# What fills the room under each tab, by its label.
Sections = Mapping[str, Callable[[Rect], Iterable[Widget]]]


def caption(metrics: Metrics, place: Rect, label: str, tip: Tip | None = None) -> Widget:
    widget = Widget(place, tip=tip)
    widget.put(fit(label, style(metrics, size=36), place.width), midleft=place.midleft)
    return widget


def equal_buttons(metrics: Metrics, row: Rect, specs: Sequence[Button], gap: int) -> list[Widget]:
    return [button(metrics, place, spec) for spec, place in zip(specs, columns(row, len(specs), gap), strict=True)]


def tabbed(metrics: Metrics, area: Rect, sections: Sections, pages: Pages, gap: int) -> list[Widget]:
    strip, area = cut_top(area, tabs_height(metrics), gap)
    fill = list(sections.values())[pages.current("tab", len(sections))]
    return [*tabs(metrics, strip, list(sections), pages), *fill(area)]
