"""The furnace stoops out of its own smoke, lit by nothing but its belly, and lifts a loaded shovel."""

import math
from itertools import pairwise

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

IRON = k.IRON.but(tone=0.42, shine=0.6, pattern_size=13, rough=0.9, rough_size=15, pitch=0.7)
HIDE = k.IRON.but(tone=0.3, shine=0.7, pattern_size=0.05, rough=0, pitch=0.7)
MOUTH = "404,388! 398,300 414,246 466,220 522,240 546,296 548,400"
HULK = "22,104 26,66 34,42 48,27 60,22 66,12 82,7 97,12 103,23 118,28 134,44 144,68 148,104"
BROW = "62,22 68,12 82,8 96,12 102,23 100,36 92,43 82,46 71,42 63,34"
PLATES = (
    "36,44 52,40 64,44; 30,62 46,56 60,60; 27,82 42,76 58,80; 102,44 116,40 132,46; 106,60 124,57 140,64;"
    "108,80 126,77 145,84"
)
SEAMS = "50,28 45,56 42,100; 116,29 123,56 127,100"


def hulk(s: k.Scene) -> None:
    """Plates that have been patched, burnt through and patched again."""
    body = r.Relief(s, HULK, -8, 0.7).ridge(PLATES, 1.1, -1.6).ridge(SEAMS, 1, 1.4).ridge("44,38; 122,40", 11, 5)
    body.stain(PLATES, 1.2, 0.05).stain("26,90 34,50; 146,90 136,50", 8, 0.25).carve(HIDE, 1.1, 20)
    rivets = s.body(HIDE.but(tone=1.3, rough=0))
    for line in f"{PLATES};{SEAMS}".split(";"):
        for x, y in r.evenly(r.drawn(line), 12):
            rivets.egg(body.on(f"{x + 0.8},{y + 2}")[0], r.grain(s) * 0.55)
            body.line(f"{x + 0.8},{y + 3} {x + 0.8},{y + 5} {x + 0.9},{y + s.random.uniform(6, 12)}", 0.45)
    body.line("36,58 40,64 38,70 43,75; 128,50 125,57 130,63 127,71; 110,34 114,38 112,44", 0.55, 1.6, 0.6)


def head(s: k.Scene) -> None:
    """A flue's cowl, sunk between the shoulders, with the fire showing through two rents."""
    cowl = (
        r.Relief(s, BROW, 8, 0.8).ridge("66,23 73,25 80,30; 98,23 91,25 84,30", 2.2, 2.8).ridge("82,10 82,40", 1.3, 1.8)
    )
    cowl.ridge("73,30; 91,30", 4, -3).stain("68,28 78,32; 96,28 86,32", 3.6, 0.03).carve(HIDE.but(tone=0.5), 0.7, 80)
    cowl.patch("67.5,27 73,28.6 79,32.4 72,32", 1.6, 3).patch("96.5,27 91,28.6 85,32.4 92,32", 1.6, 3)
    for x in k.spread(74, 90, 7):
        cowl.line(f"{x},{37 + s.random.uniform(-1, 0.5)} {x},39.5 {x},{44 - abs(x - 82) / 3}", 0.75, 1.5, 1)
    for x, y in r.evenly(r.drawn("65,20 70,13 82,10 94,13 99,20"), 11):
        s.body(HIDE.but(tone=1.3, rough=0)).egg(cowl.on(f"{x},{y + 1}")[0], r.grain(s) * 0.55)


def shovel(s: k.Scene, leaf: k.Place) -> None:
    """It holds what is left of the last stoker."""
    leaf.body(k.WOOD.but(pattern_size=5)).limb((-20, 300, 190), (240, 410, 190), 10)
    pan = leaf.body(IRON.but(tone=0.9))
    rim = "222,376! 290,384 372,402! 366,420! 378,428! 356,486! 270,474 204,440! 208,404"
    pan.plate(r.outline(s, rim, 1.5), 6, (0, 0, 190)).limb((180, 385, 192), (270, 422, 192), 14, 4, 5)
    r.stroke(pan, "372,402 290,384 226,378 208,404 206,440 270,474 356,486", 4, 198)
    k.skull(r.stand(leaf, (305, 396, 226), 370, (10, -25, 18)), jaw=False)
    for _ in range(12):
        at = s.jitter(1) * (50, 14, 4) + (300, 440, 205)
        k.bone(leaf, at, at + s.jitter(36) * (1, 0.5, 0), 2.5)
    for x in range(92, 160, 21):
        y = 308 + x * 0.423
        for a, b in pairwise([(128, 300, 150), (x + 12, y - 30, 196), (x, y + 2, 212), (x - 4, y + 24, 190)]):
            leaf.body(IRON).beam(a, b, 14, 12).toned(1.8).egg(b, 8)


