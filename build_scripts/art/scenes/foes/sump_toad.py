"""The Sump Toad stops the great drain like a cork. All that it has swallowed shows through the skin of its throat."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points

from . import _parts as p
from ._form import Form, stage

POSES = ("The Gullet",)

HIDE = k.PLAIN.but(tone=0.36, shine=0.9, pattern=k.BONE.pattern, pattern_size=9, pitch=0.7)
GOLD = k.GOLD.but(glow=0.35, pitch=0.6)
SWALLOWED = (
    "-128,22! -20,92! -16,84! -124,14!; -112,44! -92,12! -86,16! -106,48!",
    "70,20! 116,32! 106,54 90,60! 84,80! 98,92! 62,84! 77,78! 81,58! 69,44",
    "-26,24 -18,4 6,0 24,14 24,36 14,46! 12,60! -12,60! -14,46!",
    "30,70! 52,112! 48,114! 44,106! 36,110! 33,104! 41,100! 26,72!",
)


def warts(hide: Form, count: int, size: float, within: str = "") -> None:
    lumps = hide.place.body(hide.body.material.but(tone=hide.body.material.tone * 1.1, shine=0.5, flow=k.AROUND))
    for at in hide.scatter(count, within):
        wide = size * (0.25 + 0.75 * hide.chance(0, 1) ** 3)
        lumps.toned(hide.chance(0.5, 1.5)).egg(at - (0, 0, wide * 0.35), (wide, wide * 0.9, wide * 0.8))


def coin(s: k.Scene, place: k.Place, at: k.Point) -> None:
    gold = place.at(at, (s.random.uniform(30, 120), 0, s.random.uniform(-60, 60))).body(GOLD)
    gold.lathe([(8, -1), (8, 1)]).paint(0.1).ring((0, 0, 0), 5.4, 1.3)


def head(s: k.Scene, place: k.Place, gaping: bool) -> None:
    lip = "226,84! 170,44 90,14 0,8" if gaping else "226,84! 170,62 90,40 0,42"
    hide = Form(place, f"0,-66 50,-70 84,-104 130,-110 166,-76 180,-30 218,20 {lip}", 0.8, 2.4, True)
    hide.ridge("122,-58", 38, 30).ridge("72,-58 104,-86 156,-88", 11, 22).ridge("88,-24 124,-16 160,-36", 6, 9)
    hide.ridge("64,-46 30,-12", 10, 10).ridge("0,-50 0,-20", 18, -8).ridge("178,-10 204,36", 16, 12)
    hide.ridge("0,2 90,6 170,36 220,74" if gaping else "0,34 90,32 170,53 220,76", 7, 13).ridge("26,-10", 8, 5)
    for x, y, _ in hide.scatter(22):
        hide.stain(f"{abs(x)},{y} {abs(x) + 12},{y + 6}", 10, 0.25)
    hide.stain("0,28 90,26 170,48", 10, 1.3).carve(HIDE).blot("20,-14 30,-18 35,-10 26,-7").pits(260, 2.2)
    hide.hatch("76,-26 120,-8 168,-28", "70,-10 124,12 180,-8", 4, 2)
    hide.eye(
        "88,-52! 114,-70 156,-74! 152,-46 124,-32 100,-38",
        (124, -53, *((9, 17) if gaping else (25, 8))),
        tone=1.3,
        flecks=60,
        lift=8,
    )
    warts(
        hide, 150, 9, "0,-66 60,-66 70,-30 40,-26 0,-24; 150,-16 184,-40 220,30 200,52; 80,-96 130,-112 160,-84 120,-94"
    )
    warts(hide, 70, 4, "40,-8 150,4 190,40 90,10")
    crown = r.stand(place, (8, -58, 34), 1, (10, 0, -13)).body(
        GOLD.but(tone=0.35, shine=0.8, glow=0.1, rough=0.8, rough_size=8)
    )
    crown.lathe([(38, 0), (41, 20)], wall=4).ring((0, 1, 0), 40, 4)
    for i, around in enumerate(k.spread(0, 315, 8)):
        tall = 12 if i == 1 else 38
        crown.plate([(-14, 0), (14, 0), (0, tall)], 4, k.polar(41, around, 18), turn=(12, around, 0))
        crown.egg(k.polar(41 + tall / 5, around, 18 + tall), 3.6).paint().egg(k.polar(43, around, 11), 4.5)
    for _ in range(40):
        crown.paint(0.15).egg(s.jitter(1) * (40, 26, 6) + (0, 24, 36), (2, 3, 20))
    slime = place.body(r.WHITE)
    for x in (-190, -168, -120, 104, 176, 198):
        y, long = (0 if gaping else 34) + x * x / 760, s.random.uniform(40, 110)
        slime.toned(1.5).curve([(x, y, 90), (x + 1, y + long * 0.7, 90), (x, y + long, 90)], (2, 0.5, 0.5, 2.4))


def jaw(place: k.Place, line: str) -> None:
    lip = Form(place, line, 1, 2.6, True).carve(HIDE.but(tone=0.3)).pits(120, 2)
    warts(lip, 50, 4)


def throat(s: k.Scene, place: k.Place) -> None:
    sac = Form(place, "0,-20 120,-14 196,20 180,90 110,144 0,162", 0.5, 4, True)
    sac.shade("-1,-40! 260,-40! 260,200! -1,200!", 0.12, 1).shade("-30,4 90,6 138,40 96,106 -30,128", 1.3, 36)
    sac.stain("0,50 40,50", 70, 1.5).carve(r.WHITE.but(pitch=0.75))
    sac.hatch("190,30 150,70 120,130", "60,158 56,140 40,122", 9, 2.6)
    sac.twin = False
    sac.blot(";".join(SWALLOWED), 0.1).blot(
        "-17,26 -9,20 -3,30 -12,35; 4,30 10,20 18,26 13,35; 0,38! 4,46! -3,46!", 1.5
    )
    sac.ink("14,62 26,54 34,64 24,72 14,62; -70,20 -52,44 -40,70; -58,14 -40,36 -30,64; 40,6 52,34 50,60", 5, 0.1)
    sac.hatch("-160,10 -130,80 -60,140", "160,10 130,80 60,140", 14, 1.8, 0.35)
    for _ in range(130):
        x = s.random.uniform(-135, 135)
        sac.body.paint(s.random.choice((0, 0, 0.2, 1.3))).plate(
            list(r.oval(x, 142 - x * x / 300 - 56 * s.random.random() ** 1.6, 7, s.random.uniform(2, 7))), 700
        )


def gullet(s: k.Scene, place: k.Place) -> None:
    maw = Form(place, "0,-20 130,0 214,76 190,170 110,232 0,250", 0.05, 4, True)
    for wide in (190, 156, 122, 90):
        maw.ridge(
            " ".join(f"{wide * x},{110 + wide * y}" for x, y in ((0, -0.6), (0.7, -0.4), (1, 0), (0.7, 0.5), (0, 0.7))),
            8,
            wide / 9,
        )
    maw.stain("0,100 30,100", 90, 0).carve(HIDE.but(tone=0.2))
    jaw(place.at((0, 0, 40)), "0,226 100,208 176,150 212,70! 230,84 204,180 120,246 0,266")
    for _ in range(90):
        x = s.random.uniform(-140, 140)
        coin(s, place, (x, 220 - x * x / 420 - s.random.uniform(0, 40), s.random.uniform(50, 70)))
    k.skull(r.stand(place, (92, 150, 60), 290, (0, -20, -20)), jaw=False)
    k.goblet(r.stand(place, (-100, 180, 70), 380, (0, 0, 24)))


def tongue(s: k.Scene, leaf: k.Place) -> None:
    path = k.spline(
        points("456,270,10 430,290,150 350,312,230 250,280,260 200,200,270 228,140,280 270,160,280 256,196,280"), 8
    )
    flesh = leaf.body(HIDE.but(tone=0.3, shine=1.5, rough=2.4, rough_size=13))
    flesh.curve(path, (40, 32, 22, 15, 11, 8, 3), steps=1)
    flesh.paint(0.1).plate(list(r.ribbon(np.array(path)[:, :2], 4)), 900)
    for at in path[14:44:6]:
        coin(s, leaf, at + s.jitter(6) + (0, 0, 30))
    r.strands(s, leaf.body(r.WHITE.but(glow=1)), "400,336 320,340 230,290", (0, 90, 0), 9, 1.3, 250)


def build(s: k.Scene) -> None:
    leaf, gaping = stage(s), s.pose in POSES
    p.masonry(leaf, -330, 0.1)
    for around in k.spread(-120, 120, 23):
        p.stone(leaf.at((450, 370, -200), (0, 0, around)), (0, -392, 0), (35, 42, 50), 3, 0.25)
    s.layer = k.BODY
    body = Form(leaf.at((450, 0, -150)), "0,130 140,140 260,200 326,320 340,460 280,600 0,620", 0.45, 6, True)
    body.folds("200,200 270,300 280,420", "100,380 150,470 130,560", 6, 9, 12).carve(HIDE.but(tone=0.16))
    warts(body, 520, 13)
    for side in (-1, 1):
        half = leaf.at((450, 0, 0), size=(side, 1, 1))
        leg = Form(half.at((0, 0, -40)), "190,300 260,290 330,370 326,440 262,520 200,520 236,430 196,380", 0.9, 4)
        warts(leg.carve(HIDE.but(tone=0.25)).pits(80, 3), 110, 9)
        for toe in (
            "226,506 160,512 118,544",
            "230,510 196,540 176,572",
            "240,510 256,544 246,576",
            "250,504 300,524 322,556",
        ):
            r.finger(half.body(HIDE), toe, 13, 10)
    face = leaf.at((450, 142 if gaping else 176, 10), (6 if gaping else -4, 0, 4 if gaping else -4), 0.98)
    if gaping:
        gullet(s, face.at((0, 0, -20)))
    else:
        throat(s, face.at((0, 84, -24)))
        jaw(face.at((0, 0, 34)), "0,40 90,38 170,58 224,80! 216,102 160,88 90,72 0,74")
        for x in (-150, -136, -128, 60, 78, 140):
            coin(s, face, (x, 42 + x * x / 1200, 70))
        p.chain(face, "118,48,72 126,90,76 150,112,76 166,64,66", 9, 2)
    s.layer = k.part((450, 250), 3)
    head(s, face.at((0, 0, 14)), gaping)
    if gaping:
        s.layer = k.part((450, 270), -14)
        tongue(s, leaf)
        leaf.spot((60, 60, 700), (240, 220, 260), 0.9, 20)
    s.layer = k.FRONT
    water = r.page(s, 13).body(r.WHITE.but(flow=k.LEVEL)).box((450, 600, 0), (480, 44, 1))
    water.paint(0).box((450, 600, 0), (500, 60, 9))
    for _ in range(70):
        water.paint(1).egg(
            (s.random.gauss(450, 150), s.random.uniform(556, 600), 0), (s.random.uniform(10, 50), 1.2, 9)
        )
    leaf.spot((60, -200, 420), (420, 170, 60), 1, 27)
    leaf.spot((560, 520, 520), (450, 240, 60), 0.2, 30)
    leaf.spot((1000, -60, 120), (680, 260, -60), 0.6, 30)
    leaf.halo((450, 110, -300), 270, 0.7)
    s.foe((450, 200), "melt")
