"""Sparks that drift up for ever. Each one's place is a function of time, so they need no state."""

import math
from collections.abc import Iterator

from pygame import Rect, Vector2

from game.ui.paint import theme
from game.ui.paint.lights import Light
from game.ui.paint.materials import glow
from game.ui.paint.theme import Colour

# Steps by the golden ratio spread evenly without falling into rows.
_GOLDEN = 0.618034


def embers(area: Rect, unit: float, time: float, colour: Colour, count: int = 26) -> Iterator[Light]:
    for at in range(count):
        own = at * _GOLDEN % 1
        t = (time * (0.04 + 0.05 * own) + at * 0.377) % 1
        x = area.left + area.width * (0.05 + 0.9 * (at * 0.7549 % 1) + 0.04 * math.sin(time * (0.5 + own) + at))
        brightness = round(math.sin(math.pi * t) * 4) / 4
        spark = glow(round(unit * (10 + 5 * (at % 3))), theme.mix((0, 0, 0), colour, brightness))
        yield spark, Vector2(x, area.bottom - area.height * t)