def fire(s: k.Scene, leaf: k.Place) -> None:
    leaf.body(r.INK).plate(r.outline(s, MOUTH, 2), 2, (0, 0, -3))
    blaze = leaf.body(r.WHITE.but(glow=0.85), 3).toned(1.6).egg((474, 358, 4), (68, 52, 3))
    for i in range(110):
        x, y, tall = s.random.uniform(412, 534), s.random.uniform(290, 380), 50 + 130 * s.random.random() ** 3
        phase, wide = x / 22 + s.random.uniform(0, 2), s.random.uniform(1.5, 5)
        rise = k.spread(0, tall, 7)
        tongue = [(x + math.sin(phase + (y - up) / 13) * (3 + up / 13) + up / 7, y - up, 4) for up in rise]
        if i % 5:
            blaze.curve(tongue, (wide, wide, wide * 0.4, 0.1), steps=2)
        else:
            blaze.paint(0.3).curve([(u, v, 7) for u, v, _ in tongue], (0.5, 3, 3, 0.5), steps=2)
    coals = leaf.body(r.INK)
    for _ in range(45):
        coals.box(s.jitter(1) * (70, 11, 0) + (476, 392, 12), (7, 5, 4), turn=tuple(s.jitter(90)))
    k.hand(leaf.aim((470, 356, 14), (440, 250, 14), size=340), "open", r.INK, bony=True)
    r.stroke(coals, "478,398 467,354", 2.6, 14)
    r.stroke(coals, "488,398 474,354", 2.2, 14)


def door(s: k.Scene, front: k.Place) -> None:
    lip = front.body(IRON.but(tone=0.3, rough=2.5, rough_size=12), 5)
    lip.curve(r.trace(MOUTH + "! 476,410 404,400", -6, 2), 10, steps=1)
    r.strands(s, lip, "404,402 476,412 546,402", (0, 70, 0), 22, 4, 0)
    bars = front.body(r.INK)
    for x in k.spread(412, 534, 8):
        top, chance = 218 + ((x - 468) / 10.5) ** 2, s.random.uniform
        bars.limb((x, top, 16), (x + (470 - x) / 8 + chance(-4, 4), top + chance(34, 64), 16), 7, 0.5)
    front.body(r.INK).plate([(556, 252), (636, 232), (642, 434), (556, 408)], 2, (0, 0, 6))
    grate = front.body(IRON.but(tone=0.9, pattern_size=7))
    for i in range(5):
        r.stroke(
            grate,
            f"{562 + i * 17},{250 - i * 5} {565 + i * 18},330 {564 + i * 18},{408 + i * 7}",
            (3, 5, 4),
            20 + i * 9,
        )
    grate.beam((550, 276, 22), (640, 262, 66), 11, 6).beam((550, 384, 22), (644, 408, 66), 11, 6)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 18), (0, 1, 0), 6)
    leaf = r.page(s, 18)
    smoke = r.backdrop(s, 24, 0.04)
    smoke.paint(1.0).egg((490, 90, 0), (420, 190, 150), 170)
    r.billows(s, smoke, "20,420 90,200 200,60 380,10", 70, 14, (0.08, 0.7))
    r.billows(s, smoke, "900,380 830,150 660,20", 65, 10, (0.06, 0.6))
    s.layer = k.BODY
    for path in ("330,190 296,110 310,40", "680,200 730,130 722,70"):
        flue = leaf.body(IRON.but(tone=0.1))
        r.stroke(flue, path, (27, 21, 25), -60)
    hulk(s)
    front = leaf.at((492, 410, 150), (0, 0, -3), 1.3).at((-474, -320, 0))
    fire(s, front)
    door(s, front)
    s.layer = k.part((492, 260), -6)
    head(s)
    s.layer = k.part((20, 420), 13)
    shovel(s, leaf.at((-10, 20, 20), (0, 0, -4)))
    front.lamp((474, 320, 90), 1.6, 130, clearance=30)
    leaf.spot((490, 400, 300), (492, 170, 90), 0.9, 30)
    leaf.spot((420, 380, 420), (270, 410, 210), 0.3, 34)
    leaf.spot((490, -200, -60), (490, 200, 0), 0.5, 60)
    for x in (200, 790):
        leaf.spot((490, 380, 330), (x, 290, 0), 1.5, 34)
    s.fill, s.vignette, s.exposure = 0.015, 0.55, 1
    s.foe((490, 250), "burn")
