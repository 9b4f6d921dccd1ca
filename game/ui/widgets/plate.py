"""An illustration in the rule book: the game's own dice and cards, laid out on its tray."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.model.catalog import Catalog
from game.model.traits import CHAPTER_DIE, Face
from game.ui.dice import Look, lying_die
from game.ui.dice.woodwork import felt_of, tray_picture
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, columns, cut_bottom, inset
from game.ui.paint.materials import faded
from game.ui.paint.pictures import Pictures, of_the_table
from game.ui.paint.symbols import icon
from game.ui.paint.type import balanced, style
from game.ui.widgets.card import card_back
from game.ui.widgets.items import item_tile
from game.ui.widgets.widget import Widget
from game.words import rule_book as book


def plate_height(metrics: Metrics) -> int:
    return metrics.px(200) + 2 * metrics.line


def plate(
    metrics: Metrics, rect: Rect, exhibits: Sequence[book.Exhibit], catalog: Catalog, pictures: Pictures
) -> Widget:
    widget = Widget(rect, "plate")
    widget.add(tray_picture(rect.size))
    felt = inset(felt_of(rect), metrics.px(8), metrics.px(2))
    places = columns(felt, len(exhibits), metrics.gap)
    widest = max(sum(map(_breadth, exhibit.things)) for exhibit in exhibits)
    side = min(felt.height - 2 * metrics.line - metrics.px(10), int((places[0].width - metrics.px(30)) / widest))
    for exhibit, place in zip(exhibits, places, strict=True):
        below, above = cut_bottom(place, 2 * metrics.line)
        if place != places[0]:
            rule = Surface((metrics.px(2), place.height * 3 // 4))
            rule.fill(theme.BRASS)
            widget.add(rule, center=(place.left - metrics.gap // 2, place.centery))
        x = above.centerx - side * sum(map(_breadth, exhibit.things)) / 2
        for at, thing in enumerate(exhibit.things):
            picture = _picture(metrics, thing, side, catalog, pictures, 0.2 if at % 2 else -0.16)
            widget.add(picture, center=(x + side * _breadth(thing) / 2, above.centery + metrics.px(6)))
            x += side * _breadth(thing)
        widget.write(balanced(exhibit.caption, style(metrics), below.width), below)
    return widget


def _breadth(thing: book.Thing) -> float:
    return 0.45 if thing == book.Sign("right") else 0.8 if isinstance(thing, book.Back) else 1


def _picture(
    metrics: Metrics, thing: book.Thing, side: int, catalog: Catalog, pictures: Pictures, angle: float
) -> Surface:
    match thing:
        case book.Rolled(face):
            seat, trade = next((at, each) for at, each in enumerate(catalog.prisoners) if face in each.die)
            return _die(Look(trade.die, theme.DICE[seat % len(theme.DICE)], theme.INK), face, side, angle)
        case book.FoeDie(face, broken):
            die = _die(Look(CHAPTER_DIE, theme.FOE_DIE, theme.BONE), face, side, angle)
            return _struck_out(die, side) if broken else die
        case book.Back(name):
            return card_back(of_the_table(name, metrics), (round(side * 0.7), side), metrics.unit)
        case book.AnItem(kind, hands):
            item = next(each for each in catalog.boxes[2].items if (each.kind, each.hands) == (kind, hands))
            return item_tile(pictures.item(item), (side - metrics.px(8),) * 2, rim=theme.BRASS, unit=metrics.unit)
        case book.Sign(name):
            return icon(name, side * 2 // (5 if name == "right" else 3), theme.BONE)


@lru_cache(maxsize=24)
def _die(look: Look, face: Face, side: int, angle: float) -> Surface:
    return lying_die(look, face, round(side * 0.7), angle)


def _struck_out(die: Surface, side: int) -> Surface:
    picture = Surface(die.size, pygame.SRCALPHA)
    picture.blit(faded(die, 0.75))
    cross = icon("close", side * 3 // 4, theme.EMBER)
    picture.blit(cross, cross.get_rect(center=picture.get_rect().center))
    return picture
