"""A run as it was dealt, packed small. A record holds one, so that no change to a card can spoil its replay."""

import zlib
from typing import Final

import msgspec

from game.model.state import State

_LARGEST: Final = 8 * 1024 * 1024


def packed(dealt: State) -> bytes:
    return zlib.compress(msgspec.json.encode(dealt))


def unpacked(deal: bytes) -> State | None:
    """None if there is none, as in the first release's records, or if it is damaged."""
    try:
        return msgspec.json.decode(zlib.decompressobj().decompress(deal, _LARGEST), type=State)
    except (zlib.error, ValueError, RecursionError):
        return None
