"""The Tunnel: two bare feet stick out of nineteen years' digging, beside the spoon and the sums."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage
from build_scripts.art.scenes.ward.chapters import _inmates as ward

SOLE = "0,-92 30,-88 44,-58 34,-10 27,40 28,76 4,98 -24,82 -24,40 -16,0 -38,-46 -34,-82"


def foot(place: k.Place) -> None:
    sole = Form(place, SOLE, 0.6, 2.4).ridge("-16,-58", 17, 9).ridge("14,-62 28,-50", 14, 6).ridge("2,68", 20, 10)
    sole.ridge("-14,-10 -14,24", 13, -9).stain("-14,-58 22,-58; 2,72", 14, 0.45).carve(p.FLESH)
    sole.hatch("-24,-30 0,-24 30,-30", "-20,36 0,42 22,38", 8, 1.8).ink("-2,-84 0,-58 -10,-34", 2.4).pits(70, 1.8)
    for x, y, size in ((-24, -106, 16), (1, -110, 10), (18, -105, 9), (33, -95, 8.4), (45, -80, 7.6)):
        place.body(p.FLESH).egg((x, y, 16), (size, size * 1.35, size))


def build(s: k.Scene) -> None:
    leaf, chance = r.closer(stage(s), (475, 325), 1.14), s.random.uniform
    wall = p.masonry(leaf, -80, 0.2, 74)
    wall.paint().plate(list(r.oval(400, 340, 200, 175)), 400)
    for text, at, size in (("19x365", (630, 140), 2.5), ("=6935", (650, 200), 2.5), ("2x3=5?", (660, 275), 2.2)):
        ward.write(wall, text, at, size, 6, 9)
    ward.ink(wall, "640,258 740,254 830,258", 4, 9)
    for around in k.spread(-118, 118, 13):
        p.stone(leaf.at((400, 350, -60), (0, 0, around)), (0, -chance(184, 204), 0), (31, chance(18, 30), 30), 14, 0.36)
    r.crack(s, wall, "410,140 380,90 420,50 396,-10", 7)
    for side, x, y, roll in ((-1, 318, 366, -17), (1, 484, 376, 13)):
        leg = leaf.body(k.CLOTH.but(tone=0.3))
        leg.limb((400 + side * 26, 370, -80), (x - side * 20, y + 50, 10), 40, 44)
        foot(leaf.at((x, y, 70), (0, side * 14, roll), (side * 1.08, 1.08, 1.08)))
    heap = leaf.body(k.EARTH.but(tone=0.25, pattern_size=20, rough=7, rough_size=34), 30)
    heap.egg((400, 580, 0), (460, 100, 110)).egg((690, 540, 30), (140, 90, 70))
    for _ in range(46):
        leaf.body(p.STONE.but(tone=0.5, rough=0)).box(
            (chance(130, 800), chance(505, 570), 106), [chance(3, 11)] * 3, turn=tuple(s.jitter(60)), bevel=2
        )
    spoon = leaf.at((676, 390, 110), (0, 0, 18)).body(k.STEEL.but(tone=0.9, glow=0.35), 3)
    spoon.egg((0, 0, 0), (24, 35, 8)).limb((0, 30, 0), (0, 124, 0), 4.5, 7).cut.egg((0, 0, 7), (20, 30, 10), 1)
    spoon.paint(0.15).egg((-2, -1, 0), (17, 27, 20), 2).paint(1.2).egg((4, 3, 0), (14, 24, 20), 3)
    grit = leaf.body(ward.CHALK)
    for x, fall, count in ((402, 290, 190), (346, 70, 30), (462, 90, 36)):
        for _ in range(count):
            t = chance(0, 1)
            grit.egg((x + s.random.gauss(0, 1.5 + 5 * t), 178 + t * fall, 30), (chance(0.7, 1.5), chance(1, 3.4), 1))
    leaf.spot((90, 130, 480), (400, 360, 70), 1, 27)
    leaf.spot((820, 380, 480), (700, 250, -60), 0.45, 26)
