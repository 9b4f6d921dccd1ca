"""Items on the table, in hands and in the middle: click one for its menu, or drag it to a prisoner."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import Rect, Vector2

from game.model.actions import Drop, Give, Take, Use
from game.model.cards import Item
from game.ui.paint import theme
from game.ui.paint.layout import Point, centred, columns, cut_right, grid
from game.ui.scenes.table.item_menu import ItemAction, ItemMenu
from game.ui.scenes.table.messages import Chose
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.items import empty_slot, item_slot, item_tile, loot_card
from game.ui.widgets.widget import Drag, Widget


def _actions(scene: Tabletop, place: int | None, item: Item) -> list[ItemAction]:
    def source(action: ItemAction) -> int | None:
        return None if isinstance(action, Take) or (isinstance(action, Use) and action.from_middle) else action.seat

    offered = scene.decision.actions if scene.decision else ()
    return [a for a in offered if isinstance(a, Use | Take | Give | Drop) and a.item == item.id and source(a) == place]


def open_menu(scene: Tabletop, place: int | None, item: Item) -> None:
    scene.app.scenes.push(ItemMenu(scene.app, scene.feed, item, _actions(scene, place, item)))


def _wired(scene: Tabletop, widget: Widget, place: int | None, index: int, item: Item) -> Widget:
    widget.key = ("item", place, index)
    if scene.decision:
        actions = _actions(scene, place, item)
        widget.press = partial(open_menu, scene, place, item)
        side = scene.metrics.px(110)
        tile = partial(item_tile, scene.app.pictures.item(item), (side, side), theme.EMBER, scene.metrics.unit)
        if actions:
            widget.drag = Drag(lambda _time: tile(), partial(_drop, scene, place, item, actions))
    return widget


def _drop(
    scene: Tabletop, place: int | None, item: Item, actions: list[ItemAction], at: Point, _speed: Vector2
) -> None:
    layout = scene.layout
    seat = next((seat for seat, panel in enumerate(layout.seats) if panel.collidepoint(at)), None)
    if seat is None:
        meant: list[ItemAction] = [a for a in actions if isinstance(a, Drop) and layout.side.collidepoint(at)]
    else:
        moves = [a for a in actions if isinstance(a, Take | Give) and (a.to if isinstance(a, Give) else a.seat) == seat]
        held = scene.view.prisoners[seat].items
        beneath = [
            i.id for n, i in enumerate(held) if (slot := scene.place_of(("item", seat, n))) and slot.collidepoint(at)
        ]
        meant = [a for a in moves if list(a.swap) == beneath] or [*moves]
        # With full hands and no slot aimed at, the player may as well have meant to use it.
        if not beneath and place is None and all(a.swap for a in moves):
            meant += [a for a in actions if isinstance(a, Use) and a.seat == seat]
    if len(meant) == 1 and not isinstance(meant[0], Use):
        scene.stage.dropped_at = Rect(0, 0, *[scene.metrics.px(110)] * 2).move_to(center=at)
        scene.send(Chose(meant[0]))
    elif meant:
        scene.app.scenes.push(ItemMenu(scene.app, scene.feed, item, meant))


def _slot(scene: Tabletop, rect: Rect, place: int | None, index: int, item: Item) -> Widget:
    usable = any(isinstance(action, Use) or place is None for action in _actions(scene, place, item))
    slot = item_slot(scene.metrics, rect, item, scene.app.pictures.item(item), usable=usable)
    return _wired(scene, slot, place, index, item)


def hands(scene: Tabletop, seat: int, places: list[Rect]) -> Iterator[Widget]:
    free = list(places)
    for index, item in enumerate(scene.view.prisoners[seat].items):
        taken, free = free[: item.hands], free[item.hands :]
        yield _slot(scene, taken[0].union(taken[-1]), seat, index, item)
    for place in free:
        yield empty_slot(scene.metrics, place)


def middle_in_brief(scene: Tabletop, area: Rect) -> Iterator[Widget]:
    """A row of tiles at the right of the area, for when the middle has no room of its own."""
    if middle := scene.view.middle:
        gap = scene.metrics.px(6)
        side = min(area.height, scene.metrics.px(76), area.width // len(middle) - gap)
        row = cut_right(centred(area, area.width, side), len(middle) * (side + gap) - gap)[0]
        for index, (item, place) in enumerate(zip(middle, columns(row, len(middle), gap), strict=True)):
            yield _slot(scene, place, None, index, item)


def middle(scene: Tabletop, area: Rect) -> Iterator[Widget]:
    metrics, loot = scene.metrics, scene.view.middle
    if not loot:
        return
    across = 1 if len(loot) == 1 or (metrics.large_text and len(loot) <= 2) else 2
    down, gap = ceil(len(loot) / across), metrics.px(12)
    width = min(area.width, across * round(metrics.px(380) * metrics.text_scale))
    block = centred(area, width, min(area.height, down * round(metrics.px(440) * metrics.text_scale)))
    if block.height // down - gap >= metrics.line + metrics.px(36) and len(loot) <= 6:
        for index, (item, place) in enumerate(zip(loot, grid(block, across, down, gap), strict=False)):
            yield _wired(scene, loot_card(metrics, place, item, scene.app.pictures.item(item)), None, index, item)
        return
    down = max(1, round((len(loot) * area.height / area.width) ** 0.5))
    for index, (item, cell) in enumerate(zip(loot, grid(area, ceil(len(loot) / down), down, gap), strict=False)):
        yield _slot(scene, centred(cell, min(cell.size), min(cell.size)), None, index, item)
