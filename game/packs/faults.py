"""What is wrong with a pack, and where."""

from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from game.words.guesses import meant

# (place, cause)
Problem = tuple[str, str]


class Fault(Struct, frozen=True):
    file: Path
    # A path within the file, such as `steps[0].attack`. Empty for the file as a whole.
    place: str
    cause: str
    line: int | None = None

    def __str__(self) -> str:
        return self.told(str(self.file))

    def told(self, file: str) -> str:
        return ": ".join(filter(None, (f"{file}, line {self.line}" if self.line else file, self.place, self.cause)))


class Unreadable(Exception):
    """There is no reading on, in this file or this pack."""


def did_you_mean(word: str, known: Iterable[str], cutoff: float = 0.75) -> str:
    return f" Did you mean {guess!r}?" if (guess := meant(word, known, cutoff)) else ""
