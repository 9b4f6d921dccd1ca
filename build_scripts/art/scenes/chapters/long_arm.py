"""Looking down the well: a wet white arm unfolds from the dark, elbow by elbow, and its hand is already here."""

import math
from itertools import pairwise

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

WET = k.SKIN.but(tone=0.8, shine=0.8, rough=1.0, rough_size=14, shadows=False)
ELBOWS = "500,384! 372,462! 338,176! 250,392! 214,226! 176,330"
FINGERS = (
    ("574,250 580,158 622,104 662,112", 17.5),
    ("618,262 684,176 752,156 778,192", 18.5),
    ("644,298 738,256 800,276 804,320", 17.5),
    ("648,342 722,360 756,400 738,434", 14.5),
    ("528,336 484,270 470,208 498,170", 20),
)
PALM = "496,366 516,310 548,280 562,222! 598,238 626,226! 642,266 672,274! 662,316 678,350! 620,378 530,404"
CREASES = "536,286 566,316 562,356 530,384; 548,272 592,302 610,352 600,376; 596,262 616,304 646,340; 600,276 576,346"


def sinews(s: k.Scene, flesh: k.Body, a: k.Vector, b: k.Vector, side: k.Vector) -> None:
    girth, way = math.hypot(*side), k.unit(b - a)
    for share in (-0.3, 0.1, 0.42):
        sinew = [k.mix(a, b, t) + side * share + (0, 0, girth * z) for t, z in ((0, 0.36), (0.5, 0.56), (0.9, 0.3))]
        flesh.curve(sinew, (girth * 0.1, girth * 0.15, girth * 0.08), 2.5)
    for _ in range(12):
        at = k.mix(a, b, s.random.uniform(0, 0.8)) + side * s.random.uniform(-0.6, 0.5)
        vein = [at + way * girth * t + s.jitter(girth * 0.18) for t in k.spread(0, 1.4, 5)]
        flesh.paint(0.2).plate([p[:2] for p in (*vein, *(q + 1.3 for q in vein[-2:0:-1]))], 600)


def drips(s: k.Scene, leaf: k.Place, a: k.Point, b: k.Point, count: int, long: float) -> None:
    for _ in range(count):
        at, fall = k.mix(a, b, s.random.random()), k.vec((-0.25, 1, 0)) * long * s.random.uniform(0.4, 1)
        water = leaf.body(r.WHITE).toned(1.3).curve([at, at + fall * 0.5, at + fall], (1.6, 0.7, 0.4, 0.4, 1.7))
        water.egg(at + fall * 1.25, (1.2, 2.4, 1.2))


def arm(s: k.Scene, leaf: k.Place, flesh: k.Body) -> None:
    joints = [at + (0, 0, 100 - 26 * i) for i, at in enumerate(r.trace(ELBOWS, 0, 1))]
    weed = leaf.body(k.PLAIN.but(tone=0.2, shine=0.5, flow=k.ALONG))
    for i, (a, b) in enumerate(pairwise(joints)):
        girth, way, skin = 48 * 0.74**i, k.unit(b - a), flesh.toned(0.76**i)
        side = k.vec((way[1], -way[0], 0)) * girth * (-1) ** i
        skin.curve([a, k.mix(a, b, 0.5) - side * 0.2, b], (girth * 0.56, girth * 0.6, girth * 0.6, girth * 0.48), 7)
        skin.curve([a, k.mix(a, b, 0.6) + side * 0.35, b], (girth * 0.3, girth * 0.75, girth * 0.3), 4)
        skin.limb(b - way * girth, b + way * girth * 0.5, girth * 0.45, girth * 0.26, 4)
        sinews(s, skin, a, b, side)
        r.strands(s, weed, f"{a[0]},{a[1]} {b[0]},{b[1]}", (-girth * 0.5, girth * 2.6, 0), 22, girth / 20, b[2])
        drips(s, leaf, k.mix(a, b, 0.4), b, 4 - i, girth * 2)


