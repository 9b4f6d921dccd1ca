"""The Gate Wyrm, knotted across the dawn: the horned head strikes while the blind one feels along the floor."""

import itertools
from collections.abc import Sequence

from build_scripts.art import kit as k

POSES = ("The Horned Head", "The Blind Head", "The Knot")

_HIDE = k.SCALES.but(tone=0.25, shine=0.6, pattern_size=0.17)
_TOOTH = k.BONE.but(tone=1.5, glow=0.25)


def _coil(s: k.Scene, points: Sequence[k.Point], radii: Sequence[float], hide: k.Material = _HIDE) -> None:
    s.body(hide).curve(points, radii, steps=5)
    crest = s.body(k.BONE.but(tone=0.45))
    for a, b in itertools.pairwise(k.spline(points, 5)):
        along = k.unit(b - a)
        up = k.unit(k.vec((0.2, 1, 0)) - along * (along @ k.vec((0.2, 1, 0))))
        crest.limb(a + up * min(radii) * 0.9, a + up * (max(radii) + 0.26) - along * 0.14, 0.1, 0.005)


def _teeth(place: k.Place, long: float, sense: int) -> None:
    teeth = place.body(_TOOTH).both
    for i, t in enumerate(k.spread(0, 1, 10)):
        root = k.vec((0.27 - 0.13 * t - 0.08 * t**8, 0, 0.3 + (long - 0.3) * t))
        size = 0.3 if i == 7 else 0.1 + 0.06 * (i % 2)
        teeth.curve(
            [root, root + (0.01, sense * size / 2, 0.01), root + (0, sense * size, -0.04)],
            (0.02 + size / 11, 0.003),
            steps=2,
        )


def _horned(head: k.Place) -> None:
    hide = k.SCALES.but(tone=0.8, shine=0.5, pattern_size=0.07)
    skull = head.body(hide, 0.08).limb((0, 0.12, -0.2), (0, 0.14, 0.2), 0.33, 0.27)
    skull.both.limb((0.14, 0.1, 0.2), (0.06, 0.07, 1.0), 0.16, 0.1).limb(
        (0.1, 0.18, 0.85), (0.09, 0.17, 0.98), 0.03, 0.06, 0.04
    )
    skull.both.cut.egg((0.29, 0.24, 0.3), (0.11, 0.075, 0.16), 0.03)
    skull.both.paint().egg((0.26, 0.24, 0.3), (0.14, 0.09, 0.19), 0.03).egg((0.12, 0.17, 1.02), (0.04, 0.03, 0.05))
    head.body(hide.but(tone=1)).both.curve(
        [(0.12, 0.25, 0.55), (0.25, 0.34, 0.3), (0.31, 0.42, 0.05), (0.38, 0.55, -0.2)], (0.03, 0.06, 0.055, 0.005)
    )
    eye = head.body(k.GLOW).both.egg((0.25, 0.24, 0.31), (0.055, 0.036, 0.11), turn=(18, -20, 0))
    eye.paint().egg((0.28, 0.24, 0.335), (0.06, 0.06, 0.014), turn=(0, -30, 0))
    horn = head.body(k.BONE.but(pattern_size=0.15)).both
    path = [(0.18, 0.34, -0.05), (0.33, 0.55, -0.4), (0.45, 0.56, -0.85), (0.42, 0.8, -1.25)]
    horn.curve(path, (0.12, 0.1, 0.06, 0.005))
    for y, long in ((0.18, 0.55), (0.02, 0.5), (-0.14, 0.38)):
        horn.limb((0.3, y, -0.1), (0.55, y * 1.8, -0.15 - long), 0.07, 0.004)
    for z, tall in ((0.9, 0.25), (0.72, 0.13), (0.58, 0.09)):
        horn.limb((0, 0.2, z), (0, 0.26 + tall, z - 0.06), 0.05, 0.004)
    _teeth(head, 1.06, -1)
    jaw = head.at((0, -0.1, -0.05), (36, 0, 0))
    bone = jaw.body(hide, 0.05).both.limb((0.2, -0.04, 0), (0.06, -0.06, 1.0), 0.15, 0.07)
    for z in k.spread(0.2, 0.95, 6):
        bone.limb((0.2 - z / 7, -0.1, z), (0.24 - z / 7, -0.3, z - 0.14), 0.04, 0.004, 0.01)
    _teeth(jaw.at(size=(0.9, 0.8, 1)), 1.02, 1)
    head.body(k.VOID).egg((0, -0.12, 0.08), (0.2, 0.26, 0.28))
    tongue = jaw.body(k.LEATHER.but(tone=0.7, shine=1)).curve(
        [(0, 0.05, 0.2), (0, 0.2, 0.6), (0, 0.17, 0.95), (0, 0.3, 1.2)], (0.06, 0.022)
    )
    tongue.limb((0, 0.3, 1.2), (0, 0.46, 1.32), 0.022, 0.004).limb((0, 0.3, 1.2), (0, 0.32, 1.42), 0.022, 0.004)


