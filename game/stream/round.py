"""One question's time before chat.

Viewers see the screen late. So a vote takes numbers for that long after its clock has run out, and takes none while
they could still be meant for the last one.
"""

from dataclasses import dataclass
from math import sqrt
from typing import Final

from game.stream.poll import Poll, winner
from game.stream.snapshot import VoteStage

# The result stands for a moment, to be read and perhaps overruled.
RESULT_SECONDS: Final = 1.5
# A viewer who has begun to type sends it, though the question has gone.
TYPING_SECONDS: Final = 2
# No vote is settled until viewers have had it for so long.
LEAST_SECONDS: Final = 4
# A chat that has added no voter for so long has said what it had to.
_HUSH_SECONDS: Final = 1.5
# A lead of so many standard errors is one that the rest of a large chat will not overturn.
_DECISIVE: Final = 3


@dataclass
class Round:
    """Times are in seconds."""

    poll: Poll
    length: int
    delay: int
    # Until nothing more can come in for the last question.
    deaf: float = 0
    # How many viewers have lately been voting, if that is known.
    turnout: int | None = None
    elapsed: float = 0
    # Since it closed, and the index that won if anyone voted.
    stood: float | None = None
    won: int | None = None
    _cast: int = 0
    _hush: float = 0

    @property
    def over(self) -> bool:
        return self.stood is not None

    @property
    def stage(self) -> tuple[VoteStage, float]:
        """With the time that it has left. Its clock starts as soon as what viewers see would be in time."""
        if self.over:
            return "closed", 0
        if self.deaf > self.delay:
            return "soon", self.deaf - self.delay
        left = self.length - self.elapsed
        return ("open", left) if left > 0 else ("counting", left + self.delay)

    def update(self, dt: float, *, being_read: bool = False) -> None:
        """It does not close while its card is `being_read` aloud."""
        if self.stood is not None:
            self.stood += dt
            return
        if self.deaf <= self.delay and not (being_read and 0 < self.length - self.elapsed <= 1):
            self.elapsed += dt
        self.deaf -= dt
        counts = self.poll.counts
        self._hush, self._cast = self._hush + dt if sum(counts) == self._cast else 0, sum(counts)
        if self.elapsed >= self.length + self.delay or (not being_read and self._is_settled(counts)):
            self.close()

    def _is_settled(self, counts: tuple[int, ...]) -> bool:
        first, second = sorted(counts, reverse=True)[:2]
        if first == second or self.elapsed < self.delay + LEAST_SECONDS:
            return False
        all_are_in = self.turnout is not None and first - second > self.turnout - self._cast
        return first - second >= _DECISIVE * sqrt(first + second) or (all_are_in and self._hush >= _HUSH_SECONDS)

    def close(self) -> None:
        if not self.over:
            self.poll.seal()
            self.stood, self.won = 0, winner(self.poll.counts)
