"""The names of the modes and difficulties, for menus."""

from typing import Final

from game.model.catalog import Catalog
from game.model.modes import DIFFICULTIES, Difficulty, Mode, Rung
from game.model.state import Setup
from game.words.hardships import hardship_rules

MODE_TEXTS: Final[dict[Mode, str]] = {
    "classic": "The tabletop game: turn the next card, whatever it may be.",
    "omens": "Choose between two doors, lean on your trades, and get out before the castle is fully awake.",
    "long-night": "Give every die an order, carve new powers into its faces, and find your own way to dawn.",
}
# For the title screen, which has room for less.
LINES: Final[dict[Mode, str]] = {
    "classic": "The tabletop game. Turn fifteen cards.",
    "omens": "Pick your doors, before the castle wakes.",
    "long-night": "Command every roll, and carve your dice.",
}
_TITLES: Final = {"classic": "Classic", "omens": "Omens", "long-night": "The Long Night", "merciful": "Merciful"} | {
    difficulty: f"Dread {step}" for step, difficulty in enumerate(DIFFICULTIES[2:], 1)
}
_EARLIER_EDITIONS: Final = {1: "First edition"}
_AS_WRITTEN: Final = ("As Written", "The castle as its builders left it.", "The cards are played as written.")


def title(choice: Mode | Difficulty) -> str:
    return _TITLES[choice]


def edition(setup: Setup) -> str:
    """Empty for the newest, which needs no name."""
    return _EARLIER_EDITIONS.get(setup.edition_meant, "")


def rungs(catalog: Catalog, size: int = 2, mode: Mode = "classic") -> tuple[Rung, ...]:
    """Every difficulty from the easiest, each with the hardship that it adds for a party of this size."""

    def rung(difficulty: Difficulty) -> Rung:
        if not (hardships := catalog.boxes[size].ladder_of(mode).hardships(difficulty)):
            return Rung(difficulty, title(difficulty), *_AS_WRITTEN)
        added = hardships[-1]
        return Rung(difficulty, title(difficulty), added.name, added.text, hardship_rules(added))

    return tuple(map(rung, DIFFICULTIES))
