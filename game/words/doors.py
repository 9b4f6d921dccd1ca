"""The labels of Omens mode's doors and talents."""

from typing import Final

from game.model.view import Door, View
from game.words.cards import item_rules
from game.words.names import GLYPHS, capital
from game.words.omens import door_name, door_peril, omen_of, talent_state

APPROACH: Final = "To the doors"
SHORT_LABELS: Final = "Left", "Right"


def door_label(index: int) -> str:
    return capital(door_name(index))


def short_sign(door: Door) -> str:
    return GLYPHS[door.trait] if door.trait else "No sign"


def as_one_card(view: View) -> tuple[str, str]:
    """Its title and text."""
    shown = ((door_label(at), door) for at, door in enumerate(view.doors) if view.door in (None, at))
    text = " ".join(f"{which}: {omen_of(door)} {door_peril(door)}." for which, door in shown)
    return "Two doors" if view.door is None else door_label(view.door), text


def talent(view: View, seat: int) -> tuple[str, str]:
    own = view.prisoners[seat].talent
    assert own is not None
    return f"Talent: {own.name}", f"{item_rules(own.item)}\n{talent_state(view, seat)}"
