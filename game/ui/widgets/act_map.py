"""An act's map: its rooms from left to right, the ways between them, and the way that has been taken."""

from collections.abc import Callable, Iterator
from typing import Final

import pygame
from pygame import Rect, Surface, Vector2

from game.model.night import FLOORS
from game.model.view import Door, View
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, Point, columns, rows
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import outline
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon
from game.ui.paint.type import style
from game.ui.paint.whole import whole
from game.ui.widgets.widget import Tip, Widget
from game.words import night as words

SYMBOLS: Final = {"foe": "sword", "chapter": "scroll", "boss": "crown"}
_COLOURS: Final = {
    "elite": theme.WOUND,
    "keeper": theme.WOUND,
    "boss": theme.WOUND,
    "camp": theme.MOSS,
    "pedlar": theme.STEEL,
}
Room = tuple[int, int]
# A way's two ends, its colour, and whether it has been walked.
Way = tuple[Point, Point, theme.Colour, bool]


def _ahead(floors: tuple[tuple[Door, ...], ...], walked: tuple[int, ...], picked: int | None) -> set[Room]:
    """The rooms that can still be reached."""
    lanes = set(floors[len(walked) - 1][walked[-1]].exits if walked else range(len(floors[0])))
    lanes, found = lanes if picked is None else {picked}, set()
    for floor in range(len(walked), FLOORS):
        found |= {(floor, lane) for lane in lanes}
        lanes = {way for lane in lanes for way in floors[floor][lane].exits}
    return found


def act_map(
    metrics: Metrics, area: Rect, view: View, wire: Callable[[Widget, int], str] | None = None
) -> Iterator[Widget]:
    """`wire` makes an open room pressable, given its index among the doors, and returns its label."""
    night, act, px = view.night, view.act, metrics.px
    assert night is not None and act is not None
    floors, walked = act.floors, night.path[night.acts.index(act) * FLOORS :]
    ahead = _ahead(floors, walked, None if view.door is None else night.lanes[view.door])
    cells = {
        (floor, lane): cell
        for floor, column in enumerate(columns(area, FLOORS, px(6)))
        for lane, cell in enumerate(rows(column, len(floors[floor]), 0))
    }
    side = min(px(104), cells[0, 0].height - metrics.line - px(14))
    centres = {room: (cell.centerx, cell.centery - metrics.line // 2) for room, cell in cells.items()}
    been = set(enumerate(walked))
    ways = tuple(
        _way(area, centres, (floor, lane), (floor + 1, way), been, ahead, len(walked))
        for floor, lane in cells
        for way in floors[floor][lane].exits
    )
    ground = Widget(area, "map")
    ground.add(_ways(area.size, ways, side, px(4)))
    yield ground
    for (floor, lane), centre in centres.items():
        door, room = floors[floor][lane], (floor, lane)
        is_open = floor == len(walked) and room in ahead and bool(view.doors)
        colour = _COLOURS.get(door.room or "", theme.BONE) if room in ahead else theme.FADED
        rim = theme.EMBER if is_open else theme.BONE if room in been else theme.BRASS if room in ahead else theme.ASH
        girth = round(side * (1.45 if floor == FLOORS - 1 else 1 if is_open else 0.84))
        widget = Widget(
            Rect(0, 0, girth, girth).move_to(center=centre), ("room", *room), tip=Tip(*words.about_room(view, door))
        )
        widget.add(shadow((girth * 2 // 3,) * 2, px(30), *((theme.EMBER, 150) if is_open else ((0, 0, 0), 230))))
        symbol = "check" if room in been else SYMBOLS.get(door.room or "", door.room or "")
        widget.add(_medallion(symbol, girth, colour if room in ahead or room in been else theme.ASH, rim))
        label = wire(widget, night.lanes.index(lane)) if is_open and wire else words.short_title(door)
        if room in ahead and (is_open or not metrics.large_text):
            written = whole(
                label,
                style(metrics, "bold" if is_open else "text", theme.EMBER if is_open else colour),
                cells[room].width,
                # A vote's number is kept, when there is no room for the name.
                label.removesuffix(words.short_title(door)) + words.kind_of(door),
            )
            place = widget.put(written, midtop=(centre[0], widget.rect.bottom + px(4)))
            # Over the room's own glow, or an open room's name would be hard to read.
            widget.add(shadow(place.size, px(10), strength=245), center=place.center)
            medallion, widget.rect = widget.rect, widget.rect.union(place)
            # The usual frame would cross the name.
            widget.lit = Widget(widget.rect, layers=[*widget.layers], lines=widget.lines)
            widget.lit.add(outline(medallion.size, theme.EMBER, metrics.unit), center=medallion.center)
        yield widget


def _way(
    area: Rect, centres: dict[Room, Point], start: Room, end: Room, been: set[Room], ahead: set[Room], floor: int
) -> Way:
    walked = start in been and end in been
    from_here = start in been and end in ahead and end[0] == floor
    colour = theme.BONE if walked else theme.EMBER if from_here else theme.DUST if start in ahead else theme.ASH
    (ax, ay), (bx, by) = centres[start], centres[end]
    return (ax - area.x, ay - area.y), (bx - area.x, by - area.y), colour, walked


@kept
def _ways(size: Point, ways: tuple[Way, ...], clear: int, girth: int) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    for start, end, colour, walked in ways:
        way = Vector2(end) - start
        steps = max(2, round(way.length() / girth / (0.5 if walked else 4.2)))
        for step in range(steps):
            if clear / 2 < way.length() * step / steps < way.length() - clear / 2:
                pygame.draw.aacircle(picture, colour, start + way * step / steps, girth * (0.7 if walked else 1))
    return picture


@kept
def _medallion(symbol: str, side: int, colour: theme.Colour, rim: theme.Colour) -> Surface:
    picture = Surface((side, side), pygame.SRCALPHA)
    centre = picture.get_rect().center
    for share, paint in ((0.495, rim), (0.465, theme.INK), (0.435, theme.mix(rim, theme.INK, 0.5)), (0.42, theme.SOOT)):
        pygame.draw.aacircle(picture, paint, centre, side * share)
    sign = icon(symbol, round(side * 0.58), colour)
    picture.blit(sign, sign.get_rect(center=centre))
    return picture
