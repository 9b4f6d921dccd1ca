"""One value out of a few, with an arrow to either side."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_left, cut_right
from game.ui.widgets.button import Button, button, link
from game.ui.widgets.widget import Tip, Widget

V = TypeVar("V")


def stepper(
    metrics: Metrics,
    rect: Rect,
    key: str,
    names: Mapping[V, str],
    value: V,
    choose: Callable[[V], None],
    tip: Tip | None = None,
) -> Iterator[Widget]:
    """The arrows stop at the ends. A click on the value itself goes round."""
    values = list(names)
    at = values.index(value)
    back, rect = cut_left(rect, metrics.px(64), metrics.px(4))
    on, rect = cut_right(rect, metrics.px(64), metrics.px(4))
    for arrow, by, symbol in ((back, -1, "left"), (on, 1, "right")):
        step = partial(choose, values[at + by]) if 0 <= at + by < len(values) else None
        yield link(metrics, arrow, Button("", step, symbol=symbol, key=(key, by), colour=theme.EMBER))
    following = partial(choose, values[(at + 1) % len(values)]) if len(values) > 1 else None
    yield button(metrics, rect, Button(names[value], following, key=key, tip=tip))
