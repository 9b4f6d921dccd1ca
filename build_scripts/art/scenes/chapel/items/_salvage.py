"""What the chapel's items share: a page to draw them on, barnacles, rope and weed."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still

PALE = k.Material(1.05, shine=0.25, pitch=0.85)


def page(s: k.Scene, exposure: float = 1.5) -> k.Place:
    """Lights the item, and gives a page that runs from -100 to 100, with y down."""
    still.light(s, exposure=exposure)
    return s.at(size=(0.01, -0.01, 0.01))


def ink(body: k.Body, lines: str, width: float, tone: float = 0) -> None:
    for stroke in r.ribbons(lines, width):
        body.paint(tone).plate(list(stroke), 400)


def barnacle(place: k.Place, at: k.Point, way: k.Point, size: float, tall: float = 1, eye: bool = False) -> None:
    """A cone of plates with a black mouth, out of which something may be looking."""
    foot = place.aim(at, k.vec(at) + k.vec(way), size=size)
    shell = foot.body(PALE.but(flow=k.ALONG)).lathe([(1, -0.3), (0.86, tall * 0.4), (0.58, tall)])
    for around in k.spread(0, 315, 8):
        shell.limb(k.polar(0.92, around), k.polar(0.52, around, tall), 0.2, 0.12)
        shell.paint().limb(k.polar(1, around + 22, -0.1), k.polar(0.7, around + 22, tall * 0.7), 0.11, 0.05)
    shell.paint().egg((0, tall, 0), (0.5, 0.3, 0.5))
    if eye:
        foot.body(still.WHITE).egg((0, tall, 0), (0.34, 0.2, 0.34)).paint().egg((0, tall + 0.2, 0), (0.1, 0.3, 0.25))


def rope(leaf: k.Place, line: str, radius: float, z: float = 0) -> None:
    """Each twist is a body of its own, so that a black line parts it from the next."""
    count = int(np.hypot(*np.diff(r.drawn(line), axis=0).T).sum() / radius / 1.5) + 2
    for a, b in pairwise(r.evenly(line, count)):
        way = k.vec((*(b - a), 0))
        slant = way * 0.62 + k.vec((-way[1], way[0], 0)) * 0.3
        leaf.body(PALE.but(glow=0.15, flow=k.ALONG)).limb((*a, z) - slant, (*a, z + radius * 0.4) + slant, radius * 0.6)


def weed(leaf: k.Place, lines: str, width: float, z: float) -> None:
    """Bladderwrack."""
    for line in lines.split(";"):
        frond = leaf.body(PALE.but(tone=0.6, flow=k.ALONG))
        r.stroke(frond, line, (width * 0.6, width, width * 0.6, width * 0.8, 0.3), z)
        for i, (x, y) in enumerate(r.evenly(line, 4, 0.3, 0.85)):
            leaf.body(PALE).egg((x + (-1) ** i * width * 1.1, y, z + width), (width, width * 1.4, width))
