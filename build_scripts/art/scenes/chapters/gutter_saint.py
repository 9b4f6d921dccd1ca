"""A gargoyle cranes from the ridge in a storm, with one wing no longer folded."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

STONE = k.STONE.but(tone=0.6, pattern_size=9, rough=1.8, rough_size=17, pitch=0.8)
BODY = (
    "280,185 350,208 400,202 450,188 510,198 570,236 630,288 668,350 672,410 650,452! 560,452! 540,350 480,338 "
    "415,328 370,296 290,280"
)
HEAD = (
    "160,240! 162,218 174,206! 190,212 214,204! 218,184! 244,176 276,172! 306,150 352,140! 326,166 314,196! 326,240 "
    "304,286 264,314 222,334 190,342! 182,320! 216,306 248,282 262,256! 226,256 196,252 176,258"
)
FORELEG = "440,225 398,240 386,290 408,345! 384,390 362,424 334,434! 340,450! 384,444 402,410 452,356! 452,320 474,270"
HAUNCH = "640,320 580,296 528,296 508,318 530,360 584,408! 560,430 514,436! 510,452! 620,452! 634,412! 664,380"
WING = (
    "450,220! 486,150! 474,62! 560,36 690,34 850,76! 780,88 752,112! 770,116! 764,132 832,196! 760,182 716,190 "
    "706,222 734,286! 676,244 640,240! 644,222! 622,238 604,280! 540,250"
)


def gargoyle(s: k.Scene, leaf: k.Place) -> None:
    s.layer = k.part((470, 220), 14)
    wing = leaf.at((0, 0, -25)).body(STONE.but(tone=0.25), 4).plate(r.outline(s, WING, 1.5), 12, edge=6)
    r.finger(wing, "462,220 498,150 482,66", 15, 4)
    for path in ("660,42 850,76", "680,96 832,196", "630,140 734,286", "560,160 604,280"):
        r.stroke(wing, f"482,66 {path}", (8, 6, 2), 6)
    r.stroke(wing, "482,66 462,48 440,52", (8, 5, 0.5))
    s.layer = k.BODY
    body = leaf.body(STONE, 8).plate(r.outline(s, BODY), 56, edge=34)
    for i in range(6):
        x = 470 + i * 17
        r.stroke(body, f"{x + 8},{215 + i * 9} {x + 10},{262 + i * 5} {x - 10},{322 - i}", (4, 7, 3), 25 - i / 2, 4)
    for at in r.trace("450,194 510,202 570,240 630,292 664,350"):
        body.box(at, (7, s.random.uniform(5, 12), 8), 2, (0, 0, s.random.uniform(10, 50)), 2)
    limbs = [leaf.body(STONE, 5).plate(r.outline(s, shape), 44, (0, 0, 28), edge=24) for shape in (FORELEG, HAUNCH)]
    r.stroke(limbs[1], "530,322 580,335 630,365", (18, 30, 30), 30, 10)
    r.stroke(limbs[1], "535,345 600,405 560,438", (6, 9, 6), 46, 6)
    r.stroke(limbs[0], "436,250 424,300 428,350 384,420", (22, 15, 12, 7), 42, 6)
    for x in (328, 346, 366, 506, 528, 550):
        r.finger(limbs[x > 400], f"{x + 22},434 {x},432 {x - 12},450 {x - 6},472", 8, 52)
    mane = leaf.body(STONE.but(rough=0.5, flow=k.ALONG))
    for roots in ("385,210 392,250 385,290", "355,205 362,250 352,288", "322,200 332,245 312,290"):
        r.strands(s, mane, roots, (44, 52, 0), 30, 3.6, 30)
    s.layer = k.part((300, 230), -12)
    head = (
        leaf.at((0, 0, 30)).body(STONE.but(tone=0.5, rough=2, rough_size=12), 5).plate(r.outline(s, HEAD), 40, edge=22)
    )
    r.stroke(head, "218,204 238,198 272,184", (7, 10, 4), 18)
    r.stroke(head, "236,232 268,226 298,206", (4, 11, 5), 17)
    r.stroke(head, "168,246 200,241 246,246 274,258 256,292 194,326", (4, 5, 6, 4), 13, 2)
    for x in (188, 200, 212):
        r.stroke(head, f"{x},212 {x + 8},224 {x + 5},236", (3, 4, 2), 10, 2)
    head.cut.egg((244, 213, 24), (15, 8, 16), 3, (0, 0, -20)).egg((176, 224, 14), (6, 4, 12))
    head.paint().egg((244, 213, 14), (19, 10, 30), 3, (0, 0, -20)).egg((176, 224, 10), (7, 5, 20))
    head.paint().plate(r.outline(s, "296,192! 308,166 336,149! 314,176"), 80)
    leaf.body(k.GLOW).limb((240, 215, 48), (250, 211, 48), 2.2, 1)
    for x, y, long in ((180, 252, 30), (196, 250, 9), (212, 252, 16), (236, 254, 10), (194, 320, -24), (226, 302, -11)):
        head.curve([(x, y, 6), (x - 2, y + long / 2, 6), (x + 2, y + long, 6)], (3 + abs(long) / 11, 1), 1)
    r.strands(s, leaf.body(STONE.but(tone=0.3, rough=0)), "205,334 260,312 305,282", (10, 42, 0), 22, 5, 24)
    nimbus = leaf.at((282, 214, -20)).body(STONE.but(tone=0.2, rough=1.2)).egg((0, 0, 0), (92, 92, 8))
    nimbus.ring((0, 0, 2), 88, 5, turn=(90, 0, 0))
    for around in k.spread(0, 350, 36):
        x, _, y = k.polar(1, around)
        nimbus.toned(2.5).limb((x * 48, y * 48, 6), (x * 78, y * 78, 4), 1, 2.6)
    nimbus.cut.plate(r.outline(s, "-30,-110! -22,-70! -44,-58! -36,-20! 0,20! 0,120! -120,120! -120,-110", 3), 60)
    for part in (body, head, wing, *limbs):
        for path in ("282,172 276,214 292,250 280,296", "452,190 430,260 446,300 420,350", "620,280 590,340 610,400"):
            r.crack(s, part, path, 3.6)
        for path in ("170,232 206,226 232,196", "380,270 420,284 470,262 520,290", "510,330 570,352 600,330 660,372"):
            r.crack(s, part, path, 2.6)
        for _ in range(14):
            chip = s.jitter(1) * (240, 130, 0) + (410, 300, 0)
            part.paint(0.35).egg(chip, (s.random.uniform(3, 8), s.random.uniform(16, 44), 120), 6)
        for _ in range(260):
            pit = (s.random.uniform(160, 700), s.random.uniform(150, 450), 20)
            part.paint(0.1).egg(pit, (s.random.uniform(0.8, 2.4), s.random.uniform(1, 4), 50))


def build(s: k.Scene) -> None:
    s.camera((0, 1, 15), (0, 1, 0), 2.5)
    leaf = r.closer(r.page(s, 15), (455, 292), 1.17, -5)
    sky = r.backdrop(s, 19, 0.3)
    sky.paint(1.35).egg((400, 200, 0), (440, 210, 210), 170)
    r.billows(s, sky, "-20,150 100,40 330,0", 60, 14, (0.1, 0.9))
    r.billows(s, sky, "930,250 820,380 560,420 250,440 0,400", 55, 24, (0.25, 0.95))
    gargoyle(s, leaf)
    s.layer = k.ROOM
    roofs = r.page(s, 17).body(r.INK)
    for x, y, wide in ((44, 330, 22), (215, 470, 18), (840, 290, 24)):
        roofs.plate([(x, y), (x + wide, y + 130), (x + wide, 620), (x - wide, 620), (x - wide, y + 130)], 2)
        for share in k.spread(0, 1, 9):
            roofs.limb((x - wide * share - 3, y + 130 * share, 0), (x + wide * share + 3, y + 130 * share, 0), 1.5)
    ridge = "306,450! 940,450! 940,640! 450,640! 440,560 390,540 370,500! 312,484"
    leaf.body(k.MASONRY.but(pattern_size=36)).plate(r.outline(s, ridge), 80)
    leaf.body(STONE.but(tone=0.4)).box((620, 494, 56), (330, 9, 20), bevel=5)
    for _ in range(46):
        lying = leaf.at((s.random.uniform(400, 860), s.random.uniform(480, 488), 66), (0, 0, s.random.uniform(-50, 30)))
        digit = lying.body(k.BONE.but(pattern_size=9, tone=s.random.uniform(0.5, 1.1)))
        r.finger(digit, "-14,3 0,-4 11,-2 17,5", 3.6)
    s.layer = k.part((300, 230), -12)
    water = leaf.body(r.WHITE)
    leaf.body(r.INK).plate(r.outline(s, "190,318! 166,340 148,420 132,620! 186,620! 176,440 184,350", 2), 2, (0, 0, 40))
    for _ in range(190):
        fall, aside = s.random.uniform(0, 1), s.random.uniform(-1, 1)
        a, b = ((190 - 36 * t**0.4 + aside * (3 + 24 * t), 312 + 290 * t, 52) for t in (fall, fall + 0.07))
        water.toned(s.random.uniform(1, 2)).limb(a, b, 0.2, s.random.uniform(0.5, 1.5))
    for _ in range(260):
        drop = s.jitter(1) * (460, 310, 0) + (450, 280, -60)
        sky.paint(s.random.choice((0.4, 1.4))).limb(drop * (1, 1, 0), drop * (1, 1, 0) + (-26, 80, 0), 0.4, 1.2)
    leaf.spot((60, -300, 130), (380, 280, 30), 1, 34)
    leaf.spot((200, 380, 260), (520, 510, 40), 0.4, 34)
    s.fill, s.vignette = 0.05, 0.5
    s.foe((260, 240), "shatter")
