"""Music and the bed of wind: loops that fade in and out, each on a channel of its own."""

import math
from collections.abc import Iterator
from pathlib import Path

from pygame.mixer import Channel

from game.ui.audio.device import Device, Loading

FADE_SECONDS = 1.6


class Loop:
    def __init__(
        self, device: Device, path: Path, channel: int, *, resumes: bool = False, rise: float = FADE_SECONDS
    ) -> None:
        """One that `resumes` goes on where it left off. `rise` is how long it takes to come in."""
        self.presence = 0.0
        self._device, self.path, self._channel, self._resumes = device, path, channel, resumes
        self._rise = rise
        self._stream: Iterator[Loading] | None = None
        self._next: Loading | None = None

    def update(self, dt: float, gain: float, *, wanted: bool) -> None:
        if not (wanted or self.presence):
            return
        channel = Channel(self._channel)
        self._feed(channel)
        if wanted and not channel.get_busy():
            return
        self.presence = max(0.0, min(1.0, self.presence + (dt / self._rise if wanted else -dt / FADE_SECONDS)))
        # A quarter sine, so that two loops are as loud together as either alone.
        channel.set_volume(gain * math.sin(self.presence * math.pi / 2))
        if wanted or self.presence:
            channel.unpause()
        elif self._resumes:
            channel.pause()
        else:
            # Stopping one stretch starts the next.
            while channel.get_busy():
                channel.stop()
            self._stream = self._next = None

    def _feed(self, channel: Channel) -> None:
        if self._stream is None or self._next is None:
            # Another loop may have left its place in the channel.
            while channel.get_busy():
                channel.stop()
            channel.set_volume(0)
            self._stream = self._device.stream(self.path)
            self._next = next(self._stream)
        if not channel.get_queue() and self._next.done() and (stretch := self._next.result()):
            channel.queue(stretch)
            self._next = next(self._stream)
