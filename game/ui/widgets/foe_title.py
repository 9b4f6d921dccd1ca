"""The foe's name, its phase and its line, and the rules in force as tags."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.model.view import Combat, View
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_left, cut_top, inset
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import lozenge, plaque
from game.ui.paint.type import Line, balanced, fit, height_of, line, measure, style, wrap
from game.ui.widgets.pager import Pages, paged_text
from game.ui.widgets.widget import Tip, Widget
from game.words import combat as words
from game.words.tags import Tag, line_of, tags


def foe_title(metrics: Metrics, area: Rect, view: View, pages: Pages) -> list[Widget]:
    """The rules come first for room, then a large name, and last the line. Rules that still do not fit are paged."""
    fight, card, px = view.fight, view.card, metrics.px
    assert fight is not None and card is not None
    rules, phase = tags(view), metrics.line + px(4) if fight.phases > 1 else 0
    needed = sum(_tag_height(metrics, tag, area.width) + px(6) for tag in rules)
    name = _name(metrics, card.title, area.width, area.height - phase - needed - px(10))
    said = list(wrap(line_of(view), style(metrics, "italic", theme.BONE), area.width, px(8)))
    spare = area.height - height_of(name) - phase - needed - px(10)
    if metrics.large_text and spare > 0:
        # It stands at the foe's feet, and leaves what it does not need.
        area = cut_top(area, spare)[1]
    place, rest = cut_top(area, height_of(name))
    title = Widget(place, "title", tip=Tip(card.title, card.text))
    title.add(shadow((max(each.width for each in name), place.height), px(26), strength=225), center=_ink(place, name))
    title.write(name, place, "left")
    widgets = [title]
    if phase:
        place, rest = cut_top(rest, phase)
        widgets.append(_phase(metrics, place, fight))
    if said and not metrics.large_text and height_of(said) + px(12) <= spare:
        place, rest = cut_top(cut_top(rest, px(4))[1], height_of(said), px(6))
        widgets.append(Widget(place, "line"))
        widgets[-1].add(shadow(place.size, px(40), strength=215))
        widgets[-1].write(said, place, "left")
    # Shadows first, so that none falls on the words above it.
    shades = Widget(Rect(area.topleft, (1, 1)), layers=[widget.layers.pop(0) for widget in widgets])
    rest = cut_top(rest, px(10))[1]
    if spare < 0:
        shades.add(shadow(rest.size, px(30), strength=235), center=rest.center)
        paged = paged_text(metrics, rest, partial(_listed, metrics, rules), pages, "card", "left", from_top=True)
        return [shades, *widgets, *paged]
    for tag in rules:
        place, rest = cut_top(rest, _tag_height(metrics, tag, area.width), px(6))
        widgets.append(_tag(metrics, place, tag))
    return [shades, *widgets]


def _ink(place: Rect, lines: Sequence[Line]) -> tuple[int, int]:
    return place.left + max(each.width for each in lines) // 2, place.centery


def _name(metrics: Metrics, title: str, width: int, room: int) -> Sequence[Line]:
    for size in (52, 48, 44):
        if (one := line(title, style(metrics, "title", theme.BONE, size))).width <= width and one.height <= room:
            return [one]
    for size in (48, 40):
        look = style(metrics, "title", theme.BONE, size)
        lines = balanced(title, look, width)
        if height_of(lines) <= room and all(measure(word, look) <= width for word in title.split()):
            return lines
    one = fit(title, style(metrics, "bold", theme.BONE, 34), width)
    return [one] if one.text == title else balanced(title, one.style, width)


def _phase(metrics: Metrics, row: Rect, fight: Combat) -> Widget:
    """Lozenges for those that are spent, the one in hand, and those to come."""
    widget, side = Widget(row, "phase", tip=Tip(*words.phase_tip(fight))), round(metrics.line * 0.7)
    widget.add(shadow(row.size, metrics.px(30), strength=215))
    for number in range(1, fight.phases + 1):
        place, row = cut_left(row, side, metrics.px(2))
        colour = theme.FADED if number < fight.phase else theme.WOUND if number == fight.phase else theme.BONE
        widget.add(lozenge(side, colour, number > fight.phase), center=place.center)
    row = cut_left(row, metrics.px(10))[1]
    named = fit(
        fight.rules.phase or words.phase_of(fight),
        style(metrics, "bold", theme.WOUND),
        row.width,
        words.phase_count(fight),
    )
    widget.put(named, midleft=row.midleft)
    return widget


def _written(metrics: Metrics, tag: Tag, width: int) -> Sequence[Line]:
    return wrap(tag.brief, style(metrics, "bold"), width - metrics.px(32))


def _tag_height(metrics: Metrics, tag: Tag, width: int) -> int:
    return height_of(list(_written(metrics, tag, width))) + metrics.px(16)


def _tag(metrics: Metrics, place: Rect, tag: Tag) -> Widget:
    lines = _written(metrics, tag, place.width)
    place.width = max(each.width for each in lines) + metrics.px(32)
    key = ("rule", tag.whole) if tag.twist is None else ("twist", tag.twist)
    widget = Widget(place, key, tip=Tip(words.SPECIAL_RULE, tag.whole))
    rim = theme.BRASS if tag.twist is None else theme.mix(theme.WOUND, theme.INK, 0.25)
    widget.add(plaque(place.size, theme.SOOT, rim, metrics.unit * 0.8, 8))
    widget.write(lines, inset(place, metrics.px(16), 0), "left")
    return widget


def _listed(metrics: Metrics, rules: Sequence[Tag], width: int) -> list[Line]:
    return [each for tag in rules for each in wrap(f"{tag.brief}.", style(metrics, "bold"), width, metrics.px(8))]
