"""Keeps the frame loop going through an unexpected error, on whichever thread it comes."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Final

import pygame

from game.storage import logs
from game.ui.scenes.menus.error_screen import ErrorScene
from game.ui.shell.app import FRAMES_A_SECOND, App

# Dragging the window stalls the loop on Windows, and nothing should jump when it goes on.
LONGEST_STEP: Final = 1 / 15


class Guard:
    """An error comes out of it only if nobody is there to be told, or if the telling itself fails."""

    def __init__(self, app: App, *, attended: bool = True) -> None:
        self._app, self._attended = app, attended
        self._from_threads: deque[BaseException] = deque()

    def run(self, begin: Callable[[], object]) -> None:
        usual, threading.excepthook = threading.excepthook, self._note
        try:
            self.attempt(begin)
            clock, dt = pygame.Clock(), 0.0
            while self._app.running:
                self.attempt(partial(self._app.step, dt))
                dt = min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_STEP)
            self._app.writer.wait()
        finally:
            threading.excepthook = usual

    def attempt(self, work: Callable[[], object]) -> None:
        try:
            work()
            if self._from_threads:
                raise self._from_threads.popleft()
        except Exception as error:
            if not self._attended:
                raise
            self._recover(error)

    def _note(self, died: threading.ExceptHookArgs) -> None:
        if isinstance(died.exc_value, Exception):
            self._from_threads.append(died.exc_value)

    def _recover(self, error: Exception) -> None:
        """The run in memory may be half changed, so it is dropped. Its save is whole."""
        app, (message, particulars, log) = self._app, logs.report(error)
        app.writer.finish()
        app.audio.hush()
        app.dismiss_notice()
        app.scenes.reset(ErrorScene(app, particulars, log, message), fade=0)
        # If this frame fails as well, so would every other. Its error carries the first along, to the last resort.
        app.step(0)
