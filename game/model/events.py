"""What has happened, for the screen and the chronicle to tell."""

from typing import Literal

from msgspec import Struct

from game.model.actions import Whim
from game.model.cards import Item
from game.model.carvings import Carving
from game.model.steps import Mark, Option
from game.model.tactics import Power
from game.model.traits import Trait
from game.model.view import Cause, Seats, Stretch, Throw, View


class Event(Struct, frozen=True):
    pass


class Beat(Struct, frozen=True):
    """Events that happen together, and the view after them."""

    events: tuple[Event, ...]
    view: View


class CardTurned(Event, frozen=True):
    pass


class ChapterEnded(Event, frozen=True):
    pass


class RumourHeard(Event, frozen=True):
    pass


class StageBegan(Event, frozen=True):
    stage: Stretch


class DoorsShown(Event, frozen=True):
    pass


class DoorPicked(Event, frozen=True):
    index: int


class TalentUsed(Event, frozen=True):
    item: Item
    seat: int


class TalentsRegained(Event, frozen=True):
    seats: Seats


class Told(Event, frozen=True):
    text: str


class OptionPicked(Event, frozen=True):
    option: Option


class PrisonerPicked(Event, frozen=True):
    seat: int


class PlayedOn(Event, frozen=True):
    """The next action was taken for the players, since it decided nothing."""

    why: Literal["sure_to_win", "sure_to_break", "sure_to_pass", "cannot_pass", "first_to_fight", "one_answer"]
    seat: int | None = None


class Bonus(Struct, frozen=True):
    """Symbols that a twist adds to a prisoner's face."""

    seat: int
    traits: tuple[Trait, ...]
    cause: Cause


class DiceRolled(Event, frozen=True):
    throws: tuple[Throw, ...]
    again: bool = False
    bonuses: tuple[Bonus, ...] = ()


class FaceKept(Event, frozen=True):
    throw: Throw
    old: bool


class ChanceRolled(Event, frozen=True):
    trait: Trait


class SymbolsAdded(Event, frozen=True):
    seat: int
    traits: tuple[Trait, ...]


class TrialBegan(Event, frozen=True):
    pass


class TrialJudged(Event, frozen=True):
    """One try is over. `short` may still try again unless it was the last."""

    passed: Seats
    short: Seats
    last: bool


class TrialEnded(Event, frozen=True):
    pass


class FightBegan(Event, frozen=True):
    pass


class FoeDiceAdded(Event, frozen=True):
    slots: tuple[int, ...]
    rolled: bool


class FoeDiceTurned(Event, frozen=True):
    slots: tuple[int, ...]


class FoeDiceBroken(Event, frozen=True):
    """By a prisoner's roll, or with no seat by an item or a twist."""

    slots: tuple[int, ...]
    seat: int | None


class AttackChanged(Event, frozen=True):
    change: int


class RoundBegan(Event, frozen=True):
    pass


class Rested(Event, frozen=True):
    seat: int


class TwistFired(Event, frozen=True):
    cause: Cause
    once: bool
    # Of a foe's, its place among the twists of the phase in hand.
    number: int | None = None


class Blocked(Event, frozen=True):
    seat: int


class PhaseBroken(Event, frozen=True):
    """A phase's last die has gone, and another phase follows. The view still shows the broken one."""

    last_blow: int


class PhaseBegan(Event, frozen=True):
    """The view shows its rules and printed dice. Those that are rolled follow, as `FoeDiceAdded`."""


class FoeFell(Event, frozen=True):
    last_blow: int
    # What broke the last die, if no roll of theirs did.
    by: str = ""


class FightEnded(Event, frozen=True):
    won: bool
    rounds: int


class HarmLoomed(Event, frozen=True):
    """A blow is on its way, or an item has just changed it."""


class HealthLost(Event, frozen=True):
    seat: int
    amount: int
    cause: Cause
    # How much armour and wards kept off.
    spared: int = 0
    # The items and marks that the prisoner bears, and that changed the loss.
    changed_by: tuple[Cause, ...] = ()


class HealthGained(Event, frozen=True):
    seat: int
    amount: int
    cause: Cause


class Toughened(Event, frozen=True):
    seat: int


class Marked(Event, frozen=True):
    seat: int
    mark: Mark


class Unmarked(Event, frozen=True):
    """The view tells whether any count of it is left."""

    seat: int
    mark: Mark


class SicknessChanged(Event, frozen=True):
    seat: int
    change: int
    # How many more faces of their die are spoiled.
    spoiled: int


class ItemDrawn(Event, frozen=True):
    item: Item


class CurseDrawn(Event, frozen=True):
    item: Item
    seat: int


class CompanionChanged(Event, frozen=True):
    """`item` is as they are now."""

    item: Item
    seat: int
    how: Literal["freed", "wounded", "content", "lost", "left", "alone"]


class Pelted(Event, frozen=True):
    cause: Cause
    seat: int
    # None is a blank.
    trait: Trait | None


class ItemMoved(Event, frozen=True):
    """Between seats, where None is the middle."""

    item: Item
    source: int | None
    target: int | None


class ItemUsed(Event, frozen=True):
    item: Item
    seat: int
    from_middle: bool


class ItemDiscarded(Event, frozen=True):
    item: Item
    source: int | None
    by_chance: bool = False


class ItemsGathered(Event, frozen=True):
    """Every hand is emptied, to be dealt again."""


class ItemDealt(Event, frozen=True):
    """To a seat, or to the middle if nobody has room."""

    item: Item
    target: int | None


class ActBegan(Event, frozen=True):
    pass


class IntentShown(Event, frozen=True):
    pass


class DieTurned(Event, frozen=True):
    throw: Throw


class OrdersFell(Event, frozen=True):
    """The view's throws hold them."""


class CarvingActed(Event, frozen=True):
    seat: int
    carving: Carving
    # Its place in this round's chain, from 1, and the seat whose deed set it off, if one did.
    link: int
    spurred_by: int | None = None


class FoeDiceDented(Event, frozen=True):
    """A slot is given once for each hit. Those that broke are told by a `FoeDiceBroken` in the same beat."""

    slots: tuple[int, ...]
    seat: int


class FoeDiceMended(Event, frozen=True):
    slots: tuple[int, ...]
    power: Power


class Guarded(Event, frozen=True):
    seat: int
    over: Seats
    amount: int


class BlowMet(Event, frozen=True):
    """Guards and a block have stopped so much of what was aimed at this prisoner, and so much is `left`."""

    seat: int
    stopped: int
    left: int
    blocked: bool


class NerveChanged(Event, frozen=True):
    change: int
    # The die that gained it, or that it was spent on.
    seat: int | None = None


class FuryChanged(Event, frozen=True):
    """A carving's calm is told as a fall in it."""

    change: int


class WoundUp(Event, frozen=True):
    foiled: bool


class Seized(Event, frozen=True):
    seat: int


class ItemSnatched(Event, frozen=True):
    item: Item
    seat: int


class CarvingsOffered(Event, frozen=True):
    pass


class FaceCarved(Event, frozen=True):
    seat: int
    side: int
    carving: Carving
    how: Literal["cut", "deepened", "planed", "notched"]


class Meddled(Event, frozen=True):
    whim: Whim


class Schemed(Event, frozen=True):
    """The view shows the foe's next intent."""


class RunEnded(Event, frozen=True):
    outcome: Literal["escaped", "died"]
