"""What Omens mode says of its doors, talents, stages and rumour."""

from typing import Final

from game.model.view import Boon, Door, Peril, Rumour, Sign, Stretch, View
from game.words.hardships import hardship_rules
from game.words.names import GLYPHS, with_glyph, within_sentence

_PERILS: Final[dict[Sign, str]] = {
    "fight": f"{GLYPHS['skull']} A certain fight",
    "foe": "A foe that can be got round",
    "trial": "A trial",
    "bargain": "A bargain",
}
_OMENS: Final[dict[Peril, str]] = {
    "foe": "Something on the other side has stopped moving, to listen.",
    "trial": "Scratches on the sill, all leading in.",
    "bargain": "Not a sound. The dust here has never been disturbed.",
}
_BOONS: Final[dict[Boon, str]] = {"item": "an item", "healing": "healing"}


def omen_of(sign: Door | Rumour) -> str:
    """A pack's card may have none of its own."""
    return sign.omen or _OMENS[sign.peril if isinstance(sign, Door) else "foe"]


def door_name(index: int) -> str:
    return ("the left door", "the right door")[index]


def door_sign(door: Door) -> str:
    return f"Tries {with_glyph(door.trait)}" if door.trait else "Bears no trait"


def door_peril(door: Door) -> str:
    """Such as "A trial, and perhaps an item"."""
    boons = " or ".join(_BOONS[boon] for boon in door.boons)
    return _PERILS[door.sign] + (f", and perhaps {boons}" if boons else "")


def before_the_doors(view: View) -> str:
    if view.night and not view.middle:
        return "Several ways lead on."
    return "Take what you want. What is left is lost when a door is opened." if view.middle else "Two doors lie ahead."


def which_door(view: View) -> str:
    if view.middle:
        return "Take what you want, then pick a door. What lies behind the other is gone for good."
    return last_call(view) or "Which door? What lies behind the other is gone for good."


def who_opens(view: View) -> str:
    return last_call(view) or "Who opens it? Behind it, that prisoner will be YOU."


def last_call(view: View) -> str:
    """Empty unless a talent is about to go to waste."""
    unspent = any(prisoner.talent and not prisoner.talent.spent for prisoner in view.prisoners)
    if unspent and view.chapter + 1 == view.midpoint and not view.night:
        return "Talents return behind the next door, so any that you can use now costs nothing."
    return ""


def talent_state(view: View, seat: int) -> str:
    talent = view.prisoners[seat].talent
    assert talent is not None
    if view.night:
        return f"{'Spent' if talent.spent else 'One use'}. A talk at a camp brings it back."
    if view.chapter >= view.midpoint:
        return "Spent for good." if talent.spent else "One use, and it will not return."
    return f"{'Spent' if talent.spent else 'One use'}. It returns in chapter {view.midpoint}."


def rumour_line(rumour: Rumour) -> str:
    return f"Word in the cells is that {within_sentence(rumour.title)} keeps the gate tonight."


def stage_line(stage: Stretch) -> str:
    return f"{stage.name}. {hardship_rules(stage.hardship)}"
