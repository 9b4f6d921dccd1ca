"""What the portraits share. The eyes are at the origin, and all on a head is measured in decimetres."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from build_scripts.art import kit as k

POSES = ("hurt", "dying")
_SKIN = k.SKIN.but(tone=0.72, shine=0.12, rough=0.0004, rough_size=0.004)
_RAGS = k.PLAIN.but(tone=0.13, flow=k.ALONG, rough=0.03, rough_size=0.3)


@dataclass(frozen=True)
class Sitter:
    flesh: k.Body
    head: k.Place
    bust: k.Place


def sit(s: k.Scene, face: k.Face, look: k.Point, side: int, wide: float = 1.0, neck: float = 0.36) -> Sitter:
    """Years in the dark, under one hard light from that `side`. Wounds go on the lit half, where they show."""
    pitch, yaw, roll = look
    if s.pose == "hurt":
        face, pitch = replace(face, frown=face.frown + 0.7, gape=0.28, smile=-1, eyes=face.eyes * 0.85), pitch + 6
    elif s.pose == "dying":
        face = replace(face, frown=-1.4, gape=0.55, smile=-1.2, eyes=0.55, fat=face.fat - 0.45)
        pitch, roll = pitch - 15, roll + side * 14
    place = s.at(turn=(pitch, yaw, roll), size=(wide, 1, 1))
    flesh = k.head(place, face, _SKIN)
    sitter = Sitter(flesh, place.at(size=(0.1, 0.1 * face.long, 0.1)), s.at((0, 0.004, -0.01), yaw / 2, 0.1))
    _wear(s, flesh)
    if s.pose in POSES:
        _wound(s, sitter, side, dying=s.pose == "dying")
    _shoulders(s, sitter.bust, neck)
    s.frame((0, -0.016, 0.03), 0.31, zoom=3)
    s.spot((side * 0.95, 0.42, 0.72), (0, -0.02, 0.04), 1.0, 20)
    s.spot((-side * 0.7, 0.25, -0.5), (0, -0.02, 0), 0.55, 30)
    s.halo((-side * 0.12, 0.02, -0.5), 0.24, 0.16 if s.pose == "dying" else 0.3)
    s.fill, s.exposure, s.vignette, s.outline = 0.075, 1.25, 0.6, 0.6
    return sitter


def draw(flesh: k.Body, points: Sequence[k.Point], width: float, tone: float = 0.0, side: int = 1) -> None:
    """A tapering stroke on the front of a face."""
    path = k.spline([(side * x, y) for x, y in points], 3)
    swell = [width * math.sin(angle) ** 0.6 for angle in k.spread(0.1, 3.1, len(path))]
    ways = [k.unit(b - a) for a, b in itertools.pairwise(path)]
    offsets = [k.vec((-v, u)) * w / 2 for (u, v), w in zip([*ways, ways[-1]], swell, strict=True)]
    edges = [[at + sign * off for at, off in zip(path, offsets, strict=True)] for sign in (1, -1)]
    flesh.paint(tone).plate(edges[0] + edges[1][::-1], 1.0, (0, 0, 0.7))


def scar(flesh: k.Body, points: Sequence[k.Point], stitches: int) -> None:
    draw(flesh, points, 0.04)
    path = k.spline(points, 8)
    for share in k.spread(0.15, 0.85, stitches):
        x, y = path[round(share * (len(path) - 1))]
        draw(flesh, [(x - 0.06, y + 0.02), (x, y), (x + 0.06, y - 0.01)], 0.02)


def lank(head: k.Place, arounds: Sequence[float], fall: float, tone: float, top: float = 1.08) -> None:
    """Unwashed hair: a lock at each bearing, from the crown down to `fall` below the eyes."""
    s = head.scene
    hair = head.body(k.PLAIN.but(tone=tone, shine=0.25, flow=k.ALONG))
    for around in arounds:
        end = -fall * s.random.uniform(0.45, 1)
        rings = ((0.25, top), (0.62, 0.88), (0.8, 0.35), (0.8, (0.35 + end) / 2), (0.86, end))
        lock = [k.polar(r, around, y) * (1, 1, 1.22) + s.jitter(0.02 + 0.025 * i) for i, (r, y) in enumerate(rings)]
        hair.toned(s.random.uniform(0.3, 2.2)).curve(lock[0 if top > 1 else 2 :], (0.03, 0.04, 0.03, 0.004), steps=3)


def bristles(head: k.Place, count: int, long: float, tone: float) -> None:
    """A beard that has never been cut."""
    s = head.scene
    hair = head.body(k.PLAIN.but(tone=tone, flow=k.ALONG))
    for _ in range(count):
        around, low = s.random.uniform(-85, 85), s.random.random()
        root = k.polar(0.66 - 0.12 * low, around, -0.92 + abs(around) / 170 - 0.14 * low) * (0.92, 1, 1.05) + (
            0,
            0,
            0.17,
        )
        tip = root * (0.8, 1, 1.05) - (0, long * s.random.uniform(0.4, 1), 0) + s.jitter(long * 0.13)
        hair.toned(s.random.uniform(0.4, 1.8)).curve(
            [root, k.mix(root, tip, 0.5) + s.jitter(long * 0.06), tip], (0.022, 0.02, 0.003), steps=2
        )


def _wear(s: k.Scene, flesh: k.Body) -> None:
    """Sunken eyes, drawn cheeks and old dirt."""
    for side in (-1, 1):
        draw(flesh, [(0.13, -0.06), (0.25, -0.14), (0.4, -0.13), (0.52, -0.04)], 0.07, 0.3, side)
        draw(flesh, [(0.1, 0.04), (0.2, 0.12), (0.36, 0.13), (0.52, 0.06)], 0.07, 0.2, side)
        draw(flesh, [(0.58, -0.28), (0.47, -0.48), (0.43, -0.76)], 0.05, 0.3, side)
        draw(flesh, [(0.17, -0.33), (0.29, -0.5), (0.32, -0.78)], 0.028, 0.15, side)
    for _ in range(46):
        x, y = s.random.uniform(-0.7, 0.7), s.random.choice((s.random.uniform(0.3, 0.9), s.random.uniform(-1, -0.2)))
        smear = (s.random.uniform(0.008, 0.03), s.random.uniform(0.01, 0.08), 0.5)
        flesh.paint(s.random.uniform(0.3, 0.7)).egg((x, y, 0.7), smear, 0.02)


def _wound(s: k.Scene, sitter: Sitter, side: int, *, dying: bool) -> None:
    flesh = sitter.flesh
    draw(flesh, [(0.1, 0.62), (0.3, 0.5), (0.56, 0.44)], 0.11, 0, side)
    runs = ((0.16, 0.12), (0.44, -0.5), (0.54, -0.2), (0.3, 0.25)) + ((0.12, -0.55), (0.36, -1.0), (0.58, -0.8)) * dying
    for x, end in runs:
        track = [(x + s.random.uniform(-0.025, 0.025), y) for y in k.spread(0.52, end, 5)]
        draw(flesh, track, 0.07 if dying else 0.05, 0.03, side)
    draw(flesh, [(0.19, -0.68), (0.21, -0.9), (0.17, -1.25)], 0.1 if dying else 0.05, 0.02, side)
    draw(flesh, [(0.07, -0.43), (0.08, -0.52), (0.07, -0.63)], 0.06, 0.02, side)
    if dying:
        rag = sitter.head.at((0, 0.3, -0.03), (4, 0, side * 27)).at(size=(0.8, 1, 1.02))
        for turn, y in enumerate((-0.1, 0.06, 0.2)):
            linen = rag.at((0, y, 0), (0, 0, 7 * turn - 7)).body(k.PAPER.but(tone=0.75, rough=0.02, rough_size=0.2))
            linen.lathe([(0.97, -0.1), (1.0, 0), (0.96, 0.1)], wall=0.05)
            linen.paint(0.03).egg((-side * 0.36, -0.05, 0.9), (0.2, 0.16, 0.3), 0.08)
    else:
        flesh.paint(0.1).egg((-side * 0.31, -0.02, 0.72), (0.24, 0.17, 0.3), 0.07)


def _shoulders(s: k.Scene, bust: k.Place, neck: float) -> None:
    """A corded neck in an iron collar, and rags."""
    skin = bust.body(_SKIN.but(tone=0.5, rough=0), 0.12).limb((0, -0.4, -0.1), (0, -1.9, -0.15), neck, neck * 1.1)
    skin.both.limb((neck, -0.6, -0.05), (0.08, -1.8, 0.28), 0.09, 0.06).limb((0.15, -1.86, 0.35), (1.3, -1.75, 0), 0.08)
    skin.egg((0, -2.6, -0.1), (1.3, 0.9, 0.6))
    collar = bust.at((0, -1.42, -0.05), (16, 0, 4))
    iron = collar.body(k.IRON.but(tone=0.3, shine=0.8, rough=0.015, rough_size=0.1))
    iron.lathe([(neck + 0.2, -0.12), (neck + 0.2, 0.12)], wall=0.08)
    for around in k.spread(-80, 80, 7):
        iron.toned(3).egg(k.polar(neck + 0.25, around), 0.045)
    k.chain(bust.at(size=10), [(0, -0.16, 0.066), (0.01, -0.3, 0.1)], 0.032)
    for side in (-1, 1):
        rags = bust.at(size=(side, 1, 1)).body(_RAGS, 0.05).limb((0.8, -1.85, -0.2), (1.8, -2.3, -0.1), 0.4, 0.55)
        for x in k.spread(0.62, 1.7, 12):
            top = k.vec((x, -1.35 - x * 0.25, -0.1))
            fold = [top, top + (0, -0.3, 0.5) + s.jitter(0.06), top + (-0.25, -1.1, 0.75) + s.jitter(0.1)]
            rags.toned(s.random.uniform(0.5, 2.4)).curve(fold, (0.05, 0.08, 0.04))
