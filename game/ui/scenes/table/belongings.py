"""Items on the table, in hands and in the middle: click one for its menu, or drag it to a prisoner."""

from collections.abc import Iterator
from functools import cache, partial
from math import ceil

from pygame import Rect, Vector2

from game.bots.suiting import suits
from game.model.actions import Drop, Give, Handover, Take, Use
from game.model.cards import Item
from game.model.state import BETWEEN_CHAPTERS
from game.rules.analysis.feeding import Feeding, feedings, is_eaten
from game.rules.analysis.sandbox import at_once
from game.ui.paint import theme
from game.ui.paint.layout import Point, centred, columns, cut_bottom, cut_left, cut_right, grid, inset
from game.ui.paint.ornament import outline, plaque
from game.ui.paint.type import style
from game.ui.paint.whole import whole
from game.ui.scenes.table.item_menu import ItemAction, ItemMenu, chosen
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.items import companion_tag, empty_slot, item_slot, item_tile, loot_card
from game.ui.widgets.widget import Drag, Tip, Widget
from game.words import loot as words
from game.words.loot import Suit


def _actions(scene: Tabletop, place: int | None, item: Item) -> list[ItemAction]:
    def source(action: Use | Handover) -> int | None:
        return None if isinstance(action, Take) or (isinstance(action, Use) and action.from_middle) else action.seat

    offered = scene.decision.actions if scene.decision else ()
    return [a for a in offered if isinstance(a, Use | Handover) and a.item == item.id and source(a) == place]


def _with_feeding(scene: Tabletop, place: int | None, item: Item) -> list[ItemAction]:
    fed = feedings(scene.view, scene.decision, place, item) if scene.decision and place is not None else []
    return [*_actions(scene, place, item), *fed]


def suit_of(scene: Tabletop, item: Item) -> Suit | None:
    """Of loot between chapters. None for a moment, while the bot practises with it."""
    if not (scene.table.people and scene.decision and scene.decision.kind in BETWEEN_CHAPTERS):
        return None
    return scene.app.thinker.ask(("suits", item.id), partial(suits, scene.view, item))


def _best_bearer(scene: Tabletop, item: Item) -> Suit | None:
    """Of a curse that weighs less on one die than on another, which is the reason to pass it on."""
    suit = suit_of(scene, item) if item.clings else None
    return suit if suit and suit.why in ("strong", "weak", "die") else None


def open_menu(scene: Tabletop, place: int | None, item: Item) -> None:
    actions = _with_feeding(scene, place, item)
    suit = suit_of(scene, item) if place is None else _best_bearer(scene, item)
    menu = ItemMenu(scene.app, scene.feed, item, actions, words.suits(scene.view, item, suit)[0] if suit else "")
    # A player with a gamepad of their own is likelier to want it than to hand it out.
    seat = suit.seat if suit and scene.pressing is None else scene.pressing
    menu.focus = menu.focus or next((a for a in actions if isinstance(a, Take) and a.seat == seat and not a.swap), None)
    menu.focus = menu.focus or next((a for a in actions if suit and isinstance(a, Give) and a.to == suit.seat), None)
    menu.open()


def _wired(scene: Tabletop, widget: Widget, place: int | None, index: int, item: Item) -> Widget:
    widget.key = ("item", place, index)
    if scene.decision:
        widget.press = partial(open_menu, scene, place, item)
        side = scene.metrics.px(110)
        tile = partial(item_tile, scene.app.pictures.item(item), (side, side), theme.EMBER, scene.metrics.unit)
        if _actions(scene, place, item):
            targets = cache(partial(_targets, scene, place, item))
            widget.drag = Drag(lambda _time: tile(), partial(_drop, scene, place, item), targets=targets)
    return widget


def _mouth(panel: Rect) -> Rect:
    """The part of a panel, with the portrait, on which food is eaten and not carried."""
    return cut_left(panel, round(panel.width * 0.38))[0]


def _meals(actions: list[ItemAction], item: Item, seat: int) -> list[ItemAction]:
    eaten = (a for a in actions if is_eaten(item) and isinstance(a, Use | Feeding))
    return [a for a in eaten if (a.use if isinstance(a, Feeding) else a).seat == seat]


def _moves(actions: list[ItemAction], seat: int) -> list[Take | Give]:
    return [a for a in actions if isinstance(a, Take | Give) and (a.to if isinstance(a, Give) else a.seat) == seat]


