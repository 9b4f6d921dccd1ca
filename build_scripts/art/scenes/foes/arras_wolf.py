"""The wolf of the hunting tapestry is half out of it, trailing threads. Its hindquarters are still flat."""

import math

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

from . import _parts as p
from ._form import Form, stage

COAT, LIGHT = k.LEATHER.but(tone=0.12, shine=0), (0.25, -0.8, 0.5)
HEAD = (
    "400,130 432,92! 420,26! 462,52 490,84! 530,90 562,116 590,134 640,150 672,158 680,178 664,194! 620,196 570,196 "
    "532,212! 560,244 604,272 632,284! 624,304 596,308 540,292 480,282 424,262 392,200"
)
CHEST = "250,200 310,140 380,104 450,110 490,200 490,300 450,380 380,410 300,380 262,300"
LEGS = (
    "400,300 470,306 506,356! 570,342 606,326! 650,330 674,356 664,384 630,378 606,362! "
    "560,384 486,420! 440,400 400,370",
    "310,270 380,250 414,310 404,396! 460,426 504,434! 548,452 566,484 544,506 516,490 496,466! "
    "430,456 352,444! 330,380",
)
STITCHED = (
    "300,170! 230,196 170,206 130,226! 90,190 66,130! 48,190 70,246 112,268! 116,320 84,366! 44,380 22,440! 50,442! "
    "66,404! 124,392 170,340! 180,380 150,420! 172,476! 204,474! 182,428! 216,390 226,334! 300,350"
)


def relief(s: k.Scene, outline: str, depth: float, plump: float) -> r.Relief:
    return r.Relief(s, outline, depth, plump, lambda line: line / 6)


def arras(s: k.Scene, leaf: k.Place) -> None:
    """A thousand flowers on a dark ground, within a pale border."""
    chance, hem = s.random.uniform, "-30,-30! 800,-30! 790,300 810,540! 400,560 -30,540!"
    cloth = Form(leaf.at((0, 0, -130)), hem, 0.02, 6).folds("20,-30 10,560", "780,-30 790,560", 9, 20, 15)
    cloth.carve(k.PLAIN.but(tone=0.055, pitch=0.8), 90).blot("706,-30! 782,-30! 786,540! 712,540!", 5)
    cloth.blot("-30,474! 786,480! 786,530! -30,526!", 5).ink("714,-200 718,700; 776,-200 780,700; -200,484 900,488", 4)
    for i in range(13):
        for x, y in ((746.0, i * 40.0), (i * 58 + 10, 505)):
            cloth.blot(f"{x - 20},{y}! {x},{y - 17}! {x + 20},{y}! {x},{y + 17}!")
            cloth.body.paint(9).plate(list(r.oval(x, y, 6, 6)), 700, turn=(0, 0, -90))
    for row in range(7):
        for column in range(11):
            x, y = column * 64 + row % 2 * 32 + chance(0, 14), row * 66 + chance(40, 60)
            leaves = f"{x},{y} {x - 8},{y - 12} {x - 21},{y - 14}; {x},{y} {x + 8},{y - 12} {x + 21},{y - 14}"
            cloth.ink(leaves, 6, 7).ink(f"{x},{y + 8} {x + 2},{y - 12} {x},{y - 28}", 2.6, 7)
            for around in k.spread(0, 288, 5):
                u, _, v = k.polar(5.5, around)
                cloth.body.paint(12).plate(list(r.oval(x + u, y - 32 + v, 3, 3)[::2]), 700, turn=(0, 0, -90))
    cloth.blot(
        "250,180! 300,110! 340,126! 380,112! 420,104! 520,110! 500,200! 540,300! 470,410! 380,440! 330,400! 270,380!"
    )
    wool = leaf.body(k.STRAW.but(tone=0.3))
    r.strands(s, wool, "-10,540 400,558 806,540", (0, 50, 0), 170, 1.6, -124)


def hindquarters(s: k.Scene, leaf: k.Place) -> None:
    flat = Form(leaf.at((0, 0, -84)), STITCHED, 0.02, 4).carve(k.PLAIN.but(tone=0.06))
    silk = flat.place.body(r.WHITE)
    for x, y in {(round(x / 9) * 9, round(y / 9) * 9) for x, y, _ in flat.scatter(4000)}:
        wide = 0.9 + 0.45 * math.sin(x / 17 + y / 9)
        silk.toned(1.5).limb((x - 3, y - 3, 5), (x + 3, y + 3, 5), wide).limb(
            (x + 3, y - 3, 5), (x - 3, y + 3, 5), wide
        )


