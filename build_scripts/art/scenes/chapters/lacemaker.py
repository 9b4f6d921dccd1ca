"""The Lacemaker lets herself down beside her work: roses, ferns and screaming men. A parcel hangs by, in its boots."""

import math
from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._relief import Relief

SHELL = k.PLAIN.but(tone=0.16, shine=0.7, rough=0.8, rough_size=7, pitch=0.65)
LEGS = (
    ("478,318 392,262 318,318 280,392 252,420", 90),
    ("490,344 428,372 396,452 346,496 306,508", 130),
    ("484,284 400,160 316,150 262,200 236,246", 50),
    ("510,250 456,110 440,30 470,-30 500,-60", 10),
    ("560,350 640,372 622,470 540,528 470,548", 140),
    ("580,326 700,296 736,400 706,500 664,570", 100),
    ("590,296 680,186 750,110 830,96 890,130", 60),
    ("586,260 700,116 716,30 690,-20 660,-50", 10),
)


class Lace:
    """Threads worked on a flat pattern, which then hangs in folds."""

    def __init__(self, s: k.Scene, leaf: k.Place) -> None:
        self.chance, self.body = s.random.uniform, leaf.body(r.WHITE)

    def thread(self, points: list[complex], width: float) -> None:
        for a, b in pairwise(points):
            shade = 0.8 + 0.26 * math.cos(self._fold(a))
            self.body.toned(1.45 * shade).limb(self._hung(a), self._hung(b), width * shade * self.chance(0.8, 1.15))

    def _fold(self, at: complex) -> float:
        return at.real / (17 + at.imag / 70)

    def _hung(self, at: complex) -> k.Point:
        fold = self._fold(at)
        return at.real + 7 * math.sin(fold) + at.imag * 0.05, at.imag + 11 * math.cos(fold) - at.real * 0.12, -40

    def net(self) -> None:
        for row in range(80):
            edge = int((250 + row * 1.7) / 6)
            self.thread([complex(i * 6 - 20, row * 8 + 2.4 * (-1) ** (i + row)) for i in range(edge)], 0.52)
        for y in range(0, 640, 30):
            hub = complex(224 + y * 0.2125, y)
            self.thread([hub - 10 + 7 * np.exp(1j * turn) for turn in k.spread(0, 6.3, 9)], 1)
            self.thread([hub, hub + 6.4 + 30j], 2)
            fan = [np.exp(1j * turn) for turn in k.spread(-1.7, 1.3, 9)]
            self.thread([hub + way * 17 for way in fan], 1.3)
            for way in fan:
                self.thread([hub + way * 4, hub + way * 22], 0.8)

    def rose(self, at: complex, size: float) -> None:
        for i in range(2, 20):
            out, way = size * (i / 20) ** 0.8, i * 2.4
            for inset in (1, 0.93, 0.86, 0.79):
                petal = [out * inset * (1 - 0.25 * t**4) * np.exp(1j * (way + t * 0.62)) for t in k.spread(-1, 1, 7)]
                self.thread([at + point for point in petal], 1.7 if inset == 1 else 0.8)

    def fern(self, at: complex, way: complex, curl: float) -> None:
        for i in range(20):
            self.thread([at, at + way], 1.2)
            long = 3.6 * math.sin(0.5 + i * 0.125)
            for side in (0.45 + 0.9j, 0.45 - 0.9j):
                self.thread([at, at + way * side * long * 0.6], 1.9)
                self.thread([at + way * side * long * 0.6, at + way * (side + 0.15) * long], 1)
            at, way = at + way, way * np.exp(1j * curl) * 0.98

    def man(self, at: complex) -> None:
        """Worked in rows, with a hole for the scream."""
        for y in range(-46, 24, 2):
            half = float(np.interp(y, (-46, -41, -32, -20, -17, -13, 6, 24), (3, 8, 9, 4, 4, 13, 8, 13)))
            gaps = (2, 6) if -38 <= y <= -36 else (0, 3.5) if -30 <= y <= -24 else (0, 0)
            for side in (-1, 1):
                for a, b in ((0, gaps[0]), (gaps[1], half)):
                    if b > a:
                        self.thread([at + complex(side * a, y), at + complex(side * b, y)], 0.62)
        for side in (-1, 1):
            for limb in (((11, -12), (23, -22), (20, -44)), ((7, 24), (16, 42), (10, 62), (18, 64))):
                joints = [at + complex(side * x + self.chance(-4, 4), y + self.chance(-4, 4)) for x, y in limb]
                for strand in (-2.6, 0, 2.6):
                    self.thread([joint + strand * (1 - i / 4) for i, joint in enumerate(joints)], 0.9)
            for finger in (-5 - 7j, -9j, 5 - 7j):
                self.thread([at + side * 20 - 44j, at + side * 20 - 46j + finger], 0.9)


def leg(s: k.Scene, leaf: k.Place, path: str, z: float) -> None:
    chance, joints = s.random.uniform, r.trace(path.replace(" ", "! "), z, 1)
    hair = leaf.body(r.WHITE)
    for i, (a, b) in enumerate(pairwise(joints)):
        girth, way = (17, 13, 8, 3)[i], k.unit(b - a)
        side = k.vec((way[1], -way[0], 0))
        shell = leaf.body(SHELL if i < 3 else k.STEEL.but(tone=1))
        shell.curve(
            [a, k.mix(a, b, 0.45) + side * 4, b], (girth * 0.7, girth, girth * 0.9, girth * 0.65 if i < 3 else 0.3)
        )
        shell.paint(3).egg(b - way * girth, girth * 0.9, 4)
        for _ in range((190, 120, 50, 0)[i]):
            across = chance(-1.5, 1.5)
            out = side * math.sin(across) + (0, 0, math.cos(across))
            at, long = k.mix(a, b, chance(0, 1)) + side * 3 + out * girth * 0.85, 8 + 22 * chance(0, 1) ** 5
            hair.toned(max(0.0, 0.6 + float(out @ (-0.7, -0.8, 0)))).limb(at, at + (way + out * 0.6) * long, 0.65, 0.15)


