"""Omens mode's two doors, which stand in the card's place until one is opened."""

import pygame
from pygame import Rect, Surface

from game.model.view import Door
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_bottom, inset
from game.ui.paint.materials import Size, multiply, paper, shadow
from game.ui.paint.ornament import framed
from game.ui.paint.pictures import Engraving, of_the_table
from game.ui.paint.store import kept
from game.ui.paint.type import Line, balanced, height_of, style
from game.ui.widgets.widget import Widget
from game.words.omens import door_peril, door_sign, omen_of


def door_picture(metrics: Metrics, door: Door) -> Engraving:
    """Carved for the trait that it tries, and dressed for its sign."""
    return of_the_table(f"door_{door.trait or 'plain'}" + f".{door.sign}" * (door.sign != "bargain"), metrics)


def _lines(metrics: Metrics, door: Door, width: int) -> list[Line]:
    return [
        *balanced(door_sign(door), style(metrics, "bold", theme.RUBRIC, 34), width),
        *balanced(door_peril(door), style(metrics, "text", theme.RUBRIC), width),
        *balanced(omen_of(door), style(metrics, "italic", theme.INK, 32), width, metrics.px(6)),
    ]


def words_height(metrics: Metrics, rect: Rect, door: Door) -> int:
    return height_of(_lines(metrics, door, rect.width - metrics.px(48))) + metrics.px(24)


@kept
def _leaf(engraving: Engraving, size: Size, words: int, unit: float, *, mirrored: bool, shut: bool) -> Surface:
    leaf = framed(paper(size), theme.INK, unit, notch=13)
    plate = cut_bottom(inset(leaf.get_rect(), round(14 * unit)), words)[1]
    picture = pygame.transform.flip(engraving.afresh(plate.size), mirrored, False)
    leaf.blit(framed(picture, theme.INK, unit, notch=9), plate)
    return multiply(leaf, (70, 62, 58)) if shut else leaf


def door_card(metrics: Metrics, rect: Rect, door: Door, words: int, *, mirrored: bool, shut: bool) -> Widget:
    """`words` is the height kept for the omen. One that is `shut` was not picked, and has no more to say."""
    widget = Widget(rect)
    widget.add(shadow(rect.size, metrics.px(22)), center=rect.move(0, metrics.px(5)).center)
    widget.add(_leaf(door_picture(metrics, door), rect.size, words, metrics.unit, mirrored=mirrored, shut=shut))
    if not shut:
        below = cut_bottom(inset(rect, metrics.px(24), metrics.px(14)), words - metrics.px(14))[0]
        widget.write(_lines(metrics, door, below.width), below, from_top=True)
    return widget
