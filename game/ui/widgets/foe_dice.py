"""The foe's dice: a row of cubes before it. One that the roll will break is cracked, and one that is broken is gone."""

from collections.abc import Collection, Iterator
from math import ceil
from typing import Final

import pygame
from pygame import Rect, Surface

from game.model.traits import CHAPTER_DIE, TRAITS, Face, Trait
from game.model.view import Combat, View
from game.ui.dice import Look, lying_die
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, grid
from game.ui.paint.materials import faded, shadow
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon
from game.ui.widgets.widget import Tip, Widget
from game.words import combat as words

# Neighbours lie a little differently, as if they had been put down by hand.
_LEANS: Final = (-0.06, 0.05)
_CRACK: Final = ((0.2, 0.08), (0.4, 0.28), (0.33, 0.42), (0.58, 0.53), (0.53, 0.68), (0.8, 0.9))
_FINE: Final = 3
_LOOK: Final = Look(CHAPTER_DIE, theme.mix(theme.FOE_DIE, theme.STEEL, 0.08), theme.BONE)


def squares(metrics: Metrics, area: Rect, count: int, largest: int = 100) -> list[Rect]:
    """In one row or two, whichever makes them larger."""
    gap = metrics.px(8)

    def side_for(down: int) -> int:
        return min(
            metrics.px(largest), (area.width + gap) // ceil(count / down) - gap, (area.height + gap) // down - gap
        )

    down = max((1, 2), key=side_for)
    across, side = ceil(count / down), side_for(down)
    return grid(centred(area, across * (side + gap) - gap, down * (side + gap) - gap), across, down, gap)[:count]


def foe_cube(trait: Trait, side: int, slot: int, *, cracked: bool = False) -> Surface:
    return (_cracked if cracked else _whole)(trait, side, _LEANS[slot % len(_LEANS)])


@kept
def _whole(trait: Trait, side: int, lean: float) -> Surface:
    cube = lying_die(_LOOK, Face(trait), round(side * 0.84), lean)
    return cube.subsurface(Rect(0, 0, side * 1.1, side * 1.1).move_to(center=cube.get_rect().center)).copy()


@kept
def _cracked(trait: Trait, side: int, lean: float) -> Surface:
    cube = _whole(trait, side, lean).copy()
    big = cube.width * _FINE
    crack = Surface((big, big), pygame.SRCALPHA)
    crack.fill((*theme.INK, 0))
    for colour, girth in ((theme.INK, 9), (theme.EMBER, 17)):
        pygame.draw.lines(crack, colour, False, [(x * big, y * big) for x, y in _CRACK], big // girth)
    cube.blit(pygame.transform.smoothscale(crack, cube.size))
    return cube


def _places(metrics: Metrics, area: Rect, count: int) -> list[Rect]:
    """At the foot of the area, so that they hide as little of the foe as they can."""
    places = squares(metrics, area, count, 108) if count else []
    return [place.move(0, area.bottom - places[-1].bottom) for place in places]


def cut_ahead(metrics: Metrics, area: Rect, view: View) -> Iterator[None]:
    """Paints the cubes that are about to be laid, one at each step."""
    assert view.fight is not None
    printed = len(view.fight.rules.dice)
    counts = printed, printed + view.fight.rules.per_prisoner * len(view.prisoners)
    for side in {place.height for count in counts for place in _places(metrics, area, count)[:1]}:
        for trait in TRAITS:
            for slot in range(len(_LEANS)):
                foe_cube(trait, side, slot)
                yield


def foe_dice(metrics: Metrics, area: Rect, fight: Combat, doomed: Collection[int]) -> list[Widget]:
    widgets = [Widget(area, "head")]
    for slot, (die, place) in enumerate(zip(fight.dice, _places(metrics, area, len(fight.dice)), strict=True)):
        widget = Widget(place, ("foe", slot), tip=Tip(*words.foe_die(die.trait, broken=die.broken)))
        if die.broken:
            widget.add(faded(icon(die.trait, place.height // 3, theme.FADED), 0.5), midbottom=place.midbottom)
        else:
            glow = (theme.EMBER, 170) if slot in doomed else ((0, 0, 0), 230)
            widget.add(shadow(place.inflate(-place.w // 8, -place.h // 8).size, metrics.px(22), *glow))
            widget.add(foe_cube(die.trait, place.height, slot, cracked=slot in doomed))
        widgets.append(widget)
    return widgets
