"""Keeps `overlay/` up with the screen, on a thread of its own, so that a slow disk holds up neither play nor saves."""

from collections.abc import Mapping
from pathlib import Path
from threading import Event, Thread
from typing import Final

from game.storage.files import home, write_atomically
from game.words import streaming as words

# Windows will not replace a file while OBS is reading it.
_RETRY_SECONDS: Final = 0.25


def folder() -> Path:
    return home() / "overlay"


class OverlayFiles:
    def __init__(self) -> None:
        self.trouble = ""
        self._folder = folder()
        self._wanted: Mapping[str, bytes] = {}
        self._written: dict[str, bytes] = {}
        self._changed, self._stopping = Event(), False
        self._thread = Thread(target=self._keep_up, name="overlay files", daemon=True)
        self._thread.start()

    def show(self, files: Mapping[str, bytes]) -> None:
        """If the disk has fallen behind, only the latest is written."""
        self._wanted = files
        self._changed.set()

    def stop(self) -> None:
        self._stopping = True
        self._changed.set()
        self._thread.join()

    def _keep_up(self) -> None:
        last = False
        while not last:
            self._changed.wait(_RETRY_SECONDS if self.trouble else None)
            self._changed.clear()
            last, trouble = self._stopping, ""
            for name, content in self._wanted.items():
                try:
                    if self._written.get(name) != content:
                        write_atomically(self._folder / name, content, durable=False)
                        self._written[name] = content
                except OSError as error:
                    trouble = words.NOT_WRITTEN.format(file=name, cause=error.strerror)
            self.trouble = trouble
