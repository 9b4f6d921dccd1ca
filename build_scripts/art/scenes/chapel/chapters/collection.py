"""The collection plate has stopped in front of you again. There are fingertips round its rim."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _aisle as a

BRASS = k.GOLD.but(tone=0.5, shine=1.3, pitch=0.65)


def coin(place: k.Place, tone: float) -> None:
    gold = place.body(BRASS.but(tone=tone, flow=k.ACROSS)).lathe([(21, -2), (21, 2)]).ring((0, 2, 0), 20, 1.8)
    gold.paint(0.05).ring((0, 2, 0), 16, 1.3).box((0, 2, 0), (11, 3, 1.4)).box((0, 2, 0), (1.4, 3, 11))


def ring(place: k.Place) -> None:
    gold = place.body(BRASS.but(tone=1, glow=0.25)).ring((0, 0, 0), 22, 4.6, turn=(90, 0, 0))
    gold.box((0, 28, 0), (13, 5, 10), bevel=3)
    place.body(r.INK).ring((0, 0, -6), 22, 8, turn=(90, 0, 0))
    gem = place.body(r.WHITE).plate([(-10, 32), (-17, 43), (-9, 51), (9, 51), (17, 43), (10, 32)], 14)
    gem.paint(2).box((0, 40, 0), (20, 20, 20)).paint().box((0, 43, 0), (20, 0.8, 20))
    gem.paint(0.2).plate([(2, 32), (6, 43), (17, 43), (10, 32)], 30)


def tooth(place: k.Place) -> None:
    shape = "0,-22 12,-27 21,-19 19,0 17,18 10,36! 6,18 0,9"
    molar = Form(place, shape, 1.1, 1.6, True).carve(BRASS.but(tone=1.1, glow=0.2))
    place.body(r.INK).plate([*r.drawn(shape) * 1.2, *r.drawn(shape)[-2:0:-1] * (-1.2, 1.2)], 2, (0, 0, -2))
    molar.ink("0,0 10,-1 19,-4; 0,-22 1,-12; 12,6 12,24", 1.8)


def finger(place: k.Place) -> None:
    """Comes up out of the water and over the rim, puckered by long soaking."""
    tip = Form(place, "0,-50 11,-46 16,-30 15,-8 19,12 16,34 17,66! 0,70", 1.1, 1.6, True)
    tip.ridge("0,12", 12, 5).stain("0,64 16,64", 26, 0).carve(p.FLESH.but(tone=1.5, shine=0.5))
    tip.hatch("-4,4 6,4 14,7", "-4,24 6,23 15,19", 4, 1.4).hatch("-3,-12 12,-11", "-3,-5 12,-5", 2, 1)
    tip.blot("-1,-48! 8,-45 10,-30 7,-20 -1,-18!", 0.16).ink("-1,-17 8,-19 12,-30 10,-44", 1.8).ink(
        "4,-42 5,-26", 1.6, 1.4
    )


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    sky = r.backdrop(s, 18, 0.02)
    sky.paint(0.45).egg((610, 130, 0), (150, 90, 200), 150)
    a.lancet(sky, 610, 10, 140, 30, 1.1)
    pool = a.water(s, 17.6, 160)
    a.glints(s, pool, (610, 162), 70, 130, 70)
    a.ripples(s, pool, (446, 350), 310, 6, 0.3)
    a.glints(s, pool, (440, 490), 150, 110, 50)
    for x, y, size, z in (
        (80, 330, 1.15, -240), (236, 236, 0.75, -330), (380, 186, 0.5, -420), (490, 160, 0.32, -500),
        (860, 300, 1.05, -240), (780, 210, 0.62, -380), (716, 166, 0.38, -480),
    ):  # fmt: skip
        a.pew_end(leaf.at((x, y, z), (0, 25 if x < 600 else -25, 0), size), 0.4)
    leaf = r.closer(leaf, (448, 338), 1.14)
    dish = r.stand(leaf, (446, 340, 0), 1, (21, 0, 2))
    brass = dish.body(BRASS).lathe([(1, -26), (170, -24), (204, 0), (264, 6)], wall=6).ring((0, 7, 0), 264, 6)
    brass.paint(0.05).ring((0, 3, 0), 212, 3).ring((0, 8, 0), 253, 2.4)
    for around in k.spread(0, 354, 60):
        brass.toned(1.7).limb(k.polar(222, around, 3), k.polar(242, around, 5), 4, 6.5)
    dish.body(r.INK).lathe([(190, -14), (120, 30), (50, 76), (1, 88)])
    for i in range(170):
        far, around = 192 * np.sqrt(i / 170), i * 137.5
        at = k.polar(far, around, 104 - far * 0.53 + chance(-3, 6))
        coin(dish.at(at).at(turn=(chance(5, 55), chance(-40, 40), chance(-28, 28))), chance(0.35, 1.1))
    for x, y, z, roll, size in ((430, 236, 70, 12, 1), (556, 330, 170, -38, 0.9), (316, 342, 170, 40, 0.8)):
        ring(r.stand(leaf, (x, y, z), size, (0, chance(-20, 20), roll)))
    for x, y, z, roll, size in ((446, 344, 200, 28, 0.95), (508, 266, 120, -34, 0.8), (370, 284, 140, -55, 0.75)):
        tooth(leaf.at((x, y, z), (0, 0, roll), size))
    for x, y, z, roll, size in (
        (222, 408, 210, 32, 0.8), (256, 420, 235, 24, 0.98), (298, 430, 255, 15, 1.04), (340, 446, 270, 8, 0.96),
        (566, 440, 270, -8, 0.96), (608, 422, 250, -17, 1.04), (648, 408, 225, -27, 0.98), (678, 392, 200, -36, 0.8),
    ):  # fmt: skip
        finger(leaf.at((x, y, z), (0, 0, roll), size))
    leaf.spot((180, -260, 520), (440, 330, 120), 1, 24)
    leaf.spot((330, 130, 900), (450, 430, 250), 0.75, 30)
    leaf.spot((600, -100, -60), (450, 200, -380), 0.9, 60)
    s.vignette = 0.55
