"""The items that could change a roll or a blow, all in sight at once: a few by name, and more as tiles."""

from collections.abc import Hashable, Sequence
from math import ceil
from typing import Final

from pygame import Rect

from game.model.actions import Use
from game.rules.flow import items
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, cut_left, grid, inset
from game.ui.paint.ornament import plaque
from game.ui.paint.type import Line, height_of, measure, style, wrap
from game.ui.scenes.table.item_menu import ItemMenu
from game.ui.scenes.table.pointing import by_item
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.button import Button
from game.ui.widgets.items import item_tile, item_tip
from game.ui.widgets.widget import Widget
from game.words import prompts

# It holds a place among the buttons, which `laid_out` then fills.
ROOM_FOR_TILES: Final = Button("", None, key="offers")


def named(scene: Tabletop, use: Use) -> Button:
    item = items.item_of(scene.view, use)
    labels, who, trade = prompts.offer(scene.view, use, item)
    return Button(
        labels[0], scene.do(use), who, "", use, item_tip(item), 2, short_labels=labels[1:], short_detail=trade
    )


def laid_out(scene: Tabletop, widgets: list[Widget]) -> list[Widget]:
    places = [widget.rect for widget in widgets if widget.key == ROOM_FOR_TILES.key]
    if not (places and scene.decision):
        return widgets
    area, offered, gap = places[0].unionall(places), by_item(scene.decision), scene.metrics.px(4)
    grids = [grid(area, ceil(len(offered) / down), down, gap) for down in range(1, len(offered) + 1)]
    titles = [items.item_of(scene.view, uses[0]).title for uses in offered.values()]
    # With their names if all of those fit, and otherwise with the largest pictures.
    roomy = [cells for cells in grids if all(_name(scene.metrics, cells[0], title) for title in titles)]
    cells = max(roomy or grids, key=lambda cells: min(cells[0].size))
    tiles = (_tile(scene, cell, *pair, bool(roomy)) for cell, pair in zip(cells, offered.items(), strict=False))
    return [*(widget for widget in widgets if widget.key != ROOM_FOR_TILES.key), *tiles]


def _parts(metrics: Metrics, cell: Rect) -> tuple[Rect, Rect]:
    """For the picture and the name."""
    square, beside = cut_left(
        inset(cell, metrics.px(4)), min(cell.height - metrics.px(8), metrics.px(58)), metrics.px(6)
    )
    return centred(square, square.width, square.width), beside


def _name(metrics: Metrics, cell: Rect, title: str) -> Sequence[Line]:
    """Nothing, if it does not fit."""
    look, width = style(metrics), _parts(metrics, cell)[1].width
    if cell.height < metrics.px(48) or any(measure(word, look) > width for word in title.split()):
        return ()
    return lines if height_of(lines := wrap(title, look, width)) <= cell.height + metrics.px(2) else ()


def _tile(scene: Tabletop, cell: Rect, key: Hashable, uses: list[Use], is_named: bool) -> Widget:
    metrics, use = scene.metrics, uses[0]
    item, rim = items.item_of(scene.view, use), theme.BRASS if use.from_middle else theme.SEATS[use.seat]
    press = scene.do(use) if len(uses) == 1 else lambda: ItemMenu(scene.app, scene.feed, item, uses).open()
    tile = Widget(cell, key, press, item_tip(item), appeal=2)
    tile.add(plaque(cell.size, theme.SOOT, rim, metrics.unit))
    square, beside = _parts(metrics, cell)
    if is_named:
        tile.write(_name(metrics, cell, item.title), beside, "left")
    else:
        square = centred(cell, *[min(cell.size) - metrics.px(8)] * 2)
    tile.add(item_tile(scene.app.pictures.item(item), square.size, rim, metrics.unit), center=square.center)
    return tile
