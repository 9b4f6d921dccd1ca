"""Made-up voters, for trying votes off air."""

import random
from typing import Final

from game.stream.poll import Poll
from game.words import streaming as words

_VIEWERS: Final = 60
_VOTES_A_SECOND: Final = 5


class Rehearsal:
    ready = True
    status = words.REHEARSING

    def __init__(self) -> None:
        self.poll: Poll | None = None
        self._owed = 0.0

    def update(self, dt: float) -> None:
        if not self.poll:
            return
        votes, self._owed = divmod(self._owed + dt * _VOTES_A_SECOND, 1)
        for _ in range(int(votes)):
            counts = self.poll.counts
            # Like a real chat, it leans towards whatever leads.
            (number,) = random.choices(range(1, len(counts) + 1), [count + 3 for count in counts])
            self.poll.cast(b"%d" % random.randrange(_VIEWERS), number)

    def stop(self) -> None:
        self.poll = None
