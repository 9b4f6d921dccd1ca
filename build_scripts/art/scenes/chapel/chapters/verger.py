"""The drowned Verger asks for silence, and lowers a candle-snuffer the size of your head."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.chapters import _sodden as wet
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

SKIN = p.FLESH.but(tone=0.7, shine=0.5)
GOWN = p.BLACK_CLOTH.but(tone=0.08, shine=0.3)
BRASS = k.GOLD.but(tone=0.6, shine=1.2, pattern=k.BONE.pattern, pattern_size=12, flow=k.ALONG, pitch=0.7)


def face(head: k.Place) -> None:
    for side in (-1, 1):
        ear = Form(head.at((0, 0, 14), size=(side, 1, 1)), "56,-16 72,-36 88,-30 88,-2 78,26 64,28")
        ear.ridge("74,-18 72,8", 6, -9).carve(SKIN).ink("64,-14 76,-26 80,-6 72,12", 3).blot("66,-4 74,-4 72,12 66,12")
        for out, long in ((76, 190), (90, 110), (98, 160)):
            wet.weed(head, (side * out, -2 - (out - 76), 44), long, 7.5, 0.14)
    chins = Form(head.at((0, 0, -6)), "0,40 62,50 70,96 46,132 0,144", 0.6, 3, True).carve(SKIN.but(tone=0.4))
    chins.hatch("0,128 40,118 64,86", "0,140 44,128 68,96", 3, 2)
    skin = Form(head, "0,-106 34,-98 56,-70 61,-34 62,-4 71,30 70,66 52,98 24,114 0,119", 0.85, 1.7, True)
    skin.ridge("6,-32 26,-42 52,-30", 7, 10).ridge("18,-17 40,-16", 14, -17).ridge("29,-17", 10, 9)
    skin.ridge("16,0 30,7 48,1", 5, 7).ridge("44,40", 20, 15).ridge("52,74 38,98", 10, 8).ridge("0,104", 13, 12)
    skin.ridge("0,-26 0,0 0,20", (5, 7, 11), (5, 16, 27)).ridge("14,25", 7, 13).ridge("19,28 28,56 28,92", 4, -7)
    skin.ridge("0,50 12,52 24,66", 6, 12).ridge("0,79 12,77 22,69", 7, 13).ridge("56,-60 56,-36", 8, -6)
    skin.folds("-4,-52 22,-56 46,-46", "-4,-82 18,-82 38,-72", 4, 2.2, -2.6)
    skin.stain("17,-18 42,-16", 17, 0).stain("19,-17 40,-15", 14, 0.05).stain("0,50 10,62 8,84 0,110", 18, 0.4)
    skin.twin = False
    for x, y, _ in skin.scatter(18):
        skin.stain(f"{x},{y} {x + 3},{y + 10}", 6, 0.45)
    skin.twin = True
    skin.carve(SKIN).blot("5,32 11,27 17,30 11,35; -1,55! 18,56 35,71! 19,75 -1,76!").pits(90, 1.5, 0.15)
    skin.ink("19,22 29,48 31,70 27,98; 5,-28 5,-42 9,-56; 14,4 30,14 52,4; 9,-31 28,-40 54,-27", 2.8)
    skin.hatch("-2,-52 22,-56 46,-46", "-2,-80 18,-81 38,-72", 5, 1.5).hatch("5,42 5,57", "20,46 18,60", 4, 1.4)
    skin.hatch("5,73 6,88", "20,71 24,82", 4, 1.4).hatch("16,10 32,20 54,10", "24,20 38,26 58,18", 2, 1.4)
    skin.teeth("12,57 24,61", 3, 8, 2.6, 0.7)
    skin.twin = False
    # One eye has been boiled white by the years, and the other lid has slipped.
    skin.eye("-41,-15! -33,-25 -22,-24 -17,-15! -28,-8", (-28, -17, 1.7, 1.7), tone=1.6)
    skin.eye("18,-16! 29,-19 42,-13! 31,-7", (28, -15, 1.7, 1.7), tone=1.4)
    skin.ink("40,26! 48,38! 44,50! 54,62; 48,38! 60,40; -56,20! -46,34! -52,48! -42,60; -46,34! -36,36", 1.5)
    skin.hatch("-10,-108 -40,-92 -54,-64 -56,-30", "16,-108 -10,-96 -30,-78 -34,-56", 6, 2.6)
    wet.barnacles(head, skin.scatter(11, "26,-92 50,-72 56,-44 36,-62"), 6.5)
    for x, y in ((-30, -6), (32, -4)):
        skin.ink(f"{x},{y} {x - 2},{y + 20} {x + 1},{y + 44}", 3.4)


def hush(place: k.Place) -> None:
    """The back of a fist like a blown-up glove. The tip of its finger is at the origin."""
    tip, place = place, place.at((2, 36, 0), size=0.8)
    fist = Form(place, "-14,78 14,70 44,78 70,96 76,132 58,172! 2,176! -20,140 -26,104", 0.7, 2)
    fist.ridge("0,88; 24,88; 46,96; 64,110", 9, 7).carve(SKIN.but(tone=0.85)).pits(40, 1.4)
    fist.ink("13,76 14,100 20,130; 36,82 35,106 32,134; 56,94 51,116 42,140", 2)
    fist.hatch("-10,146 24,150 62,140", "-2,168 26,170 56,164", 4, 1.6)
    for line in (
        "26,90,20 30,66,8 28,70,-14",
        "48,98,16 54,76,6 50,80,-14",
        "66,112,10 74,94,2 68,96,-14",
        "-10,140,10 -32,108,8 -24,80,0",
    ):
        place.body(SKIN.but(tone=0.85)).curve(points(line), (11, 12.5, 10))
    tip.body(r.INK).limb((0, 2, 14), (0, 74, 14), 14, 17, flat=0.1)
    finger = Form(tip.at((0, 0, 18)), "0,-8 7,-4 9.5,12 8.5,24 12,42 10,56 12.5,76 12,104 0,120", 1, 1.4, True)
    finger.carve(SKIN.but(tone=0.9, glow=0.3)).ink("-4,23 4,24 10,22; -4,52 4,53 11,51; -4,57 4,58 11,57", 1.5)
    finger.ink("5,-3 6,8 2,13 -3,13", 1.8)


def snuffer(s: k.Scene, leaf: k.Place) -> None:
    cone = leaf.at((238, 112, 150), (26, 0, 9))
    bell = cone.body(BRASS).lathe([(5, 0), (24, 44), (52, 110), (76, 156), (86, 166)], wall=4)
    bell.ring((0, 166, 0), 86, 5).ring((0, 132, 0), 65, 2.6).ring((0, 44, 0), 26, 3).egg((0, -4, 0), 11)
    bell.paint(0).lathe([(1, 4), (21, 44), (49, 110), (73, 156), (82, 168)])
    for around in k.spread(-100, 100, 12):
        bell.toned(1.6).egg(k.polar(72, around, 144), 3)
        bell.paint(0.12).limb(
            k.polar(82, around + 7, 160), k.polar(48, around + 7, s.random.uniform(70, 130)), 3.4, 0.6
        )
    wet.barnacles(cone, [k.polar(14 + y * 0.36, s.random.uniform(10, 60), y) for y in k.spread(50, 104, 8)], 6)
    leaf.body(BRASS).curve(points("238,110,150 244,72,150 280,56,140 316,84,130 332,150,120"), (5, 5, 6, 8))
    leaf.body(p.WOOD.but(tone=0.5, shine=0.5)).limb((331, 146, 120), (400, 600, 70), 6.5, 7.5)
    p.hand(leaf.at((368, 390, 96), (0, 0, -9), 0.86), p.GRIP, SKIN.but(tone=0.6), 10, 0)


def pew(leaf: k.Place, x: float, y: float, z: float, size: float) -> None:
    """A bench end with a poppyhead."""
    outline = "0,-70! 10,-52 7,-38! 24,-42 28,-26 10,-16! 9,-4! 34,14 40,40! 40,260! 0,260!"
    end = Form(leaf.at((x, y, z), size=size), outline, 0.35, 4, True).carve(p.WOOD.but(tone=0.5), 90)
    end.blot("-1,24! 16,38 22,62! 22,240! -1,240!")


def build(s: k.Scene) -> None:
    leaf = stage(s)
    p.masonry(leaf, -700, 0.1)
    wet.lancet(s, 560, -60, 170, 0.6)
    for x, y, z, size in ((104, 420, -60, 1.15), (300, 440, -200, 0.7), (810, 420, -60, 1.15)):
        pew(leaf, x, y, z, size)
    # The candle that stands in for you.
    k.candle(r.stand(leaf, (214, 530, 150), 800), 0.17, 0, False)
    leaf.halo((214, 330, -60), 130, 0.5)
    s.layer = k.BODY
    gown = Form(
        leaf.at((0, 0, -50)), "540,220 460,250 408,290 398,400 420,640! 720,640! 740,400 724,280 650,232", 0.5, 5
    )
    gown.folds("440,280 440,420 450,620", "700,270 700,420 690,620", 10, 6, 10).carve(GOWN, 85)
    for x in (520, 546):
        band = Form(leaf.at((x, 310, 50), (0, 0, (546 - x) / 2 + 4)), "0,0 9,0! 14,84! 0,86", 0.3, 3, True)
        band.carve(p.FLESH.but(tone=0.7), 90).pits(14, 2)
    for x, y in ((500, 392), (536, 440)):
        leaf.body(r.INK).egg(gown.on(x, y, -46), 9)
        for _ in range(5):
            far = s.random.uniform(-40, -14)
            jet = [(x, y, 50), (x + far * 0.6, y + 24, 100), (x + far, y + 90, 110), (x + far * 1.1, 560, 110)]
            leaf.body(r.WHITE.but(glow=0.5)).curve(jet, (1.3, 0.7, 0.3))
    p.sleeve(leaf, "700,310,0 730,480,70 604,420,130", (44, 42, 32), GOWN)
    s.layer = k.part((440, 310), 9)
    p.sleeve(leaf, "440,306,-10 470,470,30 436,402,84", (38, 36, 27), GOWN)
    snuffer(s, leaf)
    s.layer = k.part((570, 330), 3)
    face(leaf.at((552, 178, 40), (-6, -12, -6), 1.2))
    hush(leaf.at((543, 237, 150), (0, 0, -7), 1.08))
    s.layer = k.FRONT
    wet.water(s, 512, (214, 560), ((570, 150),))
    leaf.spot((170, 130, 460), (546, 220, 110), 1, 23)
    leaf.spot((-40, 40, 520), (240, 220, 170), 0.9, 20)
    leaf.spot((980, -40, 140), (640, 260, 30), 0.8, 28)
    leaf.spot((450, 200, 800), (450, 450, 0), 0.22, 38)
    s.foe((520, 200), "melt")
