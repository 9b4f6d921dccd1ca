"""The Chatelaine fills the hall with her skirts of keys, one hand out and the ledger open."""

import itertools
import math

from build_scripts.art import kit as k

POSES = ("The Hundred Locks", "The Reckoning")

_WAIST = 2.62
_SILK = k.CLOTH.but(tone=0.1, shine=0.5, folds=0.06)


def _key(place: k.Place, tone: float) -> None:
    """Hangs from its bow at the origin, 1 long."""
    key = place.body(k.GOLD.but(tone=tone, shine=0.8)).limb((0, -0.28, 0), (0, -1, 0), 0.036)
    key.ring((0, -0.14, 0), 0.13, 0.036, turn=(90, 0, 0)).egg((0, -0.35, 0), (0.065, 0.03, 0.06))
    bit = [(0, -0.72), (0.21, -0.72), (0.21, -0.8), (0.1, -0.8), (0.1, -0.87), (0.21, -0.87), (0.21, -0.95), (0, -0.95)]
    key.plate(bit, 0.05)


def _skirts(s: k.Scene) -> None:
    tiers = [(0.2 + 3.9 * t**1.05, _WAIST - 1.3 * t - 1.3 * t**1.6) for t in k.spread(0, 1, 9)]
    s.body(k.VOID).lathe([(radius - 0.1, y - 0.1) for radius, y in tiers[::-1]])
    for (radius, y), (wider, lower) in itertools.pairwise(tiers):
        s.body(k.IRON).ring((0, y, 0), radius, 0.022)
        long = math.hypot(wider - radius, y - lower) * 1.02
        for around in k.spread(-105, 105, round((radius + 0.2) * 3.7 / (long * 0.32))):
            top, foot = k.polar(radius, around, y + 0.03), k.polar(wider, around, lower + 0.02) + s.jitter(0.04)
            _key(s.aim(top, top * 2 - foot, k.polar(1, around, 1), long), s.random.uniform(0.8, 1.5))


def _veil(head: k.Place) -> None:
    linen = k.LINEN.but(folds=0, flow=k.ALONG)
    face = head.at(size=0.1).body(linen.but(tone=1.2, glow=0.15)).egg((0, 0.2, 0), (0.66, 0.85, 0.85))
    face.limb((0, -0.2, 0.25), (0, -1.1, 0.55), 0.54, 0.22, 0.15).both.egg((0.42, -0.22, 0.55), 0.17, 0.12)
    face.limb((0, 0.05, 0.78), (0, -0.3, 0.93), 0.04, 0.06, 0.12)
    face.both.cut.egg((0.3, 0.04, 0.88), (0.2, 0.14, 0.2), 0.12).egg((0.58, -0.68, 0.6), 0.2, 0.15)
    ink = face.both.paint().egg((0.31, 0.04, 0.7), (0.25, 0.16, 0.4), 0.06, (0, 0, 25))
    ink.plate([(0.2, 0), (0.44, 0), (0.38, -0.25), (0.33, -0.7), (0.29, -0.25)], 1, (0, 0, 0.7))
    ink.egg((0, -0.8, 0.7), (0.15, 0.27, 0.4), 0.04).egg((0.05, -0.36, 0.9), (0.035, 0.05, 0.2))
    head.body(k.GLOW).both.egg((0.029, 0.003, 0.074), 0.004)
    for t in k.spread(0, 1, 11):
        path = [
            (0.045 + t * 0.02, 0.07, 0.055 - t * 0.09),
            (0.078 + t * 0.035, -0.03, 0.03 - t * 0.07),
            (0.1 + t * 0.1, -0.13, 0.03 - t * 0.05),
            (0.12 + t * 0.14, -0.24 - t * 0.03, 0.04 - t * 0.03),
            (0.13 + t * 0.17, -0.31 - head.scene.random.uniform(0, 0.05), 0.03 - t * 0.03),
        ]
        head.body(linen.but(tone=0.55)).both.curve(path, (0.01, 0.011, 0.014, 0.014, 0.004))
    k.crown(head.at((0, -0.005, 0.005), size=0.95), 11, 0.05)
    for roll in k.spread(-100, 100, 11):
        _key(
            head.at((0, 0.02, -0.04), (0, 0, 180 + roll)).at((0, -0.085, 0), size=0.17 if round(roll) % 40 else 0.14),
            1.1,
        )


def _ledger(place: k.Place) -> None:
    for side in (-1, 1):
        leaf = place.at(turn=-side * 16, size=(side, 1, 1))
        leaf.body(k.LEATHER).box((0.25, 0, -0.05), (0.26, 0.36, 0.02))
        page = leaf.body(k.PAPER.but(tone=0.8, glow=0.1)).box((0.24, 0, 0), (0.235, 0.33, 0.035), bevel=0.02)
        page.paint().box((0.35, 0, 0.03), (0.005, 0.29, 0.03))
        for y in k.spread(-0.26, 0.26, 9):
            wide = place.scene.random.uniform(0.07, 0.13)
            ink = page.paint().box((0.41, y, 0.03), (0.025, 0.007, 0.03))
            for x in k.spread(0.06, 0.06 + wide * 2, 11):
                ink.box((x, y, 0.03), (0.005, place.scene.random.uniform(0.006, 0.024), 0.03), turn=(0, 0, -25))


def _arm(s: k.Scene, elbow: k.Point, wrist: k.Point) -> None:
    s.body(_SILK).limb((elbow[0] / 2, 3.2, 0.1), elbow, 0.15, 0.09).limb(elbow, wrist, 0.09, 0.06)
    for share in (0.1, 0.45, 0.8):
        _key(s.at(k.mix(elbow, wrist, share) - (0, 0.08, 0), size=0.35), 1)


