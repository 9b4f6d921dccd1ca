"""The record that declares a verb. What its step's fields already tell is in `game.model.steps`."""

from collections.abc import Callable, Set
from dataclasses import KW_ONLY, dataclass
from typing import Final, Generic, Literal, TypeVar

from game.model.modes import Tilt
from game.model.state import Task
from game.model.steps import Step
from game.model.view import Seats, View
from game.rules.engine.table import Table

S = TypeVar("S", bound=Step)

# Where a step is written. "mid_trial" is a trial's `miss`, and "item" is an item's `use`.
Setting = Literal["card", "mid_trial", "twist", "item"]
Stands = Literal["anywhere", "in_a_story", "on_a_card", "with_a_foe", "in_a_use"]
SETTINGS: Final[dict[Stands, tuple[Setting, ...]]] = {
    "anywhere": ("card", "mid_trial", "twist", "item"),
    "in_a_story": ("card", "mid_trial"),
    "on_a_card": ("card",),
    "with_a_foe": ("twist", "item"),
    "in_a_use": ("item",),
}

# All that the odds, the doors' signs, the timing of items and the bots need to know of a verb.
Effect = Literal[
    "tells",
    "harms",
    "heals",
    "changes_blow",
    "gives_item",
    "gives_curse",
    "takes_item",
    "moves_items",
    "marks",
    "marks_briefly",
    "lifts_mark",
    "sickens",
    "rerolls",
    "adds_symbols",
    "starts_trial",
    "starts_fight",
    "changes_foe_dice",
    "breaks_foe_dice",
    "names_foe_die",
    "names_unhit_die",
    "changes_attack",
    "ends_fight",
    "repeats",
    "gives_carving",
    "deepens",
    "takes_carving",
    "changes_nerve",
    "regains_talents",
]
ON_THE_FOE: Final[Set[Effect]] = frozenset(("changes_foe_dice", "changes_attack", "ends_fight"))
ON_THE_ROLL: Final[Set[Effect]] = frozenset(("rerolls", "adds_symbols"))


@dataclass(frozen=True)
class Verb(Generic[S]):
    step: type[S]
    play: Callable[[Table, S, Task], None]
    _: KW_ONLY
    stands: Stands
    # By itself, its branches aside.
    does: Set[Effect] | Callable[[S], Set[Effect]]
    # The most that it takes from each prisoner whom it is aimed at, and the most that it adds to an attack.
    harm: Callable[[S], int] | None = None
    fury: Callable[[S], int] | None = None
    # The step as a hardship rewrites it for a party of this size, its branches aside.
    tilted: Callable[[S, Tilt, int], S] | None = None
    # Of these seats, those whom the group may name. Naming someone it cannot touch would waste it, or dodge a price.
    # If there are none, the step is played as it stands.
    nameable: Callable[[View, S, Seats], Seats] | None = None
    # Whether a well-typed step still could not be played. `game.words.rule_text.FLAWS` tells its author why.
    flawed: Callable[[S], bool] | None = None

    def __post_init__(self) -> None:
        does = frozenset[Effect]() if callable(self.does) else self.does
        if "harms" in does and not self.harm:
            raise TypeError(f"{self.step.__name__} harms, so its declaration needs `harm`")
        if does & {"changes_attack", "changes_blow"} and not self.fury:
            raise TypeError(f"{self.step.__name__} can change an attack, so its declaration needs `fury`")


def shifted(number: int, shift: int, most: int = 99) -> int:
    """A number under a hardship."""
    return max(1, min(most, number + shift))
