"""What is said of the moves of whoever plays the castle."""

from typing import Final

from game.model.actions import Whim
from game.model.events import Meddled, Schemed
from game.model.view import View

SOURCE: Final = "the castle’s whim"
# Each is an answer on a vote's bar, and then the chronicle's sentence.
WHIMS: Final[dict[Whim, tuple[str, str]]] = {
    "crust": ("Weakest heals 2", "The castle relents: a crust rolls out of the dark."),
    "stumble": ("Blow is 1 softer", "The castle relents: a flagstone tips under the foe."),
    "crack": ("Foe loses a die", "The castle relents: a piece of the ceiling picks a side."),
    "spite": ("Blow is 1 harder", "The castle is spiteful: the walls cheer the foe on."),
    "muster": ("Foe gains a die", "The castle is spiteful: it lends the foe a die."),
    "chill": ("Healthiest loses 2", "The castle is spiteful: a cold draught seeks out the healthiest."),
    "bargain": ("+1 foe die, +1 item", "The castle bargains: a die for the foe, and something for you."),
}
SCHEMED: Final = "The castle’s pick"


def told(event: Meddled | Schemed, view: View) -> str:
    if isinstance(event, Meddled):
        return WHIMS[event.whim][1]
    assert view.fight is not None
    return f"The castle picks the next intent: {view.fight.intent(1).kind.title}."
