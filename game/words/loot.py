"""What is said of an item, and of those in the middle between chapters."""

from typing import Final

from game.model.cards import Item
from game.words.cards import item_class, item_rules

LEAVE_IT: Final = "Leave it"
LEAVE_THEM: Final = "Leave them"
GO_BACK: Final = "Go back"
TAKE_OR_LEAVE: Final = "Take what you want before you go on."
WHO_TAKES_IT: Final = "Choose who carries it"
HANDS_ARE_FULL: Final = "Nobody has room, but you could swap"
LOST_AT_THE_NEXT_CARD: Final = "What lies in the middle is lost when the next card is turned."


def take(item: Item) -> str:
    return f"Take {item.title}"


def look_at(item: Item) -> str:
    return f"Look at {item.title}"


def about(item: Item) -> str:
    return f"{item_class(item)}. {item_rules(item)}"


def of_no_use(note: str) -> str:
    return f"{note} Nothing can be done with it just now.".strip()
