"""The little of Twitch's IRC that votes need. Of what viewers say, only a number comes out."""

import re
from typing import Final, NamedTuple

from game.stream.ballot import number_in

# Tags may take 8 kB, and a message 2 kB.
LONGEST_LINE: Final = 16 * 1024

_LINE: Final = re.compile(rb"(?:@(\S*) +)?(?::([^ !]*)\S* +)?(\w+) *(.*)", re.DOTALL)
_SAID: Final = re.compile(rb"#\w+ +:?(.*)", re.DOTALL)


class Message(NamedTuple):
    tags: bytes
    nick: bytes
    command: bytes
    rest: bytes

    def tag(self, name: bytes) -> bytes:
        """Empty if it has none. A semicolon within a value is always escaped."""
        return (b";" + self.tags).partition(b";%s=" % name)[2].partition(b";")[0]

    @property
    def from_another_channel(self) -> bool:
        """In Shared Chat, what is said in each channel is sent to all of them."""
        return self.tag(b"source-room-id") not in (b"", self.tag(b"room-id"))


class Splitter:
    """Makes whole lines of reads that end anywhere. An over-long line is dropped, all of it."""

    def __init__(self) -> None:
        self._begun = b""
        self._dropping = False

    def feed(self, data: bytes) -> list[bytes]:
        *lines, self._begun = (self._begun + data).split(b"\n")
        if self._dropping and lines:
            lines, self._dropping = lines[1:], False
        if len(self._begun) > LONGEST_LINE:
            self._begun, self._dropping = b"", True
        return [line.removesuffix(b"\r") for line in lines if len(line) <= LONGEST_LINE]


def parse(line: bytes) -> Message | None:
    found = _LINE.fullmatch(line)
    return found and Message(*found.groups(b""))


def vote_in(message: Message) -> tuple[bytes, int] | None:
    """Who voted, and for which number."""
    said = _SAID.fullmatch(message.rest)
    if not (said and (number := number_in(said[1].decode(errors="replace")))):
        return None
    return (message.tag(b"user-id") or message.nick)[:25], number
