"""The Dressing sits up on its cot, with nothing in the gaps, and unrolls an arm."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sickroom as ward

GAUZE = p.FLESH.but(tone=1, shine=0, pattern_size=16)


def turn(place: k.Place, y: float, radii: tuple[float, float], wide: float, roll: float, tone: float = 1) -> None:
    """Once round nothing. The inside, which shows through the gaps, is dark."""
    chance, (upper, lower) = place.scene.random.uniform, radii
    band = place.at((0, y, 0), (chance(-13, -7), 0, roll), (1, 1, 0.7)).body(GAUZE.but(tone=tone * chance(0.7, 1.1)))
    band.lathe([(upper, -wide / 2), ((upper + lower) / 2 + 1.5, 0), (lower, wide / 2)], wall=2.4)
    band.paint(0.1).box((0, 0, -upper), (upper * 2, wide, upper))
    for _ in range(round(upper / 14)):
        x, v = chance(-0.9, 0.9) * upper, chance(-0.3, 0.3) * wide
        band.paint(0.15).egg((x, v, upper), (chance(8, 24), 0.9, upper * 1.2))
    if chance(0, 1) < 0.4:
        x = chance(-0.7, 0.7) * upper
        for _ in range(5):
            band.paint(0.2).egg((x + chance(-9, 9), chance(-8, 8), upper), (chance(2, 7), chance(2, 6), upper), 2)


def winding(place: k.Place, a: k.Point, b: k.Point, radii: tuple[float, ...], count: int, cover: float) -> None:
    limb, long = place.aim(a, b), float(np.linalg.norm(k.vec(b) - k.vec(a)))
    stops, wide = np.linspace(0, long, len(radii)), long / (count - 1) * cover
    for i, y in enumerate(k.spread(0, long, count)):
        upper, lower = np.interp((y - wide / 2, y + wide / 2), stops, radii) + i % 2 * 2.5
        turn(limb, y, (upper, lower), wide, (11, 6, -9)[i % 3] + place.scene.random.uniform(-3, 3))


def loose(place: k.Place, line: str, widths: tuple[float, ...], twist: float) -> None:
    """A flying end, which turns over as it goes."""
    path = r.evenly(np.array(k.spline(points(line), 8)), 44)
    halves = np.interp(np.linspace(0, 1, 44), np.linspace(0, 1, len(widths)), widths) / 2
    edges = []
    for i, (at, way, half) in enumerate(zip(path, np.asarray(np.gradient(path, axis=0)), halves, strict=True)):
        across = k.unit((-way[1], way[0], 0)) * np.cos(twist * i / 43) + (0, 0, np.sin(twist * i / 43))
        edges.append((at - across * half, at + across * half))
    strip = place.body(GAUZE.but(flow=k.ACROSS, glow=0.2))
    for (a, b), (c, d) in pairwise(edges):
        strip.sheet([a, b, d, c], 2)
    way = k.unit(path[-1] - path[-2])
    for share in k.spread(0.05, 0.95, 6):
        root = k.mix(*edges[-1], share)
        strip.limb(root, root + way * place.scene.random.uniform(8, 26) + place.scene.jitter(4), 1.6, 0.4)


def head(place: k.Place) -> None:
    """Strips on the shape of a skull. Where they miss, there are eyes and a mouth."""
    place.body(r.INK).egg((0, 4, -10), (62, 92, 14))
    strips = (
        "-30,-84 0,-90 34,-82",
        "-56,-56 -10,-76 50,-70",
        "-50,-72 10,-64 64,-42",
        "-66,-30 -10,-48 60,-58",
        "-66,-48 -30,-32 6,-10 34,20 54,36",
        "68,-40 34,-28 -2,-8 -30,20 -52,38",
        "-66,6 -40,20 0,22 40,20 66,2",
        "-58,26 -20,34 20,30 58,24",
        "-60,-30 -62,10 -46,60 -26,100",
        "62,-30 62,10 48,60 24,102",
        "-44,78 -10,104 36,94",
        "-30,104 6,112 42,76",
    )
    for i, line in enumerate(strips):
        rim = r.ribbon(line, *((12, 15, 12) if i in (8, 9) else (17, 21, 17)))[::2]
        strip = Form(place, " ".join(f"{x:.1f},{y:.1f}!" for x, y in rim), 0.25, 2.4)
        x, y = strip.points.T
        strip.height += 58 * np.sqrt(np.maximum(0.02, 1 - (x / 76) ** 2 - ((y - 8) / 122) ** 2)) + i * 0.9
        strip.carve(GAUZE.but(tone=strip.chance(0.8, 1.1)), strip.chance(-30, 30)).pits(7, 2.6, 0.2)
        for shift in (-4, 4):
            strip.ink(
                " ".join(
                    f"{u + shift},{v + shift}" for u, v in r.evenly(line, 4, strip.chance(0, 0.4), strip.chance(0.6, 1))
                ),
                1.2,
            )
    for x in (-18, -7, 9, 20):
        place.body(ward.STALK).curve([(x, 40, 56), (x + 3, 54, 54), (x - 1, 62 + abs(x), 50)], (1.6, 0.4))
    loose(place, "56,-56,10 100,-70,10 140,-40,0 186,-62,0 226,-40,0", (20, 20), 5)


def cot(leaf: k.Place) -> None:
    iron = leaf.body(p.IRON.but(tone=0.5))
    iron.curve(points("420,600,-150 420,330,-150 470,270,-150 740,270,-150 800,330,-150 800,600,-150"), 9)
    for x in k.spread(470, 750, 7):
        iron.limb((x, 266, -150), (x, 520, -150), 5)
    pillow = Form(leaf.at((0, 0, -110)), "600,400! 700,396 790,376! 784,440 800,500! 600,500!", 0.6, 5)
    pillow.folds("780,390 700,430", "790,490 700,460", 4, 4, 7).carve(ward.LINEN.but(tone=0.45))
    blanket = Form(leaf.at((0, 0, 30)), "60,640! 150,520 300,470 420,490 560,496 720,488 840,520 880,640!", 0.4, 6)
    blanket.folds("300,480 200,540 150,620", "700,496 660,550 700,630", 9, 6, 14).carve(ward.LINEN.but(tone=0.3), 50)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    ward.bricks(s, ward.glare(s, (610, 300), (200, 190), 0.2))
    cot(leaf)
    s.layer = k.BODY
    winding(leaf, (548, 276, 0), (584, 496, 0), (50, 106, 102, 88, 70, 66, 80), 8, 0.56)
    winding(leaf, (530, 236, 10), (544, 268, 10), (27, 30), 2, 0.5)
    winding(leaf, (664, 310, 0), (722, 400, 10), (30, 26, 21), 4, 0.5)
    winding(leaf, (724, 416, 20), (700, 496, 70), (22, 19, 15), 4, 0.45)
    loose(leaf, "636,290,50 590,330,84 540,380,78 510,440,54", (24, 24), 0.4)
    loose(leaf, "630,420,56 650,460,90 626,510,110 650,560,110", (20, 20), 4)
    s.layer = k.part((460, 310), -9)
    winding(leaf, (452, 306, 20), (356, 340, 70), (33, 30, 27), 4, 0.52)
    spiral = " ".join(
        f"{338 - t * 8 + np.sin(t) * 9},{340 - t * 2.4 + np.cos(t) * (28 + t)},{90 + t * 3 + np.sin(t) * 30}"
        for t in np.linspace(0, 13, 20)
    )
    loose(leaf, spiral, (18, 24), 0.5)
    for line, twist in (
        ("240,320,130 226,240,150 190,160,170 130,132,190 96,170,200", 3.6),
        ("240,320,130 190,260,160 120,226,190 66,250,210 60,296,220", 3),
        ("240,330,130 170,316,170 108,336,200 88,390,220 116,420,230", 3.4),
        ("240,340,130 200,384,170 190,446,210 236,480,240 290,450,260", 3),
        ("244,316,130 276,256,150 290,196,170 262,156,180", 2.6),
    ):
        loose(leaf, line, (14, 24, 32), twist)
    s.layer = k.part((536, 250), 6)
    head(leaf.at((504, 146, 60), (-4, -16, -15), 1.16))
    leaf.spot((240, 20, 560), (520, 210, 70), 1, 27)
    leaf.spot((60, 120, 760), (210, 310, 150), 0.75, 24)
    leaf.spot((940, 160, 380), (660, 400, 0), 0.45, 24)
    s.foe((490, 170), "unravel")
