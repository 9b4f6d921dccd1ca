"""Two dead guards, each with a bolt through his helmet, throw dice on a drum for ringed fingers."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

STEEL = k.IRON.but(tone=0.4, shine=0.7, pattern_size=9, rough=1.3, rough_size=17)
HIDE = k.SKIN.but(tone=0.75, shine=0, rough=0.9, rough_size=8)
RAG = k.PLAIN.but(tone=0.26, flow=k.ALONG)
MAIL = k.MAIL.but(tone=0.3, shine=0.4, pattern_size=7, rough=2.5, rough_size=26)
SALLET = "-64,-4! -60,-44 -30,-74 12,-78 50,-52 68,-8 88,20 122,42! 60,38 20,14 -20,2"
KETTLE = "-112,34! -62,2! -58,-40 -30,-70 2,-82! 36,-66 58,-34 62,2! 116,24! 60,30 -40,34"
BACK = "-30,290! 40,240 110,216 190,230 232,280 236,340 270,420 336,468! 330,500 250,500 230,620! -30,620"


def bolt(s: k.Scene, leaf: k.Place, wound: k.Point, butt: k.Point) -> None:
    shaft, long = leaf.aim(wound, butt), float(sum((k.vec(butt) - k.vec(wound)) ** 2) ** 0.5)
    shaft.body(k.WOOD.but(tone=0.12, pattern_size=4)).limb((0, -12, 0), (0, long, 0), 2.2, 2.6)
    vane = [(1, long - 50), (10, long - 20), (5, long - 22), (11, long - 12), (12, long + 2), (1, long - 9)]
    shaft.body(RAG).plate(vane, 2).plate([(-x * 0.8, y - 3) for x, y in vane], 2)
    for _ in range(6):
        shaft.body(STEEL).limb(s.jitter(8) * (1, 0, 1), s.jitter(13) * (1, 0.3, 1) + (0, 11, 0), 4, 0.4)


def die(place: k.Place) -> None:
    bone = k.BONE.but(glow=0.15, pattern_size=0.7, rough=0.05, rough_size=0.7)
    pips = place.body(bone).box((0, 0, 0), (1, 1, 1), bevel=0.15).paint()
    for u, v in ((-0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (0.5, -0.5), (0, 0)):
        pips.egg((u, v, 1), 0.23)
        if u == v:
            pips.egg((u, 1, v), 0.25)
    pips.both.egg((1, 0, 0), 0.3)


def thrower(s: k.Scene, leaf: k.Place) -> None:
    leaf.body(MAIL).plate(
        r.outline(s, "620,250 680,200 760,206 840,280 900,420 920,620! 670,620! 660,400", 2), 60, edge=28
    )
    s.layer = k.part((640, 280), -9)
    face = k.Face(age=1, fat=-1.3, nose=0.7, hook=-0.5, frown=1.3, gape=0.8, eyes=0.3, hair="none")
    flesh = k.head(r.stand(leaf, (612, 208, 40), 560, (14, -44, 6)), face, k.SKIN.but(tone=0.6, shine=0))
    flesh.both.paint().egg((0.32, 0, 0.75), (0.22, 0.16, 0.4), 0.05).egg((0.55, -0.55, 0.5), (0.1, 0.2, 0.3), 0.15)
    flesh.paint().egg((0, -0.32, 0.98), (0.09, 0.12, 0.3))
    helm = leaf.at((616, 194, 66), (0, 0, -6), 0.9)
    steel = helm.body(STEEL, 8).plate(r.outline(s, SALLET), 30, edge=15).egg((0, -34, 0), (56, 41, 38))
    r.stroke(helm.body(STEEL), "-64,-4 -20,2 20,14 60,36 120,42", 3, 22)
    for at in r.trace("-52,-15 -16,-9 24,3 62,23", 29, 2):
        helm.body(STEEL.but(tone=1)).egg(at, 2.6)
    r.crack(s, steel, "-22,-58 -10,-36 -18,-12", 2)
    bolt(s, leaf, (590, 150, 92), (488, 112, 100))
    leaf.body(STEEL).limb((660, 186, 80), (712, 202, 80), 3.5).limb((708, 201, 80), (736, 209, 80), 7, 0.4)
    s.layer = k.BODY
    rags = leaf.body(RAG)
    r.strands(s, rags.toned(2), "578,272 606,274 634,240", (-4, 70, 0), 40, 1.4, 76)
    r.strands(s, rags, "690,240 760,220 830,290", (14, 250, 0), 60, 7, 34)
    r.stroke(leaf.body(MAIL, 8), "730,280 706,360 670,388 600,356", (42, 32, 26, 21), 54)
    r.strands(s, rags, "596,366 650,396 700,390", (0, 70, 0), 30, 3.5, 70)
    s.layer = k.part((604, 354), -18)
    hand = leaf.body(HIDE.but(tone=0.4), 2)
    r.stroke(hand, "604,354 560,334 530,322", (13, 9, 11), 66)
    for i, path in enumerate(
        ("490,300 456,298 436,310 428,326", "484,312 450,320 436,338 434,356", "488,324 464,340 458,358 462,372")
    ):
        r.stroke(hand, f"534,322 {path.split()[0]}", (7, 5, 7), 66 + i * 4)
        r.finger(hand, path, 6, 66 + i * 4)
    r.finger(hand, "532,330 512,350 496,366", 7, 80)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 15), (0, 1, 0), 2.5)
    leaf = r.page(s, 15).at((10, 8, 0))
    smoke = r.backdrop(s, 19, 0.12)
    smoke.paint(1.25).egg((420, 200, 0), (370, 130, 200), 190)
    rack = r.page(s, 18).body(r.INK)
    for x, y in ((770, 70), (812, 40), (846, 84)):
        rack.limb((x - 30, 400, 0), (x, y + 50, 0), 3.5)
        rack.plate([(x + 4, y - 20), (x + 11, y + 36), (x, y + 56), (x - 9, y + 34)], 3)
    s.layer = k.BODY
    thrower(s, leaf)
    s.layer = k.BODY
    near = leaf.at((0, 0, 130))
    mail = near.body(MAIL.but(tone=0.1)).plate(r.outline(s, BACK, 2), 40, edge=20)
    mail.plate(
        r.outline(s, "150,170! 246,176! 244,196! 254,214! 243,219! 246,234! 228,238! 240,252! 226,264 160,250"),
        30,
        edge=12,
    )
    r.strands(s, near.body(RAG.but(tone=0.1)), "30,250 130,200 236,256", (0, 130, 0), 70, 3.5, 22)
    near.at((190, 158, 24), (0, 0, 12), 0.85).body(STEEL.but(tone=0.12, shine=0.08), 6).plate(
        r.outline(s, KETTLE), 40, edge=20
    )
    bolt(s, near, (236, 134, 30), (340, 140, 30))
    near.body(r.INK).limb((150, 130, 0), (108, 128, 0), 3.5).limb((112, 128, 0), (86, 127, 0), 7, 0.4)
    s.layer = k.ROOM
    drum = r.stand(leaf, (470, 440, 50), 1, (22, 0, 0))
    drum.body(k.WOOD.but(tone=0.14, pattern_size=10)).lathe([(150, -200), (150, -4)])
    skin = drum.body(k.PLAIN.but(tone=0.45, pattern=k.STONE.pattern, pattern_size=18, flow=k.LEVEL))
    skin.lathe([(148, -4), (148, 0)]).paint(0.04).egg((62, 0, 60), (76, 20, 58), 8)
    cords = drum.body(RAG.but(tone=0.4, rough=2, rough_size=6)).ring((0, -4, 0), 153, 7)
    for around in range(-90, 100, 30):
        for lean in (-15, 15):
            cords.limb(k.polar(159, around, -6), k.polar(156, around + lean, -170), 3)
    die(drum.at((-78, 16, 50), 25, 16))
    die(drum.at((-30, 50, 30), (25, -25, 30), 15))
    for x, z, turn in ((-14, 84, 10), (24, 4, -20), (64, 62, 25), (128, -6, 170)):
        stake = drum.at((x, 8, z), (0, turn, 0))
        r.finger(stake.body(HIDE.but(tone=1, glow=0.12, rough=0.8, rough_size=5)), "0,0 26,13 45,9 55,-3", 5)
        stake.body(k.GOLD.but(tone=0.3)).ring((13, 6, 0), 6, 2.6, turn=(0, 0, 115)).toned(5).egg((10, 15, 2), 4)
    leaf.spot((330, 300, 250), (600, 260, 60), 1, 34)
    leaf.spot((420, 60, 160), (460, 430, 70), 0.8, 28)
    leaf.spot((420, 200, 260), (190, 250, 150), 0.7, 42)
    leaf.spot((420, 290, 220), (596, 215, 70), 1.1, 14)
    leaf.spot((400, 470, 380), (470, 500, 190), 0.5, 40)
    s.fill, s.vignette = 0.03, 0.45
    s.foe((560, 230), "dust")
