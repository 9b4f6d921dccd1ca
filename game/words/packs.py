"""What the Packs screen and `check` say of a pack."""

from collections.abc import Mapping, Sequence
from typing import Final

from game.model.text import printable
from game.words.names import capital, listing

_ONE: Final = {"chapters": "chapter", "items": "item", "bosses": "boss", "prisoners": "prisoner", "cards": "card"} | {
    many: many[:-1] for many in ("foes", "rooms", "carvings", "powers", "intents")
}
_MOST_NAMED: Final = 3

NONE_YET: Final = (
    "A pack shuffles more chapters, items, bosses and prisoners into the castle. "
    "Drop its folder or zip on this window, or make your own."
)
HOW_TO_ADD: Final = (
    "To add a pack, drop its folder or zip on this window.",
    "Drop a folder or zip here to add it.",
    "",
)
MAKE_A_PACK, MAKE = "Make a pack", "Make"
MAKE_TIP: Final = "Puts a small example in your packs folder, to change into your own."
MADE: Final = "Made {name}"
NOW_CHANGE_IT: Final = (
    "It is in your packs folder. Change its files in any text editor, then come back and press Reload."
)
NOT_MADE: Final = "No pack was made"
OPEN_FOLDER, FOLDER = "Open folder", "Folder"
YOUR_FOLDER, NOT_OPENED = "Your packs folder", "It could not be opened from here. It is {path}"
RELOAD, RELOAD_TIP = "Reload", "Reads and checks every pack again."
WHY: Final = "Why?"
TO_MEND: Final = "{errors} to mend, so it is off"
BASE_ON, BASE_OFF = ("Base game: on", "Base: on", "Base"), ("Base game: off", "Base: off", "No base")
BASE_TIP: Final = ("The base game", "Switch it off to deal chapters, bosses and items from your packs alone.")
TOLD_NO_BASE: Final = ("Set by --no-base", "The command line left the base game out, for this sitting.")
TOO_FEW: Final = "Too few cards"
GIVEN: Final = ("Set by --pack", "The command line gave a pack with this id, for this sitting.")
READING: Final = ("Reading {left:,} more", "Reading")
CHECKING: Final = ("{on} of {all} on, checking {left:,}", "Checking {left:,}")
SWITCHED_ON: Final = ("{on} of {all} on", "{on} on")

PACK: Final = "Pack"
TRY_LATEST, ALONE = "Try the latest card", "Alone"
PAPERS: Final = "For people and their editors, so not read: {files}."
AND_MORE: Final = "And {count:,} more."

SWITCHED_OFF: Final = "A pack is switched off (see Packs). {fault}"
NOT_ADDED: Final = "That was not added as a pack"
ADDED, SWITCH_IT_ON = "Pack added", "Switch {name} on in Packs, from the title screen."
ADDED_IN_PART: Final = "Pack added, without some files"


def contents(counts: Mapping[str, int]) -> str:
    parts = [f"{count:,} {_ONE[many] if count == 1 else many}" for many, count in counts.items() if count]
    return listing(parts) or "no cards"


def holdings(counts: Mapping[str, int]) -> list[str]:
    """In full, and in brief."""
    return [capital(contents(counts)), contents({"cards": sum(counts.values())})]


def as_sentence(clause: str) -> str:
    """The checker's clauses are written to follow a file's name."""
    return capital(clause) if clause.endswith((".", "?")) else f"{capital(clause)}."


def left_behind(notes: Sequence[str]) -> str:
    named = [note if note.endswith(".") else f"{note}." for note in (printable(n)[:200] for n in notes[:_MOST_NAMED])]
    more = [AND_MORE.format(count=len(notes) - _MOST_NAMED)] if len(notes) > _MOST_NAMED else []
    return "\n".join(["These were not copied, since the game would not use them.", *named, *more])


def notes(count: int) -> str:
    return "" if not count else "Has a note" if count == 1 else f"Has {count:,} notes"


def errors(count: int) -> str:
    return "No errors" if not count else "1 error" if count == 1 else f"{count:,} errors"
