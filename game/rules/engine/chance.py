"""SplitMix64. Our own generator, so that a seed gives the same run on every platform and Python."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Final, TypeVar

T = TypeVar("T")
_MASK: Final = 2**64 - 1


class Stream:
    """A source of chance whose whole state is one number."""

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def named(cls, seed: str, name: str) -> "Stream":
        digest = sha256(f"{name}\n{seed}".encode(errors="surrogatepass")).digest()
        return cls(int.from_bytes(digest[:8]))

    def next(self) -> int:
        self.state = value = (self.state + 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        return value ^ (value >> 31)

    def below(self, limit: int) -> int:
        # The bias is under limit / 2**64.
        return (self.next() * limit) >> 64

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile
