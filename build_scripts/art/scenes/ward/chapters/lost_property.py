"""Lost Property: among the labelled hats and teeth and legs, somebody sits on the bottom shelf, waiting."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage
from build_scripts.art.scenes.ward.chapters import _inmates as ward


def goods(leaf: k.Place) -> None:
    felt, wood = k.PLAIN.but(tone=0.45, shine=0.4), p.WOOD.but(tone=0.7)
    for x, y, tall in ((330, 166, 62), (590, 30, 50), (190, 30, 60), (420, 30, 44)):
        hat = r.stand(leaf, (x, y, 0), 1, (12, 0, 4)).body(felt).lathe([(50, 0), (50, 4), (28, 6), (32, tall)])
        hat.paint().box((0, 14, 0), (36, 7, 36))
    gums = leaf.at((470, 142, 10))
    for row in (-1, 1):
        gums.body(felt).curve([(-42, row * 14, -14), (-24, row * 21, 12), (24, row * 21, 12), (42, row * 14, -14)], 8)
        for around in k.spread(-70, 70, 8):
            gums.body(ward.PAPER).egg(k.polar(38, around, row * 9) - (0, 0, 14), (5.4, 8, 5))
    cradle = leaf.body(wood).plate(list(r.drawn("560,156! 548,112! 640,116! 646,84 672,66 704,68! 696,156")), 50)
    ward.ink(cradle, "556,128 696,130; 558,142 696,143; 660,80 660,120; 680,70 678,120", 3)
    r.stroke(leaf.body(wood), "540,152 580,168 680,168 716,150", 5, 28)
    for x, roll in ((120, 8), (190, -7)):
        leg = leaf.at((x, 300, 10), (0, 0, roll)).body(wood)
        leg.lathe([(30, -80), (27, -30), (12, 4), (15, 12), (8, 22), (6, 110), (11, 114), (11, 124)], (0, 62, 0))
        leg.paint().box((0, -4, 0), (40, 4, 40)).box((0, 22, 0), (40, 4, 40))
    k.skull(r.stand(leaf, (160, 136, 0), 340, (0, 24, 0)))
    dress = Form(leaf.at((750, 205, 30)), "0,18 18,4! 44,10 56,44! 34,48! 20,92! 52,160 80,290! 0,300", 0.45, 4, True)
    dress.folds("4,100 8,290", "20,100 74,284", 4, 4, 9).carve(k.PLAIN.but(tone=0.7), 88)
    dress.ink("0,104 12,98 22,90; 0,34 16,26 28,8; 0,240 30,250 68,232; 0,262 34,272 74,256", 3).hatch(
        "4,110 10,230", "20,104 62,226", 3, 2
    )
    for i, (x, y) in enumerate(
        (
            (282, 158),
            (526, 140),
            (612, 122),
            (214, 140),
            (146, 310),
            (212, 320),
            (778, 280),
            (240, 24),
            (470, 24),
            (640, 24),
        )
    ):
        ward.label(leaf, (x, y, 74), 1, leaf.scene.random.uniform(-22, 22), ("12", "35", "61", "29", "53")[i % 5])


def build(s: k.Scene) -> None:
    leaf, s.vignette = r.closer(stage(s), (450, 300), 1.06), 0.45
    timber = leaf.body(p.WOOD.but(tone=0.3))
    for y in (42, 182, 528):
        timber.beam((-20, y, -20), (920, y, -20), 18, 130)
    for x in (48, 264, 648, 860):
        timber.beam((x, 190 if 100 < x < 700 else -20, -20), (x, 620, -20), 17, 120)
    goods(leaf)
    back = Form(leaf.at((0, 0, -50)), "430,310 500,300 566,336 606,420 604,518! 420,518! 400,400", 0.6, 5)
    back.folds("480,320 500,510", "560,340 596,500", 5, 6, 10).carve(k.PLAIN.but(tone=0.2), 70)
    face = k.Face(True, 0.45, -0.7, frown=-1.5, smile=-0.3, eyes=1.6, gaze=0.6, hair="long", hair_tone=0.16)
    ward.head(leaf, (486, 272, 10), 640, (4, -14, -9), face)
    for x, z in ((-34, 20), (14, 54)):
        shin = Form(
            leaf.at((x, 0, z)),
            "368,372 392,346 424,358 470,430 520,516! 440,516! 412,440! 392,500! 354,500! 356,430",
            0.7,
            3.4,
        )
        shin.folds("380,370 366,490", "420,370 496,506", 5, 4, 6).carve(k.PLAIN.but(tone=0.34), 70)
        bare = (
            leaf.body(ward.SKIN, 5)
            .limb((374 + x, 490, z + 10), (372 + x, 508, z + 14), 13)
            .limb((376 + x, 508, z + 14), (336 + x, 514, z + 24), 12, 7)
        )
        ward.ink(bare, f"{328 + x},511 {346 + x},508; {328 + x},516 {346 + x},514", 1.6)
    p.sleeve(leaf, "560,360,20 540,452,76 440,436,100", (24, 22, 15), k.PLAIN.but(tone=0.26))
    p.hand(leaf.at((440, 436, 104), (0, 0, -84), 0.46), ward.OPEN, p.FLESH, 9, 0)
    r.stroke(leaf.body(ward.CHALK), "466,334 496,352 524,326", 1.4, 70)
    ward.label(leaf, (496, 338, 120), 2.1, -7, "96")
    leaf.spot((300, 260, 620), (470, 340, 40), 1, 19)
    leaf.spot((620, 260, 900), (450, 230, 0), 0.8, 35)
