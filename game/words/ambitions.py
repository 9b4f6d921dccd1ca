"""Each secret ambition, and what is said as one is shown to its owner or revealed to all."""

from typing import Final

from game.model.view import Prisoner, View
from game.words.names import name

TAB: Final = "Secrets"
TITLE: Final = "Secret ambitions"
SHOW, HIDE, MINE = "Show me", "Hide it", "See your ambition"
NO_RULE: Final = "It changes no rule. All are revealed at the end."
# `{next}` is whoever sits in the next seat.
AMBITIONS: Final = {
    "hammer": ("Wrecker", "Break more of the foes’ dice than anyone else."),
    "last_word": ("Executioner", "Strike the last blow in more fights than anyone else."),
    "wall": ("Doorpost", "Block more attacks than anyone else."),
    "unscathed": ("Thin Skin", "Lose less health than anyone else."),
    "guardian": ("Guardian", "See that {next} loses less health than anyone else."),
    "hale": ("Picture of Health", "End with more health than anyone else."),
    "pockets": ("Spendthrift", "Use more items than anyone else."),
    "miser": ("Miser", "End with more items than anyone else."),
    "mended": ("Invalid", "Win back more health than anyone else."),
    "slayer": ("Glory Hound", "Strike the blow that fells the boss."),
    "bold": ("Pathfinder", "Turn more cards than anyone else."),
    "shy": ("After You", "Turn fewer cards than anyone else."),
    "sleeper": ("Shirker", "Rest more often than anyone else."),
    "tireless": ("No Sleep", "Rest less often than anyone else."),
    "tried": ("Show-off", "Pass more trials than anyone else."),
    "deep": ("Deep Cuts", "End with more deepened carvings than anyone else."),
    "kin": ("Purist", "End with three carvings of one family on your die."),
    "curious": ("Collector", "End with more rare and strange carvings than anyone else."),
}
_UNKNOWN: Final = "A secret", "This version of the game does not know it."


def about(ambition: str, view: View, seat: int) -> tuple[str, str]:
    title, text = AMBITIONS.get(ambition, _UNKNOWN)
    return title, text.format(next=name(view.prisoners[(seat + 1) % len(view.prisoners)]))


def look_away(prisoner: Prisoner) -> str:
    return f"This is for {name(prisoner)} alone. Everyone else, look away."


def so_far(*, met: bool) -> str:
    return "As things stand, you have it." if met else "As things stand, you do not have it."


def verdict(*, met: bool) -> str:
    return "Fulfilled" if met else "Not this time"


def tally(met: int, held: int) -> str:
    return f"{met} of {held} ambition{'s' * (held != 1)}" if held else ""
