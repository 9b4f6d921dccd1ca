"""A chipped marble hound lies at its master's feet with one eye open, over a lid that has slipped."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._relief import Relief

MARBLE = k.STONE.but(tone=0.85, rough=0, pattern_size=0.09, pitch=0.7)
BODY = "-4,66 -4,40 4,33 16,33 28,28 38,22 50,22 62,27 64,50 56,66 30,67"
HEAD = """53,34 57,27 66,23.6 75,25 81,28.6 83.6,34.4 93,37.6 103,40.4 106.4,41.6 107,46 104,49 103,53
98,56 90,56.4 80,55 70,56 60,53 54,45"""
EAR = "65,26 60,22.6 53,22 48,27 46.6,36 48,45 51,46 52,43 55,44 57,39 61,33"
PAW = "26,58 32,52 42,53 52,56.4 68,57.6 86,58.4 94,57 101,58.6 106,63 106,66.4 96,67 70,67 38,67 28,64"
FOOT = "121,66 117.6,63 118.6,55 116.6,46 117,38 119.6,32 124,38 128,46 133,52 144,51 156,48 156,66 138,65"


class Chiselled(Relief):
    """Cut in small flat strokes of the chisel."""

    def _height(self, points: k.Vector) -> k.Vector:
        chance = np.random.default_rng(3)
        marks, slopes = chance.uniform((-5, 20), (155, 70), (800, 2)), chance.normal(0, 0.085, (800, 2))
        nearest = ((points[:, None] - marks) ** 2).sum(2).argmin(1)
        return k.vec(super()._height(points) + ((points - marks[nearest]) * slopes[nearest]).sum(1))

    def weather(self, count: int) -> None:
        chance = self.s.random.uniform
        for x, y in self.scatter(count):
            self.line(" ".join(f"{x + chance(-0.7, 0.7)},{y + i * 0.9}" for i in range(4)), chance(0.12, 0.3))
        for x, y in self.scatter(count * 16):
            self.line(f"{x},{y}", chance(0.12, 0.45), lift=0)


def hound(s: k.Scene) -> None:
    s.layer = k.BODY
    body = Chiselled(s, BODY, 0, 0.55).ridge("36,31 32,42 35,52", 5, 3).ridge("4,44 7,54", 7, 3)
    body.ridge("16,38 14,47 16,57; 20.4,36 18.4,46 20,57; 25,35 23,45 24,55", 1.1, 1).carve(
        MARBLE.but(tone=0.5), 0.8, 60
    )
    body.weather(12)
    toes = "95,60 99,62 100.6,66.6; 91,62 94.6,63.6 95.6,67; 99,59.4 103,62 104.4,66"
    paw = Chiselled(s, PAW, 9, 0.55).ridge(toes, 0.7, -1).ridge("48,62 66,63.4 86,62.6", 1, -0.9)
    paw.line(toes, 0.5).carve(MARBLE.but(tone=0.7), 0.6, 10)
    paw.line("69,58.8 67.6,61 70,63.4 68.6,67", 0.7).weather(6)
    collar = Chiselled(s, "42,22 47,21 46,33 50,45 58,55 53,57 44,47 40.6,34", 8, 0.3)
    collar.carve(MARBLE.but(tone=0.55), 0.6)
    for stud in collar.on("44,26 43,32 44,38 46,44 49.6,49 53.6,53.6", 0.2):
        s.body(MARBLE.but(rough=0)).box(stud, (0.016, 0.016, 0.016), turn=(40, 40, 0), bevel=0.001)
    snarl = "88,37 89,40 87.6,43; 91.4,38.4 92.4,41 91,44; 95,40 95.6,42 94.4,44.6"
    s.layer = k.part((320, 260), 11)
    head = Chiselled(s, HEAD, 10, 0.5).ridge("71,30.6 77,31.4 82,34.6", 1.7, 2.2).ridge("76.4,35.4", 3, -2)
    head.ridge("63,38 70,41 79,41", 2, 1.8).ridge("64,47 68,48", 4.5, 1.6).ridge("75,45 82,44", 2.4, -1.3)
    head.ridge("85,37 101,43.6", 1.6, 1).ridge("80,49 90,48.4 101,49", 2, 1.3).ridge(snarl, 0.6, -0.7)
    head.ridge("62,29 67,32 68,36", 1.8, -1).ridge("103,45", 2.2, 1).stain("76.4,35.4", 3.4, 0.3).stain(
        "104.6,43.6", 3.2, 0.15
    )
    head.carve(MARBLE, 0.5, 30)
    head.line(snarl, 0.25).line("73,52.6 77,50.6 84,51.8 91,50.6 97,52 103,51", 1.1).line(
        "102,46.4 104,45.4 106,46", 1.3
    )
    head.patch("72.4,34 76,33.8 80.4,36.6 76,36.6").line(
        "73.4,34.5 74.4,35.7 76,36.2; 77.8,36.2 79.4,36.4", 0.8, 1.5, 3.4
    )
    head.patch("90.8,50.6 92.6,50.8 92.4,52.6 91,54.6", 0.9, 1).patch("86,51.4 87.6,51.2 86.6,53.4", 1.2, 1)
    head.line("69,24 70.6,27 68.6,30 70,34 68,38 71,43 69,47 71,51 70,56; 71,43 74,44 76,47", 0.5).weather(8)
    folds = "60,25 54,31 52,42; 55,24 50,30 49.6,42; 62,28 57,34 55,41"
    ear = Chiselled(s, EAR, 17, 0.3).ridge(folds, 0.9, -1)
    ear.line(folds, 0.3).carve(MARBLE.but(tone=0.65), 0.5, 70)
    ear.weather(3)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 4), (0, 1, 0), 2.1)
    hound(s)
    s.layer = k.ROOM
    lames = """117.4,39 120,37.4 123,37.6; 117,43 121,41 125,41.4; 117.4,47.4 122,45 127,45.4; 118.4,52 124,49 129,48.6;
    119,58 126,55 131,51; 130,65 134,59 134,52.4; 136,64.6 139,58 138,52; 119.6,36 119,46 121,55 120,63"""
    for depth, shift, tone in ((-10, (9, -2), 0.35), (0, (0, 0), 0.7)):
        foot = Chiselled(s, FOOT, depth, 0.5, k.vec(shift).__add__).ridge(lames, 0.8, -0.8)
        foot.line(lames, 0.45).carve(MARBLE.but(tone=tone), 0.7, 40)
        foot.weather(5)
    far, chance = r.page(s, 6), s.random.uniform
    wall = (
        r.stand(far, (0, 600, 0), 100).body(k.MASONRY.but(tone=0.15, pattern_size=0.4)).box((4.5, 3, 0), (5, 4, 0.05))
    )
    for x in (5.3, 6.35, 7.4):
        k.opening(wall, (x, 2.4, 0), 0.88, 3.2 - abs(x - 6.35) * 0.5, 1, True)
    for x in range(150, 820, 26):
        far.body(r.INK).limb((x, 380, -9), (x + 260, 0, -9), 1.2).limb((x + 260, 380, -9), (x, 0, -9), 1.2)
    r.page(s, 8).halo((630, 220, 0), 230, 0.75)
    leaf = r.page(s, 4)
    stone = k.STONE.but(tone=0.4, pattern_size=14, rough=1.6, rough_size=14, flow=k.LEVEL)
    lid = leaf.body(stone).box((450, 412, 0), (520, 17, 95), bevel=3)
    for _ in range(22):
        lid.cut.box((chance(0, 900), s.random.choice((393, 431)), 98), (chance(4, 18), 7, 8), turn=list(s.jitter(40)))
    for x in (190, 640):
        r.crack(s, lid, f"{x},390 {x + 12},410 {x + 4},435", 2)
    leaf.body(k.VOID).box((450, 450, 0), (520, 40, 40))
    chest = r.stand(leaf, (450, 600, 0), 100, (0, 0, -2.5)).body(k.STONE.but(tone=0.33, flow=k.LEVEL))
    chest.box((0, 0.4, 0), (5.4, 0.9, 1.1))
    for x in k.spread(-4.4, 4.4, 12):
        k.opening(chest, (x, -0.4, 1.1), 0.6, 1.45, 0.3, True)
    for _ in range(150):
        x = chance(330, 820)
        coin = leaf.body(k.GOLD.but(glow=chance(0, 1) ** 2))
        coin.egg(
            (x, 466 + (x - 450) * 0.044 - chance(0, 1) ** 2 * 20, chance(70, 100)), (7, 1.4, 7), turn=list(s.jitter(50))
        )
    leaf.spot((520, -130, 540), (460, 270, 70), 1, 30)
    leaf.spot((650, 60, 300), (790, 330, 10), 0.75, 28)
    s.fill, s.vignette = 0.07, 0.45
    s.foe((440, 240), "shatter")
