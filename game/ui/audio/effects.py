"""Short sounds, each with variants so that no two throws or blows are alike."""

import math
import random
from pathlib import Path

from game.ui.audio.device import Device, Loading

# At the very edge of the screen a sound is still partly in the other ear.
_WIDTH = 0.7
# Voices and larger files are decoded when they are wanted, and heard a frame late. Kept ready, they would take 30 MB.
_KEPT_READY_BYTES = 12_000


class Effects:
    def __init__(self, device: Device, folder: Path) -> None:
        self._device = device
        self._variants: dict[str, list[Path]] = {}
        self._ready: dict[Path, Loading] = {}
        self._waiting: list[tuple[Loading, float, float]] = []
        self._unread = sorted(folder.glob("*.ogg"))
        for path in self._unread:
            self._variants.setdefault(path.stem.rpartition("_")[0], []).append(path)

    def play(self, name: str, gain: float, across: float) -> None:
        """`across` runs from 0 at the left of the screen to 1 at the right."""
        if variants := self._variants.get(name):
            # The one just played goes to the back, and the next comes from the front half.
            variants.append(path := variants.pop(random.randrange((len(variants) + 1) // 2)))
            self._waiting.append((self._ready.get(path) or self._device.load(path), gain, across))
            self.update()

    def read_ahead(self) -> None:
        """One at a time, so that neither the launch nor a sound that is wanted now waits for them all."""
        path = self._unread.pop() if self._unread else None
        if path and not path.stem.startswith("voice_") and path.stat().st_size <= _KEPT_READY_BYTES:
            self._ready[path] = self._device.load(path)

    def update(self) -> None:
        waiting, self._waiting = self._waiting, []
        for loading, gain, across in waiting:
            if not loading.done():
                self._waiting.append((loading, gain, across))
            elif (sound := loading.result()) and (channel := self._device.free_channel()):
                left, right = stereo(across)
                # The volume first: set after `play`, the device may already have taken the start at full.
                channel.set_volume(gain * left, gain * right)
                channel.play(sound)


def stereo(across: float) -> tuple[float, float]:
    """The gain in each ear. Both are full in the centre."""
    angle = (0.5 + (across - 0.5) * _WIDTH) * math.pi / 2
    return min(1.0, math.cos(angle) * math.sqrt(2)), min(1.0, math.sin(angle) * math.sqrt(2))
