"""The wall-walk runs out to the last towers under a sinking moon, and the east has begun to pale."""

from build_scripts.art import kit as k

from ._sky import backcloth, cloud, ridge
from .title import _tower

_MOON = (-0.3, 0.27)


def sky(s: k.Scene) -> None:
    cloth, chance = backcloth(s, 300, 0.1), s.random.uniform
    cloth.paint(0.5).egg((0.5, -0.08, 0), (0.9, 0.24, 0.3), 0.26).paint(1.4).egg(
        (0.52, -0.08, 0), (0.46, 0.075, 0.1), 0.12
    )
    cloth.paint(0.62).egg((*_MOON, 0), 0.22, 0.2).paint(1.55).egg((*_MOON, 0), 0.125)
    for _ in range(16):
        cloth.paint(1.1).egg(s.jitter(0.075) * (1, 1, 0) + (*_MOON, 0), chance(0.006, 0.02), 0.012)
    for _ in range(70):
        cloth.paint(1.6).egg((chance(-0.75, 0.75), chance(0.2, 0.5), 0), chance(0.0008, 0.0018))
    for _ in range(9):
        cloth.paint(0.25).egg((chance(0.25, 0.75), chance(-0.02, 0.1), 0), (chance(0.08, 0.2), 0.005, 0.1), 0.006)
    cloud(s, cloth, (-0.47, 0.17), (0.22, 0.045), 1.3, 0.12, _MOON)
    cloud(s, cloth, (0.46, 0.24), (0.24, 0.05), 0.9, 0.12, _MOON)
    ridge(s, 260, -0.07, 0.04, 0.22)
    ridge(s, 210, -0.17, 0.05, 0.1)


def build(s: k.Scene) -> None:
    s.camera((-0.6, 3.2, 9), (1.2, 4, -10), 1.15)
    sky(s)
    s.body(k.FLAGS.but(tone=0.5)).box((0, -0.2, -8), (2, 0.2, 20))
    s.body(k.MASONRY).box((0, -10.4, -8), (2.2, 10, 20))
    for x in (-2, 2):
        k.battlement(s.at((x, 0, -8), 90), 38, 0.8 if x > 0 else 0.4)
    _tower(s.at((0, -2, -29)), 3.2, 12.5, 9, 2)
    door = s.at((0, 0, -25.4))
    k.arch(door, 1.6, 2.7, pointed=True)
    door.body(k.GLOW).plate([(-0.8, 0), (0.8, 0), (0.8, 1.7), (0, 2.7), (-0.8, 1.7)], 0.2)
    for x, y, z, radius, height, spire in (
        (-13, -6, -24, 3, 13, 0),
        (-21, -4, -40, 2.6, 17, 8),
        (-9, -4, -48, 2.4, 17, 9),
        (15, -10, -36, 2.8, 14, 0),
        (30, -14, -52, 2.6, 16, 8),
    ):
        _tower(s.at((x, y, z)), radius, height, spire, 1 if spire else 0)
    k.battlement(s.at((-7, -6, -26), -20), 12, 8)
    k.battlement(s.at((8, -12, -33), 24), 14, 11)
    k.battlement(s.at((22, -16, -44), 46), 20, 12)
    pole = s.at((15, 4, -36)).body(k.VOID).limb((0, 0, 0), (0, 6.5, 0), 0.08)
    pole.plate([(0, 6.4), (1.6, 6.5), (3, 5.8), (4.8, 5.9), (3.1, 5.2), (1.5, 5.3), (0, 4.8)], 0.05, smooth=True)
    k.brazier(s.at((-1.2, 0, -4), size=1.3), 0.5)
    k.raven(s.at((2, 1.56, 1.9), -60, 1.9))
    s.spot((-26, 26, -18), (0, 0, -4), 1, 34)
    s.spot((60, 8, -14), (0, 4, -32), 0.7, 30)
    s.fill, s.vignette, s.exposure = 0.07, 0.45, 0.7
