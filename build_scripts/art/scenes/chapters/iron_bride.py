"""The Iron Bride smiles down, with her front swung open. The latch is at the back, among the spikes."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k

IRON = k.IRON.but(tone=0.2, shine=0.7, rough=0.002, rough_size=0.035, pattern_size=0.03, pitch=0.7)
HEIGHTS, RADII = (0, 1.2, 1.95, 2.08, 2.17, 2.24), (0.62, 0.5, 0.44, 0.39, 0.26, 0.12)
PROFILE = list(zip(RADII, HEIGHTS, strict=True))
LINTEL = 2.02


def on(around: float, y: float, out: float = 0) -> k.Vector:
    return k.polar(float(np.interp(y, HEIGHTS, RADII)) + out, around, y)


def spike(s: k.Scene, place: k.Place, around: float, y: float, long: float) -> None:
    root = on(around, y, -0.025)
    nail = place.aim(root, on(around, y, -0.3) + s.jitter(0.025)).body(
        IRON.but(tone=1.1, glow=0.1, rough=0, flow=k.ALONG)
    )
    nail.lathe([(0.023, 0), (0.001, long * s.random.uniform(0.8, 1.1))]).toned(0.4).box(
        (0, 0, 0), (0.028, 0.01, 0.028), bevel=0.003
    )


def strap(place: k.Place, points: list[k.Vector], wide: float) -> None:
    """A riveted band, through points on the shell."""
    iron = place.body(IRON.but(tone=0.34))
    for a, b in pairwise(points):
        out = k.unit(a * (1, 0, 1))
        iron.beam(k.mix(a, b, -0.1), k.mix(a, b, 1.1), wide, 0.085, out)
        for side in (-1, 1):
            iron.toned(1.8).egg(k.mix(a, b, 0.5) + out * 0.042 * side, 0.012)


def leaf(s: k.Scene, place: k.Place, swing: float) -> None:
    hinge = on(62, 1.6) * (1, 0, 1)
    door = place.at(hinge, swing).at(-hinge)
    shell = door.body(IRON.but(tone=0.14, shine=0.25)).lathe(
        [(0.58, 0.4), PROFILE[1], (0.44, LINTEL - 0.02)], wall=0.05
    )
    shell.cut.box((-1, 1, 0), (1, 2, 1))
    shell.cut.box(k.polar(1, 152, 1), (2, 2, 1), turn=152)
    for around in (3, 59):
        strap(door, [on(around, y) for y in k.spread(0.7, LINTEL - 0.03, 19)], 0.055)
    for y in (1.1, 1.53, LINTEL - 0.05):
        strap(door, [on(around, y) for around in k.spread(3, 59, 7)], 0.06)
        for knuckle in (-0.05, 0, 0.05):
            place.body(IRON.but(tone=0.4)).lathe([(0.036, -0.022), (0.036, 0.022)], on(60, y + knuckle - 0.03, 0.045))
    for y in (0.98, 1.23, 1.4, 1.66, 1.84):
        for around in (16, 32, 47):
            spike(s, door, around, y + s.random.uniform(-0.025, 0.025), 0.25)


def latch(place: k.Place) -> None:
    for x in (-0.2, 0, 0.2):
        place.body(k.WOOD.but(tone=0.13, pattern_size=0.015)).box((x, -0.3, -0.03), (0.096, 0.7, 0.02))
    iron = place.body(IRON.but(tone=0.5, shine=0.3, rough=0.002, rough_size=0.015)).box(
        (0, 0.05, 0.015), (0.15, 0.017, 0.01), bevel=0.003
    )
    iron.egg((-0.13, 0.05, 0.03), 0.015).box((0.1, 0.06, 0.03), (0.014, 0.055, 0.01), bevel=0.003)
    place.body(IRON.but(tone=0.1, shine=0)).box((-0.02, -0.03, 0), (0.055, 0.055, 0.008), turn=(0, 0, 45))
    iron.egg((-0.02, -0.015, 0.025), 0.018).ring((-0.02, -0.075, 0.035), 0.06, 0.01, turn=(80, 0, 0))


def head(s: k.Scene, place: k.Place) -> None:
    face = k.Face(True, 0.25, -0.1, frown=-0.2, smile=1.8, eyes=0.15, hair="none")
    mask = k.head(place, face, IRON.but(tone=0.45, shine=1, pattern_size=0.012, rough=0.0005, rough_size=0.008))
    for tear, fall in ((0.27, -0.9), (0.38, -0.4), (-0.32, -0.7)):
        mask.paint(0.15).plate([(tear - 0.04, 0), (tear + 0.04, 0), (tear, fall)], 0.8, (0, 0, 0.7))
    cast = IRON.but(rough=0.0008, rough_size=0.012, pattern_size=0.012, flow=k.ALONG)
    veil = place.body(cast, 0.004).egg((0, 0, -0.04), (0.1, 0.13, 0.08)).limb((0, -0.05, 0), (0, -0.2, -0.01), 0.045)
    for i in range(6):
        x, z = 0.076 + i * 0.007, 0.05 - i * 0.018
        veil.both.curve(
            [(0, 0.09 + i * 0.006, z + 0.02), (x * 0.8, 0.065, z), (x, -0.05, z), (x + i * 0.012, -0.19, z)],
            (0.008, 0.014),
        )
    for around in k.spread(-100, 100, 13):
        blossom = place.at(k.polar(0.088, around, 0.088) + s.jitter(0.004), (70, around, 0)).body(cast.but(tone=0.6))
        for petal in range(0, 360, 72):
            blossom.egg(k.polar(0.009, petal), (0.004, 0.003, 0.008), turn=petal)


def build(s: k.Scene) -> None:
    chance, bride = s.random.uniform, s.at(turn=-2)
    s.camera((0.25, 1.45, 3.3), (0, 2.03, 0), 2.0, 4)
    s.layer = k.BODY
    shell = bride.body(IRON).lathe(PROFILE, wall=0.06)
    shell.cut.box((0, LINTEL / 2, 0.62), (0.8, LINTEL / 2, 0.4)).box((0, 1, -0.5), (0.24, 0.95, 0.2))
    shell.paint(0.25).lathe([(radius - 0.015, y) for radius, y in PROFILE])
    strap(bride, [on(around, LINTEL + 0.015, -0.015) for around in k.spread(-90, 90, 19)], 0.06)
    for around in k.spread(-80, 80, 23):
        bride.body(IRON.but(tone=0.35)).curve([on(around, y, 0.028) for y in (2.24, 2.17, 2.1)], (0.008, 0.018))
    for side, swing in ((1, 108), (-1, 88)):
        half = bride.at(size=(side, 1, 1))
        leaf(s, half, swing)
        strap(half, [on(66, y) for y in k.spread(0.7, LINTEL, 19)], 0.06)
        for y in k.spread(0.95, 1.9, 7):
            for around in (92, 120, 146):
                spike(s, half, around, y + chance(-0.04, 0.04), 0.24)
    latch(bride.at((-0.04, 1.68, -0.4), size=1.2))
    s.layer = k.part((440, 230), 7)
    head(s, bride.at((0, 2.37, 0.16), (9, 4, -7), 2.0))
    s.layer = k.ROOM
    wall = s.body(k.MASONRY.but(tone=0.14, pattern_size=0.22)).box((0, 2, -0.8), (3, 2, 0.1))
    k.opening(wall, (0, 0, -0.8), 1.7, 3.3, 1)
    s.layer = k.BODY
    rice = s.body(k.GLOW.but(glow=0.69)).toned(1.4)
    for _ in range(70):
        at = on(chance(-70, 70), chance(2.07, 2.16), 0.05)
        rice.limb(at, at + s.jitter(0.008), 0.003)
    s.spot((-1.7, 3, 1.7), (0, 2.2, 0.2), 1.2, 20)
    s.spot((-0.6, 2.4, 2.4), (0.4, 1.5, 0.3), 0.6, 22)
    s.spot((0.2, 2.3, 1.6), (-0.7, 1.6, 0.4), 0.5, 22)
    s.spot((0, 1.9, 0.3), (0.02, 1.68, -0.4), 0.8, 32)
    s.halo((0, 2.4, -1.2), 0.8, 0.5)
    s.fill, s.vignette = 0.03, 0.65
    s.foe((450, 230), "shatter")
