"""Between chapters, loot is taken or left on purpose before any button that would lose it is shown."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.model.actions import Take
from game.model.cards import Item
from game.ui.paint.layout import TableLayout, centred, cut_right
from game.ui.paint.type import measure, style
from game.ui.scenes.table import belongings
from game.ui.widgets.button import Button, button
from game.ui.widgets.widget import Tip, Widget
from game.words import loot as words

if TYPE_CHECKING:
    from game.ui.scenes.table.table import TableScene


def on_offer(scene: "TableScene") -> Item:
    """The one that Hint advises, or else the first that someone has room for."""
    advice = scene.sitting.advice
    advised = advice.action.item if advice and isinstance(advice.action, Take) else None
    return max(scene.sitting.loot, key=lambda item: (item.id == advised, has_room(scene, item.hands)))


def take_button(scene: "TableScene") -> Button:
    """It stands where Roll did, and only opens a menu, so that a click too many costs nothing."""
    item = on_offer(scene)
    room = has_room(scene, item.hands)
    return Button(
        words.take(item) if room else words.look_at(item),
        partial(belongings.open_menu, scene, None, item),
        words.WHO_TAKES_IT if room else words.HANDS_ARE_FULL,
        "hand",
        "take",
        appeal=3 if room else 1,
        short_labels=(item.title,),
    )


def has_room(scene: "TableScene", hands: int) -> bool:
    return any(prisoner.free_hands >= hands for prisoner in scene.view.prisoners)


def beside_the_stakes(scene: "TableScene", layout: TableLayout, stakes: str) -> Iterator[Widget]:
    """Leaving and thinking again share one place, apart from the row that turns the card."""
    metrics, sitting = scene.metrics, scene.sitting
    width = max(measure(label, style(metrics, "title")) for label in (words.LEAVE_THEM, words.GO_BACK)) + metrics.px(44)
    place, rest = cut_right(layout.stakes, width, metrics.gap)
    yield from scene.stakes(rest, stakes)
    leaving = sitting.loot_waits
    label = (words.LEAVE_THEM if len(scene.view.middle) > 1 else words.LEAVE_IT) if leaving else words.GO_BACK
    spec = Button(
        label,
        partial(sitting.leave_loot, leaving),
        key="leave",
        tip=Tip(label, words.LOST_AT_THE_NEXT_CARD) if leaving else None,
        appeal=2 if leaving else 0,
    )
    yield button(metrics, centred(place, width, min(place.height - metrics.px(10), metrics.button_height)), spec)
