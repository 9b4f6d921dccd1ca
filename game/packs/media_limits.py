"""Holds pictures and recordings to their limits, by their headers alone: a small file can decode to gigabytes.

The libraries are imported only when they are needed: the base game's files are not measured.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from game.packs import limits

# Both libraries know many more formats than the game can open.
_PICTURE: Final = re.compile(rb"\x89PNG|\xff\xd8|.{8}WEBP", re.DOTALL)
_RECORDING: Final = re.compile(rb"OggS.*(\x01vorbis|OpusHead)", re.DOTALL)
# Music is decoded as it plays, by a library that has no Opus.
_MUSIC: Final = re.compile(rb"OggS.*\x01vorbis", re.DOTALL)


def picture_problem(path: Path, side: int = limits.LONGEST_SIDE) -> str:
    return _problem(path, limits.LARGEST_PICTURE, _PICTURE, partial(_too_wide, side), "a PNG, JPEG or WebP picture")


def recording_problem(path: Path) -> str:
    return _problem(path, limits.LARGEST_RECORDING, _RECORDING, _too_long, "an Ogg Vorbis or Opus recording")


def music_problem(path: Path) -> str:
    return _problem(path, limits.LARGEST_RECORDING, _MUSIC, _too_long, "Ogg Vorbis")


def _problem(
    path: Path, largest: int, start: re.Pattern[bytes], measure: Callable[[Path], str | None], what: str
) -> str:
    try:
        if path.stat().st_size > largest:
            return f"is larger than the limit of {limits.megabytes(largest)}"
        with path.open("rb") as file:
            if start.match(file.read(64)) and (problem := measure(path)) is not None:
                return problem
    except OSError as error:
        return f"cannot be read: {error.strerror}"
    return f"is damaged, or is not {what}. Renaming a file does not convert it: export it again"


def _too_wide(side: int, path: Path) -> str | None:
    # Not Pillow, which reads a WebP whole, and would turn a picture that is only cut short into a broken pack.
    import imagesize

    width, height = imagesize.get(path, exif_rotation=False)
    if max(width, height) > side:
        return f"is {width}x{height}, past the limit of {side:,} pixels a side"
    return None if width < 0 else ""


def _too_long(path: Path) -> str | None:
    from tinytag import TinyTag, TinyTagException

    with suppress(TinyTagException):
        too_long = (TinyTag.get(path).duration or 0) > 60 * limits.MOST_MINUTES
        return f"is longer than the limit of {limits.MOST_MINUTES} minutes" if too_long else ""
    return None
