"""The places of a fight, in which the foe has the middle of the screen. The bar and the seats stay as they were."""

from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game.model.view import View
from game.ui.paint.layout import Metrics, TableLayout, cut_bottom, cut_left, cut_right, cut_top, table_layout


@dataclass(frozen=True)
class FightLayout(TableLayout):
    """`card` is where the foe stands, `head` holds its dice, and `side` is for a choice that comes mid-fight."""

    # All that its picture may cover.
    room: Rect
    # Its name and its rules.
    title: Rect
    blow: Rect
    # Every button but the main one. With large text they all share one row.
    others: Rect | None


def fight_layout(metrics: Metrics, party_size: int) -> FightLayout:
    table = table_layout(metrics, party_size)
    return _side_by_side(metrics, table) if metrics.large_text else _centred(metrics, table)


def _centred(metrics: Metrics, table: TableLayout) -> FightLayout:
    px, stage = metrics.px, metrics.stage
    middle = Rect(stage.left, table.side.top + px(10), stage.width, table.side.height - px(10))
    left, rest = cut_left(middle, px(410), px(16))
    right, centre = cut_right(rest, px(410), px(16))
    left, right = metrics.clear_of_camera(left), metrics.clear_of_camera(right)
    if camera := metrics.camera:
        # It is a little wider than a column.
        centre = metrics.beside_camera(centre) if camera.colliderect(centre) else centre
    tray, foe = cut_bottom(centre, max(px(256), round(centre.height * 0.31)), px(6))
    others, title = cut_bottom(left, px(214 if left.height > px(600) else 170), px(14))
    buttons, rest = cut_bottom(right, px(112), px(10))
    blow, stakes = cut_top(rest, px(200 if right.height > px(600) else 156), px(8))
    room = Rect(left.centerx, 0, right.centerx - left.centerx, tray.centery)
    # The cubes stand on the rim of the tray.
    head = cut_bottom(foe, px(150))[0].move(0, px(18))
    return FightLayout(table.bar, foe, centre, head, tray, stakes, buttons, table.seats, room, title, blow, others)


def _side_by_side(metrics: Metrics, table: TableLayout) -> FightLayout:
    """Large words need the table's width, so the foe takes the card's place, with its name at its feet."""
    blow, head = cut_right(table.head, round(table.head.width * 0.34), metrics.gap)
    title, foe = cut_bottom(table.card, min(round(table.card.height * 0.62), table.card.height - metrics.px(140)))
    room = cut_top(table.card, max(foe.height, round(table.card.height * 0.7)))[0]
    room = room.inflate(metrics.px(90), metrics.px(60)).clip(metrics.screen)
    return FightLayout(
        table.bar, foe, table.side, head, table.tray, table.stakes, table.buttons, table.seats, room, title, blow, None
    )


@dataclass(frozen=True)
class OrdersLayout(FightLayout):
    """For a fight by orders. The tray is wider, with the Nerve on one side of it and the main button on the other."""

    nerve: Rect
    # The intent after this one.
    coming: Rect


def orders_layout(metrics: Metrics, party_size: int) -> OrdersLayout:
    fight = fight_layout(metrics, party_size)
    return _orders_side_by_side(metrics, fight) if metrics.large_text else _orders_centred(metrics, fight)


def _orders_centred(metrics: Metrics, fight: FightLayout) -> OrdersLayout:
    px, stage = metrics.px, metrics.stage
    band = metrics.beside_camera(Rect(stage.left, fight.tray.top, stage.width, fight.tray.height))
    nerve, rest = cut_left(band, px(200), px(14))
    right, tray = cut_right(rest, px(330 if band.width == stage.width else 260), px(14))
    head = Rect(tray.left, tray.top - px(166), tray.width, px(170))
    blow = Rect(fight.blow.topleft, (fight.blow.width, px(236 if fight.blow.top < px(200) else 120)))
    coming = Rect(blow.left, blow.bottom + px(8), blow.width, px(52))
    buttons = cut_bottom(right, px(104))[0]
    stakes = Rect(right.left, coming.bottom + px(6), right.width, buttons.top - coming.bottom - px(14))
    title = Rect(fight.title.topleft, (fight.title.width, head.top - fight.title.top))
    if head.colliderect(coming):
        head.width = coming.left - px(8) - head.left
    places: dict[str, Any] = {
        "head": head,
        "tray": tray,
        "stakes": stakes,
        "buttons": buttons,
        "title": title,
        "blow": blow,
    }
    return OrdersLayout(**(vars(fight) | places), nerve=nerve, coming=coming)


def _orders_side_by_side(metrics: Metrics, fight: FightLayout) -> OrdersLayout:
    """The dice need the whole width for their powers, so the intent goes under the foe's name."""
    px, column = metrics.px, fight.card.union(fight.title)
    coming, rest = cut_bottom(column, metrics.line + px(12), px(6))
    blow, rest = cut_bottom(rest, metrics.line + px(110), px(6))
    title = cut_bottom(rest, min(rest.height, 2 * metrics.line + px(30)))[0]
    head, rest = cut_top(fight.side, px(160), px(2))
    foot, rest = cut_bottom(rest, metrics.button_height, px(4))
    stakes, tray = cut_bottom(rest, fight.stakes.height, px(4))
    nerve, buttons = cut_left(foot, foot.width // 2, metrics.gap)
    places: dict[str, Any] = {
        "head": head,
        "tray": tray,
        "stakes": stakes,
        "buttons": buttons,
        "title": title,
        "blow": blow,
    }
    return OrdersLayout(**(vars(fight) | places), nerve=nerve, coming=coming)


def layout_of(metrics: Metrics, view: View) -> FightLayout:
    return (orders_layout if view.night else fight_layout)(metrics, len(view.prisoners))
