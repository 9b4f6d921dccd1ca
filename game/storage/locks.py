"""How copies of the game that run at once keep out of each other's way.

A claim is a lock on one byte of an empty file. The system drops it when its process ends, however that comes about.
"""

import errno
import os
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Final

from game.storage.files import home, leftovers

if sys.platform == "win32":
    import msvcrt

    def _lock(file: int, byte: int, *, on: bool) -> None:
        os.lseek(file, byte, os.SEEK_SET)
        msvcrt.locking(file, msvcrt.LK_NBLCK if on else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(file: int, byte: int, *, on: bool) -> None:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB if on else fcntl.LOCK_UN, 1, byte)


# A copy that has frozen must not freeze this one.
_PATIENCE_SECONDS: Final = 2


class Locks:
    def __init__(self) -> None:
        self._file: int | None = None
        self._run: str | None = None
        self._one_thread = Lock()
        with suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
            self._file = os.open(home() / ".locks", os.O_RDWR | os.O_CREAT, 0o666)
        self.take(f"process {os.getpid()}")

    def take(self, name: str) -> bool:
        """False only if another copy has it. Where there can be no locks, play goes on without them."""
        try:
            self._set(name, on=True)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True

    def drop(self, name: str) -> None:
        with suppress(OSError):
            self._set(name, on=False)

    def play(self, run_id: str | None) -> bool:
        """Whether this run is now ours alone. The run before it is given up."""
        if self._run not in (None, run_id):
            self.drop(f"run {self._run}")
        self._run = run_id
        return run_id is None or self.take(f"run {run_id}")

    @contextmanager
    def turn_at(self, name: str) -> Iterator[None]:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self.take(name) and time.monotonic() < deadline:
            time.sleep(0.005)
        try:
            yield
        finally:
            self.drop(name)

    def sweep(self) -> None:
        """Removes the temporary files of copies that were killed as they wrote."""
        for path, process in leftovers():
            if process != os.getpid() and self.take(owner := f"process {process}"):
                with suppress(OSError):
                    path.unlink()
                self.drop(owner)

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)
            self._file = None

    def _set(self, name: str, *, on: bool) -> None:
        if self._file is not None:
            with self._one_thread:
                _lock(self._file, zlib.crc32(name.encode()) >> 1, on=on)
