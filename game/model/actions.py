"""What a player can do. Seats are indexes into the party, and items are named by id."""

from typing import Literal

from msgspec import Struct

from game.model.carvings import OrderKind
from game.model.traits import Trait

Whim = Literal["crust", "stumble", "crack", "spite", "muster", "chill", "bargain"]


class Act(Struct, frozen=True, tag_field="do", omit_defaults=True):
    @property
    def kind(self) -> str:
        """The action's name in saves and in the Python interface."""
        return str(self.__struct_config__.tag)


class PickDoor(Act, frozen=True, tag="pick_door"):
    index: int


class TurnCard(Act, frozen=True, tag="turn_card"):
    seat: int


class PickOption(Act, frozen=True, tag="pick_option"):
    index: int


class PickPrisoner(Act, frozen=True, tag="pick_prisoner"):
    seat: int


class GiveUp(Act, frozen=True, tag="give_up"):
    """Hand over the item that a card demands."""

    seat: int
    item: str


class Roll(Act, frozen=True, tag="roll"):
    """Throw the dice for a trial, for chance, or for a round in which everyone fights."""


class Rest(Act, frozen=True, tag="rest"):
    """Play a round in which this prisoner rests and the others roll."""

    seat: int


class SendIn(Act, frozen=True, tag="send_in"):
    """Play a round of single combat."""

    seat: int


class Keep(Act, frozen=True, tag="keep"):
    """After a reroll that may keep either face: the new one, or the `old`."""

    seat: int
    old: bool = False


class Pass(Act, frozen=True, tag="pass"):
    """Let the roll stand, the orders fall or the blow land, or take no carving."""


class Use(Act, frozen=True, tag="use"):
    seat: int
    item: str
    from_middle: bool = False
    trait: Trait | None = None
    # The prisoner's own talent, and not a thing that they carry.
    talent: bool = False


class Take(Act, frozen=True, tag="take"):
    """Pick an item up from the middle, putting down `swap` to make room."""

    seat: int
    item: str
    swap: tuple[str, ...] = ()


class Give(Act, frozen=True, tag="give"):
    """Hand an item to another prisoner. What it displaces comes back, or goes to the middle if it cannot."""

    seat: int
    item: str
    to: int
    swap: tuple[str, ...] = ()


class Drop(Act, frozen=True, tag="drop"):
    seat: int
    item: str


class GiveOrder(Act, frozen=True, tag="give_order"):
    """A strike is `at` a slot of the foe's dice, or with None at whatever it matches. A guard is `at` a seat."""

    seat: int
    order: OrderKind
    at: int | None = None


class RollAgain(Act, frozen=True, tag="roll_again"):
    seat: int


class TurnDie(Act, frozen=True, tag="turn_die"):
    """`side` is an index into the prisoner's die."""

    seat: int
    side: int


class Cut(Act, frozen=True, tag="cut"):
    """Cut one of the carvings on offer into a face."""

    offer: int
    seat: int
    side: int


class PickFace(Act, frozen=True, tag="pick_face"):
    """The one whose carving is to be deepened, or given up."""

    seat: int
    side: int


class Meddle(Act, frozen=True, tag="meddle"):
    """The castle's, before a fight or a phase of it: a small boon or bane."""

    whim: Whim


class Scheme(Act, frozen=True, tag="scheme"):
    """The castle's: the foe's next intent will be this one, by its place in the foe's cycle."""

    intent: int


# These are for whoever plays against the party, so no decision lists them.
CastleMove = Meddle | Scheme
Handover = Take | Give | Drop
# What changes a roll as it lies, and leaves its orders still to fall.
Adjustment = GiveOrder | RollAgain | TurnDie
Action = (
    PickDoor
    | TurnCard
    | PickOption
    | PickPrisoner
    | GiveUp
    | Roll
    | Rest
    | SendIn
    | Keep
    | Pass
    | Use
    | Handover
    | Adjustment
    | Cut
    | PickFace
    | CastleMove
)
