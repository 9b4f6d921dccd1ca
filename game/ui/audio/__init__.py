"""Effects, music and the narrator. While there is no sound device, all of it does nothing."""

from game.ui.audio.audio import Audio

__all__ = ["Audio"]
