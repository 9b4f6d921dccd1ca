"""What the table's scenes ask for, and what a run's services tell one another. All travel on the run's bus."""

from dataclasses import dataclass

from game.model.actions import Action
from game.model.state import Decision


@dataclass(frozen=True)
class Chose:
    """By a person, a bot, a vote or a replay. The controller ignores it unless it answers the question on the table."""

    action: Action
    by_hand: bool = True
    # For a deed of two actions, which is one to the players.
    then: Action | None = None


@dataclass(frozen=True)
class VoteClosed:
    """By the streamer: for the answer that leads, or overruled for the one with this number."""

    number: int | None = None


@dataclass(frozen=True)
class Readied:
    """For the round to be played by this action. Said again, it is taken back."""

    seat: int
    action: Action


@dataclass(frozen=True)
class MarkerPut:
    seat: int
    action: Action


class ShareWanted:
    pass


class UndoWanted:
    pass


class HintWanted:
    pass


@dataclass(frozen=True)
class SkipWanted:
    """It stops at a die that waits for its owner, unless told otherwise."""

    past_holds: bool = False


@dataclass(frozen=True)
class Ticked:
    """The table is on top, and so many seconds have passed there."""

    seconds: float


class PauseWanted:
    """Of a replay, as are the next three."""


class FasterWanted:
    pass


@dataclass(frozen=True)
class ChapterWanted:
    chapter: int


class LeaveWanted:
    pass


@dataclass(frozen=True)
class Acting:
    """The controller is about to take this action. The view is still the one that it was chosen on."""

    action: Action


class Undoing:
    pass


class Skipped:
    pass


class Restored:
    """The table must be set from the view alone: the run was resumed, or put back."""


class Reseated:
    """A seat has a new name, or has gone to or from the bot."""


@dataclass(frozen=True)
class Asked:
    decision: Decision


class Ended:
    pass


class Thought:
    """The thinker has an answer that it did not have before."""
