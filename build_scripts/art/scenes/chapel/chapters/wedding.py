"""Two skeletons wait at the altar under one veil of weed, and the groom holds out a pen."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _aisle as a

WEED = k.PLAIN.but(tone=0.3, shine=0.7, flow=k.ALONG, pitch=0.7)
LACE = k.PLAIN.but(tone=0.7, flow=k.ALONG, pitch=0.65)
OFFERED = (
    "0,0,0; -18,-18,6 -36,-40,12 -44,-64,14; -20,-60,8 -30,-98,14 -34,-120,10; -4,-66,10 -8,-108,18 -10,-132,10;"
    "12,-64,8 19,-110,14 22,-140,14 24,-160,14; 26,-54,4 42,-86,8 50,-104,6"
)
VEIL = "110,560! 160,380 214,200 270,104 350,78 430,100 510,60 590,76 650,170 700,340 770,560!"


def skull(place: k.Place, gape: float) -> None:
    """Its brows are raised in hope."""
    drop = place.at((0, gape, 4))
    place.body(r.INK).egg((0, 56, 0), (40, 34, 14))
    jaw = Form(drop, "0,80 20,77 36,62 44,24! 51,24! 48,70 32,94 16,106 0,108", 1.2, twin=True)
    jaw.ridge("0,60 0,110", 36, 24).stain("46,30 44,70", 12, 0.4).carve(p.BONE).pits(16, 1.6)
    jaw.teeth("4,82 18,79 31,69", 6, -11, 2.8, 0.8)
    head = Form(place, "0,-88 38,-80 62,-52 65,-18 60,2 66,20 56,35 41,41 35,54 18,61 0,63", 0.8, 1.9, True)
    socket = "10,-6 18,-24 38,-21 53,-4 46,16 22,15"
    head.ridge("8,-26 28,-31 54,-16", 6, 6).ridge("34,28 58,22", 8, 10).ridge("60,-46 60,-8", 9, -8)
    head.ridge("0,36 0,58", 26, 16).mound(socket, -20, 5).stain("60,-46 58,-20; 32,44", 9, 0.3).carve(p.BONE)
    head.blot(f"{socket}; -0.5,12! 8,26 11,40! 4,41 -0.5,36").hatch("5,44 5,60", "32,42 33,54", 5, 1.6).pits(50, 1.6)
    head.teeth("4,62 18,60 32,53", 6, (12, 11, 8), 3, 0.8, 0)
    for x in (-29, 29):
        place.body(k.GLOW).egg(head.on(x, -2, 10), 2.2)


def frond(leaf: k.Place, x: float, y: float, z: float, lean: float, long: float) -> None:
    """Wrack, with its bladders."""
    chance = leaf.scene.random.uniform
    path = [(x + lean * t**0.7 + chance(-6, 6) * (t > 0), y + long * t, z) for t in k.spread(0, 1, 8)]
    weed = leaf.body(WEED.but(tone=chance(0.15, 0.6))).curve(path, (2.5, chance(3, 6), 3, 4, 0.6), steps=2)
    for at in path[1:]:
        weed.limb(at, k.vec(at) + (chance(-14, 14), chance(14, 26), 2), 3, 0.6).toned(1.8).egg(at, (4, 5.5, 6))


def bride(s: k.Scene, leaf: k.Place) -> None:
    chest = leaf.at((330, 300, 0), (0, 8, 3))
    bone = chest.body(p.BONE.but(tone=0.8)).limb((0, 26, 44), (0, 90, 50), 7, 5)
    for y in (-20, -6, 8):
        bone.egg((4, y, 20), (14, 6, 12))
    bone.both.curve([(6, 24, 44), (40, 16, 34), (82, 18, 10)], 5)
    for i in range(4):
        bone.both.curve([(6, 40 + i * 16, 46), (38 + i * 3, 46 + i * 18, 38), (56 + i * 4, 32 + i * 19, 6)], 4.4)
    gown = Form(chest.at((0, 0, 44)), "0,112! 34,94 74,84! 56,160 100,300! 0,300", 0.4, 3, True)
    gown.folds("6,116 6,170 10,300", "66,94 50,170 92,300", 5, 3, 6).stain("0,290 80,290", 80, 0).carve(LACE, 90)
    gown.pits(50, 3, 0, "0,114 34,96 74,86 66,124 0,140")
    for side in (-1, 1):
        sleeve = Form(chest.at(size=(side, 1, 1)), "70,14 98,10 120,44 112,84! 98,74! 90,92! 74,76!", 0.9)
        sleeve.folds("76,18 78,76", "100,14 114,76", 4, 3, 5).carve(LACE, 90)
    head = leaf.at((346, 196, 50), (0, 12, 13), 0.8)
    skull(head, 1)
    for around in k.spread(-80, 80, 9):
        x, _, z = k.polar(64, around)
        flower = head.at((x, -52 - z * 0.34, z * 0.6 + 14), (0, around / 2, s.random.uniform(0, 70)))
        for petal in k.spread(0, 288, 5):
            u, _, v = k.polar(8, petal)
            flower.body(LACE.but(tone=1.1, glow=0.2)).egg((u, v, 0), (5.5, 5.5, 3))
        flower.body(r.INK).egg((0, 0, 3), 3)
    # The ring has got as far as the first joint.
    leaf.body(p.BONE).limb((232, 380, 30), (250, 470, 60), 7).limb((250, 470, 60), (380, 462, 110), 6)
    hand = leaf.at((384, 460, 130), (0, 0, 52), 0.7)
    p.hand(hand, OFFERED, p.BONE, 5.2, 0)
    hand.body(k.GLOW).ring((22, -138, 14), 13, 4.5, turn=(35, 0, 0)).egg((40, -138, 20), 9)


def groom(leaf: k.Place) -> None:
    coat = Form(leaf.at((540, 0, -10)), "0,270 50,270 116,300! 130,400 120,620! 0,620", 0.5, 5, True)
    coat.carve(p.BLACK_CLOTH.but(tone=0.07), 90).ink("46,276 66,330! 48,336! 56,350 4,450", 2.6, 11)
    shirt = Form(leaf.at((536, 0, 60)), "0,290 34,256! 40,300 22,370 0,430!", 0.3, twin=True).carve(LACE, 90)
    shirt.blot("-1,296! 30,284! 30,318! -1,306!; 3,336! 22,332! 20,340! 3,344!; 3,354! 17,351! 15,358! 3,362!")
    head = leaf.at((522, 186, 60), (-3, -10, -7), 0.86)
    skull(head, 9)
    hat = head.at((0, -60, 10), (8, 0, 4)).body(p.BLACK_CLOTH.but(shine=0.7))
    hat.lathe([(92, -2), (60, 0), (55, -50), (64, -104)]).paint(4).box((0, -18, 0), (80, 9, 80))
    p.sleeve(leaf, "646,312,0 740,440,60 706,420,170", (30, 30, 30), p.BLACK_CLOTH)
    p.frill(leaf, (716, 424, 180), (680, 408, 200), 30)
    grip = leaf.at((626, 384, 220), (0, 0, 24))
    p.hand(grip.at(size=0.9), p.GRIP, p.BONE, 5.8, 0)
    vane = "0,-50! -20,-84 -26,-130! -14,-126! -26,-146 -16,-206 12,-254! 30,-200 34,-160! 18,-142! 32,-146! 22,-90"
    quill = Form(grip, vane, 0.25, 2.6).carve(LACE.but(tone=1.1, glow=0.35), 50).ink("0,-50 2,-150 12,-250", 2.6)
    quill.hatch("0,-64 -22,-96", "8,-210 -8,-232", 15, 1.3).hatch("2,-64 22,-100", "8,-210 22,-232", 15, 1.3)
    nib = grip.body(LACE.but(glow=0.5)).limb((0, -60, 2), (0, 66, 2), 4.5).limb((0, 66, 2), (0, 100, 2), 6.5, 0.5)
    nib.paint().limb((0, 72, 4), (0, 100, 4), 1, flat=9)


def build(s: k.Scene) -> None:
    leaf, chance = r.closer(stage(s), (456, 284), 1.04), s.random.uniform
    sky = r.backdrop(s, 18, 0.02)
    sky.paint(0.55).egg((430, 170, 0), (250, 170, 200), 160)
    for x, top in ((230, 30), (430, -70), (630, 30)):
        a.lancet(sky, x, top, 330, 62, 0.95 if x == 430 else 0.6)
    Form(leaf.at((0, 0, -110)), VEIL, 0.2, 8).carve(WEED.but(tone=0.02, shine=0))
    for i, (x, y) in enumerate(r.evenly("236,170 276,106 350,84 430,104 510,84 590,100 630,150", 44)):
        frond(leaf, x, y, chance(-60, -20), (x - 435) * chance(0.3, 0.65), chance(240, 420) if i % 4 else 160)
    bride(s, leaf)
    groom(leaf)
    # These lie over both heads, and make the two one.
    for i in range(5):
        swag = f"{280 - i * 4},{170 - i * 8} 330,{116 - i * 6} 426,{142 - i * 9} 500,{112 - i * 5} 590,{150 - i * 6}"
        line = [at + s.jitter(6) for at in r.trace(swag, 100 - i * 4)]
        leaf.body(WEED.but(tone=chance(0.1, 0.3))).curve(line, (2, 4, 5, 4, 2))
        r.strands(s, leaf.body(WEED.but(tone=0.2)), swag, (0, 34, 0), 12, 3, 104)
    for x, y in ((278, 150), (270, 170), (420, 134), (436, 130), (452, 126), (590, 136), (600, 144)):
        frond(leaf, x, y, 96, (x - 435) * 0.2, chance(110, 190))
    pool = a.water(s, 13.6, 520)
    a.glints(s, pool, (330, 522), 100, 90, 40)
    a.glints(s, pool, (590, 522), 70, 90, 24)
    leaf.spot((60, 60, 540), (420, 240, 80), 1, 27)
    leaf.spot((480, 180, 800), (650, 350, 220), 0.6, 19)
    leaf.spot((900, -40, 100), (560, 240, -20), 0.5, 30)
    s.vignette = 0.55
