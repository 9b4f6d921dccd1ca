"""A carving as a card: its family, emblem, name and rule."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.model.carvings import Carving
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_bottom, cut_top, inset
from game.ui.paint.materials import Size, shadow
from game.ui.paint.ornament import plaque
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon
from game.ui.paint.symbols.render import badge_inks
from game.ui.paint.type import Line, balanced, height_of, style
from game.ui.paint.whole import whole
from game.ui.widgets.widget import Tip, Widget
from game.words import carvings as words

_LEAST_EMBLEM = 84


class Footnote(NamedTuple):
    # From the fullest to the shortest.
    wordings: tuple[str, ...]
    colour: theme.Colour = theme.DUST


@kept
def roundel(carving: Carving, size: Size) -> Surface:
    """Its emblem in a ring, in the inks that it has on a die."""
    side, (disc, ink) = min(size), badge_inks(carving)
    picture = Surface((side, side), pygame.SRCALPHA)
    centre = picture.get_rect().center
    rim = theme.FAMILIES[carving.family]
    for share, colour in ((0.49, rim), (0.475, theme.INK), (0.45, theme.mix(rim, theme.INK, 0.45)), (0.44, disc)):
        pygame.draw.aacircle(picture, colour, centre, side * share)
    emblem = icon(f"emblem:{carving.emblem}", round(side * 0.72), ink)
    picture.blit(emblem, emblem.get_rect(center=centre))
    return picture


def _lines(metrics: Metrics, carving: Carving, width: int) -> list[Line]:
    title = whole(words.title(carving), style(metrics, "title", theme.BONE, 44), width)
    return [title, *balanced(words.rules(carving), style(metrics, size=32), width, metrics.px(8))]


def has_room(metrics: Metrics, rect: Rect, carving: Carving) -> bool:
    needed = height_of(_lines(metrics, carving, rect.width - metrics.px(44))) + 2 * metrics.line
    return needed + metrics.px(_LEAST_EMBLEM + 60) <= rect.height


def carving_card(metrics: Metrics, rect: Rect, carving: Carving, foot: Footnote, *, chosen: bool) -> Widget:
    px, colour = metrics.px, theme.FAMILIES[carving.family]
    card = Widget(rect, tip=Tip(words.title(carving), words.story(carving)))
    card.add(shadow(rect.size, px(22), theme.EMBER, 120) if chosen else shadow(rect.size, px(20)))
    rim = theme.EMBER if chosen else theme.BRASS if carving.rarity == "common" else colour
    card.add(plaque(rect.size, theme.mix(theme.SOOT, colour, 0.04), rim, metrics.unit))
    heading, rest = cut_top(inset(rect, px(22), px(16)), metrics.line, px(6))
    bottom, rest = cut_bottom(rest, metrics.line, px(4))
    card.put(whole(words.kind(carving), style(metrics, "italic", colour), heading.width), center=heading.center)
    card.put(
        whole(foot.wordings[0], style(metrics, "italic", foot.colour), bottom.width, *foot.wordings[1:]),
        center=bottom.center,
    )
    lines = _lines(metrics, carving, rest.width)
    place, rest = cut_top(rest, min(px(200), rest.height - height_of(lines) - px(10)), px(8))
    card.add(shadow((place.height * 2 // 3,) * 2, px(40), colour, 60), center=place.center)
    card.add(roundel(carving, (place.height,) * 2), center=place.center)
    flavour = balanced(carving.text, style(metrics, "italic", theme.FADED), rest.width, px(14))
    card.write([*lines, *flavour] if height_of([*lines, *flavour]) <= rest.height else lines, rest, from_top=True)
    return card
