"""A clear-skinned dairymaid holds up a darning needle, beside a spotted cow who has heard it all before."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sights as a

HIDE = k.PLAIN.but(tone=0.75, pitch=0.7)
CLEAR = k.PLAIN.but(tone=1.05, shine=0.1, glow=0.02, pitch=0.55)


def cow(leaf: k.Place) -> None:
    flank = Form(leaf.at((0, 0, -130)), "-30,220! 70,200 170,190 300,200 370,340 340,480 300,620! -30,620!", 0.45, 8)
    flank.folds("170,240 150,400 200,560", "330,340 320,460 280,600", 5, 9, 12).carve(HIDE.but(tone=0.3), 70)
    flank.blot("20,250 90,236 120,290 90,320 110,380 40,390 10,320; 130,440 190,420 220,490 170,540 120,510")
    flank.pits(60, 6, 0)
    head = leaf.at((280, 250, 20), (0, 10, -7), 1.12)
    for side in (-1, 1):
        half = head.at(size=(side, 1, 1))
        ear = Form(half.at((0, 0, -6)), "60,-62 104,-70 146,-48 168,-18! 126,-8 86,-22 62,-36", 0.5, 3)
        ear.ridge("86,-44 140,-28", 12, -12).stain("86,-42 140,-26", 12, 0.05).carve(HIDE.but(tone=0.55))
        ear.hatch("76,-52 110,-50", "78,-34 112,-22", 6, 1.6, 1.4)
        horn = half.body(p.BONE).curve([(44, -84, 0), (92, -100, 6), (116, -134, 12), (106, -174, 16)], (16, 13, 8, 1))
        horn.paint(0.25).egg((108, -170, 14), 30, 14)
    face = Form(head, "0,-104 40,-98 68,-72 80,-24 70,20 54,66 52,98 62,128 50,160 24,172 0,174", 0.7, 2.5, True)
    face.ridge("40,-40 60,-42 76,-28", 8, 12).ridge("56,-16", 14, 10).ridge("0,-20 0,100", 24, 12)
    face.ridge("0,128 30,126", 26, 22).ridge("31,120", 10, -16).ridge("42,14 36,80", 9, -7)
    face.shade("-2,100 30,96 64,110 62,150 -2,156", 0.75, 5).carve(HIDE)
    face.blot("20,124 26,110 42,106 44,120 32,132").ink("-4,152 26,151 50,146 58,152", 5)
    face.hatch("2,-102 2,-56", "36,-96 24,-60", 7, 2).hatch("44,4 34,84", "66,14 50,80", 5, 1.4)
    face.twin = False
    face.blot("-26,-84 -60,-90 -90,-40 -80,30 -52,48 -32,22 -22,-14 -34,-50; 40,34 60,24 70,50 50,78 36,60", 0.08)
    face.pits(34, 5, 0.05, "-30,-90 60,-80 40,90 -40,90")
    face.twin = True
    face.eye("37,-15! 56,-17 76,-17! 68,-3 52,-2", (56, -14, 7.5, 8), 7, 1.6, 3)
    face.ink("35,-20 54,-32 76,-22", 8, 0.8).ink("32,-17 56,-19 80,-18; 34,-26 54,-39 76,-30; 40,4 56,9 72,3", 3)


def maid(leaf: k.Place) -> None:
    bodice = Form(leaf.at((640, 0, -20)), "0,290 44,298 104,330 110,400 76,500 110,620! 0,620", 0.5, 5, True)
    bodice.carve(p.BLACK_CLOTH.but(tone=0.07), 90)
    bodice.ink("-20,440! 20,460! -18,480! 16,500! -16,520", 3, 12)
    neck = Form(leaf.at((634, 0, 22)), "0,250 22,250! 24,300 50,322! 0,390!", 0.5, 3, True)
    neck.stain("0,290 20,282", 16, 0.2).carve(CLEAR.but(tone=0.7, glow=0))
    for side in (-1, 1):
        shawl = Form(
            leaf.at((634, 0, 46 + side * 3), size=(side, 1, 1)), "30,298! 96,328! 60,392 -12,436! 16,360", 0.4, 3
        )
        shawl.folds("36,306 22,366 -4,426", "88,330 54,388 0,428", 4, 3, 6).carve(a.LINEN.but(tone=0.5), 60)
    head = leaf.at((626, 212, 70), (-7, -15, 9), 1.08)
    head.body(a.LINEN.but(tone=0.5, folds=0.1)).egg((0, -44, -34), (80, 74, 40))
    for x, y in r.evenly("-66,26 -70,-30 -44,-80 0,-96 44,-80 70,-30 66,26", 23):
        head.body(a.LINEN.but(tone=0.7)).limb((x * 0.88, y * 0.9, 8), (x * 1.12, y * 1.1, 22), 5, 8)
    face = Form(head, "0,-84 32,-76 51,-48 54,-8 50,24 36,56 16,77 0,81", 0.72, 1.8, True)
    face.ridge("16,-10 36,-10", 11, -5).ridge("0,-16 0,4 0,20", (4, 4.5, 6), (2, 8, 14)).ridge("8,23", 4, 4)
    face.stain("14,-14 38,-16; 46,30 32,56", 7, 0.45)
    face.ridge("33,16", 12, 9).ridge("0,68", 11, 5).ridge("0,50 8,49", 4, 4).carve(CLEAR)
    face.blot("-1,-70! 16,-52 40,-40 52,-6! 70,-6! 70,-100! -1,-100!; 3,28 7,25 11,27 7,30")
    face.hatch("2,-72 20,-56 50,-30", "4,-82 30,-72 50,-46", 5, 1.2, 0.7)
    face.blot("-1,39! 6,37 14,40 23,37! 13,49 -1,53!", 0.3).ink("-3,44 10,44 24,37; 22,33 26,36 26,41", 2.6)
    face.ink("7,-20 24,-29 34,-32 45,-25; 11,-7 24,-15 38,-12 45,-16", 4).ink("15,1 27,4 40,-2", 1.3)
    face.eye("13,-6! 24,-13 39,-11! 28,-2", (25, -9, 5, 5.4), 3, 1.6)
    for x in (-24, 26):
        head.body(k.GLOW).egg(face.on(x, -10, 4), 1.1)
    p.sleeve(leaf, "548,346,10 530,460,60", (34, 30), a.LINEN.but(tone=0.35))
    leaf.body(CLEAR.but(tone=0.75, glow=0)).curve([(532, 466, 80), (512, 420, 110), (496, 366, 130)], (19, 18, 12))
    pinch = (
        "0,0,0; -14,-16,8 -30,-38,14 -32,-62,16 -26,-82,16; -4,-54,4 4,-88,6 -8,-100,10 -22,-92,12;"
        "8,-52,10 12,-80,26 0,-68,36 -4,-50,34; 18,-46,10 24,-72,24 13,-60,34 8,-44,32; 26,-38,6 42,-62,8 46,-80,10"
    )
    p.hand(leaf.at((496, 366, 134), size=0.82), pinch, CLEAR.but(tone=0.85, glow=0), 7.4, 0)
    steel = leaf.body(r.WHITE).toned(2.2).limb((470, 186, 150), (481, 366, 150), 4.4, 0.5)
    steel.ring((468, 158, 150), 6.5, 2.6, turn=(90, 0, -3), stretch=20)
    r.stroke(steel, "520,120 494,146 468,150 440,210 450,290 420,400", 1.4, 156)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    r.backdrop(s, 18, 0.02).paint(0.4).egg((230, 200, 0), (150, 120, 200), 140).egg((670, 200, 0), (100, 110, 200), 120)
    cow(leaf)
    maid(leaf)
    leaf.spot((470, 60, 700), (280, 320, 60), 0.9, 22)
    leaf.spot((300, 140, 520), (600, 260, 90), 1, 21)
    leaf.spot((1000, 60, 100), (660, 260, 40), 0.4, 26)