def _padlock(place: k.Place) -> None:
    iron = place.body(k.STEEL.but(tone=0.7)).ring((0, 0, 0), 0.1, 0.025, turn=(90, 0, 0))
    iron.box((0, -0.16, 0), (0.16, 0.14, 0.05), bevel=0.04)
    iron.paint().egg((0, -0.13, 0.05), 0.04).limb((0, -0.13, 0.05), (0, -0.24, 0.05), 0.015, 0.028)


def _inventory(s: k.Scene) -> None:
    s.layer = k.part((450, 300), -5)
    _veil(s.at((0, 3.68, 0.5), (8, -6, 6), 4.1))
    s.layer = k.part((380, 290), -12)
    _arm(s, (-1.0, 2.9, 0.3), (-1.3, 3.25, 1.3))
    claw = s.aim((-1.3, 3.25, 1.3), (-1.6, 3.7, 1.7), (0.5, -0.4, 1))
    k.hand(claw.at(size=(3.3, 3.7, 3.3)), "claw", k.BONE, True, 0.035)
    s.layer = k.BODY
    _arm(s, (0.95, 2.75, 0.2), (1.25, 2.72, 0.8))
    holding = s.aim((1.25, 2.68, 0.85), (1.3, 3.0, 1.35), (0, 0.5, -1))
    k.hand(holding.at(size=(-2.3, 2.3, 2.3)), "claw", k.BONE, True, 0.03)
    _ledger(s.at((1.42, 3.2, 0.85), (8, -25, -12), 1.0))
    s.foe((450, 210), "shatter", 1.15)


def _hundred_locks(s: k.Scene) -> None:
    """Her head thrown back, and from both raised hands a festoon of padlocks."""
    s.layer = k.BODY
    _veil(s.at((0, 3.66, 0.6), (-12, 0, 0), 4.1))
    for side in (-1, 1):
        s.layer = k.part((450 + side * 70, 290), side * 12)
        wrist = k.vec((side * 1.6, 3.65, 1.3))
        _arm(s, (side * 1.15, 3.05, 0.5), wrist)
        claw = s.aim(wrist, wrist + (side * 0.2, 0.5, 0.25), (-side * 0.4, -0.3, 1))
        k.hand(claw.at(size=(-3.3 * side, 3.7, 3.3)), "claw", k.BONE, True, 0.035)
        swags = (
            ((1.45, 3.0, 1.6), (1.0, 2.72, 1.7), (0.5, 2.9, 1.0)),
            ((1.95, 3.2, 1.3), (2.4, 3.1, 1.0), (2.9, 3.4, 0.6)),
        )
        for fall in ([wrist, *(k.vec(point) * (side, 1, 1) for point in swag)] for swag in swags):
            k.chain(s, fall, 0.12)
            for at in k.spline(fall, 2)[1:-1]:
                _padlock(s.at(at - (0, 0.1, 0), (0, s.random.uniform(-25, 25), s.random.uniform(-15, 15)), 0.9))
    s.spot((0, 4.5, 6), (0, 3.4, 1.2), 0.6, 36)
    s.foe((450, 210), "shatter", 1.15)


def _reckoning(s: k.Scene) -> None:
    """She has come very near, with the ledger turned to face you and a finger on the last line."""
    s.layer = k.part((420, 330), 6)
    _veil(s.at((-0.2, 3.25, 2.7), (14, 10, -11), 4.1))
    s.layer = k.BODY
    _arm(s, (1.2, 2.8, 0.8), (1.2, 2.7, 2.4))
    _ledger(s.at((1.05, 3.2, 2.7), (4, -22, -8), 1.1))
    s.layer = k.part((240, 380), -12)
    _arm(s, (-1.3, 2.7, 0.9), (-1.15, 2.8, 3.2))
    pointing = s.aim((-1.15, 2.8, 3.2), (-1.1, 3.4, 3.6), (0.6, -0.4, 0.6))
    k.hand(pointing.at(size=(3.3, 3.7, 3.3)), "point", k.BONE, True, 0.035)
    s.spot((0.6, 2.0, 6.2), (0, 3.3, 2.9), 1.0, 30)
    s.foe((420, 235), "shatter", 1.15)


def build(s: k.Scene) -> None:
    k.floor(s)
    k.wall(s.at((0, 0, -3)), 20, 9, [(0, 6.6, 7.2)], pointed=True)
    s.layer = k.BODY
    _skirts(s)
    bodice = s.body(_SILK).limb((0, _WAIST, 0), (0, 3.1, 0.1), 0.16, 0.3)
    bodice.both.limb((0, 3.25, 0.1), (0.5, 3.2, 0.1), 0.15, 0.2, 0.1)
    for y in k.spread(2.72, 3.02, 4):
        z = 0.18 + (y - _WAIST) * 0.52
        s.body(k.PAPER).both.limb((-0.06, y, z), (0.08, y + 0.09, z + 0.045), 0.01)
    {"The Hundred Locks": _hundred_locks, "The Reckoning": _reckoning}.get(s.pose, _inventory)(s)
    s.spot((-3, 5.5, 6), (0, 1.6, 1.5), 1.1, 40)
    s.spot((1.5, 2.8, 4.5), (0, 3.4, 0.4), 0.75, 24)
    s.halo((0, 2.4, -6), 3.5, 0.65)
    s.vignette, s.exposure = 0.65, 1.2
    s.camera((0, 2.6, 7.6), (0, 3.1, 0.5), 1.85)
