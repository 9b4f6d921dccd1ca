"""What the foes of the Pest House share, in the units of a page: glare, flies, rags and bedsteads."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.chapters._sodden import words
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p

LINEN = k.PLAIN.but(tone=0.95, flow=k.ALONG, pitch=0.7)
STALK = k.PLAIN.but(tone=0.8, flow=k.ALONG, pitch=0.6)


def glare(s: k.Scene, at: tuple[float, float], half: tuple[float, float], tone: float) -> k.Body:
    """A black backdrop with a patch of light on it."""
    sky = r.backdrop(s, 18, 0)
    sky.paint(tone).egg((*at, 0), (*half, 200), 170)
    return sky


def daub(sky: k.Body, outlines: str, tone: float = 0) -> None:
    for outline in outlines.split(";"):
        sky.paint(tone).plate(list(r.drawn(f"{outline} {outline.split()[0]}")[:-1]), 12)


def streak(sky: k.Body, line: r.Line, width: float, tone: float = 0) -> None:
    sky.paint(tone).plate(list(r.ribbon(line, width)), 12)


def bricks(s: k.Scene, sky: k.Body) -> None:
    """Broken courses, inked over the light."""
    chance = s.random.uniform
    for y in range(14, 560, 38):
        for x in range(40 + y % 76, 860, 84):
            if chance(0, 1) < 0.7:
                streak(sky, f"{x},{y + 34} {x + 1},{y}! {x + chance(60, 96)},{y + chance(-2, 2)}", 3)


def fly(place: k.Place, at: k.Point, size: float) -> None:
    spot = place.at(at, (0, 0, place.scene.random.uniform(-80, 80)), size)
    spot.body(r.WHITE.but(glow=1)).both.egg((0.9, 0.3, 0), (0.36, 0.9, 0.1), turn=(0, 0, -52))
    spot.body(r.INK).egg((0, 0.2, 0.3), (0.5, 0.9, 0.3)).egg((0, -0.8, 0.3), 0.42)


def ragged(s: k.Scene, line: str, count: int, fall: tuple[float, float]) -> str:
    """A torn hem along a line, for the outline of a `Form`."""
    reach = [np.array(fall) * (s.random.uniform(0.5, 1.2) if i % 2 else 0) for i in range(count)]
    return " ".join(f"{word}!" for word in words(r.evenly(line, count) + reach).split())


def bedpost(place: k.Place, at: k.Point, tone: float = 0.5) -> None:
    """Turned, and hanging down from its knob."""
    post = place.at(at).body(p.WOOD.but(tone=tone, shine=0.6)).egg((0, 0, 0), 19)
    post.lathe([(8, 14), (9, 26), (20, 30), (20, 36), (12, 44), (17, 56), (17, 260)])
