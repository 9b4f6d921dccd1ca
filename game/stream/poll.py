"""One vote, which the chat's thread fills while the frame loop reads it."""

import random
from collections.abc import Mapping
from threading import Lock
from typing import Final

# Beyond this, viewers who have not yet voted are not counted, so that memory has a bound.
MOST_VOTERS: Final = 100_000


class Poll:
    def __init__(self, options: int) -> None:
        self._counts = [0] * options
        self._ballots: dict[bytes, int] = {}
        self._sealed = False
        self._lock = Lock()

    def cast(self, voter: bytes, number: int) -> None:
        """Options are numbered from 1. A voter's latest number replaces their last, unless it is no option."""
        if not 1 <= number <= len(self._counts):
            return
        with self._lock:
            if self._sealed:
                return
            if (before := self._ballots.get(voter)) is not None:
                self._counts[before - 1] -= 1
            elif len(self._ballots) >= MOST_VOTERS:
                return
            self._ballots[voter] = number
            self._counts[number - 1] += 1

    def seal(self) -> None:
        """No vote is counted after this, so the counts that are shown are those that decided."""
        with self._lock:
            self._sealed = True

    def renumbered(self, options: int, numbers: Mapping[int, int]) -> "Poll":
        """A new poll, with the votes for each old number that has a new one."""
        self.seal()
        poll = Poll(options)
        for voter, number in self._ballots.items():
            poll.cast(voter, numbers.get(number, 0))
        return poll

    @property
    def counts(self) -> tuple[int, ...]:
        with self._lock:
            return tuple(self._counts)


def winner(counts: tuple[int, ...]) -> int | None:
    """The index with most votes, by lot among equals. None if nobody voted."""
    most = max(counts)
    return random.choice([at for at, count in enumerate(counts) if count == most]) if most else None