def _blind(head: k.Place) -> None:
    skin = k.BONE.but(tone=1.0, shine=0.9, pattern_size=0.2)
    dome = (
        head.body(skin, 0.1)
        .limb((0, 0.14, -0.25), (0, 0.17, 0.25), 0.33)
        .limb((0, 0.15, 0.3), (0, 0.09, 0.85), 0.27, 0.17)
    )
    for z in k.spread(-0.45, 0.1, 5):
        dome.ring((0, 0.14, z), 0.33, 0.04, 0.02, (90, 0, 0))
    dome.cut.box((0, -0.2, 0.7), (0.4, 0.2, 0.55), 0.03)
    dome.both.paint().egg((0.08, 0.16, 0.98), (0.025, 0.05, 0.06))
    for z in (0.3, 0.38, 0.46, 0.54):
        dome.both.paint().box((0.26, 0.27, z), (0.12, 0.06, 0.008), turn=(12, 0, 0))
    dome.both.paint().box((0.26, 0.27, 0.42), (0.12, 0.009, 0.18), turn=(8, 0, 0))
    _teeth(head, 0.99, -1)
    jaw = head.at((0, -0.08, 0), (24, 0, 0))
    jaw.body(skin, 0.05).both.limb((0.16, -0.06, 0), (0.06, -0.07, 0.92), 0.15, 0.075)
    _teeth(jaw.at(size=(0.9, 0.7, 1)), 0.95, 1)
    head.body(k.VOID).egg((0, -0.07, 0.25), (0.18, 0.15, 0.45))
    for i in range(2):
        feeler = [
            (0.16, 0.08, 0.85 - i / 8),
            (0.2, 0.08, 1.05),
            (0.15 + i / 12, -0.25, 1.2 + i / 14),
            (0.2 + i / 9, -0.65, 1.15 + i / 6),
            (0.3 + i / 9, -0.9, 1.35 + i / 4),
        ]
        head.body(skin.but(glow=0.3)).both.curve(feeler, (0.016, 0.004))


_PALE = _HIDE.but(tone=0.65)
_RIGHT, _LEFT = [(1.2, 0.4, -1), (2.6, 0.8, -0.4), (3.0, 1.8, -0.3)], [(-4.5, 3.2, -2), (-3.6, 2.4, -1)]


def _both(s: k.Scene) -> None:
    _coil(s, [*_RIGHT, (2.3, 2.55, 0.1), (1.25, 2.33, 0.7)], (0.55, 0.4))
    _coil(s, [*_LEFT, (-3.0, 1.6, 0), (-2.23, 1.34, 0.7)], (0.45, 0.33), _PALE)
    s.layer = k.part((660, 200), -10)
    _horned(s.at((1.0, 2.15, 0.9), (8, -56, -6), 1.5))
    s.layer = k.part((110, 370), 10)
    _blind(s.at((-1.98, 1.2, 0.95), (4, 55, 0), 1.15))
    s.foe((470, 270), "burn", 1.05)


