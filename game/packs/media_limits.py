"""Holds pictures and recordings to their limits, by their headers alone: a small file can decode to gigabytes."""

import struct
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Final

from game.packs import limits

# The segments that give a JPEG's size.
_FRAMES: Final = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_SEGMENTS: Final = 1_000
_LARGEST_OGG_PAGE: Final = 65_307
_OPUS_RATE: Final = 48_000


def picture_problem(path: Path) -> str:
    return _problem(path, limits.LARGEST_PICTURE, _picture, "a PNG, JPEG or WebP picture")


def recording_problem(path: Path) -> str:
    return _problem(path, limits.LARGEST_RECORDING, _recording, "an Ogg Vorbis or Opus recording")


def _problem(path: Path, largest: int, measure: Callable[[BinaryIO], str | None], what: str) -> str:
    try:
        if path.stat().st_size > largest:
            return f"is larger than the limit of {limits.megabytes(largest)}"
        with path.open("rb") as file, suppress(struct.error):
            if (problem := measure(file)) is not None:
                return problem
    except OSError as error:
        return f"cannot be read: {error.strerror}"
    return f"is damaged, or is not {what}. Renaming a file does not convert it: export it again"


def _picture(file: BinaryIO) -> str | None:
    head = file.read(32)
    if head.startswith(b"\x89PNG"):
        size = struct.unpack_from(">II", head, 16)
    else:
        size = _jpeg(file) if head.startswith(b"\xff\xd8") else _webp(head) if head[8:12] == b"WEBP" else ()
    if not size:
        return None
    too_large = max(size) > limits.LONGEST_SIDE
    return f"is {size[0]}x{size[1]}, past the limit of {limits.LONGEST_SIDE:,} pixels a side" if too_large else ""


def _jpeg(file: BinaryIO) -> tuple[int, ...]:
    file.seek(2)
    for _ in range(_MOST_SEGMENTS):
        marker, length = struct.unpack(">xBH", file.read(4))
        if marker in _FRAMES:
            return struct.unpack(">xHH", file.read(5))[::-1]
        # A marker may be padded with further 0xFF bytes.
        file.seek(-3 if marker == 0xFF else length - 2, 1)
    return ()


def _webp(head: bytes) -> tuple[int, ...]:
    match head[12:16]:
        case b"VP8 ":
            return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", head, 26))
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", head, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8X":
            return tuple(int.from_bytes(head[at : at + 3], "little") + 1 for at in (24, 27))
    return ()


def _recording(file: BinaryIO) -> str | None:
    head = file.read(64)
    if not head.startswith(b"OggS") or (b"\1vorbis" not in head and b"OpusHead" not in head):
        return None
    rate = _OPUS_RATE if b"OpusHead" in head else struct.unpack_from("<I", head, head.index(b"\1vorbis") + 12)[0]
    file.seek(max(0, file.seek(0, 2) - _LARGEST_OGG_PAGE))
    tail = file.read()
    (samples,) = struct.unpack_from("<q", tail, tail.rfind(b"OggS\0") + 6)
    too_long = samples > 60 * limits.MOST_MINUTES * rate
    return f"is longer than the limit of {limits.MOST_MINUTES} minutes" if too_long else ""
