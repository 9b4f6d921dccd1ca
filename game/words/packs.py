"""What the Packs screen and `check` say of a pack."""

from collections.abc import Mapping
from typing import Final

from game.words.names import listing

_ONE: Final = {"chapters": "chapter", "items": "item", "bosses": "boss", "prisoners": "prisoner", "cards": "card"}

NONE_YET: Final = (
    "A pack shuffles more chapters, items, bosses and prisoners into the castle. "
    "Drop its folder or zip on this window, or make your own."
)
HOW_TO_ADD: Final = (
    "To add a pack, drop its folder or zip on this window.",
    "Drop a folder or zip here to add it.",
    "",
)
MADE: Final = "It is in your packs folder. Change its files in any text editor, then come back and press Reload."
PAPERS: Final = "For people and their editors, so not read: {files}."
READING: Final = ("Reading {left:,} more", "Reading")
CHECKING: Final = ("{on} of {all} on, checking {left:,}", "Checking {left:,}")
LEFT_BEHIND_TITLE: Final = "Pack added, without some files"
LEFT_BEHIND: Final = "These were not copied, since the game would not use them."
AND_MORE: Final = "And {count:,} more."


def contents(counts: Mapping[str, int]) -> str:
    parts = [f"{count:,} {_ONE[many] if count == 1 else many}" for many, count in counts.items() if count]
    return listing(parts) or "no cards"


def notes(count: int) -> str:
    return "" if not count else "Has a note" if count == 1 else f"Has {count:,} notes"


def errors(count: int) -> str:
    return "No errors" if not count else "1 error" if count == 1 else f"{count:,} errors"
