"""An item in a slot, and an item face up in the middle."""

from dataclasses import replace

from pygame import Rect, Surface

from game.model.cards import Item
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, cut_left, cut_top, inset
from game.ui.paint.materials import Size, paper, shadow
from game.ui.paint.ornament import framed, plaque
from game.ui.paint.pictures import Engraving
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon
from game.ui.paint.theme import Colour
from game.ui.paint.type import balanced, fit, height_of, measure, style, wrap
from game.ui.widgets.health_chart import medal
from game.ui.widgets.widget import Tip, Widget
from game.words import companions, loot
from game.words.cards import item_class, item_rules


@kept
def item_tile(engraving: Engraving, size: Size, rim: Colour, unit: float) -> Surface:
    ground = Surface(size, depth=32)
    picture = engraving.at((min(size), min(size)))
    ground.fill(picture.get_at((0, 0)))
    ground.blit(picture, picture.get_rect(center=ground.get_rect().center))
    return framed(ground, rim, unit * 0.7, notch=7)


def item_tip(item: Item) -> Tip:
    return Tip(item.title, lambda: loot.about(item))


def empty_slot(metrics: Metrics, rect: Rect) -> Widget:
    slot = Widget(rect)
    slot.add(plaque(rect.size, theme.INK, theme.mix(theme.ASH, theme.INK, 0.3), metrics.unit * 0.7, 7))
    slot.add(icon("hand", round(rect.height * 0.46), theme.mix(theme.ASH, theme.INK, 0.5)))
    return slot


def item_slot(metrics: Metrics, rect: Rect, item: Item, engraving: Engraving, *, usable: bool) -> Widget:
    slot = Widget(rect, tip=item_tip(item))
    if usable:
        slot.add(shadow(rect.size, metrics.px(10), theme.EMBER, 110))
    rim = theme.CURSE if item.clings else theme.EMBER if usable else theme.BRASS
    slot.add(item_tile(engraving, rect.size, rim, metrics.unit))
    if item.clings:
        # A shape as well as a colour.
        slot.add(medal("curse", round(rect.height * 0.44), theme.CURSE), bottomright=rect.bottomright)
    return slot


def companion_tag(metrics: Metrics, row: Rect, item: Item, engraving: Engraving) -> Widget:
    """Their face and their name, with a heart for each blow that they can still take."""
    px, content = metrics.px, bool(item.companion and item.companion.content)
    colour = theme.EMBER if content else theme.MOSS
    # It is low for a target, so it takes in the panel's rim.
    tag = Widget(Rect(row.topleft, (row.width, max(row.height, px(48)))), tip=item_tip(item))
    tag.add(plaque(row.size, theme.INK, colour, metrics.unit * 0.7, 6), center=row.center)
    face = tag.add(item_tile(engraving, (tag.rect.height,) * 2, colour, metrics.unit), topleft=row.topleft)
    rest, look = cut_left(row, face.width)[1], style(metrics, "text")
    look = replace(look, size=max(look.least, min(look.size, look.size * row.height // look.height)))
    fullest, *shorter = companions.tags(item)
    tag.put(fit(fullest, look, rest.width - px(8), *shorter), center=rest.center)
    return tag


@kept
def _blank(size: Size, unit: float) -> Surface:
    return framed(paper(size), theme.mix(theme.EMBER, theme.INK, 0.45), unit, notch=9)


def _sheet(metrics: Metrics, rect: Rect) -> Widget:
    widget = Widget(rect)
    widget.add(shadow(rect.size, metrics.px(14)), center=rect.move(0, metrics.px(4)).center)
    widget.add(_blank(rect.size, metrics.unit))
    return widget


def _upright(metrics: Metrics, rect: Rect, item: Item, engraving: Engraving) -> Widget | None:
    """The picture over the words, as on a real card, if there is the height for it."""
    px = metrics.px
    inner = inset(rect, px(14))
    lines = [
        *balanced(item.title, style(metrics, "title", theme.INK, 32), inner.width),
        *wrap(item_class(item), style(metrics, "italic", theme.INK), inner.width),
        *balanced(item_rules(item), style(metrics, "bold", theme.RUBRIC), inner.width - px(8), px(4)),
    ]
    if (spare := inner.height - height_of(lines) - px(12)) < px(130) or rect.height < 0.9 * rect.width:
        return None
    plate, below = cut_top(inner, min(spare, px(250)), px(4))
    widget = _sheet(metrics, rect)
    widget.add(item_tile(engraving, plate.size, theme.INK, metrics.unit), center=plate.center)
    widget.write(lines, below)
    return widget


def loot_card(metrics: Metrics, rect: Rect, item: Item, engraving: Engraving) -> Widget:
    """Shows as much as there is room for. Its tip and its menu always have the rest."""
    px = metrics.px
    inner = inset(rect, px(14))
    if upright := _upright(metrics, rect, item, engraving):
        return upright
    rules = wrap(item_rules(item), style(metrics, "bold", theme.RUBRIC), inner.width - px(8))
    heading = style(metrics, "title", theme.INK, 32)
    side = min(px(170), round(inner.width * 0.36), inner.height - height_of(rules) - px(8))
    if side < max(px(70), 2 * heading.height):
        rules, side = (), min(inner.height, round(inner.width * 0.3))
    top, below = cut_top(inner, side if rules else inner.height, px(6))
    square, beside = cut_left(top, side, px(10))
    title = list(wrap(item.title, heading, beside.width))
    if height_of(title) > top.height or any(measure(word, heading) > beside.width for word in item.title.split()):
        words = item.title.rsplit(" ", 1) if 2 * heading.height <= top.height else [item.title]
        title = [fit(word, heading, beside.width) for word in words]
    if any(line.text.endswith("…") for line in title):
        return item_slot(metrics, centred(rect, min(rect.size), min(rect.size)), item, engraving, usable=True)
    kind = wrap(item_class(item), style(metrics, "italic", theme.INK), beside.width)
    if height_of([*title, *kind]) <= top.height:
        title += kind

    widget = _sheet(metrics, rect)
    widget.tip = None if rules else item_tip(item)
    widget.add(item_tile(engraving, (side, side), theme.INK, metrics.unit), center=square.center)
    widget.write(title, beside)
    widget.write(rules, below)
    return widget