def _targets(scene: Tabletop, place: int | None, item: Item) -> list[Widget]:
    metrics, actions, targets = scene.metrics, _with_feeding(scene, place, item), []
    for seat, panel in enumerate(scene.layout.seats):
        meals, moves = _meals(actions, item, seat), _moves(actions, seat)
        zones = {"eat": _mouth(panel)} if meals else {}
        if moves:
            zones["swap" if all(move.swap for move in moves) else "take"] = cut_left(
                panel, _mouth(panel).width * bool(meals)
            )[1]
        for deed, zone in zones.items():
            target = Widget(zone := inset(zone, metrics.px(3)))
            target.add(outline(zone.size, theme.EMBER, metrics.unit))
            said = whole(words.drop_here(deed, item), style(metrics, "bold", theme.INK), zone.width - metrics.px(24))
            tag = plaque(
                (said.width + metrics.px(24), said.height + metrics.px(6)), theme.EMBER, theme.INK, metrics.unit, 8
            )
            target.put(said, center=target.add(tag, midbottom=zone.move(0, metrics.px(8)).midtop).center)
            targets.append(target)
    return targets


def _meant(scene: Tabletop, place: int | None, item: Item, at: Point) -> tuple[list[ItemAction], bool]:
    """What a drop there may mean, and whether it is plain enough to need no menu."""
    layout, actions = scene.layout, _with_feeding(scene, place, item)
    seat = next((seat for seat, panel in enumerate(layout.seats) if panel.collidepoint(at)), None)
    if seat is None:
        return [a for a in actions if isinstance(a, Drop) and layout.side.collidepoint(at)], True
    if _mouth(layout.seats[seat]).collidepoint(at) and (meals := _meals(actions, item, seat)) and scene.decision:
        meal = meals[0]
        fatal = meal.fatal if isinstance(meal, Feeding) else at_once(scene.view, scene.decision, meal).dead
        return meals, not fatal
    moves, held = _moves(actions, seat), scene.view.prisoners[seat].items
    beneath = [
        i.id for n, i in enumerate(held) if (slot := scene.place_of(("item", seat, n))) and slot.collidepoint(at)
    ]
    meant: list[ItemAction] = [a for a in moves if list(a.swap) == beneath] or [*moves]
    # With full hands and no slot aimed at, the player may as well have meant to use it.
    if not beneath and place is None and all(a.swap for a in moves):
        meant += [a for a in actions if isinstance(a, Use) and a.seat == seat]
    return meant, not any(isinstance(action, Use) for action in meant)


def _drop(scene: Tabletop, place: int | None, item: Item, at: Point, _speed: Vector2) -> None:
    meant, plain = _meant(scene, place, item, at)
    # Only the menu says what a curse costs, and that a companion who is put down is gone.
    if len(meant) == 1 and plain and (item.is_a_thing or (item.follows and isinstance(meant[0], Give))):
        scene.stage.dropped_at = Rect(0, 0, *[scene.metrics.px(110)] * 2).move_to(center=at)
        scene.send(chosen(meant[0]))
    elif meant:
        ItemMenu(scene.app, scene.feed, item, meant).open()


def _suit_tag(scene: Tabletop, place: Rect, item: Item) -> Iterator[Widget]:
    if suit := suit_of(scene, item):
        sentence, *tags = words.suits(scene.view, item, suit)
        colour = theme.DUST if suit.why == "full" else theme.SEATS[suit.seat]
        tag = Widget(place, ("suits", item.id), tip=Tip(item.title, sentence))
        tag.put(whole(tags[0], style(scene.metrics, "bold", colour), place.width, *tags[1:]))
        yield tag


def _slot(scene: Tabletop, rect: Rect, place: int | None, index: int, item: Item) -> Widget:
    usable = any(isinstance(action, Use) or place is None for action in _actions(scene, place, item))
    slot = item_slot(scene.metrics, rect, item, scene.app.pictures.item(item), usable=usable)
    return _wired(scene, slot, place, index, item)


def hands(scene: Tabletop, seat: int, places: list[Rect], beside: Rect) -> Iterator[Widget]:
    """And any companion, who has the place `beside`."""
    free = list(places)
    for index, item in enumerate(scene.view.prisoners[seat].items):
        if item.follows:
            yield _wired(
                scene, companion_tag(scene.metrics, beside, item, scene.app.pictures.item(item)), seat, index, item
            )
            continue
        # Asked now, so that the answer is there when its menu opens.
        _best_bearer(scene, item)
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
            if place.height > 2 * metrics.line + metrics.px(110):
                under, place = cut_bottom(place, metrics.line, metrics.px(2))
                yield from _suit_tag(scene, under, item)
            yield _wired(scene, loot_card(metrics, place, item, scene.app.pictures.item(item)), None, index, item)
        return
    down = max(1, round((len(loot) * area.height / area.width) ** 0.5))
    for index, (item, cell) in enumerate(zip(loot, grid(area, ceil(len(loot) / down), down, gap), strict=False)):
        yield _slot(scene, centred(cell, min(cell.size), min(cell.size)), None, index, item)
