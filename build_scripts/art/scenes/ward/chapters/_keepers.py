"""What the ward's foes share, in the units of a page: straps, buckles, papers and cheap limbs."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points

BRIGHT = k.PLAIN.but(tone=0.9, shine=0.8, glow=0.25, flow=k.ALONG, pitch=0.6)
PAPER = k.PLAIN.but(tone=0.8, glow=0.22, flow=k.LEVEL, pitch=0.6)
OAK = k.WOOD.but(tone=0.55, pattern_size=7, pitch=0.7)


def words(line: k.Vector) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in line)


def buckle(place: k.Place, size: float) -> None:
    """For a strap that runs along y."""
    frame = place.at(size=size).body(BRIGHT)
    frame.both.limb((1, -0.8, 0), (1, 0.8, 0), 0.17).limb((0, 0.8, 0), (1, 0.8, 0), 0.17)
    frame.limb((-1, -0.8, 0), (1, -0.8, 0), 0.17).limb((0, -0.8, 0.1), (0, 1.05, 0.25), 0.13, 0.08)


def strap(place: k.Place, line: str, wide: float, tone: float, buckled: bool = True) -> None:
    """Through "x,y,z" points, stitched and punched, with its buckle at the end."""
    path = np.array(k.spline(points(line), 6))
    hide = place.body(k.PLAIN.but(tone=tone, shine=0.35, flow=k.ALONG, pitch=0.65))
    for a, b in pairwise(path):
        hide.beam(a - k.unit(b - a) * wide * 0.12, b + k.unit(b - a) * wide * 0.12, wide, 4)
    long, mark = np.linalg.norm(np.diff(path, axis=0), axis=1).sum(), 0 if tone > 0.25 else 0.9 / tone
    for i, (a, b) in enumerate(pairwise(r.evenly(path, max(3, round(long / wide * 2.4))))):
        aside = k.unit((a[1] - b[1], b[0] - a[0], 0)) * wide * 0.36
        for off in (aside, -aside):
            hide.paint(mark).beam(a + off, k.mix(a, b, 0.6) + off, wide * 0.06, 12)
        if i % 2:
            hide.paint(mark).egg(a, (wide * 0.1, wide * 0.1, 9))
    if buckled:
        buckle(place.aim(path[-1] + (0, 0, 5), path[-1] * 2 - path[-2] + (0, 0, 5)), wide * 0.66)


def paper(place: k.Place, wide: float, tall: float, torn: bool = False) -> None:
    """A ruled and scribbled leaf, of those half sizes."""
    chance = place.scene.random.uniform
    foot = [
        (x, tall * (chance(0.55, 1.1) if torn else 1 + 0.1 * np.sin(x / wide * 2))) for x in k.spread(wide, -wide, 8)
    ]
    leaf = place.body(PAPER).plate([(-wide, -tall), (0, -tall * 0.94), (wide, -tall * 1.04), *foot], 1.6)
    leaf.paint().box((-wide * 0.6, 0, 0), (0.5, tall * 1.2, 4))
    for y in np.arange(-tall * 0.72, tall * 0.8, 8):
        script = [(x, y + chance(-2, 2)) for x in np.linspace(-wide * 0.48, wide * chance(0.2, 0.85), 14)]
        leaf.paint().plate(list(r.ribbon(np.array(script), 1.6, 2.2, 1.4)), 6)


def rucked(place: k.Place, line: str, radii: Sequence[float], cloth: k.Material) -> None:
    """A sleeve through "x,y,z" points."""
    s, path = place.scene, np.array(k.spline(points(line), 5))
    stuff = place.body(cloth.but(flow=k.AROUND)).curve(list(path), radii, steps=1)
    count = round(np.linalg.norm(np.diff(path, axis=0), axis=1).sum() / np.mean(radii) * 1.1)
    for i, (a, b) in enumerate(pairwise(r.evenly(path, count))):
        wide = float(np.interp(i / count, np.linspace(0, 1, len(radii)), radii))
        roll = np.degrees(np.arctan2(a[0] - b[0], b[1] - a[1])) + s.random.uniform(-28, 28)
        stuff.ring(a, wide * 0.88, wide * 0.2, wide * 0.12, (s.random.uniform(-15, 15), 0, roll))
