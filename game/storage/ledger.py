"""A summary of every run in history. An index spares reading the files again, and is never trusted over them."""

import os
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec
from msgspec import Struct

from game.model.record import Summary
from game.storage import history
from game.storage.background_writer import BackgroundWriter
from game.storage.files import home, read_or, write_atomically
from game.version import VERSION

# Files that the index does not know are read between frames, so that nothing waits for them.
FILES_A_FRAME: Final = 60
# A file's size and the time that it was last changed.
Stamp = tuple[int, int]
_FILE: Final = "history.index"
# Any other layout of a summary would be misread, so it is read from the files afresh.
_EDITION: Final = f"{VERSION} {' '.join(Summary.__struct_fields__)}"


class _Index(Struct):
    edition: str
    lines: list[tuple[Stamp, Summary]]


class Ledger:
    """At first it holds what the index knows. `catch_up` reads the files that are new or have changed."""

    def __init__(self, writer: BackgroundWriter) -> None:
        writer.wait()
        self._writer = writer
        self._stamps = _stamps()
        index = read_or(_Index("", []), _FILE)
        known = index.lines if index.edition == _EDITION else []
        # The latest first.
        self.runs = [run for stamp, run in known if self._stamps.get(run.id) == stamp]
        # A sentence for each file that is left out.
        self.troubles: list[str] = []
        self._unread = sorted(self._stamps.keys() - {run.id for run in self.runs})
        self._grown = False

    @classmethod
    def whole(cls, writer: BackgroundWriter) -> "Ledger":
        ledger = cls(writer)
        ledger.catch_up(ledger.unread)
        return ledger

    @classmethod
    def quick(cls, writer: BackgroundWriter) -> "Ledger":
        """As much as can be had without a wait."""
        ledger = cls(writer)
        ledger.catch_up(FILES_A_FRAME)
        return ledger

    @property
    def unread(self) -> int:
        return len(self._unread)

    def catch_up(self, most: int) -> None:
        for _ in range(min(most, self.unread)):
            run_id = self._unread.pop()
            try:
                self.runs.append(Summary.of(run_id, history.read(history.path_of(run_id))))
                self._grown = True
            except history.BadRecord as error:
                self.troubles.append(f"history/{error}.")
        self.runs.sort(key=lambda run: run.ended, reverse=True)
        if self._grown and not self._unread:
            self._grown = False
            self._writer.submit(partial(_write, [(self._stamps[run.id], run) for run in self.runs]))


def _stamps() -> dict[str, Stamp]:
    stamps = {}
    with suppress(OSError), os.scandir(history.folder()) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(".json") and entry.name.isprintable() and entry.is_file():
                    found = entry.stat()
                    stamps[entry.name.removesuffix(".json")] = found.st_size, found.st_mtime_ns
    return stamps


def _write(lines: list[tuple[Stamp, Summary]]) -> None:
    # Without it the files are read again next time, which is no reason to alarm anyone.
    with suppress(OSError):
        write_atomically(home() / _FILE, msgspec.json.encode(_Index(_EDITION, lines)))
