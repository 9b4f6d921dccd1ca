"""Dice that have come to rest slide into a row, one to a seat, and turn their faces upright."""

import math
from collections.abc import Sequence
from typing import Final

from game.ui.dice.launch import Arena
from game.ui.dice.piece import Piece
from game.ui.dice.pose import Pose, about, compose, relabelling
from game.ui.paint.tween import Wait, ease_in_out

# In edges, from the left of a seat's share of the tray and from its far rim.
ALONG: Final = 0.8
_BACK: Final = 0.72
_LEANS: Final = (-0.07, 0.05, -0.03, 0.08)


class LineUp(Wait):
    def __init__(self, arena: Arena, pieces: Sequence[Piece], seats: int) -> None:
        super().__init__(0.26)
        self._ways = [(piece, piece.pose, _place(arena, piece, seats)) for piece in pieces]

    def update(self, dt: float) -> None:
        super().update(dt)
        for piece, start, end in self._ways:
            # One that has far to go is lifted over the others.
            lift = min(1, math.dist(start[:2], end[:2]) / 2) * math.sin(math.pi * self.progress)
            pose = start.towards(end, ease_in_out(self.progress))
            piece.pose = end if self.done else pose._replace(z=pose.z + lift)
            piece.moving = not self.done and start != end

    def finish(self) -> None:
        self.update(self.seconds)


def _place(arena: Arena, piece: Piece, seats: int) -> Pose:
    toss = piece.toss
    rest = about((0, 0, 1), _LEANS[toss.key % len(_LEANS)])
    w, i, j, k = turn = compose(rest, relabelling(rest, toss.die.index(toss.face)))
    # A turn and its negative are the same, but only the nearer is reached the short way round.
    if sum(a * b for a, b in zip(turn, piece.pose.turn, strict=True)) < 0:
        turn = -w, -i, -j, -k
    return Pose(toss.key * arena.width / seats + ALONG, arena.depth - _BACK, piece.pose.z, turn)
