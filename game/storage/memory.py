"""`memory.json`: what the game keeps in mind between sittings, and could do without."""

from functools import partial
from typing import Any, Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.model.state import Setup
from game.storage.background_writer import BackgroundWriter
from game.storage.files import home, read_or, write_atomically

_FILE: Final = "memory.json"
_LARGEST: Final = 64 * 1024


class Kept(Struct, frozen=True):
    format: int = 1
    last_group: Setup | None = None
    # Its mode, difficulty, length and wings.
    last_castle: Setup | None = None
    group_has_sat: bool = False
    tips_seen: tuple[str, ...] = ()


class Memory:
    def __init__(self, writer: BackgroundWriter, kept: Kept) -> None:
        self.kept = kept
        self._writer = writer

    @classmethod
    def read(cls, writer: BackgroundWriter) -> "Memory":
        """If the file is missing or damaged, the worst that follows is a tip shown twice and names typed again."""
        return cls(writer, read_or(Kept(), _FILE, _LARGEST))

    def keep(self, **changes: Any) -> None:
        if (kept := replace(self.kept, **changes)) != self.kept:
            self.kept = kept
            self._writer.submit(partial(write_atomically, home() / _FILE, msgspec.json.encode(kept)))
