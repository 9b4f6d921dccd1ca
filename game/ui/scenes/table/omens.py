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
from game.words import omens as words
from game.words.names import GLYPHS, capital


def doors(scene: Tabletop, area: Rect) -> list[Widget]:
    metrics, view = scene.metrics, scene.view
    places = columns(area, len(view.doors), metrics.px(20))
    height = max(words_height(metrics, places[0], door) for door in view.doors)
    if metrics.large_text or area.height - height < metrics.px(200):
        return card(metrics, area, _as_one_card(scene), scene.pages)
    widgets = [Widget(area, "card")]
    for index, (door, place) in enumerate(zip(view.doors, places, strict=True)):
        twin = index > 0 and door.trait == view.doors[0].trait
        leaf = door_card(metrics, place, door, height, mirrored=twin, shut=view.door not in (None, index))
        leaf.key, leaf.shortcut = ("door", index), True
        if scene.decision and PickDoor(index) in scene.decision.actions:
            leaf.press = scene.do(PickDoor(index))
        widgets.append(leaf)
    return widgets


def _as_one_card(scene: Tabletop) -> CardFace:
    view = scene.view
    shown = [(index, door) for index, door in enumerate(view.doors) if view.door in (None, index)]
    title = "Two doors" if view.door is None else capital(words.door_name(view.door))
    omens = " ".join(f"{capital(words.door_name(at))}: {door.omen} {words.door_peril(door)}." for at, door in shown)
    return CardFace(door_picture(scene.metrics, shown[0][1]), title, omens)


def door_buttons(scene: Tabletop) -> list[Button]:
    if not scene.table.at_the_doors:
        return [Button("To the doors", partial(approach, scene), symbol="door", key="approach", appeal=1)]
    numbered = scene.table.with_number
    return [
        Button(
            numbered(PickDoor(index), capital(words.door_name(index))),
            scene.do(PickDoor(index)),
            words.door_sign(door),
            "door",
            PickDoor(index),
            appeal=1,
            short_labels=(numbered(PickDoor(index), words.door_name(index).split()[1].title()),),
            short_detail=GLYPHS.get(door.trait or "", "No sign"),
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
    state = words.talent_state(scene.view, seat)
    widget.key, widget.tip = ("talent", seat), Tip(f"Talent: {own.name}", f"{own.rule}\n{state}")
    if own.spent:
        widget.layers = [(faded(picture, 0.5), at) for picture, at in widget.layers]
        widget.add(icon("close", round(place.width * 0.7), theme.WOUND))
    if scene.decision:
        widget.press = lambda: scene.app.scenes.push(ItemMenu(scene.app, scene.feed, own.item, uses, state))
    return widget
