"""The editions and ways to play, and the hardships that difficulties and the castle's stages are made of."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from game.model.steps import Steps, TraitRef
from game.model.text import squashed
from game.model.written import Name, Prose, Written

Mode = Literal["classic", "omens", "long-night"]
Difficulty = Literal[
    "merciful",
    "classic",
    "dread-1",
    "dread-2",
    "dread-3",
    "dread-4",
    "dread-5",
    "dread-6",
    "dread-7",
    "dread-8",
    "dread-9",
    "dread-10",
]
MODES: Final[tuple[Mode, ...]] = get_args(Mode)
# From the easiest to the hardest.
DIFFICULTIES: Final[tuple[Difficulty, ...]] = get_args(Difficulty)
# The editions of the base game, from the first, and the modes that each has.
EDITIONS: Final[dict[int, tuple[Mode, ...]]] = {1: ("classic", "omens"), 2: MODES}
NEWEST: Final = max(EDITIONS)

Shift = Annotated[int, Meta(ge=-9, le=9)]


def read_mode(text: str) -> Mode | None:
    return next((mode for mode in MODES if squashed(mode) == squashed(text)), None)


def read_difficulty(text: str) -> Difficulty | None:
    wanted = squashed(text)
    return next((difficulty for difficulty in DIFFICULTIES if squashed(difficulty) == wanted), None)


class Tilt(Written, frozen=True):
    """How a card is rewritten as it is turned. No number is taken below 1, and twists are left as they are."""

    attack: Shift = 0
    dice: Annotated[tuple[TraitRef, ...], Meta(max_length=6)] = ()
    rest: Literal["free", "alternate", "never"] = "free"
    harm: Shift = 0
    healing: Shift = 0
    draws: Shift = 0
    # Played before the card's own.
    steps: Steps = ()
    # For a foe of the Long Night: more hits in each phase, and more fury each time its intents start again.
    sturdy: Shift = 0
    fury: Shift = 0


class Hardship(Written, frozen=True):
    """One named change to the rules. Merciful's is a change for the better."""

    name: Name
    text: Prose = ""
    health: Shift = 0
    start: Tilt | None = None
    chapters: Tilt | None = None
    # The chapters from the midpoint on.
    late: Tilt | None = None
    boss: Tilt | None = None
    # The rest is for the Long Night. `nerve` changes the most that the party holds.
    every_foe: Tilt | None = None
    foes: Tilt | None = None
    elites: Tilt | None = None
    keepers: Tilt | None = None
    camps: Tilt | None = None
    nerve: Shift = 0


class Ladder(Written, frozen=True):
    merciful: Hardship
    dread: Annotated[tuple[Hardship, ...], Meta(min_length=10, max_length=10)]

    def hardships(self, difficulty: Difficulty) -> tuple[Hardship, ...]:
        """All that is in force. Each step of Dread keeps those below it."""
        if difficulty == "merciful":
            return (self.merciful,)
        return self.dread[: DIFFICULTIES.index(difficulty) - DIFFICULTIES.index("classic")]


class Rung(Struct, frozen=True):
    """A difficulty as a menu shows it. `name`, `text` and `rule` are of the hardship that it adds."""

    difficulty: Difficulty
    title: str
    name: str
    text: str
    rule: str
