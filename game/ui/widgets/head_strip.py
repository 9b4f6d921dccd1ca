"""The strip over the tray, which says what a trial asks for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.model.view import Attempt
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_left, cut_right, inset
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import flourish, plaque
from game.ui.paint.symbols import icon
from game.ui.paint.theme import Colour
from game.ui.paint.type import fit, measure, style
from game.ui.widgets.foe_dice import squares
from game.ui.widgets.widget import Widget
from game.words import table as words


def _figure(metrics: Metrics, strip: Widget, place: Rect, caption: str, value: str, colour: Colour) -> None:
    figure = fit(value, replace(style(metrics, "bold", colour), size=metrics.px(66)), place.width)
    strip.write([fit(caption, style(metrics, "title", theme.DUST), place.width), figure], place)


def _strip(metrics: Metrics, rect: Rect) -> tuple[Widget, Rect, Rect, Rect]:
    """The plaque, and the places for a figure at each end and for dice between them."""
    strip = Widget(rect, "head")
    strip.add(shadow(rect.size, metrics.px(14)))
    strip.add(plaque(rect.size, theme.SOOT, theme.BRASS, metrics.unit))
    end = min(measure(words.CHANCE, style(metrics, "title")) + metrics.px(6), rect.width // 5)
    left, rest = cut_left(inset(rect, metrics.px(22), metrics.px(12)), end, metrics.gap)
    right, between = cut_right(rest, end, metrics.gap)
    return strip, left, between, right


def trial_strip(metrics: Metrics, rect: Rect, attempt: Attempt, chance: str) -> list[Widget]:
    strip, left, between, right = _strip(metrics, rect)
    trial, seats = attempt.rules, attempt.rolling + attempt.passed
    _figure(metrics, strip, left, words.TRIES, str(attempt.tries_left), theme.BONE)
    _figure(metrics, strip, right, *((words.CHANCE, chance) if chance else (words.NEED, str(trial.need))), theme.EMBER)
    won = attempt.total(seats[0]) if trial.together or len(seats) == 1 else 0
    for at, place in enumerate(squares(metrics, between, trial.need)):
        strip.add(_sought(trial.wants, place.height, at < won, metrics.unit), center=place.center)
    return [strip]


@lru_cache(maxsize=16)
def _sought(wants: Sequence[str], side: int, won: bool, unit: float) -> Surface:
    tile = plaque(
        (side, side), theme.EMBER if won else theme.INK, theme.EMBER if won else theme.FADED, unit * 0.7, 6
    ).copy()
    share = 0.68 if len(wants) == 1 else 0.44
    for at, wanted in enumerate(wants):
        mark = icon("shield" if wanted == "double" else wanted, round(side * share), theme.INK if won else theme.BONE)
        away = pygame.Vector2(side * 0.23 * (len(wants) > 1), 0).rotate(225 + 360 * at / len(wants))
        tile.blit(mark, mark.get_rect(center=away + tile.get_rect().center))
    return tile


def title_strip(metrics: Metrics, rect: Rect, title: str) -> list[Widget]:
    strip, left, between, right = _strip(metrics, rect)
    strip.put(fit(title, style(metrics, "title", theme.BONE, 44), between.width))
    for end in (left, right):
        strip.add(flourish(end.width, metrics.px(22), theme.BRASS), center=end.center)
    return [strip]
