"""A foe's moves, as poses to pass through. Lengths are as at 1920x1080."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, Literal, NamedTuple

from pygame import Vector2

from game.ui.paint.tween import ease_out

Look = Literal["at_rest", "reared", "striking"]
REARING: Final = 0.2
# From the start of a lunge until its blow lands.
LUNGING: Final = 0.1


class Key(NamedTuple):
    """Where the foe is at a time, and how it looks on its way there."""

    time: float
    x: float
    y: float
    look: Look = "at_rest"


Move = tuple[Key, ...]


def rear(hold: float = 0.3) -> Move:
    return (
        Key(0.05, 0, -10),
        Key(REARING, 0, -38, "reared"),
        Key(REARING + hold, 0, -42, "reared"),
        Key(REARING + hold + 0.3, 0, 0),
    )


def lunge(across: float, hold: float = 0.14) -> Move:
    """`across` runs from -1 for a target at the far left to 1 for one at the far right."""
    x = 190 * across
    return Key(LUNGING, x, 50, "striking"), Key(LUNGING + hold, x, 42, "striking"), Key(LUNGING + hold + 0.36, 0, 0)


def flinch(across: float, force: float) -> Move:
    """Away from a blow that came from that side."""
    x = (-34 if across >= 0 else 34) * force
    return Key(0.05, x, -14 * force, "reared"), Key(0.15, x * 0.8, -10, "reared"), Key(0.27, -x / 4, 5), Key(0.42, 0, 0)


def posed(start: Vector2, move: Sequence[Key], time: float) -> tuple[Vector2, Look]:
    for before, key in pairwise((Key(0, *start), *move)):
        if time <= key.time:
            share = ease_out((time - before.time) / (key.time - before.time))
            return Vector2(before.x, before.y).lerp((key.x, key.y), share), key.look
    return Vector2(), "at_rest"
