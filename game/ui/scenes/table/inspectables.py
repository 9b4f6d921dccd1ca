"""What can be inspected on the table, beyond the widgets that have tips of their own."""

from collections.abc import Iterator

from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.items import item_tip
from game.ui.widgets.prisoner_panel import Status
from game.ui.widgets.widget import Tip, Widget
from game.words import inspection
from game.words.cards import rules_in_force
from game.words.names import label

# Inspection starts on a foe, or failing that on loot.
_FOE, _LOOT = 2, 1


def on_table(scene: Tabletop, statuses: dict[int, Status]) -> Iterator[Widget]:
    """Each has the key of the widget that it stands for, if there is one."""
    view = scene.view
    head = scene.place_of("head")
    if head and view.fight:
        foe = Tip(*inspection.about_foe(view.fight))
        yield Widget(head, "head", tip=foe, appeal=_FOE)
        yield Widget(scene.layout.card, "card", tip=foe)
    elif head and view.trial:
        yield Widget(head, "head", tip=Tip(inspection.THE_TRIAL, rules_in_force(view)), appeal=_FOE)
    for index, item in enumerate(view.middle):
        if place := scene.place_of(("item", None, index)):
            yield Widget(place, ("item", None, index), tip=item_tip(item), appeal=_LOOT)
    for seat, (prisoner, place) in enumerate(zip(view.prisoners, scene.layout.seats, strict=True)):
        standing = inspection.about_prisoner(prisoner, statuses[seat].text if seat in statuses else "")
        yield Widget(place, ("seat", seat), tip=Tip(label(prisoner), standing))
    if scene.find("tray"):
        yield from _dice(scene)


def _dice(scene: Tabletop) -> Iterator[Widget]:
    tray, prisoners = scene.stage.tray, scene.view.prisoners
    for key, piece in tray.pieces.items():
        if not (piece.moving or scene.find(("die", key))):
            about = inspection.about_thrown_die(piece.toss.face, prisoners[key] if key < len(prisoners) else None)
            yield Widget(tray.bounds(key), ("die", key), tip=Tip(*about))
