"""Black water, lancet windows and pew ends, drawn on a page of `_relief`."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

OAK = k.PLAIN.but(tone=0.22, shine=0.5, pattern=k.WOOD.pattern, pattern_size=7, flow=k.ALONG, pitch=0.75)


def water(s: k.Scene, distance: float, top: float) -> k.Body:
    """Black from `top` to the foot of the picture, and ready to be painted."""
    pool = r.page(s, distance).body(r.WHITE.but(flow=k.LEVEL)).box((450, top + 300, 0), (480, 300, 1))
    pool.paint().box((450, 300, 0), (600, 700, 9))
    return pool


def glints(s: k.Scene, pool: k.Body, at: tuple[float, float], wide: float, long: float, count: int) -> None:
    """The broken reflection of something bright, which thins as it comes nearer."""
    for _ in range(count):
        share = s.random.random() ** 1.6
        middle = (s.random.gauss(at[0], wide * (0.4 + share * 0.2)), at[1] + long * share, 0)
        size = (s.random.uniform(0.15, 0.5) * wide, s.random.uniform(0.6, 1.5), 9)
        pool.paint(1.5 - share * 0.8).egg(middle, size)


def ripples(s: k.Scene, pool: k.Body, at: tuple[float, float], radius: float, count: int, squash: float = 0.16) -> None:
    """Broken rings that spread from something of that radius."""
    for i in range(count):
        wide, start = radius * (1 + 0.2 * i + 0.02 * i * i), s.random.uniform(-1, 0)
        while start < 4:
            end = start + s.random.uniform(0.5, 1.3)
            around = np.linspace(start, end, 8)
            arc = np.column_stack([np.cos(around), np.sin(around) * squash]) * wide + at
            pool.paint(1.5 - 0.8 * i / count).plate(list(r.ribbon(arc, min(3, 1 + radius / 50))), 9)
            start = end + s.random.uniform(0, 0.1 + 0.1 * i)


def lancet(sky: k.Body, x: float, top: float, foot: float, half: float, tone: float) -> None:
    """A pointed window with diamond panes."""
    spring = top + half * 1.7
    shape = (
        f"{x},{top}! {x + half * 0.72},{top + half * 0.75} {x + half},{spring}! {x + half},{foot}! {x - half},{foot}! "
        f"{x - half},{spring}! {x - half * 0.72},{top + half * 0.75} {x},{top}"
    )
    sky.paint(tone).plate(list(r.drawn(shape)[:-1]), 20)
    for y in np.arange(top - half * 2, foot + half, 30):
        for side in (-half, half):
            sky.paint().limb((x - side, y, 0), (x + side, y + half * 3, 0), 1.1)


def pew_end(place: k.Place, tone: float = 0.22) -> None:
    """Stands 200 out of the water at the origin, under a fleur-de-lis."""
    oak = place.body(OAK.but(tone=tone), 2)
    board = "-44,10! -44,-56! -34,-84 -14,-98 -8,-120! 8,-120! 14,-98 34,-84 44,-56! 44,10!"
    oak.plate(list(r.drawn(board)), 18).box((0, -124, 0), (19, 5, 13), bevel=4)
    oak.curve([(0, -124, 0), (0, -166, 0), (0, -204, 0)], (6, 9, 15, 9, 1))
    oak.both.curve([(6, -128, 0), (18, -154, 0), (34, -158, 0), (38, -140, 0), (28, -136, 0)], (5, 9, 8, 4))
    oak.cut.plate(list(r.drawn("-26,20! -26,-46! -18,-68 0,-86! 18,-68 26,-46! 26,20!")), 12, (0, 0, 10), 0)
    oak.toned(1.6).limb((0, 10, 6), (0, -52, 6), 3).both.curve([(0, -40, 6), (8, -58, 6), (18, -66, 6)], 2.6)
