"""Coil slides over coil behind the lattice, and the confessor puts its head through to taste the penitent."""

import math

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._relief import Relief, drawn, grain, seen

SCALE = k.Material(0.5, shine=0.7, flow=k.ALONG, pitch=0.7, shadows=False)
OAK = k.WOOD.but(tone=0.36, shine=0.4, pattern_size=7, rough=0.6, rough_size=14)
# One body, from the nape backwards: across, down and depth on the page.
BODY = (
    (490, 268, -20), (590, 232, -50), (690, 270, -90), (690, 380, -110), (560, 446, -120), (360, 452, -130),
    (190, 480, -170), (150, 570, -250), (400, 570, -270), (700, 520, -270), (820, 340, -290), (750, 160, -300),
    (560, 100, -310), (340, 90, -330), (150, 140, -380),
)  # fmt: skip
HEAD = "39,44 42,40 51,36 58,32.4 67,32 78,32 88,35 93,43 89,53 79,58 66,57.6 53,55.4 44,53 41,49.6"
MOUTH = "40.6,49.2 46,48.6 55,50.4 65,51 74,50 83,50.6"


def scale(place: k.Place, long: float, wide: float, tone: float) -> None:
    """A pointed, keeled leaf, whose tip lifts over the next."""
    leaf = [(0, -long * 0.8), (wide, -long * 0.2), (wide * 0.8, long * 0.4), (0, long)]
    outline = leaf + [(-x, y) for x, y in leaf[2:0:-1]]
    place.body(SCALE.but(tone=tone)).plate(outline, wide * 0.45, turn=(11, 0, 0), edge=wide * 0.8)


def coils(s: k.Scene, leaf: k.Place) -> None:
    line = np.array(k.spline(BODY, 8))
    far = np.append(0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1)))
    spine = np.column_stack([np.interp(np.arange(0, far[-1], 13), far, axis) for axis in line.T])
    leaf.body(k.VOID).curve(BODY, [52] + [61] * 7)
    for i, (at, way) in enumerate(zip(spine, np.gradient(spine, axis=0), strict=True)):
        hoop, girth = leaf.aim(at, at + way), min(55 + i * 0.35, 64)
        for around in range(i % 2 * 9 - 108, 109, 18):
            diamond = abs(i % 12 - 6) / 6 + abs(around + 10) / 75
            tone = 0.07 if diamond < 0.75 else 0.85 if diamond < 1.05 else 0.33
            scale(hoop.at(k.polar(girth, around), around), 17, 9.6, tone * s.random.uniform(0.75, 1.2))


def head(s: k.Scene) -> None:
    skull = Relief(s, HEAD, 3, 0.8).ridge("54,36 61,34.6 68,36", 2.6, 2.4).ridge("78,42 84,48", 6, 2)
    skull.carve(k.VOID, 2)

    def plate(x: float, y: float, long: float, wide: float, tone: float, slope: float, lift: float = 0.4) -> None:
        at, ahead, below = skull.on(f"{x},{y} {x + 0.3},{y + slope * 0.3} {x},{y + 0.3}", lift)
        normal = k.unit(np.cross(below - at, ahead - at)) + (0, 0, 0.3)
        scale(s.aim(at, ahead, normal, grain(s)), long, wide, tone * s.random.uniform(0.8, 1.2))

    x, column = 40.5, 0
    while x < 91:
        size = 0.8 + (x - 40) * 0.014
        rim = skull.rim[np.abs(skull.rim[:, 0] - x) < 0.4, 1]
        for y in np.arange(rim.min() + 0.4 + column % 2 * size, rim.max(), size * 2):
            streak = x > 50 and abs(y - 40.5 - max(x - 62, 0) * 0.3) < 2.4
            blotch = math.sin(x * 0.55 + y * 0.3) * math.sin(y * 0.7) > 0.45
            plate(x, y, size * 1.8, size * 1.05, 0.05 if streak else 0.14 if blotch else 0.5, (y - 46) * (80 - x) / 700)
        x, column = x + size * 1.45, column + 1
    for x, y in r.evenly(drawn(MOUTH), 13):
        plate(x, y - 1.4, 2.6, 1.3, 0.45, 0, 1)
    for x, y in r.evenly(drawn("54,38.6 58,36 63,35 68,36.4"), 7):
        plate(x, y, 2.6, 1.3, 0.9, (x - 63) / 12, 3)
    skull.line(MOUTH, 1, lift=2.6).patch("43.4,43.4 45.6,42.2 46.4,43.6 44.6,44.6", 0, 2)


