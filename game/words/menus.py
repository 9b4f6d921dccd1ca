"""The title screen, and the choice of a party."""

from datetime import date
from typing import Final

from game.model.cards import Item, Trade
from game.words.cards import item_rules

# The game's name, a line at a time. With large text there is room for two lines only.
NAME_ABOVE: Final = "Escape the"
NAME_TALL: Final = ("Dark", "Castle")
NAME_WIDE: Final = ("Dark Castle",)
CREDIT: Final = "An unofficial adaptation"
NEW_GAME: Final = "New game"
DAILY_CASTLE: Final = "Daily castle"
DAILY_NIGHT: Final = "Daily night"
CODEX: Final = "Codex"
FEATS: Final = "Feats"
PACKS: Final = "Packs"

WHO_ESCAPES: Final = "Who escapes?"
PLAYERS: Final = "Players"
EMPTY_SEAT: Final = "Empty seat"
NAME: Final = "Name"
NAME_OF: Final = "{trade}’s name"
CASTLE: Final = "Castle: {chosen}"
CASTLE_TIP: Final = "{chosen}. Click to choose the mode, difficulty, length and seed."
SUGGEST: Final = "Suggest"
SUGGEST_A_PARTY: Final = "Suggest a party"
BEGIN: Final = "Begin"

CANNOT_BE_SET_UP: Final = "That run cannot be set up"
FORKED: Final = (
    "A run of its own",
    "Another copy of the game has taken this run up. From here on, each has a save of its own.",
)


def daily_tip(day: date, first_try: str, *, night: bool = False) -> tuple[str, str]:
    about = "The same castle for everyone until midnight UTC, in Omens mode."
    about = "The same Long Night for everyone until midnight UTC, with every carving." if night else about
    return f"{day.day} {day:%B %Y}", f"{about} Your first try: {first_try}." if first_try else about


def talent(trade: Trade, item: Item) -> tuple[str, str]:
    """In full, and in brief."""
    return f"{item.title}. {item_rules(item)}", f"The {trade.title}’s talent is {item.title}."
