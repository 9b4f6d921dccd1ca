"""The ribbon that says whose go it is. Nothing waits for it, and it hides no words."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, cut_left, inset
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import plaque
from game.ui.paint.symbols import icon
from game.ui.paint.type import style
from game.ui.paint.whole import whole
from game.ui.widgets.widget import Widget


@dataclass(frozen=True)
class Call:
    # None is chat.
    seat: int | None
    # From the fullest to the shortest.
    wordings: tuple[str, ...]


def banner_height(metrics: Metrics) -> int:
    return metrics.line + metrics.px(0 if metrics.large_text else 20)


def banner(metrics: Metrics, within: Rect, call: Call) -> Widget:
    colour, symbol = (theme.EMBER, "voice") if call.seat is None else (theme.SEATS[call.seat], f"seat{call.seat}")
    emblem, pad, gap = metrics.px(36), metrics.px(18), metrics.px(10)
    colour = theme.stark(colour) if metrics.high_contrast else colour
    look = style(metrics, "bold", theme.INK, 32)
    words = whole(call.wordings[0], look, within.width - 2 * pad - emblem - gap, *call.wordings[1:])
    ribbon = Widget(centred(within, words.width + 2 * pad + emblem + gap, within.height), "banner")
    ribbon.add(shadow(ribbon.rect.size, metrics.px(12)))
    ribbon.add(plaque(ribbon.rect.size, colour, theme.INK, metrics.unit, 10))
    badge, rest = cut_left(inset(ribbon.rect, pad, 0), emblem, gap)
    ribbon.add(icon(symbol, emblem, theme.INK), center=badge.center)
    ribbon.put(words, midleft=rest.midleft)
    return ribbon
