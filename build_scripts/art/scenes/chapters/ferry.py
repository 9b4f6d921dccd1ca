"""The ferryman counts on his fingers, and the faces under the river wait for the answer."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import drape, points
from build_scripts.art.scenes.chapters._hands import HIDE, digit
from build_scripts.art.scenes.chapters._relief import Drawing, Line, Part, drawn, evenly, oval, ribbon

WOOL = k.PLAIN.but(tone=0.5, flow=k.ACROSS, pitch=0.65, pattern=k.BONE.pattern, pattern_size=0.03)
OAK = k.WOOD.but(tone=0.42, pattern_size=7, rough=1.2, rough_size=22, pitch=0.75)
# Each cloth's lines, the depth and number of its folds, and how torn it is.
CLOTHS = (
    ("600,250,0 560,340,0 540,480,0 520,620,0; 700,250,40 710,350,60 720,500,60 730,660,50;"
     "800,220,0 890,310,0 930,480,0 970,680,0", 17, 8, 0),
    ("590,230,0 545,275,10 520,320,20 505,370,20; 640,250,55 625,300,75 610,350,85 605,420,85;"
     "720,230,65 760,280,90 780,340,100 790,430,100; 770,180,10 860,225,10 915,300,10 950,400,10", 12, 9, 0.4),
    ("612,285,80 680,268,100 750,230,85 785,175,30; 600,300,80 690,305,115 780,265,100 830,205,30;"
     "596,312,75 700,340,105 805,300,90 865,230,25", 7, 3, 0),
    ("590,104,95 632,122,105 660,176,105 648,235,95 608,290,80; 606,52,65 676,78,95 718,160,108 712,235,95 640,298,90;"
     "630,40,20 722,48,20 772,125,20 792,215,20 760,270,40", 8, 5, 0),
    ("592,104,90 574,132,60 574,180,45 584,240,55 612,290,75; 606,52,65 562,100,45 556,172,35 566,240,40 598,294,60;"
     "634,40,20 572,68,10 544,160,0 548,235,0 580,290,20", 5, 3, 0),
    ("478,300,130 462,360,135 466,440,130 478,540,120; 520,284,175 522,360,185 524,450,170 534,570,140;"
     "580,335,175 596,400,185 590,480,165 596,580,135; 690,330,95 700,410,130 690,500,125 680,600,110", 10, 8, 0.3),
)  # fmt: skip
MOORING = "298,262,-12 320,270,2 344,262,-8 324,280,3 300,276,-8 326,292,4 350,290,0 372,350,0 420,410,0 470,398,0"
FINGERS = (
    ("26,40,36 -36,50,44 -74,44,32 -98,28,10", 12),
    ("20,12,38 -46,8,48 -84,-8,36 -104,-28,10", 12.5),
    ("26,-14,36 -20,-20,30 -22,-18,-10 4,-14,-24", 12),
    ("38,-38,32 6,-46,20 8,-42,-10 28,-34,-20", 10.5),
)
# Where each face lies, its size, its tilt, how far it is turned aside, its gape and its paleness.
DROWNED = (
    (60, 318, 0.4, -0.7, 0.4, 0.2, 0.5),
    (215, 318, 0.42, 0.5, 0.7, 0.0, 0.55),
    (150, 548, 0.7, 0.9, -0.4, 0.1, 0.5),
    (345, 540, 0.8, -0.55, -0.8, 0.35, 0.7),
    (95, 415, 0.95, 0.45, 0.7, 0.1, 0.9),
    (245, 425, 1.05, -0.15, 0.2, 1, 1.0),
)


def face(d: Drawing, river: Part, how: tuple[float, ...]) -> None:
    x, y, size, tilt, aside, gape, pale = how
    turn = np.array([[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]]) * size

    def wash(tone: float, soft: float, *outlines: Line, proud: float = 0) -> None:
        for outline in outlines:
            path = (evenly(outline, 50) + (aside * proud, 0)) @ turn + (x, y)
            path[:, 0] += 2.2 * size * np.sin(path[:, 1] / 4.5)
            river.stain(tone * pale, path, soft=soft * size)

    bearded = aside > 0.45
    for side in () if bearded else (-1, 1):
        hair = d.strands("0,-72 40,-66 66,-20 60,40 100,100", "10,-76 60,-84 96,-50 130,-40 170,10", 11, 2.4, 10)
        wash(0.9, 0, *(lock * (side, 1) for lock in hair))
    jaw = 62 + 16 * gape
    wash(0.45, 16, f"0,-70 36,-56 46,-14 42,18 28,48 4,{jaw + 8} -26,50 -42,18 -46,-14 -36,-56 0,-70")
    wash(1.0, 22, oval(-6, -38, 30, 19), proud=10)
    wash(1.0, 10, oval(-26, 11, 13, 9), oval(26, 11, 10, 7), oval(-2, jaw - 2, 12, 6), proud=9)
    for side in (-1, 1):
        wash(0, 7, drawn("6,-20 18,-21 36,-11 34,0 20,3 8,-4 6,-20") * (side, 1), proud=12)
        wash(0.05, 10, drawn("42,16 28,24 23,46 34,40 42,16") * (side, 1), proud=4)
        if gape < 0.9:
            wash(1.1, 0, ribbon("13,-8 21,-4 29,-7", 3) * (side, 1), proud=12)
    wash(0, 5, "5,-8 12,20 0,28 -10,23 3,16 5,-8", proud=18)
    wash(1.2, 3, ribbon("-1,-22 -2,0 -2,18", 4, 5, 9), proud=19)
    wash(0, 3, f"-16,{42 + gape * 6} -8,35 8,35 16,{43 + gape * 6} 0,{41 + gape * 22} -16,{42 + gape * 6}", proud=14)
    if bearded:
        wash(1.3, 0, *d.strands("-40,20 -44,60 -70,110", "40,20 40,70 10,130", 26, 2, 9), proud=6)
        wash(0, 0, *d.strands("-30,-52 0,-56 30,-50", "-34,-28 0,-34 34,-26", 4, 2), proud=8)
    elif aside < -0.7:
        wash(1.3, 0, *d.strands("30,-68 -20,-64 -56,-10 -90,40", "40,-60 0,-46 -40,0 -50,110", 10, 1.8, 8))


def counting_hand(s: k.Scene, hand: k.Place) -> None:
    flesh = hand.body(HIDE.but(tone=0.55, shadows=False)).box((76, -4, 16), (46, 35, 13), turn=(0, 10, -6), bevel=13)
    flesh.limb((120, -12, 8), (230, -30, 0), 26, 34, 6, 0.8).egg((128, -32, 22), 9, 6)
    for line, girth in FINGERS:
        joints = points(line)
        knuckle, y = joints[0], joints[0][1]
        flesh.limb((118, y * 0.3 - 10, 16), knuckle, 13, girth, 8).egg(knuckle + (2, 0, 6), girth * 0.95, 4)
        flesh.curve([(128, y * 0.2 - 12, 30), (76, y * 0.7 - 4, 40), knuckle + (4, 0, 13)], (2, 3.6, 3), 4)
        digit(s, hand, flesh, joints, girth)
    flesh.limb((116, 4, 8), (78, 58, 10), 21, 14, 12)
    digit(s, hand, flesh, points("78,58,10 42,82,6 6,80,-10"), 13.5)


def ferryman(s: k.Scene, leaf: k.Place) -> None:
    leaf.body(k.VOID).egg((630, 175, 10), (72, 115, 40)).egg((730, 400, -20), (180, 190, 20))
    for lines, depth, folds, torn in CLOTHS:
        drape(leaf, WOOL, lines, depth, folds, torn)
    threads = leaf.body(WOOL.but(tone=0.35, pattern_size=9, flow=k.ALONG))
    r.strands(s, threads, "482,304 520,288 580,338", (2, 120, 0), 26, 4, 188)
    r.strands(s, threads, "700,350 780,330 870,280", (8, 150, 0), 34, 5.5, 112)
    s.layer = k.part((540, 300), -14)
    counting_hand(s, r.stand(leaf, (444, 222, 125), 0.9, (0, 0, -52)))


def prow(s: k.Scene, leaf: k.Place) -> None:
    """Each strake laps the one below, and is clenched to it with nails."""
    chance = s.random.uniform
    for i in range(6):
        x, y, z = 338 + i * 7 + i * i * 2.6, 316 + i * 40, 200 - i * 8
        sheer = k.spline([(x, y, z - 15), (x + 110, y + 76, z), (x + 310, y + 128, z + 10), (930, y + 146, z)], 7)
        edge = [(at + s.jitter(1.2))[:2] for at in sheer]
        lower = [at + (8, 46 + chance(-1, 2)) for at in edge[::-1]]
        strake = leaf.body(OAK.but(tone=0.7 - i * 0.08))
        strake.plate([(v, -u) for u, v in (*edge, *lower)], 8, (0, 0, z), turn=(0, 0, 90))
        strake.toned(1.8).curve([(u, v + (42 if i else 3), z + 3) for u, v in edge], 2.5 if i else 8, steps=1)
        strake.paint().curve([(u, v + 10, z + 3) for u, v in edge], 8, steps=1)
        for share in k.spread(0.03, 0.97, 12):
            u, v, _ = r.along(sheer, share + chance(-0.01, 0.01))
            strake.paint(0.1).egg((u + 7, v + 38, z), (5, chance(5, 12), 9))
            leaf.body(k.IRON.but(tone=0.9)).egg((u + 6, v + 31, z + 4), chance(1.5, 3))
        for start in s.random.sample(range(len(edge) - 4), 3):
            r.crack(s, strake, " ".join(f"{u},{v + 20}" for u, v in edge[start : start + 4]), 1.7, 600)
    stem = leaf.body(OAK)
    post = (
        "292,196! 304,200! 310,186! 320,198! 332,192! 340,260 362,350 402,450 480,570! 450,590! 366,470 320,360 298,270"
    )
    stem.plate(r.outline(s, post, 1.2), 30, (0, 0, 200), edge=7)
    r.crack(s, stem, "310,190 320,270 342,350", 2.4, 600)
    k.rope(leaf.at((0, 0, 216), size=300), [at / 300 for at in points(MOORING)], 0.017)
    weed = leaf.body(k.PLAIN.but(tone=0.4, shine=0.5, flow=k.ALONG))
    r.strands(s, weed, "300,290 322,300 346,296", (-4, 70, 0), 14, 1.8, 218)


def build(s: k.Scene) -> None:
    s.camera((0, 0, 18), (0, 0, 0), 6)
    d = Drawing(s, 19.5)
    vault = d.part(0, "0,0! 900,0! 900,284! 0,284!").stain(0.3, oval(180, 200, 170, 140), soft=120)
    vault.stain(0.6, oval(190, 240, 110, 100), soft=110)
    for ring, radius in enumerate((140, 166, 198, 238, 288, 350, 425)):
        for angle in k.spread(0, 3.1, 21):
            bend = np.linspace(angle, angle + 0.143, 5) + 0.07 * (ring % 2) - 0.04
            arc = np.column_stack([np.cos(bend), -np.sin(bend)])
            stone = np.vstack([arc * radius, arc[::-1] * radius * 1.17, arc[:1] * radius]) + (180 + 5 * ring, 280)
            vault.stain(0, stone).stain(d.chance(0.15, 0.4) * 0.68**ring, d.rough(stone + (2, 2), 1.6, 30))
    vault.stain(0, *d.fringe("70,190 120,150 180,136 260,160", 30, (0, 40), 3))
    river = d.part(0, "0,278! 900,278! 900,600! 0,600!")
    river.stain(0.9, *d.strands("20,280 360,280", "0,300 380,300", 8, 2))
    for how in DROWNED:
        face(d, river, how)
    for i in range(80):
        x, y, long = d.chance(-60, 380), d.chance(296, 590), d.chance(40, 130)
        ripple = f"{x},{y} {x + long / 3},{y - 2} {x + long * 0.7},{y + 2} {x + long},{y}"
        river.stain(1.0 * (i % 2), ribbon(ripple, d.chance(1, 2.4)))
    leaf = r.page(s, 18)
    s.layer = k.BODY
    ferryman(s, leaf.at((70, -6, 0), size=0.92))
    s.layer = k.FRONT
    prow(s, leaf.at((8, 0, 0)))
    leaf.spot((330, -120, 400), (640, 220, 80), 1.2, 42)
    leaf.spot((120, 170, 480), (470, 400, 180), 0.8, 36)
    leaf.spot((1050, 20, 120), (760, 200, 60), 0.4, 30)
    s.fill, s.vignette, s.outline = 0.02, 0.5, 0.6
    s.foe((600, 230), "unravel")
