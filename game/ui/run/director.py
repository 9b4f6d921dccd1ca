"""Plays beats in order, and holds the view that the screen has reached."""

from collections import deque
from collections.abc import Callable

from game.bus import Advanced, BeatShown, Bus, Settled
from game.model.events import Beat
from game.model.view import View
from game.storage.background_writer import BackgroundWriter
from game.ui.paint.tween import Cues, Script

# Given a beat and the way to show its view, the animations that lead up to that moment and follow it.
Choreography = Callable[[Beat, Callable[[], None]], Cues]


class Director:
    def __init__(self, bus: Bus, writer: BackgroundWriter, view: View, choreography: Choreography) -> None:
        self.view = view
        self.unseen: deque[Beat] = deque()
        self._bus = bus
        self._writer = writer
        self._choreography = choreography
        self._script: Script | None = None
        self._saving = False
        bus.subscribe(Advanced, self._queue)

    @property
    def busy(self) -> bool:
        return self._script is not None

    def update(self, dt: float) -> None:
        # A result is on disk before it is shown, so that killing the game cannot change a roll.
        self._saving = self._saving and self._writer.busy
        if self._script and not self._saving:
            self._script.update(dt)
            self._settle()

    def skip(self, *, past_holds: bool = False) -> None:
        if self._script:
            self._writer.wait()
            self._script.finish(past_holds=past_holds)
            self._settle()

    def _queue(self, advanced: Advanced) -> None:
        if not (advanced.beats or self._script):
            # There is nothing to show, so the question need not leave the table for a frame.
            self._bus.publish(Settled())
            return
        self.unseen += advanced.beats
        self._saving = True
        self._script = self._script or Script(self._play())

    def _play(self) -> Cues:
        while self.unseen:
            yield from self._choreography(self.unseen[0], self._show)

    def _show(self) -> None:
        beat = self.unseen.popleft()
        self.view = beat.view
        self._bus.publish(BeatShown(beat))

    def _settle(self) -> None:
        if self._script and self._script.done:
            self._script = None
            self._bus.publish(Settled())