def finger(s: k.Scene, leaf: k.Place, flesh: k.Body, path: str, girth: float) -> None:
    """Hooked towards the viewer, and wrinkled by the water."""
    joints = [at + (0, 0, z) for at, z in zip(r.trace(path, 0, 1), (104, 114, 146, 190), strict=True)]
    for i, (a, b) in enumerate(pairwise(joints)):
        wide = girth * 0.87**i
        flesh.curve([a, k.mix(a, b, 0.5), b], (wide, wide * 0.74, wide * 0.68, wide * 0.88), 3)
        bone = leaf.aim(b, a)
        for far in (-4, 0, 5, 11, 18) if i < 2 else ():
            fold = [(x * wide, far + s.random.uniform(-2, 2), z * wide) for x, z in ((-0.8, 0.5), (0, 0.9), (0.8, 0.5))]
            flesh.cut.curve([leaf.local(bone.world(at)) for at in fold], (0.5, 1.6, 0.5), 0.6, 2)
    tip, way = joints[-1], k.unit(joints[-1] - joints[-2])
    hook = k.unit(k.vec((600, 330, 200)) - tip)
    nail = leaf.body(k.BONE.but(tone=0.5, shine=1.5, pattern_size=5, flow=k.ALONG, shadows=False))
    nail.curve(
        [tip + (0, 0, 3), tip + way * 26 + hook * 3, tip + way * 42 + hook * 17], (girth * 0.6, girth * 0.4, 0.6)
    )
    drips(s, leaf, joints[1], joints[2], 2, 70)


def hand(s: k.Scene, leaf: k.Place, flesh: k.Body) -> None:
    for path, girth in FINGERS[:4]:
        root = r.trace(path, 104, 1)[0]
        flesh.limb((512, 372, 96), root, 21, girth, 10).egg(root + (-7, 6, 8), girth * 0.9, 6)
    flesh.plate(r.outline(s, PALM), 30, (0, 0, 104), 8, edge=14)
    r.stroke(flesh, "516,372 530,336 512,300", (18, 29, 15), 110, 6)
    r.stroke(flesh, "528,386 582,378 640,348", (17, 22, 14), 108, 6)
    for path, girth in FINGERS:
        finger(s, leaf, flesh, path, girth)
    for crease in CREASES.split(";"):
        r.crack(s, flesh, crease, 1.9, 600)
    for _ in range(46):
        at = k.vec((572, 326, 0)) + s.jitter(58)
        line = [(at + k.vec((9, 12, 0)) * t + s.jitter(4))[:2] for t in (-1, 0, 1)]
        flesh.paint(0.25).plate([*line, line[1] + (1.5, -1)], 600)


def well(s: k.Scene, leaf: k.Place) -> None:
    chance = s.random.uniform
    for course in range(17):
        radius, around = 720 * 0.86**course, chance(0, 10)
        centre, end = (180 + radius * 0.25, 318 - radius * 0.03, -70 - course * 12), around + 355
        while around < end:
            long = chance(11, 19)
            tone = chance(0.2, 0.42) * min((radius / 190) ** 1.3, (190 / radius) ** 0.9)
            stone = k.STONE.but(tone=tone, rough=radius / 110, rough_size=radius / 16, pattern_size=15, shine=0.25)
            half = (radius * math.radians(long) * 0.48, radius * 0.078, 20)
            block = leaf.at(centre, (0, 0, around + long / 2)).body(stone)
            block.box((0, radius, chance(-4, 4)), half, bevel=radius / 60)
            around += long


def build(s: k.Scene) -> None:
    s.camera((0, 1, 18), (0, 1, 0), 6)
    leaf = r.page(s, 18)
    well(s, leaf)
    s.layer = k.BODY
    flesh = leaf.body(WET)
    arm(s, leaf, flesh)
    flesh.paint().egg((172, 335, -30), 45, 45)
    s.layer = k.part((505, 380), 14)
    hand(s, leaf, leaf.body(WET))
    leaf.spot((430, -60, 380), (600, 280, 120), 1.2, 44)
    leaf.spot((40, 120, 380), (240, 320, 40), 0.75, 48)
    leaf.spot((960, 520, 180), (660, 300, 120), 0.35, 36)
    s.fill, s.vignette = 0.04, 0.55
    s.foe((580, 260), "melt")
