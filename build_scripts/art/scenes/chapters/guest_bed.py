"""From the foot of the guest bed, looking in. The fringe is teeth, and the last guest's arm hangs out between them."""

import math

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import drape
from build_scripts.art.scenes.chapters._upholstery import pillow

VELVET = k.PLAIN.but(tone=0.2, shine=0.15, flow=k.ACROSS, pitch=0.7)
GUM = k.PLAIN.but(tone=0.2, shine=0.9, rough=2.2, rough_size=16, flow=k.ALONG)
IVORY = k.BONE.but(tone=0.75, shine=0.7, pattern_size=9, rough=0.7, rough_size=12, flow=k.ALONG, pitch=0.7)
UPPER, LOWER = "120,210 230,120 450,84 680,104 800,190", "150,500 260,548 460,566 660,540 770,476"
QUILT = (
    "340,335,-170 300,400,-60 250,470,40 300,600,150; 455,330,-160 460,385,-30 470,455,80 490,640,190;"
    "570,335,-170 610,400,-60 670,465,40 650,600,150"
)
CURTAIN = (
    "-10,-10,60 -10,200,60 -10,400,60 -20,620,60; 110,-10,110 80,200,110 50,390,100 60,620,110;"
    "250,40,120 150,230,120 96,400,110 170,620,120"
)


def jaw(s: k.Scene, leaf: k.Place, line: str, count: int, way: int, long: float) -> None:
    """No two teeth agree. Some are snapped, and the spittle hangs from the longest."""
    chance, gum = s.random.uniform, leaf.body(GUM, 9).curve(r.trace(line, 130), 17, steps=1)
    for i, (x, y) in enumerate(r.evenly(line, count)):
        fang = i in (2, count - 3)
        fall, girth = long * (1.9 if fang else chance(0.45, 1.15)), 17 if fang else chance(8, 13)
        root = k.vec((x + chance(-5, 5), y, 140))
        tip = root + ((455 - x) * fall / 700 + chance(-9, 9), way * fall, 0)
        tooth = leaf.body(IVORY).curve(
            [root, k.mix(root, tip, 0.5) + ((x - 455) / 35, 0, 12), tip], (girth, girth * 0.75, 0.8)
        )
        tooth.paint(0.15).egg(root, (girth * 2, fall * 0.3, 50), fall * 0.3)
        r.crack(s, tooth, f"{x},{y} {x + 2},{y + way * fall * 0.3} {x - 2},{y + way * fall * 0.55}", 1.2, 600)
        gum.egg(root - (0, way * 2, 0), (girth * 1.35, 15, 17))
        if way > 0 and fall > long:
            drop = tip + (chance(-6, 6), chance(50, 190), 0)
            leaf.body(r.WHITE).toned(1.3).curve([tip, k.mix(tip, drop, 0.6), drop], (1.6, 0.5, 0.4, 2.4))


def canopy(s: k.Scene, leaf: k.Place) -> None:
    """Its swags are a wrinkled lip, and its two carved bosses have begun to look at you."""
    leaf.body(r.INK).plate(r.outline(s, f"{UPPER}! 830,-30! 90,-30"), 10, (0, 0, 100))
    for lift in range(22, 110, 13):
        swags = [(x, y - lift + 11 * abs(math.sin(x / 44)), 128 - lift / 5) for x, y in r.evenly(UPPER, 60)]
        leaf.body(VELVET.but(tone=0.3 - lift / 500, flow=k.ALONG)).curve(swags, 8, steps=1)
    for x, y, slant in ((290, 52, 16), (620, 42, -12)):
        eye = leaf.at((x, y, 150), (0, 0, slant))
        eye.body(GUM).ring((0, 0, 0), 19, 7, turn=(90, 0, 90), stretch=0).egg((0, -14, 0), (44, 9, 12))
        eye.body(k.GLOW).egg((0, 0, 4), (17, 9, 4)).paint().egg((0, 0, 4), (3, 12, 9))
    jaw(s, leaf, UPPER, 19, 1, 82)


def guest(s: k.Scene, leaf: k.Place) -> None:
    skin = leaf.body(k.SKIN.but(tone=0.6, rough=0.9, rough_size=8), 3)
    r.stroke(skin, "520,372 560,392 596,428", (9, 7, 5), 60)
    for i in range(4):
        r.finger(
            skin,
            f"596,428 {604 + i * 7},{452 - i * 4} {604 + i * 11},{474 - i * 6} {599 + i * 12},{486 - i * 7}",
            4,
            90,
        )


def build(s: k.Scene) -> None:
    s.camera((0, 1, 18), (0, 1, 0), 6)
    leaf = r.page(s, 18)
    for depth in range(6):
        rib = [
            (455 + (310 - depth * 33) * math.cos(a), 350 - (230 - depth * 27) * math.sin(a), -40 - depth * 40)
            for a in k.spread(-0.3, 3.44, 14)
        ]
        leaf.body(GUM.but(tone=0.035, shine=0.1)).curve(rib, 13, steps=2)
    s.layer = k.BODY
    for x, roll in ((398, 7), (514, -9)):
        pillow(r.stand(leaf, (x, 306, -150), 150, (-20, 0, roll)), 0.42, 0.25)
    drape(leaf, VELVET.but(tone=0.42, shine=0.7), QUILT, 11, 6)
    r.stroke(
        leaf.body(k.LINEN.but(tone=0.9, folds=0, rough=2.5, rough_size=20)), "318,362 400,346 500,352 592,366", 12, -70
    )
    guest(s, leaf)
    jaw(s, leaf, LOWER, 17, -1, 58)
    for side in (-1, 1):
        half = leaf.at((450, 0, 0), size=(side, 1, 1)).at((-450, 0, 0))
        drape(half, VELVET, CURTAIN, 13, 6, 0.2)
        post = r.stand(half, (128, 640, 150), 1, (0, 0, 2))
        post.body(k.WOOD.but(tone=0.2, shine=0.8, pattern_size=6)).lathe(
            [(15 + 7 * math.sin(y / 9) ** 3, y) for y in range(0, 480, 7)]
        )
    s.layer = k.part((120, 210), 5)
    canopy(s, leaf)
    leaf.lamp((455, 250, -70), 0.7, 120)
    leaf.spot((330, 420, 560), (450, 180, 130), 1.2, 50)
    leaf.spot((640, 250, 460), (470, 510, 130), 0.9, 56)
    s.fill, s.vignette = 0.04, 0.4
    s.foe((455, 240), "unravel")
