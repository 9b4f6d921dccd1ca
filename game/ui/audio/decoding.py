"""Turns files into sounds. SDL's own decoder locks the mixer while it works, which silences all and stalls a frame."""

import wave
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Final

import miniaudio
import pygame
from pygame.mixer import Sound

from game import data

# One plays while the next waits, so the music outlasts a stall of this long, as when a window is dragged.
STRETCH_SECONDS: Final = 5


def whole(path: Path) -> Sound | None:
    """None if it cannot be read."""
    try:
        # A pack's recording may be Opus, or damaged, and SDL is the hardier with both.
        return _ours(path) if data.is_ours(path) else Sound(path)
    except (pygame.error, miniaudio.MiniaudioError, OSError):
        return None


def _ours(path: Path) -> Sound:
    decoded, wav = miniaudio.vorbis_read(path.read_bytes()), BytesIO()
    # As a WAV, so that SDL does the resampling, which it does better.
    with wave.open(wav, "wb") as writer:
        writer.setparams((decoded.nchannels, 2, decoded.sample_rate, 0, "NONE", ""))
        writer.writeframes(decoded.samples)
    wav.seek(0)
    return Sound(wav)


def stretches(path: Path, rate: int) -> Iterator[Sound]:
    """A loop, a few seconds at a time and round and round. It ends only if the file cannot be read."""
    frames = STRETCH_SECONDS * rate
    try:
        packed, samples = path.read_bytes(), b""
        while miniaudio.vorbis_get_info(packed).num_frames:
            for part in miniaudio.stream_memory(packed, sample_rate=rate, frames_to_read=frames):
                # The last part may be very short, so it is joined to the first of the next round.
                samples += part.tobytes()
                if len(samples) >= 4 * frames:
                    yield Sound(buffer=samples)
                    samples = b""
    except (pygame.error, miniaudio.MiniaudioError, OSError):
        return