def eye_and_tongue(s: k.Scene) -> None:
    pane = r.Drawing(s, 17)
    pane.part(0, "334,244! 354,229 380,222 408,222! 402,250 380,267 352,263")
    iris = pane.part(1.1, "347,241! 370,232 397,229! 393,248 376,260 356,256")
    iris.stain(0.25, "340,236 370,234 404,230 400,220 360,220", soft=9)
    for around in k.spread(0, 6.1, 34):
        ray = np.array([(372 + far * math.cos(around), 243 + far * math.sin(around)) for far in (11, 32)])
        iris.stain(0.15, r.ribbon(ray, 0.2, 2))
    iris.stain(0, r.ribbon("372,220 369,243 372,266", 10))
    forks = ("190,316 164,300 146,268 122,256", "190,316 158,322 132,312 110,322")
    tongue = [r.ribbon("256,296 232,304 212,320 188,316", 10, 9, 11), *(r.ribbon(fork, 8, 5, 0.6) for fork in forks)]
    pane.part(0, *(outline + (1, 4) for outline in tongue))
    pane.part(1.2, *tongue).shadow(1, 4, 0.4)


def booth(s: k.Scene, leaf: k.Place) -> None:
    for side in (-1, 1):
        half = leaf.at((450, 0, 20), size=(side, 1, 1))
        arch = "372,620! 372,300 330,170 200,70 0,6"
        half.body(OAK.but(tone=0.07)).plate([*r.outline(s, arch), (0, -30), (480, -30), (480, 620)], 20)
        for out, girth in ((0, 8), (17, 4), (52, 6)):
            r.stroke(half.at((out, -out * 0.7, 14)).body(OAK), arch, girth)
        for x, y in r.evenly(arch, 30):
            flower = half.at((x + 34, y - 24, 14), (0, 0, s.random.uniform(30, 60))).body(OAK.but(tone=0.35))
            flower.egg((0, 0, 0), (12, 4, 5)).egg((0, 0, 0), (4, 12, 5)).egg((0, 0, 4), 4)
        slats = half.body(OAK.but(tone=0.06, shadows=False))
        for start in range(-1000, 500, 74):
            points = [k.vec((start + y * 0.8, y, -6 + side * 2)) for y in range(0, 620, 6)]
            whole = [
                math.hypot((x * side + 20) / 250, (y - 285) / 125) > s.random.uniform(1, 1.2) for x, y, _ in points
            ]
            for run in np.split(np.array(points), np.flatnonzero(np.logical_not(whole))):
                if len(run) > 3:
                    slats.beam(run[1], run[-1], 9, 5)
    leaf.body(OAK).beam((0, 566, 40), (900, 566, 40), 30, 60).beam((0, 596, 30), (900, 596, 30), 30, 40)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 18), (0, 1, 0), 9)
    leaf = r.page(s, 18)
    s.layer = k.BODY
    coils(s, leaf)
    s.layer = k.ROOM
    booth(s, leaf)
    s.layer = k.part((540, 270), -9)
    head(s)
    eye_and_tongue(s)
    s.spot(seen(s, 35, -10, 75), seen(s, 68, 46, 8), 1.2, 34)
    leaf.spot((800, 60, 420), (620, 380, -60), 0.8, 44)
    leaf.spot((60, 260, 420), (220, 400, -60), 0.55, 46)
    s.fill, s.vignette = 0.04, 0.6
    s.foe((400, 270), "unravel")