def _horned_forward(s: k.Scene) -> None:
    _coil(s, [*_RIGHT, (1.9, 2.7, 0.3), (0.6, 2.4, 1.5)], (0.55, 0.42))
    _coil(s, [*_LEFT, (-3.0, 2.0, -0.7), (-2.5, 1.9, -0.4)], (0.45, 0.33), _PALE)
    _blind(s.at((-2.3, 1.85, -0.2), (20, 50, 0), 1.0))
    s.layer = k.part((560, 190), -9)
    _horned(s.at((0.45, 2.25, 1.9), (2, -32, -8), 1.6))
    s.spot((-2, 2.5, 6), (0, 2.0, 2.6), 0.8, 26)
    s.foe((450, 240), "burn", 1.05)


def _blind_forward(s: k.Scene) -> None:
    _coil(s, [*_RIGHT, (2.8, 2.6, -0.6), (2.3, 2.7, -0.5)], (0.55, 0.4))
    _horned(s.at((2.1, 2.6, -0.4), (24, -50, -6), 1.1))
    _coil(s, [*_LEFT, (-2.0, 2.7, 0.4), (-0.7, 2.3, 1.7)], (0.45, 0.42), _PALE)
    s.layer = k.part((340, 200), 9)
    _blind(s.at((-0.5, 2.15, 2.1), (-6, 34, 8), 1.6))
    s.spot((2, 3, 6.5), (0, 2.0, 2.8), 0.8, 26)
    s.foe((450, 240), "burn", 1.05)


def _knot(s: k.Scene) -> None:
    """The necks are twisted together, and both heads come out of the one knot."""
    _coil(s, [(1.6, 0, 0), (0.7, 0.9, 1.2), (-0.6, 1.4, 1.0), (-0.1, 2.0, 0), (0.7, 2.5, 0.9)], (0.55, 0.38))
    _coil(s, [(-1.6, 0, 0), (-0.6, 0.8, 0.2), (0.6, 1.4, 0.3), (0.2, 1.9, 1.1), (-0.7, 2.4, 1.1)], (0.5, 0.35), _PALE)
    s.layer = k.part((520, 200), 11)
    _horned(s.at((0.85, 2.45, 1.3), (0, 34, 10), 1.35))
    s.layer = k.part((380, 210), -11)
    _blind(s.at((-0.85, 2.35, 1.5), (-4, -36, -10), 1.3))
    s.spot((0, 2.2, 6.5), (0, 2.2, 2), 0.8, 34)
    s.foe((450, 230), "burn", 1.05)


def build(s: k.Scene) -> None:
    k.floor(s.at((0, 0, 26.5)))
    k.wall(s.at((0, 0, -2.6)), 20, 9, [(0, 6.6, 5.2)])
    s.layer = k.BODY
    _coil(s, [(-4, 0.4, -1.6), (-1.5, 0.55, -1.9), (1, 0.7, -1.6), (4, 0.4, -1.8)], (0.55, 0.55))
    _coil(s, [(-4, 2.6, -2), (-2.2, 1.6, -2.1), (0, 1.1, -2.3), (2.2, 1.7, -2), (4, 2.8, -2)], (0.48, 0.48))
    _coil(s, [(-4, 3.2, -2), (-2, 4.1, -2), (0.5, 4.0, -2.4), (2.2, 3.0, -2.2), (4, 1, -2)], (0.42, 0.42))
    poses = {"The Horned Head": _horned_forward, "The Blind Head": _blind_forward, "The Knot": _knot}
    poses.get(s.pose, _both)(s)
    s.layer = k.ROOM
    k.bone_pile(s.at((1.1, 0, 0.6), size=1.4), 0.6, 22, 2)
    s.spot((-1.5, 5, 5), (0.6, 2.2, 1), 1.0, 23)
    s.spot((0.5, 3.2, 4.5), (-1.6, 1, 1.1), 0.7, 19)
    s.spot((0, 7, 0), (0, 1, -1.5), 0.4, 50)
    s.halo((-0.7, 2.4, -7), 3.6, 1.1)
    s.vignette, s.exposure = 0.6, 1.2
    s.camera((0, 1.1, 6.6), (-0.05, 2.3 if s.pose in POSES else 1.75, 0.8), 1.4)