def head(s: k.Scene, leaf: k.Place) -> None:
    leaf.body(r.INK).plate(r.outline(s, "520,190! 650,186! 600,230 612,286! 520,260!"), 2, (0, 0, 40))
    ruff = relief(
        s,
        "410,130! 440,130 470,280! 440,300! 424,272! 396,282! 392,248! 362,240! 380,208! 350,184! 384,168! 372,136",
        8,
        0.5,
    )
    ruff.carve(COAT.but(tone=0.05))
    ruff.fur({"430,150 370,150; 440,250 390,280": 7}, 260, LIGHT, 0.15)
    ear = relief(s, "486,92! 502,24! 534,62 544,108!", 8, 0.5)
    ear.carve(COAT.but(tone=0.05))
    ear.fur({"520,100 504,36": 3}, 90, LIGHT, gain=0.7)
    skull = relief(s, HEAD, 10, 0.8).ridge("510,118 545,130 566,146", 1.8, 2.4).ridge("536,148", 2.6, -2)
    skull.ridge("470,170 510,178 550,174", 2.6, 2).ridge("436,50 452,96", 2, -2.5).ridge("560,186 640,182", 1.6, 1.2)
    skull.stain("580,150 650,170; 470,190 480,250; 540,276 600,294; 500,104 550,118", 5, 1.9)
    skull.stain("516,140 554,154; 436,54 452,96", 2.8, 0).stain("660,194 570,194 526,212 560,248 624,286", 1.8, 0)
    skull.carve(COAT.but(tone=0.13), 1)
    combs = {
        "660,168 590,146 520,104; 620,296 540,270": 2,
        "520,180 440,170; 470,110 430,50": 3.6,
        "500,250 420,250; 450,130 400,140": 6,
    }
    skull.fur(combs, 1500, LIGHT, 0.1, 0.95)
    skull.line("664,193 620,194 570,192 528,210 556,246 628,286", 1.8, lift=1)
    skull.line(
        "578,134 588,152 578,172; 596,140 606,158 598,178; 616,146 624,162 618,180; 560,122 570,140 566,156",
        0.8,
        lift=1.4,
    )
    skull.patch("504,126! 534,132 562,158! 524,156", 0, 2.2).patch("514,134! 534,139 552,154! 527,151", 1.5, 2.6)
    skull.line("534,139 535,151", 1, lift=4)
    nose = Form(leaf.at((0, 0, 110)), "650,152 674,152 687,166 680,186 664,184 654,170")
    nose.carve(k.PLAIN.but(tone=0.08, shine=1.2)).blot("664,170 676,166 678,176 668,178")
    fangs = [(652, 192, 18), (634, 192, 50), (612, 194, 18), (594, 194, 22), (576, 194, 26), (558, 198, 18)]
    for x, y, long in [*fangs, (622, 286, -40), (602, 274, -16), (586, 264, -18), (570, 252, -16)]:
        tooth = [(x, y, 104), (x + 3, y + long / 2, 104), (x - 1, y + long, 104)]
        leaf.body(p.BONE.but(tone=0.5, glow=0.6)).curve(tooth, (3.6 + abs(long) / 11, 2 + abs(long) / 11, 0.4))
    threads(s, leaf, "540,290 600,306 626,300", (-30, 130, 0), 9, 110)


def threads(s: k.Scene, leaf: k.Place, roots: str, way: k.Point, count: int, z: float) -> None:
    """Loose and kinked, as wool is when it is pulled out of a weave."""
    silk, line, chance = leaf.body(r.WHITE), r.trace(roots, z), s.random.uniform
    for _ in range(count):
        root, fall, sag = r.along(line, chance(0, 1)), k.vec(way) * chance(0.5, 1.1) + s.jitter(26), chance(0, 36)
        path = [root + fall * t + (0, sag * math.sin(t * 3.1), 0) + s.jitter(7 * t) for t in k.spread(0, 1, 8)]
        silk.toned(1.5).curve(path, (chance(0.7, 1.4), 0.5), steps=3)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    p.masonry(leaf, -170, 0.15)
    arras(s, leaf)
    hindquarters(s, leaf)
    s.layer = k.BODY
    for outline, depth, comb in (
        (LEGS[0], -4, "420,330 510,380 660,360"),
        (CHEST, -6, ""),
        (LEGS[1], 6, "350,280 376,420 550,476"),
    ):
        part = relief(s, outline, depth, 0.8).stain("260,200 270,330; 400,290 470,300", 8, 0.3)
        part.carve(COAT, 1.8)
        part.fur(
            {comb: 3} if comb else {"440,130 340,150 260,220; 470,260 380,300 300,340": 8},
            450 if comb else 1000,
            LIGHT,
            0.13,
            0.85,
        )
    for x, y in ((664, 346), (672, 362), (664, 380), (556, 472), (562, 488), (548, 502)):
        leaf.body(p.BONE.but(glow=0.4)).curve([(x - 8, y, 70), (x + 14, y, 70), (x + 26, y + 16, 70)], (5, 3.5, 0.4))
    threads(s, leaf, "400,110 320,146 270,200 280,330", (-170, -50, -60), 34, 30)
    threads(s, leaf, "300,380 400,450 520,496", (-90, 110, 0), 22, 60)
    threads(s, leaf, "500,404 590,380 650,384", (-20, 120, 0), 14, 30)
    s.layer = k.part((430, 200), 9)
    head(s, leaf)
    leaf.spot((620, -200, 560), (500, 200, 60), 1, 23)
    leaf.spot((60, 20, 560), (170, 240, -110), 0.3, 36)
    leaf.spot((900, 60, 300), (740, 240, -110), 0.12, 36)
    s.foe((500, 190), "unravel")
