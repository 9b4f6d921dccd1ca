"""The scores, one to a file. All grow from the theme in `theme`."""

from typing import Final

from build_scripts.sound.music.pieces import (
    battlements,
    boss,
    castle,
    chapel,
    combat,
    death,
    dungeons,
    escape,
    halls,
    pesthouse,
    title,
    ward,
)

_ALL: Final = (
    title.PIECE,
    castle.PIECE,
    dungeons.PIECE,
    halls.PIECE,
    battlements.PIECE,
    combat.PIECE,
    boss.PIECE,
    boss.HUNT,
    boss.LAST_STAND,
    escape.PIECE,
    death.PIECE,
    chapel.PIECE,
    ward.PIECE,
    pesthouse.PIECE,
)
PIECES: Final = {piece.name: piece for piece in _ALL}
