"""A line that the player types into."""

from collections.abc import Callable, Hashable, Sequence

import pygame
from pygame import Rect, Surface

from game.ui.paint import theme
from game.ui.paint.direction import reads_leftward
from game.ui.paint.layout import Metrics, cut_left, inset
from game.ui.paint.ornament import plaque
from game.ui.paint.symbols import icon
from game.ui.paint.theme import Colour
from game.ui.paint.type import fit, measure, style
from game.ui.widgets.widget import Widget


def text_field(
    metrics: Metrics,
    rect: Rect,
    key: Hashable,
    text: str,
    placeholder: str,
    press: Callable[[], None] | None,
    *,
    editing: bool,
    symbol: str,
    colour: Colour = theme.BONE,
    composing: str = "",
    shorter: Sequence[str] = (),
) -> Widget:
    """`composing` is what an input method has not yet settled on. `shorter` are other placeholders."""
    widget = Widget(rect, key, press)
    widget.add(
        plaque(rect.size, theme.INK, theme.EMBER if editing else theme.mix(colour, theme.INK, 0.45), metrics.unit, 7)
    )
    badge, area = cut_left(inset(rect, metrics.px(16), 0), round(rect.height * 0.56), metrics.px(12))
    widget.add(icon(symbol, badge.width, colour), center=badge.center)
    look = style(metrics, "text", colour, 34) if text or editing else style(metrics, "italic", theme.FADED)
    fullest, *others = [text + composing] if text or editing else [placeholder, *shorter]
    shown = fit(fullest, look, area.width - metrics.px(6), *others)
    written = widget.put(shown, midleft=area.midleft)
    if composing:
        underline = _stroke((min(shown.width, measure(composing, shown.style)), metrics.px(2)))
        widget.add(underline, topright=(written.right, area.centery + look.size // 2))
    if editing:
        at = written.left - metrics.px(5) if reads_leftward(shown.text) else written.right + metrics.px(3)
        widget.add(_stroke((metrics.px(2), look.size)), midleft=(at, area.centery))
    return widget


def _stroke(size: tuple[int, int]) -> Surface:
    stroke = Surface(size, pygame.SRCALPHA)
    stroke.fill(theme.EMBER)
    return stroke
