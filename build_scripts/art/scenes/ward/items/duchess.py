"""The Duchess: a tall thin old lady with her chin up, in a tiara of bent forks."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners._sitter import draw
from build_scripts.art.scenes.ward.items._companion import SKIN, locks, sit

SILVER = k.PLAIN.but(tone=0.9, shine=1, glow=0.55, flow=k.ALONG)


def build(s: k.Scene) -> None:
    face = k.Face(True, 0.95, -0.6, 0.9, 1.08, 1.4, 0.8, -0.5, 0.6, eyes=0.9, gaze=-0.7, hair="none", hair_tone=0.3)
    lady = sit(s, face, (-11, 24, 0), (0.08, 0.14), 3.75, 0.94)
    for side in (-1, 1):
        half = lady.head.at(size=(side, 1, 1))
        front = [(0.02, 0.78, 0.68), (0.42, 0.66, 0.6), (0.74, 0.26, 0.22), (0.7, 0, -0.4)]
        back = [(0.02, 1.1, 0), (0.5, 1.02, -0.1), (0.86, 0.55, -0.3), (0.6, 0.1, -0.7)]
        locks(half, front, back, 9, 0.075)
        half.body(SILVER).limb((0.76, -0.3, 0.05), (0.78, -0.58, 0.05), 0.015, 0.075)
        draw(lady.flesh, [(0.12, 0.2), (0.3, 0.32), (0.52, 0.2)], 0.035, 0, side)
    lady.head.body(k.HAIR.but(tone=0.4)).egg((0, 0.4, -0.35), (0.76, 0.7, 0.8))
    band = lady.head.at((0, 0.8, 0.05), (8, -14, 0))
    band.body(k.IRON.but(tone=0.15)).lathe([(0.7, -0.02), (0.72, 0.16)], wall=0.06)
    for around, tall, bend in ((-80.0, 0.36, 34), (-40, 0.44, -12), (0, 0.5, 6), (40, 0.42, -22), (80, 0.3, -48)):
        fork = band.at(k.polar(0.75, around), (6, around * 0.3, -around * 0.3))
        fork.body(SILVER).limb((0, 0.03, 0), (0, tall, 0), 0.07, 0.03)
        tines = fork.at((0, tall, 0), (0, 0, bend)).body(SILVER).egg((0, 0.03, 0), (0.14, 0.08, 0.03))
        for x in (-0.125, 0, 0.125):
            tines.curve([(x * 0.8, 0.04, 0), (x, 0.2, 0), (x * 1.1, 0.44, 0)], (0.036, 0.032, 0.014))
    neck = lady.bust.body(SKIN.but(tone=0.65), 0.1).limb((0, -0.5, -0.05), (0, -1.8, -0.1), 0.3, 0.33)
    neck.both.limb((0.28, -0.6, 0), (0.06, -1.7, 0.22), 0.06)
    for y in (-1.27, -1.42):
        for around in k.spread(-100, 100, 10):
            lady.bust.body(SILVER).egg(k.polar(0.37, around, y) - (0, 0, 0.04), 0.062)
    lady.bust.body(k.CLOTH.but(tone=0.12)).egg((0, -2.2, -0.1), (1.6, 0.62, 0.65))
    for around in (*k.spread(-150, -40, 9), *k.spread(40, 150, 9)):
        lace = lady.bust.body(k.PLAIN.but(tone=0.4, flow=k.ALONG))
        tip = k.polar(1.25, around, -1.75 + abs(around) / 150)
        lace.limb(k.polar(0.45, around, -1.8), tip, 0.05, 0.12).paint().egg(tip, (0.05, 0.05, 0.3))
