"""The Flea crouches on the end of a bed, in plates like a jousting horse, with its knees above its ears."""

from itertools import pairwise

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.chapters._sodden import words
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import drape, points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sickroom as ward

SHELL = k.PLAIN.but(tone=0.3, shine=1.3, pattern=k.BONE.pattern, pattern_size=12, pitch=0.7)
BRISTLE = ward.STALK.but(tone=0.6, glow=0.2, shadows=False)
BACK = "360,160 440,112 540,104 640,146 712,230 738,330"
BELLY = "380,310 440,340 510,376 590,396 670,390 728,352"


def plates(leaf: k.Place) -> None:
    """From the tail, so that each laps the one behind it."""
    tops, feet = r.evenly(BACK, 9), r.evenly(BELLY, 9)
    for i in range(7, -1, -1):
        (a, b), (c, d) = tops[i : i + 2], feet[i : i + 2]
        bow = (34 - i * 3, 0)
        edge = r.evenly(words(k.vec([b + (10, -8), (b + d) / 2 + bow + (10, 0), d + (8, 4)])), 7)
        top, foot, waist = words(k.vec([a + (-20, 8), c - (20, 6), (a + c) / 2 - (24, 0)])).split()
        outline = f"{top}! {words(edge[:1])}! {words(edge[1:])}! {foot}! {waist}"
        plate = Form(leaf.at((0, 0, -12 * i)), outline, 0.35, 4)
        middle = (a + b + c + d) / 4
        plate.ridge(words(k.vec([middle - (40, 0), middle + (70, 0)])), max(20, (d[1] - b[1]) * 0.36), 44)
        plate.ridge(words(edge - (5, 0)), 4, 5).stain(words(edge - (4, 0)), 6, 2.2)
        plate.stain(words(k.vec([a + (10, 0), (a + c) / 2 + bow + (12, 0), c + (8, 0)])), 11, 0.15)
        plate.carve(SHELL, 10).ink(words(edge - (12, 0)), 2.6).pits(30, 1.6)
        for x, y in r.evenly(edge, 9, 0.04, 0.96):
            plate.place.body(k.STEEL.but(glow=0.3)).egg(plate.on(x - 19, y), 3.2)
            root = plate.on(x - 3, y, 2)
            plate.place.body(BRISTLE).limb(root, root + (plate.chance(20, 40), (y - 240) * 0.2, 4), 1.8, 0.3)
        for lean in (20, 44):
            leaf.body(SHELL.but(tone=0.1)).limb(
                (*b, -12 * i), (b[0] + lean + i * 5, b[1] - 56 + i * 7, -12 * i), 3, 0.4
            )


def leg(leaf: k.Place, joints: str, girths: tuple[float, ...], tone: float) -> None:
    path, chance = points(joints), leaf.scene.random.uniform
    for (a, b), girth in zip(pairwise(path), girths, strict=True):
        limb, long = leaf.aim(a, b), float(((b - a) ** 2).sum() ** 0.5)
        shell = limb.body(SHELL.but(tone=tone), 3).egg((0, long * 0.42, 0), (girth, long * 0.5, girth * 0.6))
        shell.limb((0, 0, 0), (0, long, 0), girth * 0.45, girth * 0.4)
        shell.paint().plate(list(r.ribbon(f"0,6 {girth * 0.3},{long / 2} 0,{long - 6}", 3)), 90)
        limb.body(SHELL.but(tone=tone * 1.3)).egg((0, long, 2), girth * 0.4 + 4).limb(
            (0, long, 0), (0, long + girth * 1.3, 0), girth * 0.3, 0.4
        )
        for y in k.spread(long * 0.2, long * 0.92, round(long / 22) + 1):
            for side in (-1, 1):
                tip = (side * (girth + chance(6, 20)), y + chance(12, 24), 4)
                limb.body(BRISTLE.but(tone=tone, glow=tone / 3)).limb((side * girth * 0.4, y, 0), tip, 2.6, 0.3)
    for out, long in ((-20, 46), (-2, 58), (14, 38)):
        hook = [
            path[-1] + step for step in ((0, 0, 0), (out * 0.7, 10, 16), (out, long * 0.6, 20), (out + 5, long, 12))
        ]
        leaf.body(BRISTLE).curve(hook, (5, 4, 0.5))


