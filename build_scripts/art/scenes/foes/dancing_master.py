"""The Dancing Master tucks his fiddle under what is left of his chin, beneath the ballroom's last chandelier."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

from . import _parts as p
from ._form import Form, stage

POSES = ("The Galliard",)

SILK = p.BLACK_CLOTH.but(tone=0.06, shine=0.2)
COAT = "0,0 50,4 104,26! 92,110 56,200 70,250 150,330 190,440! 110,400 50,320 0,260"
FIDDLE = "0,-78 26,-74 40,-54 36,-30! 25,-22 24,0 38,12! 48,38 38,68 0,78"


def wig(s: k.Scene, head: k.Place, flying: bool) -> None:
    hat = head.at((46, -30, -10), (0, 0, 26)) if flying else head
    puff = Form(hat.at((0, 0, 22)), "0,-142 40,-134 68,-104 74,-56 58,-36! 36,-56 0,-52", 0.9, 2.4, True)
    puff.folds("2,-52 4,-100 2,-140", "58,-42 70,-80 50,-124", 7, 3, 5).carve(k.PLAIN.but(tone=0.75, pitch=0.6), 90)
    puff.hatch("1,-52 3,-100 1,-142", "58,-40 72,-80 52,-126", 15, 1.5)
    for side in (-1, 1):
        for i in range(4):
            out = i * i * 5 * flying
            x, y = side * (60 + 3 * i + out), -62 + 31 * i - out * 0.7
            p.curl(
                hat,
                (x, y, 44),
                (x + side * s.random.uniform(34, 48), y + s.random.uniform(0, 12) - out * 0.5, -8),
                17 - i,
                0.55,
            )
        r.strands(
            s, hat.body(k.STRAW), f"{side * 70},-70 {side * 100},0 {side * 80},40", (side * 14, 80, 0), 12, 0.8, 20
        )
    if flying:
        r.strands(s, hat.body(k.STRAW), "40,-130 76,-80 100,0", (90, -50, 0), 26, 1.2, -10)


def fiddle(place: k.Place) -> None:
    wood = Form(place, FIDDLE, 0.3, 1.8, True).carve(k.PLAIN.but(tone=0.3, shine=0.7, pitch=0.6), 90)
    wood.ink("12,-10 16,-2 17,24 24,32", 4.5).ink("1,-74 24,-70 36,-53 32,-32; 35,16 44,38 35,65 1,74", 1.6)
    ebony = place.body(k.PLAIN.but(tone=0.04, shine=0.6)).plate(
        [(-5, -150), (5, -150), (9, -14), (-9, -14)], 5, (0, 0, 16)
    )
    ebony.plate([(-9, 34), (9, 34), (3, 74), (-3, 74)], 5, (0, 0, 16))
    scroll = (
        place.body(p.WOOD.but(tone=0.8))
        .limb((0, -146, 10), (0, -176, 10), 6)
        .ring((3, -184, 10), 8, 4.5, turn=(90, 0, 0))
    )
    scroll.both.limb((0, -158, 10), (15, -160, 10), 2, 4).limb((0, -170, 10), (15, -172, 10), 2, 4)
    gut = place.body(r.WHITE).toned(1.5).box((0, 18, 20), (12, 1.5, 3))
    for x in (-6, -2, 2, 6):
        gut.limb((x, 36, 22), (x * 0.5, -150, 21), 0.55)
    p.hand(place.at((0, -124, 8), size=0.6), p.GRIP, p.BONE, 5.5, 6)


def bow(grip: k.Place) -> None:
    grip.body(p.WOOD.but(tone=0.7, glow=0.3)).curve(
        [(0, 30, 0), (2, -120, 0), (0, -270, 0), (-12, -292, 0)], (3.6, 3, 1.6)
    )
    grip.body(k.GLOW).limb((-13, -20, 0), (-12, -288, 0), 1.6).limb((0, -20, 0), (-13, -20, 0), 3)
    p.hand(grip.at(size=0.68), p.GRIP, p.BONE, 5.5, 6)


def coat(s: k.Scene, place: k.Place) -> None:
    silk = (
        Form(place, COAT, 0.6, 4, True).folds("20,240 70,330 120,400", "90,40 60,200 170,400", 5, 6, 8).carve(SILK, 90)
    )
    silk.blot("-1,0! 36,4! 40,100 22,200! -1,230!").ink("36,0 44,100 26,200 50,300 120,400; 50,10 58,100 38,200", 4, 13)
    for y in range(50, 210, 24):
        x = 60 - max(0, y - 100) * 0.2
        silk.ink(f"{x},{y} {x + 12},{y - 5} {x + 24},{y - 2}", 5, 13)
        place.body(p.BONE.but(tone=0.6)).both.curve(
            [silk.on(3, y + 24, 4), silk.on(20, y + 30, 6), silk.on(40 - y / 14, y + 42, 0)], (3, 4.5, 3)
        )
    for i in range(4):
        p.frill(place, (s.random.uniform(-4, 4), 62 - 20 * i, 52 + 3 * i), (0, 200, 90), 22 + 4 * i)


def chandelier(s: k.Scene, place: k.Place) -> None:
    """In metres, from its lowest point."""
    brass = place.body(k.GOLD.but(tone=0.15))
    brass.lathe([(0.01, 0), (0.09, 0.08), (0.03, 0.2), (0.07, 0.32), (0.02, 0.45), (0.015, 1.6)], smooth=True)
    drops = place.body(r.WHITE).toned(1.5)
    for reach, y, count in ((0.62, 0.2, 12), (0.36, 0.46, 7)):
        for around in k.spread(8, 368, count + 1)[:-1]:
            arm = [(0.04, 0.05), (reach * 0.5, -0.1), (reach * 0.92, -0.07), (reach, 0.04)]
            brass.curve([k.polar(far, around, y + rise) for far, rise in arm], 0.011)
            k.candle(place.at(k.polar(reach, around, y + 0.04)), s.random.uniform(0.08, 0.18), 0)
            for i in range(3):
                drops.egg(k.polar(reach * 0.92, around, y - 0.11 - 0.04 * i), (0.005 + 0.003 * i, 0.014, 0.006))


def ballroom(s: k.Scene) -> None:
    """Dim mirrors between black pilasters, with the company still dancing in them."""
    wall = r.backdrop(s, 19, 0.1).paint(0.62).egg((450, 340, 0), (400, 170, 200), 200)
    for x in (20, 330, 580, 890):
        wall.paint().box((x, 300, 0), (20, 460, 30))
    for x, lean in ((110, -14), (210, 12), (700, -10), (800, 16)):
        ghost = wall.paint(0.05).egg((x + lean, 372, 0), (10, 14, 9), 5).limb((x + lean, 396, 0), (x, 440, 0), 15, 7, 5)
        ghost.plate(
            [
                (x - 6, 436),
                (x + 6, 436),
                (x + 44 - lean, 500),
                (x + 54 - lean, 600),
                (x - 54 - lean, 600),
                (x - 40, 490),
            ],
            20,
            melt=6,
        )
        ghost.curve([(x + lean, 396, 0), (x + lean * 3, 398, 0), (x + lean * 3.8, 366, 0)], 3.5, 3)


def build(s: k.Scene) -> None:
    wild = s.pose in POSES
    leaf = r.closer(stage(s), (460, 280 if wild else 272), 1.08 if wild else 1.18, 6 if wild else -4)
    ballroom(s)
    chandelier(s, r.stand(leaf, (740, 170, -260) if wild else (236, 186, -260), 220, (-12, 0, 20 if wild else 0)))
    leaf.halo((710, 100, -460) if wild else (230, 100, -460), 150, 0.8)
    s.layer = k.BODY
    coat(s, leaf.at((450, 274, -10), (0, 0, 12 if wild else -9)))
    if wild:
        p.sleeve(leaf, "540,322,0 650,410,30 720,340,60", (28, 24, 26), SILK)
        p.frill(leaf, (716, 344, 66), (740, 310, 66), 28)
        fiddle(leaf.at((680, 400, 110), (0, 0, 22), 0.95))
        s.layer = k.part((352, 300), -14)
        p.sleeve(leaf, "370,290,0 236,350,30 178,206,90", (28, 24, 26), SILK)
        p.frill(leaf, (180, 212, 100), (176, 180, 100), 28)
        bow(leaf.at((226, 196, 130), (0, 0, 38), (-1, 1, 1)).at(size=0.76))
    else:
        p.sleeve(leaf, "546,292,0 680,400,20 700,290,60", (28, 24, 26), SILK)
        p.frill(leaf, (698, 296, 66), (700, 256, 66), 28)
        fiddle(leaf.at((566, 270, 96), (0, -8, 70), 1.08))
        s.layer = k.part((342, 350), -8)
        p.sleeve(leaf, "366,316,20 280,420,50 420,392,120", (28, 24, 26), SILK)
        p.frill(leaf, (410, 394, 126), (450, 386, 126), 28)
        bow(leaf.at((484, 372, 150), (0, 0, 27), (-1, 1, 1)))
    s.layer = k.part((445, 300), 7)
    head = leaf.at((450, 178, 60), (8, -12, -14) if wild else (-4, 14, 13), 0.92)
    bone = p.skull(head, p.BONE, 36 if wild else 7, 110)
    bone.blot("-44,27 -41,23 -38,27 -34,25 -34,30 -40,35")
    wig(s, head, wild)
    leaf.spot((820 if wild else 80, -70, 380), (450, 170, 90), 1.1, 20)
    leaf.spot((560, 100, 620), (600, 320, 90), 0.6, 22)
    leaf.spot((60, 100, 460), (280, 280, 40), 0.6, 32)
    s.foe((446, 190), "shatter")
