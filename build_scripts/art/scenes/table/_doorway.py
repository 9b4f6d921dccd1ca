"""What the four doors share. A door stands on the origin, with its face at z=0, and is about 1.5 wide and 2.4 tall."""

import math

from build_scripts.art import kit as k
from game.model.traits import Trait
from game.ui.paint.symbols.faces import TRAIT_FIGURES

IRON = k.IRON.but(tone=0.55, shine=0.9)
PALE = k.Material(0.8, shine=0.6, glow=0.12, pattern=k.STONE.pattern, pattern_size=0.12, pitch=0.75)


def symbol(place: k.Place, trait: Trait, width: float) -> None:
    """The figure from the dice, in relief about the origin."""
    body = place.at(size=width / 100).body(PALE)
    for mark in TRAIT_FIGURES[trait]:
        # The outlines are much finer than the cut, and every corner costs time.
        outline = [(x - 50, 50 - y) for x, y in mark.outline[:: 1 + len(mark.outline) // 50]]
        if mark.inked:
            body.plate(outline, 13, edge=6.5).paint(1).plate(outline, 20)
        else:
            body.paint().plate(outline, 20)


def rivets(place: k.Place, a: k.Point, b: k.Point, count: int, radius: float = 0.02) -> None:
    heads = place.body(IRON.but(tone=1.1))
    for share in k.spread(0, 1, count):
        heads.egg(k.mix(a, b, share), radius)


def roundel(place: k.Place, radius: float, studs: int) -> None:
    """A black ground for a symbol, in a studded rim."""
    place.body(k.VOID).egg((0, 0, 0), (radius, radius, 0.02))
    rim = place.at(turn=(90, 0, 0))
    rim.body(IRON).ring((0, 0, 0), radius, 0.035)
    for around in k.spread(0, 360, studs + 1)[1:]:
        rim.body(PALE).egg(k.polar(radius, around, 0.03), 0.02)


def _claws(s: k.Scene) -> None:
    """It is already coming out."""
    for side, y in ((-1, 0.75), (1, 0.95)):
        hand = s.at((side * 0.8, y, 0.1), (0, 0, side * 12), (-side, 1, 1))
        for i, long in enumerate((0.4, 0.52, 0.5, 0.36)):
            v = 0.24 - i * 0.16
            joints = [
                (-0.06, v * 0.7, 0),
                (0.02, v, 0.3),
                (long * 0.6, v * 1.15 + 0.04, 0.36),
                (long * 0.9, v * 1.2 - 0.04, 0.3),
            ]
            flesh = hand.body(k.SCALES.but(tone=0.7, pattern_size=0.03, glow=0.08), 0.015).curve(
                joints, (0.07, 0.055, 0.06, 0.04)
            )
            flesh.egg(joints[1], 0.072).egg(joints[2], 0.062)
            tip = k.vec(joints[-1])
            hand.body(PALE.but(glow=0.5)).curve(
                [tip, tip + (0.1, -0.04, 0), tip + (0.17, -0.14, -0.05)], (0.036, 0.002)
            )
    for x in (-0.55, -0.2, 0.12, 0.5):
        k.skull(s.at((x, 0.15, 0.6 + x / 5), (-10, -x * 50, x * 30), 1.5), jaw=False)


def _tail(s: k.Scene) -> None:
    """Something sleeps against the other side, among the arms of those who woke it."""
    path = [
        (-0.5, 0.05, -0.05),
        (-0.45, 0.14, 0.5),
        (0.1, 0.2, 0.75),
        (0.6, 0.22, 0.55),
        (0.72, 0.6, 0.45),
        (0.45, 0.85, 0.5),
    ]
    s.body(k.SCALES.but(tone=0.75, glow=0.08, pattern_size=0.05)).curve(path, (0.15, 0.13, 0.1, 0.06, 0.012), steps=6)
    for i, at in enumerate(k.spline(path, 4)[2:-2]):
        s.body(PALE).limb(at, at + (0.03, 0.27 - i * 0.011, 0), 0.045, 0.003)
    k.sword(s.at((-0.82, 1.1, 0.5), (0, 0, 192), 1.25))
    k.shield(s.at((-0.8, 0.3, 0.75), (-12, 20, 14), 0.8), True)


def _pit(s: k.Scene) -> None:
    """The floor has been taken up, and a blade swings across the way."""
    s.body(k.VOID).box((0, 0.012, 0.85), (0.95, 0.012, 0.75))
    for _ in range(18):
        foot = k.vec((0, 0, 0.8)) + s.jitter(1) * (0.85, 0, 0.55)
        s.body(PALE.but(glow=0.65)).limb(
            foot, foot + (s.random.uniform(-0.05, 0.05), s.random.uniform(0.25, 0.55), 0), 0.032, 0.002
        )
    swing = s.at((0, 2.9, 0.5), (0, 0, -15))
    swing.body(IRON).limb((0, 0, 0), (0, -1.95, 0), 0.02)
    bow = [(0.5 * math.sin(a), -1.7 - 0.5 * math.cos(a)) for a in k.spread(-1.25, 1.25, 13)]
    blade = swing.body(k.STEEL.but(tone=0.3, glow=0.1, flow=k.ALONG))
    blade.plate([*bow, (0.25, -1.98), (0.06, -1.95), (0, -1.8), (-0.06, -1.95), (-0.25, -1.98)], 0.04)
    swing.body(k.GLOW).curve([(x, y, 0.02) for x, y in bow], (0.003, 0.022, 0.003), steps=1)


def _offering(s: k.Scene) -> None:
    """A table is laid before it, with a light, a cup and somebody's money."""
    k.table(s.at((0.42, 0, 0.75), -15), 0.8, 0.45, 0.5)
    k.candle(s.at((0.68, 0.5, 0.8), size=1.9), power=0.5)
    k.goblet(s.at((0.2, 0.5, 0.85), size=1.8))
    k.coins(s.at((0.44, 0.5, 0.85), size=1.3), 0.13, 50)
    k.chest(s.at((-0.6, 0, 0.7), 25, 0.7), 50, True)
    s.spot((-0.6, 1.6, 2.2), (-0.5, 0.3, 0.7), 0.7, 16)


# A door is dressed for the sign that it bears. At rest it offers a bargain.
POSES = ("fight", "foe", "trial")


def stage(s: k.Scene, exposure: float = 1.0) -> None:
    """The floor, the glare behind the door and what spills under it, the lamps and the camera."""
    {"fight": _claws, "foe": _tail, "trial": _pit}.get(s.pose, _offering)(s)
    s.spot((0.4, 2.2, 3.4), (0, 0.5, 0.6), 0.5, 20)
    k.floor(s)
    s.body(k.GLOW).box((0, 1.4, -0.16), (0.95, 1.4, 0.01))
    spill = s.at((0, 0.004, 0), (90, 0, 0))
    for x in k.spread(-0.68, 0.68, 30):
        reach, half = s.random.uniform(0.5, 1.3) * (1.2 - abs(x)), s.random.uniform(0.012, 0.03)
        spill.body(k.GLOW).plate([(x - half, -0.15), (x + half, -0.15), (x * (1 + reach * 0.6), reach)], 0.004)
    for x in (-0.45, 0, 0.45):
        s.halo((x, -0.02, 0.12), 0.24, 0.3)
    s.spot((-2, 3.4, 2.6), (0, 1.4, 0), 1, 22)
    s.spot((1.6, 0.2, 2), (0.2, 1.2, 0), 0.3, 30)
    s.camera((0, 1.2, 6), (0, 1.27, 0), 1.85)
    s.exposure, s.vignette, s.fill = exposure, 0.8, 0.05
