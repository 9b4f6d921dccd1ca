"""Buttons. Ember means that you can act here, and the one in focus is filled with it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from math import ceil

from pygame import Rect

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, columns, cut_bottom, cut_left, cut_right, grid, inset, rows
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import plaque
from game.ui.paint.symbols import icon
from game.ui.paint.theme import Colour
from game.ui.paint.type import Style, fit, height_of, line, measure, style, wrap
from game.ui.paint.whole import whole
from game.ui.widgets.widget import Tip, Widget

Press = Callable[[], None]


@dataclass(frozen=True)
class Button:
    """With no `press` it is shown, but cannot be used."""

    label: str
    press: Press | None
    detail: str = ""
    symbol: str = ""
    key: Hashable = None
    tip: Tip | None = None
    appeal: int = 0
    colour: Colour = theme.BONE
    chosen: bool = False
    fatal: bool = False
    # For where the label or the detail does not fit. A prisoner's name is never shortened.
    short_labels: tuple[str, ...] = ()
    short_detail: str = ""
    # Set in the narrower face, to match others in its row.
    narrow: bool = False


def button(metrics: Metrics, rect: Rect, spec: Button) -> Widget:
    if spec.press is None:
        widget = _look(metrics, rect, spec, theme.SOOT, theme.ASH, theme.FADED, theme.FADED)
    else:
        rim = theme.BLOOD if spec.fatal else theme.EMBER if spec.chosen else theme.BRASS
        fill = theme.mix(theme.SOOT, theme.EMBER, 0.26) if spec.chosen else theme.SOOT
        widget = _look(metrics, rect, spec, fill, rim, spec.colour, theme.WOUND if spec.fatal else theme.DUST)
        # A toggle's fill tells whether it is on, so it cannot also tell of the focus.
        if spec.appeal:
            fill = theme.WOUND if spec.fatal else theme.EMBER
            fill = theme.stark(fill) if metrics.high_contrast else fill
            widget.lit = _look(metrics, rect, spec, fill, theme.mix(fill, theme.INK, 0.6), theme.INK, theme.INK)
            halo = shadow(rect.size, metrics.px(16), fill, 70)
            widget.lit.layers.insert(0, (halo, halo.get_rect(center=rect.center)))
    widget.key, widget.press, widget.tip, widget.appeal = spec.key or spec.label, spec.press, spec.tip, spec.appeal
    return widget


def button_row(metrics: Metrics, area: Rect, specs: Sequence[Button], first_share: float = 1) -> list[Widget]:
    """The first is so many times as wide as each of the others. Labels too long for one row are given two."""
    if not specs:
        return []
    gap = metrics.px(10)
    each = (area.width - gap * (len(specs) - 1)) / (len(specs) - 1 + first_share)
    first, rest = cut_left(area, int(each * first_share), gap)
    places = [first, *columns(rest, len(specs) - 1, gap)] if specs[1:] else [area]
    if len(specs) > 3 and not all(_holds(metrics, *pair) for pair in zip(places, specs, strict=True)):
        places = (
            _two_rows(metrics, area, len(specs))
            if first_share == 1
            else [first, *_two_rows(metrics, rest, len(specs) - 1)]
        )
    pairs = list(zip(places, specs, strict=True))
    narrow = len(specs) > 2 and any(_needs_narrow_face(metrics, *pair) for pair in pairs)
    return [
        button(metrics, place, replace(spec, narrow=narrow and (first_share == 1 or place is not first)))
        for place, spec in pairs
    ]


def matching_buttons(metrics: Metrics, placed: Sequence[tuple[Rect, Button]]) -> list[Widget]:
    """All in the narrower face, if any of them needs it."""
    narrow = any(_needs_narrow_face(metrics, *pair) for pair in placed)
    return [button(metrics, place, replace(spec, narrow=narrow)) for place, spec in placed]


def button_block(metrics: Metrics, area: Rect, specs: Sequence[Button]) -> list[Widget]:
    """One above another at the foot of the area, or two by two if there are four and their labels allow."""
    if not specs:
        return []
    gap = metrics.px(6)
    places = grid(area, 2, 2, gap)
    if len(specs) != 4 or not all(_holds(metrics, *pair) for pair in zip(places, specs, strict=True)):
        places = rows(cut_bottom(area, min(area.height, len(specs) * metrics.px(104)))[0], len(specs), gap)
    return [button(metrics, place, spec) for place, spec in zip(places, specs, strict=True)]


def _two_rows(metrics: Metrics, area: Rect, count: int) -> list[Rect]:
    gap = metrics.px(6)
    upper, lower = (columns(row, ceil(count / 2), gap) for row in rows(area, 2, gap))
    # With an odd number, the last takes the place that is over.
    return [*upper, *lower[: count // 2 - 1], lower[count // 2 - 1].union(lower[-1])]


def _label_room(metrics: Metrics, rect: Rect, spec: Button) -> int:
    return rect.width - metrics.px(28) - (metrics.type_size(30) + metrics.px(6) if spec.symbol else 0)


def _holds(metrics: Metrics, rect: Rect, spec: Button) -> bool:
    wordings = (spec.label, *spec.short_labels)
    room = _label_room(metrics, rect, spec)
    return fit(spec.label, style(metrics, "bold"), room, *spec.short_labels).text in wordings


def _heading(metrics: Metrics, rect: Rect, ink: Colour = theme.BONE) -> Style:
    return style(metrics, "title", ink, 36 if rect.height > metrics.px(80) and rect.width > metrics.px(220) else 30)


def _needs_narrow_face(metrics: Metrics, rect: Rect, spec: Button) -> bool:
    look = _heading(metrics, rect)
    return fit(spec.label, look, _label_room(metrics, rect, spec)).style.face != look.face


def _look(metrics: Metrics, rect: Rect, spec: Button, fill: Colour, rim: Colour, ink: Colour, aside: Colour) -> Widget:
    widget = Widget(rect)
    widget.add(plaque(rect.size, fill, theme.stark(rim) if metrics.high_contrast else rim, metrics.unit))
    area, small = inset(rect, metrics.px(14), metrics.px(7)), style(metrics, "text", aside)
    heading = _heading(metrics, rect, ink)
    if spec.narrow or (spec.short_labels and rect.width < metrics.px(200)):
        heading = style(metrics, "bold", ink, 32)
    side = round(heading.size * (0.8 if spec.narrow else 0.95)) if spec.symbol else 0
    if side and not spec.narrow:
        shortest = measure(min((spec.label, *spec.short_labels), key=len), heading)
        side *= shortest * 0.86 <= area.width - side - metrics.px(8) * bool(spec.label)
    lead = side + metrics.px(8) if side and spec.label else side
    low = bool(spec.detail) and rect.height < 1.6 * small.height
    if low:
        # The detail goes beside the label, in what room the label leaves.
        room = area.width - lead - min(measure(spec.label, heading), area.width * 2 // 3) - metrics.px(10)
        small = replace(small, size=(small.size + small.least) // 2)
        brief = fit(spec.short_detail or spec.detail, small, max(1, room))
        if brief.text in (spec.detail, spec.short_detail):
            area = cut_right(area, widget.put(brief, midright=area.midright).width, metrics.px(10))[1]
    label = whole(spec.label, heading, area.width - lead, *spec.short_labels)
    details = [] if low else list(wrap(spec.detail, small, area.width))
    if details and heading.height + height_of(details) > area.height:
        details = [whole(spec.detail, small, area.width, spec.short_detail)]
    top = area.centery - (heading.height + height_of(details)) // 2
    left, middle = area.left if low else area.centerx - (lead + label.width) // 2, top + heading.height // 2
    if side:
        widget.add(icon(spec.symbol, side, ink), midleft=(left, middle))
    widget.put(label, midleft=(left + lead, middle))
    widget.write(details, area.move_to(top=top + heading.height), from_top=True)
    return widget


def link_width(metrics: Metrics, label: str) -> int:
    side = max(metrics.px(54), metrics.line)
    return side + (measure(label, style(metrics)) + metrics.px(14) if label else 0)


def link(metrics: Metrics, rect: Rect, spec: Button) -> Widget:
    """A symbol, and perhaps a word, with no plaque behind them."""
    widget = Widget(rect, spec.key or spec.label, spec.press, spec.tip)
    colour = spec.colour if spec.press else theme.FADED
    square, rest = cut_left(rect, rect.height if spec.label else rect.width)
    widget.add(icon(spec.symbol, round(rect.height * 0.6), colour), center=square.center)
    if spec.label:
        widget.put(line(spec.label, style(metrics, "text", colour)), midleft=rest.move(-metrics.px(4), 0).midleft)
    return widget
