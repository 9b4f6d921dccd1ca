"""What is said of an item, and of those in the middle between chapters."""

from typing import Final, Literal, NamedTuple

from game.model.cards import Item
from game.model.traits import Trait
from game.model.view import Prisoner, View
from game.words.cards import item_class, item_rules
from game.words.names import GLYPHS, hearts, label, name, with_glyph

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


class Suit(NamedTuple):
    """Whom an item suits, and why."""

    seat: int
    why: Literal["strong", "weak", "die", "hurt", "room", "full"]
    trait: Trait = "might"


_WHY: Final = {
    "strong": ("who rolls {trait} most", "rolls {glyph} most"),
    "weak": ("who is short of {trait}", "short of {glyph}"),
    "die": ("whose die gets most from it", "has the die"),
    "hurt": ("who has only {health}", "only {health}"),
    "room": ("who has a hand free", "a free hand"),
}


def suits(view: View, item: Item, suit: Suit) -> tuple[str, ...]:
    """A whole sentence, and then shorter and shorter tags."""
    if suit.why == "full":
        return f"{item.title} suits all alike, but every hand is full.", "Suits all alike", "Anyone"
    who = view.prisoners[suit.seat]
    facts = {"trait": with_glyph(suit.trait), "glyph": GLYPHS[suit.trait], "health": hearts(who.health)}
    why, brief = (each.format(**facts) for each in _WHY[suit.why])
    tags = f"Suits {label(who)}: {brief}", f"{label(who)}: {brief}", f"Suits {label(who)}", label(who)
    return f"{item.title} suits {name(who)}, {why}.", *tags


def feed(prisoner: Prisoner) -> str:
    return f"Feed to {label(prisoner)}"


def drop_here(deed: str, item: Item) -> str:
    """On a panel, while an item is held over the table."""
    return {"eat": "Eat" if item.kind == "food" else "Drink", "take": "Carry", "swap": "Swap"}[deed]
