"""Our Lady of the Wreck has one arm out of the bow, and a ship's wheel for a halo."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _aisle as a

PAINTED = k.PLAIN.but(tone=0.9, shine=0.3, pitch=0.62)
TIMBER = a.OAK.but(tone=0.42, shine=0.3)
BODICE = (
    "396,262! 340,290 322,330 336,372 384,404 436,450 490,530 560,640! "
    "650,640! 600,500 540,400 520,330 516,268 456,250!"
)


def face(head: k.Place) -> None:
    """Carved to be serene. The jaw has broken loose along the grain."""
    wood = Form(head, "0,-92 34,-84 53,-54 56,-14 54,24 42,62 24,96 0,108", 0.8, 1.7, True)
    wood.ridge("7,-24 24,-33 46,-32", 6, 6).ridge("18,-15 36,-12", 12, -10).ridge("27,-12", 9, 7)
    wood.ridge("0,-28 0,0 0,20", (4, 4.5, 6), (6, 15, 23)).ridge("9,22", 4.5, 7).ridge("34,20", 15, 8)
    wood.ridge("0,41 8,40 19,46", 4, 6).ridge("0,78 14,76", 5, 7).ridge("0,98", 12, 8)
    wood.stain("18,-14 38,-16", 16, 0).carve(PAINTED, 90)
    wood.blot("-1,46! 8,44 21,48! 20,72! -1,72!; 3,28 8,24 12,27 8,30").ink("5,-22 18,-31 36,-37 50,-30", 4.4)
    wood.eye("15,-9! 26,-17 41,-18! 30,-8", (0, 0, 0.1, 0.1), tone=1.8, lift=3)
    wood.ink("21,46 21,76 19,104", 3).ink("22,-6 23,16 21,40; 30,-6 32,24 30,62; 37,-8 39,6 39,24", 3.4)
    wood.teeth("3,46 17,48", 4, (12, 7, 14), 2, 0.1, 4).teeth("4,72 16,72", 3, (-8, -12), 2, 0.1, 4)
    wood.hatch("4,-88 6,-60 4,-40", "44,-66 48,-50 48,-30", 6, 0.9).hatch("42,0 44,30 34,70", "54,0 50,30 42,60", 3, 1)
    wood.twin = False
    wood.ink("10,-94! 16,-72! 10,-58! 20,-40! 24,-20", 6).pits(40, 1.7)
    wood.blot("-40,-66! -26,-70! -22,-56! -30,-44! -36,-50! -46,-44!; -46,30! -38,36! -40,52!", 0.25)


def hair(s: k.Scene, head: k.Place) -> None:
    """Ropes of it, carved in a wind that stopped sixty years ago."""
    head.body(r.INK).egg((0, -14, -20), (66, 88, 30))
    for i in range(9):
        for side in (-1, 1):
            out, z = i * 3.6, 40 - i * 7
            path = [(3 * side, -78 - out * 0.8, z + 4), (side * (38 + out * 0.5), -68 - out * 0.7, z)]
            path += [(side * (56 + out * 0.8), -22 - out * 0.4, z - 10)]
            for j in range(1, 6):
                blown = j * (2 + i * 3.6) if side > 0 else j * 2
                path += [(side * (56 + out) + blown + 7 * (-1) ** j, -22 + j * (32 - i * 1.6 * (side > 0)), z - 16)]
            head.body(TIMBER.but(tone=s.random.uniform(0.25, 0.5))).curve(path, (5, 7, 8, 7, 2))


def wheel(hub: k.Place) -> None:
    oak = hub.body(a.OAK.but(tone=0.04, shine=0.1)).ring((0, 0, 0), 130, 9, turn=(90, 0, 0))
    for around in k.spread(0, 330, 12):
        oak.lathe([(5, 40), (4, 100), (7, 112), (4, 140), (8, 160), (4, 170), (6, 175)], turn=(0, 0, around))


def splinters(s: k.Scene, leaf: k.Place, at: k.Point, way: k.Point, count: int) -> None:
    for _ in range(count):
        root = k.vec(at) + s.jitter(14)
        tip = root + (k.vec(way) + s.jitter(26)) * s.random.uniform(0.4, 1)
        leaf.body(TIMBER.but(tone=s.random.uniform(0.5, 1.3))).limb(root, tip, s.random.uniform(3, 6), 0.3)


def bow(s: k.Scene, leaf: k.Place) -> None:
    stem = r.evenly("560,150 548,260 548,380 590,500 680,620", 14)
    for i, (x, y) in enumerate(stem):
        strake = leaf.body(TIMBER.but(tone=s.random.uniform(0.08, 0.2)))
        path = k.spline(
            [(x, y, -90), (x + 110, y + 50 - i * 2, -50), (x + 240, y + 76 - i * 3, -50), (980, y + 84, -80)], 3
        )
        for here, there in pairwise(path):
            strake.beam(here, there + (there - here) * 0.1, 33, 14, (0, -0.3, 1))
            strake.paint(0).egg(here + (0, 4, 8), (2.4, 2.4, 14))
        if i == 0:
            for at in path:
                leaf.body(TIMBER).lathe([(5, 0), (8, -24), (4, -40), (6, -54)], at)
            leaf.body(TIMBER).curve([at - (0, 58, 0) for at in path], 8)
    leaf.body(TIMBER).curve([(x, y, -66) for x, y in ((574, 70), (556, 130), *stem[2::2])], 17)
    leaf.body(r.INK).egg((700, 290, -34), (24, 24, 6))
    leaf.body(p.IRON.but(tone=0.7)).ring((700, 290, -30), 24, 5, turn=(90, 0, 0))
    anchor = leaf.at((786, 330, 10), (0, 0, -10))
    iron = anchor.body(p.IRON.but(tone=0.9), 3).limb((0, 0, 0), (0, 130, 0), 7).limb((-38, 22, 0), (38, 22, 0), 6)
    iron.ring((0, -12, 0), 13, 4, turn=(90, 0, 0)).both.curve([(0, 134, 0), (38, 120, 0), (58, 84, 0)], (9, 7, 4))
    iron.both.plate([(62, 64), (68, 102), (40, 92)], 6)
    p.chain(leaf, "700,294,-20 740,320,0 780,314,10", 16, 0.9)
    for x in (690, 740, 790, 840):
        leaf.body(r.INK).limb((x, 190, -120), (x + 110 - (x - 690) * 0.5, -30, -120), 2.2)
    for y in range(0, 140, 26):
        leaf.body(r.INK).limb((790 - y / 2, y, -120), (870 - y / 6, y, -120), 1.4)


def limb(leaf: k.Place, joints: str, girth: float) -> None:
    p.arm(leaf, joints, girth, PAINTED.but(tone=0.6, pattern=k.WOOD.pattern, pattern_size=6))
    splinters(leaf.scene, leaf, points(joints)[1], (10, 40, 0), 5)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    sky = r.backdrop(s, 18, 0.1)
    sky.paint(0.45).egg((660, 90, 0), (220, 120, 200), 120).paint(1.4).egg((420, 160, 0), (140, 150, 200), 90)
    sky.paint().box((450, 560, 0), (500, 220, 200), 60)
    for row in range(-1, 15):
        x = (320, 270, 240, 230, 236, 240, 250, 270, 290, 300, 290, 380, 500, 600, 640, 640)[row + 1] + chance(-22, 22)
        while x > -60:
            wide = chance(32, 48)
            p.stone(leaf, (x - wide, row * 44 + 18, -210), (wide - 1, 21, 30), 5, 0.14)
            x -= wide * 2
    bow(s, leaf)
    s.layer = k.BODY
    gown = Form(leaf.at((0, 0, -10)), BODICE, 0.7, 3).ridge("356,340; 424,350", 26, 18)
    gown.folds("340,300 390,390 470,480 570,630", "510,280 510,370 580,490 640,630", 11, 4, 10).stain(
        "600,600", 130, 0.1
    )
    gown.carve(PAINTED.but(tone=0.3), 60).hatch(
        "340,310 390,390 470,480 570,630", "510,290 510,370 580,490 640,630", 14, 2.4
    )
    for at in gown.scatter(70, "420,430 520,370 600,500 520,540"):
        gown.place.body(p.BONE).egg(at, chance(3, 7)).paint().egg(at, (2, 2, 14))
    neck = Form(leaf.at((0, 0, 36)), "384,220! 446,220! 452,266 490,284! 450,314 396,322 352,294! 388,272", 0.4)
    neck.ridge("362,292 400,298; 420,296 480,284", 4, 5).carve(PAINTED.but(tone=0.6), 90)
    neck.ink("430,250! 424,280! 432,296! 426,320", 4)
    limb(leaf, "500,292,20 590,340,30 660,268,-30", 22)
    splinters(s, leaf, (664, 270, -20), (-10, -50, 50), 9)
    splinters(s, leaf, (668, 284, -20), (-10, 44, 50), 7)
    head = leaf.at((404, 172, 70), (-7, -14, -11), 0.98)
    wheel(leaf.at((410, 172, -50)))
    hair(s, head)
    face(head)
    s.layer = k.part((346, 304), -10)
    limb(leaf, "346,304,20 250,366,70 186,296,130", 22)
    p.hand(
        leaf.at((186, 296, 134), (0, 0, -18), (-0.88, 0.88, 0.88)),
        p.CLAW,
        PAINTED.but(tone=0.6, pattern=k.WOOD.pattern, pattern_size=5),
        7.6,
        18,
    )
    plank = leaf.body(TIMBER).beam((150, 350, 150), (260, 300, 110), 24, 8)
    plank.paint().egg((200, 327, 136), (3, 3, 20))
    splinters(s, leaf, (152, 349, 150), (-44, 20, 0), 5)
    s.layer = k.FRONT
    for x in np.append(np.arange(70, 470, 34), (640, 676, 716)):
        top = 470 + 34 * np.sin(x * 0.7) - abs(x - 400) * 0.08
        wax = leaf.body(k.WAX.but(tone=0.5, glow=0.1)).lathe([(9, top), (11, 620)], (x, 0, 170))
        for side in (-7, 0, 7):
            wax.toned(1.8).limb((x + side, top + 2, 177), (x + side, top + chance(12, 50), 179), 2.4, 3.2)
        k.flame(r.stand(leaf, (x, top - 2, 170), 1), 34, 0, 1)
    leaf.spot((130, 90, 600), (330, 220, 90), 1, 27)
    leaf.spot((480, 520, 420), (700, 300, -40), 0.5, 30)
    s.vignette = 0.55
    s.foe((410, 190), "shatter")
