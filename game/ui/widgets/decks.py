"""The castle and the item deck, face down, each as tall as what is left of it."""

from collections.abc import Iterator

from pygame import Rect

from game.model.view import View
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, cut_bottom, cut_left, cut_top
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import outline, plaque
from game.ui.paint.pictures import of_the_table
from game.ui.paint.type import fit, style
from game.ui.widgets.card import card_back
from game.ui.widgets.widget import Tip, Widget
from game.words import table as words

CARD_SHAPE = 0.73


def _deck(metrics: Metrics, area: Rect, key: str, back: str, count: int, counted: str, tip: Tip) -> list[Widget]:
    px = metrics.px
    caption, area = cut_bottom(area, metrics.line, px(8))
    depth = min(8, (count + 1) // 2)
    height = min(area.height - px(18), round((area.width - px(18)) / CARD_SHAPE))
    top = centred(area, round(height * CARD_SHAPE), height).move(-px(6), 0).move_to(bottom=area.bottom - px(18))
    pile, label = Widget(top, key, tip=tip), Widget(caption)
    if count:
        pile.add(shadow(top.size, px(20)), center=top.move(px(10), px(14)).center)
        for level in range(depth, 0, -1):
            edge = plaque(top.size, theme.DUST, theme.ASH if level % 2 else theme.DUST, metrics.unit * 0.7, 12)
            pile.add(edge, center=top.move(round(level * 1.5 * metrics.unit), round(level * 2 * metrics.unit)).center)
        pile.add(card_back(of_the_table(back, metrics), top.size, metrics.unit))
    else:
        pile.add(outline(top.size, theme.ASH, metrics.unit))
    text = str(count) if metrics.large_text else counted
    written = fit(text, style(metrics, "text", theme.DUST), caption.width)
    # It may lie over a picture.
    label.add(shadow((written.width, written.height * 2 // 3), px(14), strength=235))
    label.put(written)
    return [pile, label]


def castle_deck(metrics: Metrics, area: Rect, view: View) -> list[Widget]:
    ahead = max(0, view.chapters - view.chapter)
    count, tip = ahead + (not view.at_boss), Tip(*words.castle_deck(ahead))
    return _deck(metrics, area, "castle_deck", "chapter_back", count, words.cards(count), tip)


def item_deck(metrics: Metrics, area: Rect, view: View) -> list[Widget]:
    count, tip = view.deck_size, Tip(*words.item_deck(len(view.discards)))
    return _deck(metrics, area, "item_deck", "item_back", count, words.items(count), tip)


def both_decks(metrics: Metrics, area: Rect, view: View) -> Iterator[Widget]:
    """With the area to themselves."""
    px = metrics.px
    castle, items = cut_left(centred(area, px(560), min(area.height, px(480))), px(320), px(40))
    yield from castle_deck(metrics, castle, view)
    yield from item_deck(metrics, cut_top(items, items.height // 4)[1], view)
