"""What is said to the players about their seats. A tuple runs from the fullest wording to the shortest."""

from typing import Final

from game.model.cards import Trade
from game.model.view import Prisoner
from game.words.names import label, name, subject

LOOT_IS_LOST: Final = "What lies in the middle will be lost."
DRAW_LOTS: Final = "Draw lots", "Lots"
ABOUT_LOTS: Final = "Chance picks who turns the card. All are equally likely."
LOTS_ARE_DRAWN: Final = "Lots are drawn"

SEATS: Final = "Seats"
ABOUT_THE_BOT: Final = "The bot makes its own prisoner’s choices, and leaves the party’s to you."
RENAME: Final = "rename"
HAND_OVER: Final = "Hand to the bot", "To bot"
TAKE_BACK: Final = ("Take back",)


def _called(prisoner: Prisoner) -> tuple[str, ...]:
    return subject(prisoner), label(prisoner)


def takes_the_mouse(prisoner: Prisoner, *, mouse: bool) -> tuple[str, ...]:
    takes = "the mouse" if mouse else "the controls"
    return *(f"{who} takes {takes}" for who in _called(prisoner)), f"{label(prisoner)}’s go"


def bot_decides(prisoner: Prisoner) -> tuple[str, ...]:
    return f"The bot decides for {name(prisoner)}", f"The bot plays {label(prisoner)}", "The bot’s go"


def throws(prisoner: Prisoner) -> tuple[str, ...]:
    return tuple(f"{who} throws" for who in _called(prisoner))


def has_turned(prisoner: Prisoner) -> tuple[str, str]:
    return f"turned {prisoner.cards_turned}", f"×{prisoner.cards_turned}"


def turns_it(prisoner: Prisoner) -> str:
    return f"{subject(prisoner)} turns it"


def lot_falls(prisoner: Prisoner) -> str:
    return f"The short straw goes to {name(prisoner)}."


def name_of(trade: Trade) -> str:
    return f"The {trade.title}’s name"
