"""A fight's labels: its round and its blow, the round's buttons, and what a panel says of its prisoner."""

from typing import Final

from game.model.view import Combat, Prisoner, Seats, View
from game.words.dice_text import phase_title
from game.words.names import label, name, names, trait_name

SPECIAL_RULE: Final = "Special rule"
SINGLE_COMBAT: Final = "Single combat"
FIGHTS: Final = "fights"
BLOCKS: Final = "blocks"
REST: Final = "rest"
RESTING: Final = "resting"
NO_REST: Final = "no rest"


def attack(blow: int) -> str:
    return f"Attack {blow}"


def round_title(fight: Combat) -> str:
    return f"Round {max(1, fight.round)}"


def aimed_at(view: View, targets: Seats) -> tuple[str, str]:
    """In full and at its shortest."""
    if not targets:
        return "It harms nobody", "at nobody"
    if len(targets) == len(view.prisoners):
        return "at each of you", "at all"
    spared = tuple(seat for seat in range(len(view.prisoners)) if seat not in targets)
    whom = f"all but {names(view, spared)}" if len(targets) > 2 else names(view, targets)
    return f"at {whom}", "at those shown"


def foe_die(trait: str, *, broken: bool) -> tuple[str, str]:
    return trait_name(trait), "Broken." if broken else f"One {trait_name(trait)} symbol breaks this die."


def who_rests(rester: Prisoner | None) -> tuple[str, str]:
    """In full and at its shortest."""
    return (f"{label(rester)} rests", "One rests") if rester else ("Everyone fights", "All fight")


def rest(prisoner: Prisoner) -> str:
    return f"Rest {name(prisoner)}"


def rests(gain: str = "") -> str:
    return f"rests {gain}" if gain else "rests"


def phase_of(fight: Combat) -> str:
    return phase_title(fight.phase, fight.phases, fight.rules.phase)


def phase_count(fight: Combat) -> str:
    return phase_title(fight.phase, fight.phases, "")


def phase_tip(fight: Combat) -> tuple[str, str]:
    ahead = "Break these dice, and it deals no damage that round. Then it comes on with new dice and new rules."
    return phase_of(fight), ahead if fight.rules.phases else "Break these dice, and it falls."
