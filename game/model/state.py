"""A whole run as plain data, and what it asks of the players."""

from typing import Final, Literal

from msgspec import Struct

from game.model.actions import Action, Use
from game.model.cards import Card, Item
from game.model.carvings import Carving
from game.model.events import Beat
from game.model.modes import EDITIONS, NEWEST, Difficulty, Mode
from game.model.night import ACTS, FLOORS
from game.model.steps import Step
from game.model.traits import Trait
from game.model.view import Cause, Seats, View

CLASSIC_CHAPTERS: Final = 15
SHORT_CHAPTERS: Final = 9
MOST_CHAPTERS: Final = 22

PhaseName = Literal[
    "end_chapter",
    "door",
    "who_turns",
    "begin_round",
    "round",
    "roll_round",
    "after_roll",
    "orders",
    "keep",
    "strike",
    "foe_attacks",
    "end_round",
    "round_over",
    "next_phase",
    "end_fight",
    "clear_dice",
    "begin_try",
    "try",
    "judge",
    "end_trial",
    "before_harm",
    "land",
]
DecisionKind = Literal[
    "door", "who_turns", "option", "prisoner", "item", "round", "try", "chance", "keep", "after_roll", "before_harm",
    "orders", "carving", "face",
]  # fmt: skip
# Items can be handed round and put down only at these.
BETWEEN_CHAPTERS: Final[tuple[DecisionKind, ...]] = ("door", "who_turns")
# The dice lie, and can still be changed.
AFTER_A_ROLL: Final[tuple[DecisionKind, ...]] = ("after_roll", "orders")
# An item could prevent a death; could end the fight or pass the trial, or costs nothing; could merely help.
Urgency = Literal["vital", "decisive", "helpful"]


class Setup(Struct, frozen=True):
    """How a run begins. An empty seed is a seed like any other."""

    party: tuple[str, ...] = ("cook", "tanner")
    seed: str = ""
    # None is one player for each prisoner.
    players: int | None = None
    names: tuple[str, ...] = ()
    chapters: int = CLASSIC_CHAPTERS
    # Play this one chapter or boss in place of a castle.
    card: str | None = None
    mode: Mode = "classic"
    difficulty: Difficulty = "classic"
    # The ids of the packs that it was dealt from, for a replay. `new_game` fills them in from its catalog.
    packs: tuple[str, ...] = ()
    # Of the base game. `new_game` fills it in.
    edition: int | None = None
    # It was dealt without the base game's chapters, bosses and items. `new_game` fills this in too.
    no_base: bool = False
    # For the Long Night: how many acts it has, how many tiers of carvings are unlocked (None is all), and the
    # prisoners who start with their second carving.
    acts: int = ACTS
    tier: int | None = None
    seconds: tuple[str, ...] = ()
    # By id. `new_game` puts them in order, and adds that of a `card`.
    wings: tuple[str, ...] = ()

    @property
    def is_night(self) -> bool:
        return self.mode == "long-night"

    @property
    def length(self) -> int:
        """How many cards come between the start card and the last."""
        return self.acts * FLOORS - 1 if self.is_night else self.chapters

    @property
    def edition_meant(self) -> int:
        """One that names none may be older than editions are, so it means the first that has its mode."""
        if self.edition is not None:
            return self.edition
        return next((edition for edition, modes in EDITIONS.items() if self.mode in modes), NEWEST)


class Phase(Struct, frozen=True, tag_field="do", tag="phase"):
    """A step of the rule book's own, which no card can write."""

    name: PhaseName


class Task(Struct, frozen=True):
    """A step on the agenda, with the prisoners it is about and the trait that an item's user named."""

    step: Step | Phase
    them: Seats
    cause: Cause
    named: Trait | None = None


class Prompt(Struct, frozen=True):
    """The task that waits for the players. It runs again if they use or move an item first."""

    kind: DecisionKind
    task: Task
    urgency: Urgency | None = None
    offers: tuple[Use, ...] = ()


class State(Struct, frozen=True):
    setup: Setup
    view: View
    # The next task, card and item are each at the end.
    agenda: tuple[Task, ...]
    castle: tuple[Card, ...]
    deck: tuple[Item, ...]
    item_stream: int
    dice_stream: int
    prompt: Prompt | None
    # All that may be offered. They are never used up.
    carvings: tuple[Carving, ...] = ()
    carving_stream: int = 0


class Decision(Struct, frozen=True):
    """What is asked, and every legal answer. Those that move the game on come first."""

    prompt: Prompt
    actions: tuple[Action, ...]
    # What remains of the face-up card, which anyone could read.
    agenda: tuple[Task, ...]

    @property
    def kind(self) -> DecisionKind:
        return self.prompt.kind


class Transition(Struct, frozen=True):
    state: State
    beats: tuple[Beat, ...]
    # Something was rolled, drawn or turned face up, so it cannot be undone.
    revealed: bool
    # Only from `new_game`: the table as it was laid, before anything was turned.
    dealt: State | None = None
