"""The table's bar, decks, panels and trials. A pair is a tip's title and text, unless it says otherwise."""

from typing import Final

from game.model.view import Seats, View
from game.words.labels import THE_CASTLE
from game.words.names import GLYPHS, HEART, capital, counted, names, with_glyph

MENU: Final = "Menu"
NARRATOR_ON: Final = "Narrator", "Silence the narrator, and read the cards aloud yourselves."
NARRATOR_OFF: Final = "Narrator", "Have the cards read to you."
INSPECT: Final = "Inspect"
ABOUT_INSPECT: Final = "Look at any symbol, item, die or foe."
ABOUT_UNDO: Final = "Takes back your last action, as far back as the last roll or reveal."
# Never shown: the bar keeps room for it.
WIDEST_HEADING: Final = "Chapter 22 of 22"

YOU: Final = "YOU"
DIES: Final = "dies"
ROLLS: Final = "rolls"
HAS_PASSED: Final = "passed"

ROLL: Final = "Roll"
TRIES: Final = "Tries"
CHANCE: Final = "Chance"
NEED: Final = "Need"
BLIND_CHANCE: Final = "Blind chance"

# The stage announces these.
PASSED: Final = "Passed"
FAILED: Final = "Failed"
BEATEN: Final = "Beaten"
BROKEN: Final = "Broken"
TALENT: Final = "Talent"
ANY_ENTRANCE: Final = "The candles go out."

PARTY_TRAITS: Final = "The party’s traits", "How many symbols of each the chosen dice carry between them."


def falls(foe: str) -> str:
    return f"{capital(foe)} falls"


def dead(view: View, seats: Seats) -> str:
    if not seats:
        return "It ends here"
    return f"{capital(names(view, seats))} {'are' if len(seats) > 1 else 'is'} dead"


def stop_cost(change: int) -> str:
    if not change:
        return "It cost the party nothing."
    return f"The party left with {abs(change)}{HEART} {'more' if change > 0 else 'less'} than it came with."


def castle_deck(ahead: int) -> tuple[str, str]:
    return THE_CASTLE, f"{capital(counted(ahead, 'chapter', 'chapters'))} to go, and then the boss."


def item_deck(discards: int) -> tuple[str, str]:
    return "The item deck", f"When it runs out, the discards are shuffled. There are {discards} now."


def cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def items(count: int) -> str:
    return "1 item" if count == 1 else f"{count} items"


def counts(score: int) -> str:
    """Under a die that was thrown in a trial."""
    return f"counts {score}" if score else "no match"


def strength(trait: str, total: int) -> tuple[str, str]:
    """In full and at its shortest."""
    return f"{with_glyph(trait)} {total}", f"{GLYPHS[trait]} {total}"
