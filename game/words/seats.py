"""What is said to the players about their seats. A tuple runs from the fullest wording to the shortest."""

from collections.abc import Sequence
from typing import Final

from game.model.cards import Trade
from game.model.view import Prisoner
from game.words.names import label, listing, name, number, subject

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


HOW_TO_PLAY: Final = "How will you play?"
CLAIM_A_SEAT: Final = "Press a button on each gamepad to claim a seat."
GAMEPADS: Final = "Gamepads"
TO_CHAT: Final = "Hand to chat"
RENAME_IT: Final = "Rename"
ABOUT_THE_SEAT: Final = "Press to hand this seat to the bot, to take it back, or to rename it."
READY: Final = "Ready"
NOT_READY: Final = "Press again if you are not ready after all."


def unplugged(prisoner: Prisoner) -> tuple[str, str]:
    return f"{subject(prisoner)} has lost the gamepad", (
        "Anyone can play that seat meanwhile. Plug it in and press a button to claim the seat again."
    )


def is_ready(prisoner: Prisoner) -> tuple[str, ...]:
    return f"{label(prisoner)} is ready", f"{label(prisoner)}: ready", READY


def waiting_for(prisoners: Sequence[Prisoner]) -> tuple[str, ...]:
    in_brief = ", ".join(map(label, prisoners))
    return (
        f"Waiting for {listing(map(name, prisoners))}",
        f"Waiting: {in_brief}",
        f"Waiting for {number(len(prisoners))}",
    )


def has_the_go(deed: str, prisoner: Prisoner, following: Prisoner | None) -> tuple[str, ...]:
    """For the banner, with who is next if anyone is."""
    now = f"{label(prisoner)} {_DEEDS[deed]}"
    return *([f"{now} · {label(following)} is next"] if following else []), now, f"{label(prisoner)}’s go"


_DEEDS: Final = {"throw": "throws", "order": "gives an order", "mark": "votes", "decide": "decides"}
