"""The sound device, and reading files for it off the frame loop."""

import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from game.ui.audio import decoding

Loading = Future[Sound | None]

_CHANNELS = 48
# About 12 ms, so that a die is heard as it lands.
_BUFFER = 512
_STDERR = 2


class Device:
    def __init__(self, reserved: int) -> None:
        """The first `reserved` channels are never given to an effect."""
        self._reserved = reserved
        self._reader = ThreadPoolExecutor(1, thread_name_prefix="sound")
        self._rate = 44_100
        self._open()

    def _open(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(self._rate, -16, 2, _BUFFER, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
            pygame.mixer.set_num_channels(_CHANNELS)
            self._rate = (pygame.mixer.get_init() or [self._rate])[0]

    def try_again(self) -> None:
        with _hushed():
            self._open()

    @property
    def present(self) -> bool:
        return bool(pygame.mixer) and pygame.mixer.get_init() is not None

    def free_channel(self) -> Channel | None:
        return next(
            (channel for channel in map(Channel, range(self._reserved, _CHANNELS)) if not channel.get_busy()), None
        )

    def load(self, path: Path) -> Loading:
        return self._reader.submit(decoding.whole, path)

    def stream(self, path: Path) -> Iterator[Loading]:
        """Each stretch of a loop in turn. None is decoded until it is asked for."""
        stretches = decoding.stretches(path, self._rate)
        while True:
            yield self._reader.submit(lambda: next(stretches, None))

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)
        if self.present:
            pygame.mixer.quit()

    def lose(self) -> None:
        """SDL would play on into nothing, even once the device is back."""
        self.close()
        self._reader = ThreadPoolExecutor(1, thread_name_prefix="sound")


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes eight lines to the terminal each time that it finds no card."""
    with ExitStack() as restoring:
        # A windowed build has no terminal.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            restoring.callback(os.close, usual := os.dup(_STDERR))
            restoring.callback(os.dup2, usual, _STDERR)
            os.dup2(nowhere.fileno(), _STDERR)
        yield
