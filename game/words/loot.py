"""What is said of the items in the middle, between chapters."""

from typing import Final

from game.model.cards import Item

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
