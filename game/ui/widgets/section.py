"""The castle in section, from the cell to the gate: the rooms that the party has come through, and what each cost."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import ceil
from typing import Final

import pygame
from pygame import Rect, Surface

from game.model.journey import Stop
from game.model.view import View
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_bottom, grid, inset, table_layout
from game.ui.paint.materials import Size, gradient, multiply
from game.ui.paint.ornament import plaque
from game.ui.paint.pictures import Engraving, Pictures, of_the_table
from game.ui.paint.previews import Previews
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon
from game.ui.paint.type import line, style
from game.ui.widgets.widget import Tip, Widget
from game.words import table as words
from game.words.names import signed

# The share of the engraving that is bare wall, for the rooms to be cut in. Above it are the towers and the sky.
WALL: Final = 0.69
_FINE: Final = 3


def rooms(metrics: Metrics, area: Rect, count: int) -> list[Rect]:
    """The way winds upwards: along one floor, and back along the next."""
    wall = inset(cut_bottom(area, round(area.height * WALL))[0], metrics.px(44), metrics.px(16))
    floors = 3 if count <= 21 else 4
    across = max(2, ceil(count / floors))
    cells = grid(wall, across, floors, metrics.px(22))
    storeys = [cells[floor * across : (floor + 1) * across] for floor in reversed(range(floors))]
    way = [cell for floor, storey in enumerate(storeys) for cell in (storey[::-1] if floor % 2 else storey)]
    return [cell.inflate(min(0, round(cell.height * 1.7) - cell.width), 0) for cell in way[:count]]


@kept
def walls(engraving: Engraving, size: Size, unit: float) -> Surface:
    """It clears away at its top and sides, and so lies on any table."""
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(multiply(engraving.afresh(size), gradient(size, (150, 140, 128), (215, 196, 170))))
    edge = Surface((max(3, round(size[0] / unit / 40)), max(3, round(size[1] / unit / 40))), pygame.SRCALPHA)
    edge.fill((255, 255, 255, 0))
    edge.fill((255, 255, 255, 255), (1, 1, edge.width - 2, edge.height - 1))
    picture.blit(pygame.transform.smoothscale(edge, size), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def walls_for(metrics: Metrics, party_size: int) -> Callable[[], Surface]:
    """The slow part of the section, for the image worker."""
    layout = table_layout(metrics, party_size)
    return partial(walls, of_the_table("section", metrics), layout.head.union(layout.tray).size, metrics.unit)


@kept
def _arch(size: Size, fill: tuple[int, int, int, int], rim: theme.Colour, girth: int) -> Surface:
    big = Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
    big.fill((*rim, 0))
    spring = min(big.width // 2, round(big.height * 0.48))
    for colour, width in ((fill, 0), (rim, girth * _FINE)):
        pygame.draw.rect(big, colour, big.get_rect(), width, 0, spring, spring)
    return pygame.transform.smoothscale(big, size)


def _glimpse(engraving: Engraving, size: Size) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(engraving.afresh(size))
    picture.blit(picture, special_flags=pygame.BLEND_RGB_ADD)
    picture.blit(_arch(size, (250, 225, 185, 255), theme.INK, 1), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@kept
def _passage(size: Size, trodden: bool, unit: float) -> Surface:
    """A level way, or if it is taller than it is wide, a stair."""
    way, step = Surface(size, depth=32), max(3, round(7 * unit))
    way.fill(theme.mix(theme.EMBER, theme.INK, 0.35) if trodden else theme.INK)
    for y in range(0, size[1], step) if size[1] > size[0] else ():
        way.fill(theme.INK if trodden else theme.ASH, (0, y, size[0], max(1, step // 3)))
    return way


@kept
def party_tokens(metrics: Metrics, count: int) -> Surface:
    px = metrics.px
    tokens = plaque((px(24) * count + px(16), px(38)), theme.INK, theme.EMBER, metrics.unit * 0.6, 6).copy()
    for seat in range(count):
        figure = icon("person", px(28), theme.SEATS[seat])
        tokens.blit(figure, figure.get_rect(center=(px(20) + px(24) * seat, px(19))))
    return tokens


def section(
    metrics: Metrics, area: Rect, view: View, stops: Sequence[Stop], pictures: Pictures, previews: Previews
) -> Iterator[Widget]:
    px, places = metrics.px, rooms(metrics, area, view.chapters + 2)
    ground = Widget(area, "section")
    ground.add(walls(of_the_table("section", metrics), area.size, metrics.unit))
    for number, (before, after) in enumerate(pairwise(places)):
        level = before.y == after.y
        way = Rect(0, 0, *((abs(after.x - before.x), px(22)) if level else (px(26), before.y - after.y)))
        way.center = before.union(after).centerx, before.bottom - px(11) if level else before.union(after).centery
        ground.add(_passage(way.size, number < view.chapter, metrics.unit), center=way.center)
    yield ground
    previews.begin_page()
    visited = {stop.chapter: stop for stop in stops if stop.chapter <= view.chapter}
    for number, place in enumerate(places):
        room = Widget(place, "castle_deck" if number == view.chapter + 1 else ("room", number))
        room.add(_arch(place.size, (*theme.INK, 255), theme.INK, 1))
        rim = theme.EMBER if number == view.chapter else theme.BRASS if number < view.chapter else theme.ASH
        if stop := visited.get(number):
            room.add(previews.of(pictures.chapter(stop.card), place.size, _glimpse))
        elif number > view.chapter:
            gate = number > view.chapters
            rim = theme.BLOOD if gate else theme.BONE if number == view.chapter + 1 else rim
            room.add(icon("crown" if gate else "door", place.height // 2, rim))
            room.tip = Tip(*words.castle_deck(view.chapters - view.chapter))
        room.add(_arch(place.size, (*rim, 0), rim, px(3)))
        if stop:
            _cost(metrics, room, stop, visited.get(number - 1), view)
        yield room
    tokens = party_tokens(metrics, len(view.prisoners))
    party = Widget(tokens.get_rect(midbottom=places[view.chapter].midbottom), "party")
    party.add(tokens)
    yield party


def _cost(metrics: Metrics, room: Widget, stop: Stop, before: Stop | None, view: View) -> None:
    # The journey may be ahead of the screen.
    health = sum(each.health for each in view.prisoners) if stop.chapter == view.chapter else sum(stop.health)
    change = health - sum(before.health) if before else 0
    room.tip = Tip(stop.title, words.stop_cost(change) if before else "")
    if change:
        written = line(signed(change), style(metrics, "bold", theme.MOSS if change > 0 else theme.WOUND))
        place = Rect(0, 0, written.width + metrics.px(16), written.height).move_to(topright=room.rect.topright)
        room.add(plaque(place.size, theme.INK, theme.ASH, metrics.unit * 0.5, 5), center=place.center)
        room.put(written, center=place.center)
