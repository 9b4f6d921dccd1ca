"""The Corporal: a very old soldier behind a huge white moustache, still on duty under a dented colander."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners._sitter import draw
from build_scripts.art.scenes.ward.items._companion import locks, sit


def colander(place: k.Place) -> None:
    tin = place.body(k.PLAIN.but(tone=0.55, shine=1.2)).egg((0, 0, 0), (0.95, 0.9, 1.05))
    tin.cut.box((0, -1, 0), (2, 1, 2)).egg((0.88, 0.8, 0.4), 0.36, 0.08)
    for y, radius, count in ((0.2, 0.98, 18), (0.44, 0.88, 15), (0.66, 0.68, 11)):
        for i in range(count):
            tin.paint().egg(k.polar(radius, 360 * (i + y * 2) / count, y) * (0.95, 1, 1.05), 0.082)
    rim = place.body(k.STEEL.but(tone=0.9)).ring((0, 0, 0), 1.04, 0.06).lathe([(0.33, 0.82), (0.42, 1.0)], wall=0.05)
    rim.both.curve([(1, 0, 0.3), (1.38, 0.14, 0.3), (1.46, 0.3, -0.1), (1, 0.05, -0.3)], 0.055)


def build(s: k.Scene) -> None:
    face = k.Face(age=1, fat=-0.4, nose=1.35, frown=-0.6, eyes=1.15, gaze=0.4, ears=1.2, hair="none", hair_tone=1)
    man = sit(s, face, (0, -12, 3), (0, -0.02), 3.35)
    colander(man.head.at((0, 0.5, -0.05), (-10, 0, -8)))
    for side in (-1, 1):
        half = man.head.at(size=(side, 1, 1))
        upper = [(0.05, -0.5, 0.98), (0.45, -0.52, 0.95), (0.95, -0.66, 0.8), (1.42, -0.34, 0.65)]
        lower = [(0.02, -0.6, 0.98), (0.25, -0.86, 1), (0.75, -1.02, 0.85), (1.3, -0.7, 0.65)]
        locks(half, upper, lower, 9, 0.075)
        locks(
            half,
            [(0.1, 0.24, 0.86), (0.17, 0.31, 0.9), (0.34, 0.3, 0.88)],
            [(0.4, 0.23, 0.73), (0.55, 0.2, 0.74), (0.7, 0.06, 0.7)],
            5,
            0.04,
        )
        draw(man.flesh, [(0.14, -0.12), (0.3, -0.22), (0.5, -0.14)], 0.03, 0.1, side)
        braid = man.bust.at((side * 1.22, -1.38, 0.1), (25, 0, -side * 14)).body(k.GOLD.but(tone=0.6))
        braid.egg((0, 0, 0), (0.46, 0.09, 0.36))
        for around in k.spread(-110, 110, 11):
            braid.limb(k.polar(0.4, around), k.polar(0.44, around, -0.4), 0.04)
    coat = man.bust.body(k.PLAIN.but(tone=0.13), 0.1).egg((0, -2.1, -0.1), (1.8, 0.85, 0.7))
    coat.limb((0, -0.9, 0), (0, -1.6, 0), 0.52, 0.6)
    man.bust.body(k.GOLD).both.egg((0.2, -1.45, 0.6), 0.09)
    s.halo((0, 0.02, -0.5), 0.2, 0.15)
