"""What can be known of an action before it is taken."""

from msgspec import Struct

from game.model.traits import Trait
from game.model.view import Seats


class Odds(Struct, frozen=True):
    """The exact chance that these prisoners pass a trial, without using an item."""

    seats: Seats
    chance: float


class Forecast(Struct, frozen=True):
    # Each seat's change of health before any further roll or decision.
    changes: tuple[int, ...]
    # Who is sure to die of it, unless an item is used.
    fatal: Seats = ()
    # The trial that it leads to. With `pick_one`, the group will name one of these.
    odds: tuple[Odds, ...] = ()
    pick_one: bool = False
    # The mean length of the fight that it leads to, with no rest, item or twist.
    rounds: float | None = None
    # Whether a twist could make that fight longer or shorter.
    twisted: bool = False


class RoundOdds(Struct, frozen=True):
    """One round of combat with a given choice of fighters. The tuples are by seat."""

    # The chance of breaking the last die of the foe, or of its phase.
    finish: float
    struck: tuple[float, ...]
    loss: tuple[int, ...]
    could_die: Seats
    # Each seat's change of health before the dice are thrown: a rest, and what twists make of it.
    changes: tuple[int, ...] = ()
    # The most that twists could take from each seat after the roll, besides the attack.
    toll: tuple[int, ...] = ()


class Risk(Struct, frozen=True):
    """What a round could cost one prisoner. A chance of None is one that could not be worked out."""

    chance: float | None
    least: int
    most: int
    dies: float | None


class RoundRisk(Struct, frozen=True):
    """One round of combat with its twists played out."""

    finish: float
    seats: tuple[Risk, ...]
    # As in `RoundOdds`.
    changes: tuple[int, ...]
    toll: int = 0
    exact: bool = True

    @property
    def could_die(self) -> Seats:
        return tuple(seat for seat, risk in enumerate(self.seats) if risk.dies != 0)


class KeptRoll(Struct, frozen=True):
    """What follows if a round's roll is left as it lies. Unless it is `whole`, a roll or a choice comes first."""

    standing: tuple[Trait, ...]
    losses: tuple[int, ...]
    whole: bool
    breaks_phase: bool = False


class FightCost(Struct, frozen=True):
    """Estimates: the health that the whole party loses on average, and the chance that someone dies."""

    health: float
    death: float
