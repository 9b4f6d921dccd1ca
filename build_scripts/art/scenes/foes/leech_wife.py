"""The Leech-Wife stoops under her living shawl, and holds up the jar that is meant for you."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points

from . import _parts as p
from ._form import Form, stage

SLIME = k.PLAIN.but(tone=0.16, shine=0.8, pitch=0.65)
HUMP = "60,640! 70,400 120,240 210,140 320,120 420,190 500,300 540,440 560,640!"
CUP = (
    "10,112,20; -10,96,26 -44,78,30 -60,46,32 -58,20,36; -14,72,44 -32,44,58 -34,16,60 -28,-2,62;"
    "6,68,48 0,36,66 2,8,68 6,-10,68; 24,70,44 32,42,60 36,16,58 32,0,60; 36,80,32 58,62,36 64,38,32 60,22,34"
)


def leech(place: k.Place, path: list[k.Vector], girth: float, mouth: bool = False) -> None:
    """Ringed and gorged, and thinnest at the head, which is the end of the path."""
    fine = np.array(k.spline(path, 6))
    count = round(np.linalg.norm(np.diff(fine, axis=0), axis=1).sum() / 5.5)
    spine = r.evenly(fine, count)
    radii = np.interp(np.linspace(0, 1, count), (0, 0.2, 0.5, 0.85, 1), (0.4, 0.85, 1.15, 0.7, 0.3)) * girth
    body = place.body(SLIME.but(tone=place.scene.random.uniform(0.05, 0.2)))
    for i in range(count - 1):
        body.limb(spine[i], spine[i + 1], radii[i], radii[i + 1])
    for i in range(1, count - 1):
        body.paint(3.5).egg(spine[i] + (0, 0, radii[i]), (radii[i] * 0.17, radii[i] * 0.17, 4))
    if mouth:
        sucker = place.aim(spine[-1], spine[-1] + k.unit(spine[-1] - spine[-2]) + (0, 0, 1))
        sucker.body(SLIME.but(tone=0.9, glow=0.25)).ring((0, girth * 0.4, 0), girth * 0.48, girth * 0.15)
        sucker.body(r.INK).egg((0, girth * 0.3, 0), (girth * 0.45, girth * 0.2, girth * 0.45))


def face(head: k.Place) -> None:
    skin = Form(head, "0,-100 34,-92 54,-64 58,-30 62,4 50,36 38,66 25,98 14,120 0,124", 0.85, 1.7, True)
    skin.ridge("7,-26 26,-39 50,-40", 7, 10).ridge("18,-17 38,-19", 13, -13).ridge("28,-18", 9, 7)
    skin.ridge("30,14 52,2", 10, 12).ridge("44,30 34,64", 10, -13).ridge("16,-2 30,1 44,-6", 3, 3)
    skin.ridge("0,-26 0,0 0,24 0,42", (5, 6, 8, 6), (6, 26, 42, 36)).ridge("11,31", 6, 12)
    skin.ridge("18,22 31,42 35,66", 4.5, 6).ridge("0,106", 15, 24).ridge("0,84 14,80", 5, 6)
    mouth = "-1,62! 14,60 31,51! 22,70 10,76 -1,77!"
    skin.mound(mouth, -9, 3).folds("-4,-48 22,-54 46,-52", "-4,-80 18,-82 36,-76", 5, 2, -2.4)
    skin.stain("16,-19 42,-21", 15, 0).stain("45,30 35,62", 8, 0.35).carve(p.FLESH)
    skin.blot(f"{mouth}; 6,39 12,35 16,37 11,41").ink("14,24 26,40 33,52 31,76 22,98; 6,-28 5,-40 8,-54", 2.6)
    skin.hatch("-2,-47 22,-53 46,-50", "-2,-78 18,-81 36,-75", 7, 2.1).hatch(
        "14,-8 28,-3 46,-11", "18,8 32,12 52,0", 4, 2
    )
    skin.hatch("4,48 4,61", "22,42 25,54", 5, 1.9).hatch("3,78 3,94", "22,72 24,88", 5, 1.9)
    skin.hatch("38,22 38,50 30,84", "54,14 48,40 40,62", 5, 1.9).hatch("44,-22 57,-32", "44,-15 58,-4", 4, 1.2)
    skin.eye("16,-14! 26,-22 41,-24! 33,-14", (28, -19, 2.6, 3), -3, 1.6).ink("9,-23 26,-32 50,-36", 4).pits(
        50, 1.5, 0.3
    )
    skin.twin = False
    skin.teeth("-20,57 -8,62 17,59", 4, (8, 12, 6, 10), 2.6, 0.4).teeth("-12,75 8,77", 2, -10, 2.6, 0.5)
    for x, y in ((-7, 16), (-12, 100), (-40, 20)):
        head.body(p.FLESH).egg(skin.on(x, y), 4)
    leech(head, [skin.on(x, y, 4) for x, y in ((-52, -50), (-55, -10), (-44, 20), (-46, 46))], 7)


def hair(s: k.Scene, head: k.Place) -> None:
    head.body(r.INK).egg((0, -30, -24), (62, 76, 60))
    for line in (
        "-20,-92,30 -60,-130,20 -110,-128,10 -128,-160,30",
        "0,-96,20 -10,-140,10 20,-168,10 54,-160,40",
        "24,-90,10 66,-122,0 106,-112,0 130,-132,20",
        "-44,-70,10 -100,-88,10 -132,-58,20 -170,-76,50",
        "44,-70,0 88,-70,0 106,-36,0 132,-34,20",
    ):
        leech(head, points(line), 13, True)
    for side in (-1, 1):
        for i in range(18):
            z, out = 40 - i * 5, s.random.uniform(0, 26) + i * 1.5
            path = [(4, -84 - i, z), (42 + out * 0.4, -84 - out * 0.5, z), (64 + out * 0.7, -30, z - 16)]
            path += [
                (56 + out * 1.4, 20, z - 24),
                (66 + out * s.random.uniform(0, 2), s.random.uniform(50, 130), z - 20),
            ]
            leech(
                head,
                [k.vec(at) * (side, 1, 1) + s.jitter(9) for at in path[i % 3 : i % 3 + 3]],
                s.random.uniform(9, 13),
            )


def jar(s: k.Scene, place: k.Place) -> None:
    profile = [(30, 62), (52, 48), (58, 0), (54, -44), (36, -66), (36, -82)]
    glass = place.body(r.WHITE.but(flow=k.AROUND)).lathe(profile, smooth=True)
    glass.paint(0.5).box((0, 0, 0), (90, 120, 90)).paint(1.75).egg((-4, 6, 40), (50, 60, 70), 22)
    glass.paint(0.45).box((0, -70, 0), (90, 24, 90)).paint().box((0, -46, 0), (90, 1.2, 90))
    for line in ("-46,20 -40,-12 -18,-14 -16,-38", "-16,30 -14,0 14,-14 16,-32 36,-36", "46,-16 34,-8 42,12 20,34"):
        glass.paint().plate(list(r.ribbon(line, 3, 10, 13, 8, 4)), 200)
    glass.paint(2).plate(list(r.ribbon("-30,-64 -44,-46 -48,-20", 5)), 200)
    place.body(k.GLASS.but(glow=0.3)).ring((0, -82, 0), 38, 5, turn=(-12, 0, 0)).ring((0, -68, 0), 37, 2.5)
    leech(place, points("10,-60,0 4,-100,10 -18,-124,20 -44,-116,44"), 11, True)
    leech(place, points("14,-76,20 34,-92,26 52,-76,30 60,-44,34"), 9)
    p.hand(place, CUP, p.FLESH.but(tone=0.18), 6.5, 14)
    place.halo((0, 0, -150), 150, 0.75)
    s.lamp(place.world((-30, 20, 110)), 0.9, 1.1, clearance=0.3)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    p.masonry(leaf, -420, 0.12)
    for x, y in ((770, 70), (840, 130), (90, 60), (700, 30)):
        leaf.body(r.INK).limb((x, -20, -300), (x, y, -300), 1.5).lathe(
            [(9, y), (9, y + 14), (24, y + 30), (20, y + 66)], (x, 0, -300)
        )
    s.layer = k.BODY
    hump = Form(leaf.at((0, 0, -130)), HUMP, 0.55, 7).folds("140,300 110,620", "470,330 520,620", 9, 9, 10)
    hump.carve(p.BLACK_CLOTH.but(tone=0.05), 90)
    for x, y, _ in hump.scatter(125, "70,400 120,230 210,130 320,110 420,190 520,340 420,440 240,440"):
        way, bend = (
            k.unit((x - 370, y + 60)) * s.random.uniform(24, 38),
            s.random.uniform(8, 18) * s.random.choice((-1, 1)),
        )
        path = [hump.on(x + way[0] * i + bend * (0, 1, 0, -0.8)[i], y + way[1] * i, 24 - 5 * i) for i in range(4)]
        leech(
            hump.place,
            [at + (0, 0, s.random.uniform(0, 8)) for at in path],
            s.random.uniform(10, 15),
            y < 260 and s.random.random() < 0.25,
        )
    s.layer = k.part((490, 420), 7)
    p.sleeve(leaf, "470,400,-40 590,520,20 640,430,50", (46, 42, 30), p.BLACK_CLOTH)
    p.arm(leaf, "520,470,-10 610,500,30 662,312,80", 19, p.FLESH.but(tone=0.3))
    for line in ("668,350,92 646,372,98 630,400,92 624,440,90", "650,430,80 664,400,84 668,440,84 672,480,84"):
        leech(leaf, points(line), 9)
    jar(s, leaf.at((642, 192, 60), (0, 0, -6), 1.08))
    s.layer = k.part((400, 280), 6)
    head = leaf.at((425, 196, 60), (-6, 20, -9), 1.12)
    face(head)
    hair(s, head)
    leaf.spot((60, -260, 160), (250, 220, 0), 1.0, 28)
    leaf.spot((760, 230, 400), (450, 210, 110), 0.7, 19)
    leaf.spot((860, 300, 400), (630, 420, 60), 0.5, 22)
    leaf.halo((270, 110, -400), 230, 0.6)
    s.foe((480, 200), "melt")
