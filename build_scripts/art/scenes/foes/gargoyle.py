"""The Spout spreads its wings across the moon and tears its feet from the parapet, with the gutter still running."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

from . import _parts as p
from ._form import Form, stage

STONE = k.PLAIN.but(tone=0.55, shine=0.3, pattern=k.BONE.pattern, pattern_size=9, pitch=0.68)
WING = (
    "50,290! 110,190 176,56! 280,50 420,120! 370,128 346,170 400,270! 340,240 296,256 290,360! "
    "240,304 196,310 160,390! 120,344 60,370!"
)


def wing(place: k.Place) -> None:
    web = Form(place, WING, 0.12, 5)
    bones = place.body(STONE.but(tone=0.18, rough=1.2, rough_size=14))
    for tip in ("290,66 420,120", "300,140 400,270", "250,190 290,360", "186,220 160,390"):
        r.stroke(bones, f"176,60 {tip}", (9, 7, 2), 14)
    r.finger(bones, "50,290 126,196 176,60", 18, 14)
    r.stroke(bones, "176,60 166,28 138,16", (10, 6, 0.5), 14)
    web.folds("180,70 330,110 380,130", "170,90 130,240 110,350", 14, 5, 5).carve(STONE.but(tone=0.07), 60).pits(
        120, 2.6
    )
    web.ink("346,170! 316,160! 306,140! 280,132; 296,256! 280,220! 286,200! 262,170; 196,310! 210,270! 200,240", 4, 9)


def face(head: k.Place) -> None:
    for side in (-1, 1):
        half = head.at(size=(side, 1, 1))
        ear = Form(half.at((0, 0, 6)), "56,-24 92,-44 128,-50! 108,-14 88,10 62,20").ridge("70,-2 112,-38", 8, -12)
        ear.stain("70,-2 108,-34", 10, 0).carve(STONE.but(tone=0.2))
        horn, path = (
            half.body(STONE.but(tone=0.12, rough=1.2, rough_size=8)),
            r.trace("34,-56 62,-88 70,-122 48,-152", 26, 7),
        )
        for i, at in enumerate(path[:-1]):
            horn.limb(at, path[i + 1], 19 - i * 0.85, max(0.5, 15.5 - i * 0.75))
    mouth = "-1,38! 16,40 34,34 52,26! 50,62 36,98 18,112 -1,114!"
    stone = Form(head, "0,-72 36,-68 64,-42 72,-6 74,30 62,72 46,112 22,134 0,142", 0.65, 1.8, True)
    stone.ridge("7,-14 30,-34 60,-44", (8, 10, 6), 20).ridge("22,-12 46,-22", 10, -12).ridge("36,8 64,-4", 9, 14)
    stone.ridge("0,-10 0,18", (8, 15), (8, 26)).ridge("16,18", 9, 14).ridge(
        "0,33 20,33 52,18 60,50 44,104 0,126", 6, 12
    )
    stone.mound(mouth, -30, 4).ridge("0,-9 10,-5; 0,1 14,4; 0,-24 0,-60; 10,-32 18,-60", 2.2, -5)
    stone.stain("20,-10 48,-22", 14, 0).carve(STONE.but(tone=0.62)).blot(f"{mouth}; 6,22 14,12 22,18 14,26")
    stone.ink("20,0 32,14 50,12 66,24; -1,-8 8,-8 16,0; 0,26 0,40", 3).hatch(
        "20,-40 34,-50 54,-54", "10,-58 26,-64 40,-64", 3, 1.6
    )
    stone.eye("17,-8! 30,-19 50,-27! 40,-11", (33, -16, 0.1, 0.1), tone=1.8, lift=4).pits(260, 2.2)
    stone.teeth("7,40 20,40", 2, 13, 4.5, lift=10).teeth("34,35 46,30", 2, (42, 16), 7, lift=10)
    stone.teeth("28,106 42,84", 2, (-34, -14), 6, lift=10)
    stone.twin = False
    stone.ink("-34,-68! -28,-48! -40,-36! -34,-24; -44,-6! -52,10! -46,20; 40,110! 30,118! 32,130", 3.4)


def torrent(s: k.Scene, leaf: k.Place) -> None:
    water, chance = leaf.body(r.WHITE), s.random.uniform
    for _ in range(230):
        start, aside, long = chance(0, 1) ** 1.5, chance(-1, 1), chance(0.08, 0.2)
        shares = k.spread(start, start + long, 3)
        path = [(442 - 60 * t**0.7 + aside * (15 + 44 * t), 262 + 350 * t, 210) for t in shares]
        water.toned(chance(1.2, 2)).curve(path, (0.3, chance(0.7, 1.7), 0.3), steps=2)
    for _ in range(70):
        fall = chance(0.1, 1)
        water.toned(1.6).egg((442 - 60 * fall + chance(-1, 1) * (30 + 90 * fall), 262 + 350 * fall, 210), (1.2, 2.6, 1))


def build(s: k.Scene) -> None:
    leaf, chance = r.closer(stage(s), (450, 300), 1, 7), s.random.uniform
    sky = r.backdrop(s, 19, 0.14)
    sky.paint(0.6).egg((490, 170, 0), 370, 200).paint(1.55).egg((490, 170, 0), 235)
    for _ in range(30):
        sky.paint(chance(1, 1.25)).egg(s.jitter(150) * (1, 1, 0) + (490, 170, 0), chance(8, 26), 16)
    r.billows(s, sky, "-20,330 140,400 300,420", 50, 10, (0.1, 0.8))
    r.billows(s, sky, "620,410 780,380 930,300", 50, 10, (0.1, 0.8))
    for _ in range(330):
        drop = s.jitter(1) * (480, 330, 0) + (470, 260, 0)
        sky.paint(0.2 if k.vec(drop - (490, 140, 0)).dot(drop - (490, 140, 0)) < 270**2 else 1.3).limb(
            drop, drop + (-24, 64, 0), 0.3, 1
        )
    for side in (-1, 1):
        s.layer = k.part((450 + side * 70, 300), side * 11)
        wing(leaf.at((450, 30, -90), (0, 0, -3 + side * 2), (side * 0.98, 0.95, 1)))
    s.layer = k.BODY
    chest = Form(
        leaf.at((450, 0, -30)), "0,190 70,200 130,240 140,300 104,380 90,440 150,470 150,560 0,570", 0.6, 4, True
    )
    chest.ridge("30,310 90,290", 26, 16).folds("8,350 50,362 100,334", "8,430 44,440 84,412", 4, 6, 11)
    chest.stain("0,520 140,520", 90, 0.1).carve(STONE.but(tone=0.2)).pits(200, 2.6).ink(
        "60,220! 80,260! 66,290! 84,330", 4
    )
    p.arm(leaf, "340,268,10 240,370,50 290,440,100", 31, STONE.but(tone=0.35))
    p.hand(leaf.at((290, 430, 110), (0, 0, 190), (-0.72, 0.72, 0.72)), p.CLAW, STONE, 10, 26)
    p.arm(leaf, "560,268,10 660,400,50 668,310,130", 31, STONE.but(tone=0.35))
    p.hand(leaf.at((668, 316, 140), (0, 0, 10), 0.76), p.CLAW, STONE.but(tone=0.5), 10, 26)
    for x, y in ((640, 450), (700, 470), (590, 480), (740, 420), (200, 450)):
        p.stone(leaf, (x, y, 100), (chance(10, 24), chance(8, 16), 12), 50, 0.55)
    s.layer = k.part((458, 240), -5)
    face(leaf.at((450, 168, 70), (-6, -12, -5), 1.02))
    torrent(s, leaf.at((10, -4, 0)))
    s.layer = k.FRONT
    for row in range(4):
        for column in range(11):
            x = column * 92 - 46 * (row % 2)
            if (row > 1 or column % 4 != 1) and not (330 < x < 700 - row * 90 and row < 2):
                p.stone(leaf, (x, 500 + 48 * row, 50), (45, 23, 40), 4, 0.5)
    leaf.spot((70, -50, 350), (440, 200, 110), 0.9, 20)
    leaf.spot((860, -40, 420), (680, 300, 120), 0.6, 20)
    leaf.spot((-60, 60, 260), (280, 400, 60), 0.5, 34)
    s.vignette, s.exposure = 0.45, 0.8
    s.foe((464, 195), "shatter")
