"""What the flood leaves on things, in the units of a page: black water, barnacles, weed, drips and a lancet."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

WEED = k.PLAIN.but(tone=0.3, shine=0.9, flow=k.ALONG, pitch=0.65)
SHELL = k.PLAIN.but(tone=0.85, flow=k.ALONG, pitch=0.6)


def words(line: k.Vector) -> str:
    """Points, as a `Form` takes them."""
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in line)


def water(s: k.Scene, level: float, gleams: tuple[float, ...], rings: tuple[tuple[float, float], ...] = ()) -> None:
    """Before everything. It shines under each x of `gleams`, and ripples round each (x, half width) of `rings`."""
    chance, middle = s.random.uniform, (450, level + 150, 0)
    pool = r.page(s, 13.4).body(r.WHITE.but(flow=k.LEVEL)).box(middle, (480, 150, 1))
    pool.paint(0).box(middle, (500, 170, 9))
    for x in gleams:
        for _ in range(34):
            down = chance(0, 1) ** 1.5 * (600 - level)
            at = (s.random.gauss(x, 26 + down * 0.3), level + down, 0)
            pool.paint(chance(0.6, 1.5)).egg(at, (chance(6, 26 + down * 0.2), chance(0.7, 1.5), 9))
    for x, wide in rings:
        for i in range(16):
            around, out = np.linspace(0, chance(0.4, 0.9), 8) + chance(-0.1, 2.4), wide * (1 + i % 4 * 0.26)
            arc = np.column_stack([x + out * np.cos(around), level + 2 + out * np.sin(around) * (0.06 + i % 4 * 0.035)])
            pool.paint(1.4).plate(list(r.ribbon(arc, chance(1.4, 3))), 9)


def barnacles(place: k.Place, seats: list[k.Vector], size: float) -> None:
    for seat in seats:
        wide = size * place.scene.random.uniform(0.5, 1)
        cone = place.at(seat, tuple(place.scene.jitter(22) + (90, 0, 0)), wide).body(SHELL)
        cone.lathe([(1, -0.5), (0.95, 0.1), (0.58, 0.85)]).paint().egg((0, 0.85, 0), (0.42, 0.4, 0.32))


def weed(place: k.Place, root: k.Point, long: float, wide: float, tone: float = 0.3) -> None:
    """One frond of bladderwrack, which ends in a drip."""
    chance, frond = place.scene.random.uniform, place.body(WEED.but(tone=tone))
    phase, drift = chance(0, 7), chance(-0.1, 0.1)
    path = [k.vec(root) + (np.sin(y / 13 + phase) * min(y / 5, wide) + y * drift, y, 0) for y in k.spread(0, long, 12)]
    for i in range(11):
        girth = wide * (0.4 + 0.6 * np.sin(i / 3.4)) * chance(0.7, 1.1)
        frond.limb(path[i], path[i + 1], girth, girth * 0.7, flat=0.4)
        if i % 3 == 1:
            frond.toned(2).egg(path[i] + (chance(-1, 1) * wide * 0.6, 0, 2), (wide * 0.55, wide * 0.8, wide * 0.5))
            frond.limb(path[i], path[i] + (chance(-3, 3) * wide, wide * 5, 0), girth * 0.7, 0.5, flat=0.4)
    drip(place, path[-1] + (0, chance(4, 14), 0), chance(6, 18))


def drip(place: k.Place, at: k.Point, long: float) -> None:
    end = k.vec(at) + (0, long, 0)
    place.body(r.WHITE.but(glow=0.9)).limb(at, end, 0.4, 0.7).limb(end - (0, 5, 0), end, 0.6, 1.9)


def lancet(s: k.Scene, x: float, top: float, half: float, tone: float) -> None:
    """A leaded window in a dark wall, brightest in its upper part."""
    rim = r.drawn("0,0! 52,38 88,96 100,160! 100,900! -100,900! -100,160! -88,96 -52,38 0,0") * half / 100 + (x, top)
    glass = r.page(s, 17.4).body(r.WHITE.but(flow=k.LEVEL)).plate(list(rim[:-1]), 2)
    glass.paint(tone * 0.2).box((450, 300, 0), (600, 600, 9))
    glass.paint(tone).egg((x, top + 200, 0), (half * 1.3, 240, 200), 150)
    for start in range(-300, 1200, 40):
        for lean in (1, -1):
            glass.paint().limb((start - lean * 190, -20, 0), (start + lean * 190, 620, 0), 1.3)