def head(place: k.Place) -> None:
    for side in (-1, 1):
        half = place.at(size=(side, 1, 1))
        for i in range(7):
            half.body(SHELL.but(tone=0.8)).curve(
                [(68 - i * 7, 28 + i * 8, 20), (86 - i * 9, 58 + i * 9, 30), (88 - i * 10, 92 + i * 7, 30)], (6, 5, 0.4)
            )
        for i in range(7):
            half.body(SHELL).egg((60 + i * 8, -56 - i * 12 + i * i * 0.7, 10), 9 - i * 0.7)
        half.body(SHELL).curve(points("14,70,60 32,112,80 30,146,84 18,180,90"), (7, 4, 6, 3, 5, 0.5))
    skin = Form(place, "0,-98! 40,-84 70,-48 82,0 70,42! 40,70 18,92 0,100", 0.8, 2.4, True)
    skin.ridge("0,-94 0,0 0,84", 6, 14).ridge("10,6 40,-20 76,-38", 7, 15).mound(
        "18,12 44,-12 74,-24 70,16 44,30", -10, 4
    )
    skin.ridge("24,44 66,32", 6, 8).stain("26,12 66,-4", 18, 0.1).carve(SHELL.but(tone=0.9)).pits(70, 1.6)
    skin.blot("16,14! 42,-10 76,-26! 72,14 46,32").ink("8,-88 9,-40 6,-4; 10,-56 40,-56 62,-50", 3)
    skin.hatch("8,40 5,86", "48,46 36,68", 5, 3.6)
    for x in (-48, 48):
        place.body(k.GLASS.but(tone=0.02)).egg(skin.on(x, 8, -4), 20)
        place.body(k.GLOW).egg(skin.on(x - 3, 7, 15), 5)
    for x in (-54, -36, -18, 18, 36, 54):
        place.body(k.STEEL.but(glow=0.3)).egg(skin.on(x, -68 + abs(x) / 6), 3.4)
    place.body(k.STEEL.but(glow=0.45)).limb((0, 76, 56), (0, 226, 100), 9, 0.5)
    place.body(r.WHITE.but(glow=1)).limb((0, 230, 100), (3, 246, 100), 0.6, 3.6)


def bed(leaf: k.Place) -> None:
    for x in (120, 790):
        ward.bedpost(leaf, (x, 396, 90), 0.6)
    leaf.body(p.WOOD.but(tone=0.6)).beam((120, 474, 80), (790, 474, 80), 34, 40)
    for post in k.spread(176, 734, 10):
        leaf.body(p.WOOD.but(tone=0.4)).lathe(
            [(8, 486), (13, 510), (7, 526), (14, 560), (8, 620)], (post, 0, 80), smooth=True
        )
    sheet = "440,456,70 436,458,108 430,520,110 436,600,108; 510,456,70 510,458,110 506,520,112 500,580,108;"
    sheet += "580,456,70 584,458,108 590,520,110 580,560,108"
    drape(leaf, ward.LINEN, sheet, 6, 4)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    ward.bricks(s, ward.glare(s, (440, 170), (300, 190), 0.9))
    bed(leaf)
    s.layer = k.BODY
    leg(leaf, "420,300,-140 226,64,-110 150,290,-40 196,446,90", (34, 15, 9), 0.12)
    leg(leaf, "340,320,-60 226,300,0 256,446,100", (17, 10), 0.3)
    plates(leaf)
    leg(leaf, "560,350,60 668,62,100 772,280,100 706,446,110", (36, 17, 10), 0.2)
    leg(leaf, "450,320,70 536,300,120 566,390,120 618,448,112", (22, 12, 8), 0.3)
    leg(leaf, "400,310,70 456,372,120 400,448,112", (17, 10), 0.35)
    s.layer = k.part((390, 230), -7)
    head(leaf.at((354, 220, 90), (-4, -20, 9), 1.02))
    leaf.spot((130, 0, 560), (360, 240, 130), 1, 22)
    leaf.spot((680, -60, 600), (620, 250, 40), 0.9, 25)
    leaf.spot((300, 300, 800), (450, 470, 90), 0.55, 36)
    s.foe((410, 220), "shatter")
