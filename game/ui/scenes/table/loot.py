"""Between chapters, loot is taken or left on purpose before any button that would lose it is shown."""

from collections.abc import Iterator
from functools import partial

from game.ui.paint.layout import TableLayout, centred, cut_right
from game.ui.paint.type import measure, style
from game.ui.scenes.table import belongings
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.scenes.table.view import LootLeft
from game.ui.widgets.button import Button, button
from game.ui.widgets.widget import Tip, Widget
from game.words import loot as words


def take_button(scene: Tabletop) -> Button:
    """It stands where Roll did, and only opens a menu, so that a click too many costs nothing."""
    item = scene.table.loot_on_offer
    room = scene.table.has_room_for(item)
    return Button(
        words.take(item) if room else words.look_at(item),
        partial(belongings.open_menu, scene, None, item),
        words.WHO_TAKES_IT if room else words.HANDS_ARE_FULL,
        "hand",
        "take",
        appeal=3 if room else 1,
        short_labels=(item.title,),
    )


def advice(scene: Tabletop) -> str:
    item = scene.table.loot_on_offer
    suit = belongings.suit_of(scene, item)
    return words.suits(scene.view, item, suit)[0] if suit else words.TAKE_OR_LEAVE


def beside_the_stakes(scene: Tabletop, layout: TableLayout, stakes: str) -> Iterator[Widget]:
    """Leaving and thinking again share one place, apart from the row that turns the card."""
    metrics = scene.metrics
    width = max(measure(label, style(metrics, "title")) for label in (words.LEAVE_THEM, words.GO_BACK)) + metrics.px(44)
    place, rest = cut_right(layout.stakes, width, metrics.gap)
    yield from scene.stakes(rest, stakes)
    leaving = scene.table.loot_waits
    label = (words.LEAVE_THEM if len(scene.view.middle) > 1 else words.LEAVE_IT) if leaving else words.GO_BACK
    spec = Button(
        label,
        partial(scene.take_step, LootLeft(leaving)),
        key="leave",
        tip=Tip(label, words.LOST_AT_THE_NEXT_CARD) if leaving else None,
        appeal=2 if leaving else 0,
    )
    yield button(metrics, centred(place, width, min(place.height - metrics.px(10), metrics.button_height)), spec)