def spider(s: k.Scene, leaf: k.Place) -> None:
    light, down = (-0.55, -0.45, 0.6), k.PLAIN.but(tone=0.07)
    s.layer = k.BODY
    belly = Relief(s, "84,40 79,28 82,13 93,5 105,8 112,20 109,34 98,44", 0, 1.2)
    belly.stain("86,28 93,33 103,31; 86,20 95,25 106,23; 89,13 97,17 106,15", 1.5, 2.6)
    belly.stain("86,24 94,29 105,27; 87,16 96,21 106,19; 98,10 92,38", 1.4, 0.1).carve(down)
    belly.fur({"90,42 82,26 88,9; 92,42 97,8; 96,42 108,28 105,10": 2.8}, 1000, light, gain=0.8)
    chest = Relief(s, "79,54 79,44 86,37 95,39 100,48 96,58 90,63 82,61", 16, 1)
    chest.stain("89,46 82,42; 89,46 91,39; 89,46 98,46; 89,46 80,49; 89,46 96,54", 1, 0).carve(down)
    chest.fur({"89,46 80,42; 89,46 92,38; 89,46 99,48; 89,46 80,54; 89,46 88,62": 2.3}, 520, light)
    for x, y, wide in (
        (503, 334, 9),
        (526, 338, 9.5),
        (488, 320, 5.5),
        (545, 327, 6),
        (506, 316, 4),
        (527, 319, 4),
        (496, 304, 3),
        (542, 310, 3),
    ):
        leaf.body(k.GLASS.but(tone=0.01)).egg((x, y, 215), wide * 1.15)
        leaf.body(r.WHITE).toned(1.5).egg((x - wide * 0.35, y - wide * 0.4, 217 + wide), wide * 0.27)
    for jaw, fang in (
        ("79,59 84,58.5 84.4,66 81,70 78,66", "484,408 484,436 498,454"),
        ("85.5,59 90.5,60 90.5,68 86.5,71 85,66", "526,414 522,440 508,458"),
    ):
        Relief(s, jaw, 25).fur({"84,58 83,72": 2.8}, 110, light, gain=0.8).carve(down)
        r.stroke(leaf.body(k.STEEL.but(tone=0.8)), fang, (7, 5, 0.4), 160)
    for path, z in LEGS:
        s.layer = k.part((500, 330), -12) if path.startswith("4") else k.part((570, 330), 12)
        leg(s, leaf, path, z)


def parcel(s: k.Scene, place: k.Place) -> None:
    chance, heights, radii = s.random.uniform, (0, 70, 150, 230, 262, 290, 320), (20, 25, 36, 43, 22, 25, 6)
    place.body(k.LINEN.but(tone=0.2)).lathe(list(zip(radii, heights, strict=True)), smooth=True)
    silk = place.body(k.PAPER.but(tone=0.9, shadows=False)).limb((0, 320, 0), (0, 600, 0), 1.5)
    for _ in range(110):
        y, slant = chance(10, 310), chance(-0.3, 0.3)
        wrap = [
            k.polar(float(np.interp(y + a * slant, heights, radii)) + 2, a, y + a * slant) for a in range(-100, 101, 25)
        ]
        silk.curve(wrap, 0.7, steps=1)
    for x, turn in ((-15, -75), (17, -50)):
        boot = place.at((x, 0, 0), (0, turn, 0)).body(SHELL.but(tone=0.45, rough=1.5, rough_size=10), 5)
        boot.limb((0, 0, 0), (0, -52, 0), 15, 10).ring((0, -10, 0), 16, 4).limb((0, -56, 0), (0, -74, 40), 12, 8).box(
            (0, -68, -5), (9, 6, 8)
        )


def build(s: k.Scene) -> None:
    s.camera((0, 1, 18), (0, 1, 0), 9)
    leaf = r.page(s, 18)
    lace = Lace(s, leaf)
    lace.net()
    for at, size in (
        (70 + 130j, 52),
        (205 + 320j, 58),
        (50 + 500j, 46),
        (270 + 560j, 40),
        (170 + 40j, 34),
        (60 + 260j, 40),
    ):
        lace.rose(at, size)
    for at, way, curl in (
        (118 + 300j, 3 - 7j, 0.04),
        (10 + 110j, 4 - 6j, 0.05),
        (210 + 600j, 2 - 9j, 0.02),
        (20 + 450j, -8j, 0.01),
        (110 + 580j, 5 - 7j, 0.05),
    ):
        lace.fern(at, way, curl)
    for at in (112 + 372j, 172 + 465j, 222 + 200j):
        lace.man(at)
    spider(s, leaf)
    s.layer = k.ROOM
    parcel(s, r.stand(leaf, (806, 400, -80), 0.85, (0, 0, 3)))
    leaf.spot((240, -20, 480), (540, 300, 100), 1.2, 40)
    leaf.spot((900, 260, 300), (800, 360, -40), 0.8, 40)
    leaf.halo((570, 340, -300), 230, 0.3)
    s.fill, s.vignette = 0.04, 0.55
    s.foe((520, 290), "unravel")
