"""Omens mode at the table: the two doors, and each prisoner's talent."""

from functools import partial

from pygame import Rect

from game.model.actions import PickDoor, Use
from game.ui.paint import theme
from game.ui.paint.layout import columns
from game.ui.paint.materials import faded
from game.ui.paint.symbols import icon
from game.ui.scenes.table.item_menu import ItemMenu
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.scenes.table.view import StartRead
from game.ui.widgets.button import Button
from game.ui.widgets.card import CardFace, card
from game.ui.widgets.doors import door_card, door_picture, words_height
from game.ui.widgets.items import item_slot
from game.ui.widgets.widget import Tip, Widget
from game.words import doors as words
from game.words.night import TO_THE_MAP
from game.words.omens import door_sign, talent_state


def doors(scene: Tabletop, area: Rect) -> list[Widget]:
    metrics, view = scene.metrics, scene.view
    places = columns(area, len(view.doors), metrics.px(20))
    height = max(words_height(metrics, places[0], door) for door in view.doors)
    if metrics.large_text or area.height - height < metrics.px(200):
        face = CardFace(door_picture(metrics, view.doors[view.door or 0]), *words.as_one_card(view))
        return card(metrics, area, face, scene.pages)
    widgets = [Widget(area, "card")]
    for index, (door, place) in enumerate(zip(view.doors, places, strict=True)):
        twin = index > 0 and door_picture(metrics, door) == door_picture(metrics, view.doors[0])
        leaf = door_card(metrics, place, door, height, mirrored=twin, shut=view.door not in (None, index))
        leaf.key, leaf.shortcut = ("door", index), True
        if scene.decision and PickDoor(index) in scene.decision.actions:
            leaf.press = scene.do(PickDoor(index))
        widgets.append(leaf)
    return widgets


def door_buttons(scene: Tabletop) -> list[Button]:
    if not scene.table.at_the_doors:
        return [
            Button(
                TO_THE_MAP if scene.view.night else words.APPROACH,
                partial(approach, scene),
                symbol="door",
                key="approach",
                appeal=1,
            )
        ]
    numbered = scene.table.with_number
    return [
        Button(
            numbered(PickDoor(index), words.door_label(index)),
            scene.do(PickDoor(index)),
            door_sign(door),
            "door",
            PickDoor(index),
            appeal=1,
            short_labels=(numbered(PickDoor(index), words.SHORT_LABELS[index]),),
            short_detail=words.short_sign(door),
        )
        for index, door in enumerate(scene.view.doors)
    ]


def approach(scene: Tabletop) -> None:
    scene.app.scenes.dissolve(0.35)
    scene.pages.forget("card")
    scene.take_step(StartRead(True))


def talent(scene: Tabletop, seat: int, place: Rect) -> Widget:
    metrics, own = scene.metrics, scene.view.prisoners[seat].talent
    assert own is not None
    offered = scene.decision.actions if scene.decision else ()
    uses = [action for action in offered if isinstance(action, Use) and action.talent and action.seat == seat]
    widget = item_slot(metrics, place, own.item, scene.app.pictures.item(own.item), usable=bool(uses))
    state = talent_state(scene.view, seat)
    widget.key, widget.tip = ("talent", seat), Tip(*words.talent(scene.view, seat))
    if own.spent:
        widget.layers = [(faded(picture, 0.5), at) for picture, at in widget.layers]
        widget.add(icon("close", round(place.width * 0.7), theme.WOUND))
    if scene.decision:
        widget.press = lambda: scene.app.scenes.push(ItemMenu(scene.app, scene.feed, own.item, uses, state))
    return widget
