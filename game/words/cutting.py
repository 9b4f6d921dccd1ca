"""What is said while a carving is cut, deepened or given up."""

from typing import Final

from game.model.carvings import Carving, Rule
from game.model.steps import Carve, Deepen, Uncarve
from game.model.view import Prisoner, View
from game.words import carvings
from game.words.names import HEART, capital, counted, name

PICK_ONE: Final = "Pick a carving. It acts whenever its face is up."
PRESS_TO_CUT_HERE, PRESS_TO_PICK = "Press to cut it here.", "Press to pick this one."
VOTED: Final = "The vote is in."
NOW, DEEPENED = "Now", "Deepened"
HAPPENED: Final = {"cut": "{title}", "deepened": "{title}", "planed": "{title} is gone", "notched": "A notch"}
# What a rule waits for or counts, and the gifts that supply it.
_FEEDS: Final = {
    "nerve": ("nerve", "most_nerve", "also_steady"),
    "heal": ("heal", "heal_weakest", "heal_all"),
    "hurt": ("bleed",),
    "low": ("bleed",),
    "wounds": ("bleed",),
    "again": ("free_rolls", "nerve"),
    "parry": ("shield", "shield_all", "shield_weakest", "guard_wide"),
    "friend_breaks": ("mow", "shatter", "cleave"),
    "shatter": ("friend_symbols", "alike_symbols"),
    "times": ("friend_symbols", "alike_symbols"),
    "guard_wide": ("friend_symbols", "alike_symbols"),
}


def heading(step: object) -> str:
    if isinstance(step, Deepen):
        return "Deepen a carving"
    if isinstance(step, Uncarve):
        return "Move a carving" if step.moves else "Give up a carving"
    return "Cut it into a die" if isinstance(step, Carve) and step.offers == 1 else "Cut one into a die"


def deed(step: object) -> str:
    if isinstance(step, Uncarve):
        return "Lift it" if step.moves else "Give it up"
    return "Deepen it" if isinstance(step, Deepen) else "Cut it"


def take_none(step: Carve) -> tuple[str, str]:
    return f"Take none: all heal {step.or_heal}{HEART}" if step.or_heal else "Take none", "Take none"


def _feeds(giver: Rule, taker: Rule) -> bool:
    return any(giver.gives in _FEEDS.get(want or "", ()) for want in (taker.on, taker.when, taker.per, taker.gives))


def _go_together(one: Carving, other: Carving) -> bool:
    pairs = [(a, b) for a in one.in_force for b in other.in_force]
    kin = one.family == other.family and any("family" in (a.per, b.per) for a, b in pairs)
    return kin or any(_feeds(a, b) or _feeds(b, a) for a, b in pairs)


def company(view: View, carving: Carving) -> tuple[bool, tuple[str, ...]]:
    """Whether it works with something that the party has, and a line to say how it fits, from the fullest wording."""
    held = [(prisoner, each) for prisoner in view.prisoners for each in prisoner.carvings]
    for prisoner, each in held:
        if _go_together(carving, each):
            return True, (f"Goes with {name(prisoner)}’s {each.title}", f"Goes with {each.title}")
    family, count = carvings.FAMILIES[carving.family][0], sum(each.family == carving.family for _, each in held)
    return False, (f"You have {counted(count, 'other', 'others')} of {family}" if count else f"Your first of {family}",)


def placing(carving: Carving, prisoner: Prisoner, side: int) -> str:
    face = prisoner.carved[side]
    where = f"{carvings.title(carving)}, on {carvings.whose_face(prisoner, face)}"
    return (
        f"{where}, in place of {carvings.title(face.carving)}." if face.carving else f"{where}. Or pick another face."
    )


def picked(prisoner: Prisoner, side: int) -> str:
    return f"{capital(carvings.whose_face(prisoner, prisoner.carved[side]))}. Or pick another face."
