"""The Physician, whose beak grows out of his face, peers into a jar of leeches."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

HIDE = k.SKIN.but(tone=0.6, shine=0.2, rough=1.3, rough_size=9)
HORN = k.BONE.but(tone=0.9, shine=0.5, pattern_size=12, rough=0.6, rough_size=16)
FELT = k.PLAIN.but(tone=0.13, rough=1.4, rough_size=22, flow=k.ALONG)
HEAD = "540,195 530,250 548,318 580,362 592,410 584,470! 690,440 712,330 716,230 660,180"
BEAK = "556,214 490,224 420,254 366,304 340,376! 376,334 436,306 510,296 590,310! 574,262"
JAW = "592,312 510,302 440,314 388,344! 446,334 520,338 580,358"
HAT = (
    "392,168! 450,160 500,164! 510,172! 518,163! 562,158! 574,110 572,62! 640,50 722,72! 716,120 730,184! 800,212 "
    "846,262! 812,250! 806,240! 796,247! 740,238 650,214 540,200 460,192"
)
COAT = (
    "704,250 752,246! 756,316 826,366 884,460 920,630! 470,630! 490,520 548,456! 530,394! 574,424 604,470! "
    "640,400 686,340"
)
SLEEVE = "560,490 470,520 400,490 336,448! 310,474 296,520! 350,590 400,640! 600,640"
JAR = "176,168! 274,168! 272,192 304,216 314,270 312,380 294,414 226,422 158,414 138,380 136,270 146,216 178,192"
LEECHES = (
    (0.3, 12, "140,310 170,306 210,318 236,300 232,270"),
    (0.25, 14, "310,320 280,312 250,356 214,372"),
    (0.45, 11, "170,250 186,226 216,232 240,216"),
    (0.6, 12, "296,380 280,340 296,304 284,270"),
    (0.5, 12, "150,340 176,326 190,296 222,290"),
    (0.35, 13, "200,400 236,380 232,346 256,330"),
    (0, 17, "150,396 190,404 226,392 270,408 300,392"),
    (0, 20, "176,400 158,366 178,340 204,346"),
    (0, 23, "296,262 268,242 244,262 250,290"),
    (0, 17, "146,250 152,290 180,286 190,264"),
    (0, 22, "250,410 284,388 290,356 270,340"),
    (0, 13, "214,236 226,200 212,166 224,138 250,134"),
)


def physician(s: k.Scene, leaf: k.Place) -> None:
    chance = s.random.uniform
    s.layer = k.part((640, 420), -7)
    head = leaf.body(HIDE, 5).plate(r.outline(s, HEAD), 50, edge=34)
    for i in range(9):
        r.stroke(head, f"{560 + i * 12},{340 - i * 7} {596 + i * 9},{385 - i * 7} {590 + i * 9},460", (3, 6, 2), 18)
    for i in range(5):
        wide = 16 + i * 9
        r.stroke(head, f"{596 - wide},248 596,{254 + wide * 0.7} {604 + wide},{238 + i * 3}", (2, 3.6, 1), 25, 2)
    r.stroke(head, "556,246 590,226 640,222", (6, 10, 3), 28)
    head.paint().egg((598, 244, 25), (23, 12, 30), 5, (0, 0, -12))
    leaf.body(k.GLOW).plate(r.outline(s, "585,248! 595,242 609,242! 598,250", 0), 1, (0, 0, 38))
    leaf.body(r.INK).egg((594, 245, 39), (3, 5, 1))
    jaw = leaf.body(HORN.but(tone=0.55), 6).plate(r.outline(s, JAW), 24, (0, 0, 20), edge=14)
    beak = leaf.body(HORN, 10).plate(r.outline(s, BEAK, 0.5), 36, (0, 0, 20), edge=26)
    r.stroke(beak, "556,250 480,254 410,284 356,340", (22, 17, 9, 2), 22)
    beak.cut.limb((514, 250, 42), (478, 260, 39), 7, 2).paint().limb((514, 250, 36), (478, 260, 34), 8, 3)
    for _ in range(22):
        x = chance(390, 560)
        y = 296 + max(0, 480 - x) * 0.3
        r.crack(s, beak, f"{x},{y + 4} {x - 5},{y - chance(6, 14)} {x - 16},{y - chance(14, 34)}", chance(0.6, 1.3))
    r.crack(s, jaw, "570,340 510,322 450,324", 1.4)
    for _ in range(26):
        x, y = chance(540, 566), chance(220, 335)
        r.stroke(head, f"{x - 14},{y} {x + 4},{y + chance(-4, 4)} {x + 26},{y + chance(0, 12)}", (1, 3.4, 1), 38, 2)
    r.strands(s, leaf.body(FELT.but(tone=0.45)), "650,215 710,235", (14, 130, 0), 46, 1.6, 32)
    hat = leaf.body(FELT, 7).plate(r.outline(s, HAT), 26, (0, 0, 44), edge=12)
    r.stroke(hat.toned(3), "566,156 640,160 726,184", 4, 58)
    s.layer = k.BODY
    coat = leaf.body(FELT, 8).plate(r.outline(s, COAT), 36, (0, 0, 34), edge=20)
    for path in ("746,256 690,370 610,476", "536,402 570,450 600,490 590,600", "750,330 700,420 620,520"):
        r.stroke(coat.toned(2), path, (2, 6, 2), 52)
    for path in ("800,370 750,470 650,560", "820,400 800,500 740,600", "540,470 520,520 540,600"):
        r.stroke(coat, path, (2, 10, 2), 48)
    sleeve = leaf.body(FELT, 8).plate(r.outline(s, SLEEVE), 30, (0, 0, 56), edge=18)
    for i in range(5):
        r.stroke(sleeve, f"{340 + i * 30},{460 + i * 16} {330 + i * 26},530 {360 + i * 30},600", (2, 7, 2), 68)
    r.strands(s, sleeve, "330,456 298,520 340,580", (-12, 50, 0), 24, 4, 62)


def jar(d: r.Drawing) -> None:
    glass = d.part(0.3, JAR).stain(1.05, r.oval(228, 312, 66, 92), soft=50)
    glass.stain(0.3, "130,160! 320,160! 320,226! 226,236 130,226!")
    for tone, girth, path in LEECHES:
        worm = d.part(tone, r.ribbon(path, girth * 0.3, girth * 0.9, girth, girth * 0.7, girth * 0.45))
        if not tone:
            spine = r.evenly(path, 30)
            across = (spine[2:] - spine[:-2])[:, ::-1] * (1, -1) * girth / 16
            rings = (r.ribbon(k.vec([at, at + out]), 1.3) for at, out in zip(spine[3:-2], across[2:-1], strict=True))
            worm.stain(0.9, *rings, r.ribbon(spine[6:20] - (2, 3), 2))
            x, y = spine[-1]
            mouth = d.part(0, r.oval(x, y, girth * 0.33, girth * 0.4))
            mouth.stain(0.8, r.oval(x, y, girth * 0.22, girth * 0.3)).stain(0, r.oval(x + 1, y + 1, 3, 4))
    d.part(0, *r.ribbons("140,228 226,240 310,228; 176,192 226,199 274,192; 150,406 226,416 302,404", 3))
    gleams = "166,208 150,240 148,310 152,372; 162,244 160,280 161,320; 292,216 304,260 305,330; 186,174 186,190"
    d.part(1.3, *r.ribbons(gleams, 5), *r.ribbons("170,166 226,175 280,166; 170,166 226,158 280,166", 4))
    d.part(1.2, *(r.oval(d.chance(160, 290), d.chance(240, 380), size, size) for size in k.spread(1, 2.6, 20)))


def build(s: k.Scene) -> None:
    s.camera((0, 1, 15), (0, 1, 0), 2.5)
    leaf = r.page(s, 15)
    sky = r.backdrop(s, 19, 0.02)
    sky.paint(0.75).egg((700, 230, 0), (190, 170, 150), 190)
    sky.paint(0.4).egg((230, 270, 0), 150, 170).egg((450, 400, 0), 70, 110)
    physician(s, leaf)
    s.layer = k.part((330, 500), -9)
    jar(r.Drawing(s, 14.4))
    hand = r.page(s, 13.6).body(HIDE.but(tone=0.25, rough=1.6, flow=k.ALONG), 4)
    r.stroke(hand, "330,500 284,466 236,446", (20, 15, 20))
    for path in (
        "240,450 168,442 128,400 126,356",
        "240,446 186,430 156,402 148,376",
        "250,446 214,428 196,404 196,384",
        "280,462 312,428 324,392 314,358",
    ):
        r.finger(hand, path, 9, 12)
        r.stroke(hand.toned(2), " ".join(path.split()[-2:]), (5, 0.5), 18)
        r.stroke(hand, "310,480 " + " ".join(path.split()[:2]), (2, 3, 5), 17, 3)
    leaf.spot((190, 250, 190), (520, 280, 30), 1.1, 30)
    leaf.spot((20, 330, 260), (330, 480, 90), 0.7, 30)
    leaf.spot((980, 120, 110), (740, 340, 40), 0.5, 30)
    s.fill, s.vignette, s.exposure = 0.03, 0.5, 1.15
    s.foe((520, 250), "dust")
