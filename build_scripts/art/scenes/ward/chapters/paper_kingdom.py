"""The Paper Kingdom: an old king in a paper crown holds his mop, on a throne of chamber pots."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage
from build_scripts.art.scenes.ward.chapters import _inmates as ward
from build_scripts.art.scenes.ward.items._companion import locks


def pot(leaf: k.Place, at: k.Point, side: int, tone: float) -> None:
    s = leaf.scene
    place = r.stand(leaf, at, 1, (20, 0, s.random.uniform(-7, 7))).at(size=(side, 1, 1))
    china = place.body(k.PLAIN.but(tone=tone, glow=0.12, shine=0.8, pitch=0.75))
    china.lathe([(24, -27), (41, -10), (40, 8), (34, 19), (46, 27)], wall=4, smooth=True)
    china.curve([(37, 16, 0), (60, 16, 0), (61, -4, 0), (39, -13, 0)], 4.5)
    china.paint(0.05).egg((0, 16, 0), (33, 30, 33)).box((0, 9, 0), (46, 1.6, 46))
    for around in (-50, -15, 20, 55):
        china.paint(0.1).egg(k.polar(42, around, -5), 5.5)


def build(s: k.Scene) -> None:
    leaf, chance = r.closer(stage(s), (450, 290), 1.1), s.random.uniform
    for side in (-1, 1):
        for y in (130, 190, 250, 310, 370):
            pot(leaf, (470 + side * (138 + (y - 130) * 0.14), y, -50), side, 0.85)
        for y in (440, 502, 564):
            pot(leaf.at((470 + side * 205, y, 30), size=1.15), (0, 0, 0), side, 0.9)
    robe = Form(leaf.at((470, 0, -30)), "0,270 50,290 112,322 146,420 160,640! 0,640", 0.45, 6, True)
    robe.folds("20,330 24,620", "110,340 150,620", 6, 7, 12).carve(p.BLACK_CLOTH, 85)
    fur = Form(leaf.at((470, 0, 16)), "0,280 56,286 118,320 134,376! 70,392 40,470 0,480", 0.3, 4, True).carve(
        k.PLAIN.but(tone=0.36), 60
    )
    fur.ink("70,316 72,340; 100,336 104,362; 72,356 74,380", 8)
    face = k.Face(age=1, fat=-0.6, nose=1.3, hook=0.7, frown=-0.2, eyes=1.1, gaze=0.5, hair="none", hair_tone=1)
    head = ward.head(leaf, (470, 232, 50), 790, (-4, -12, 0), face)
    for side in (-1, 1):
        half = head.at(size=(side, 1, 1))
        locks(
            half,
            [(0.02, -0.82, 0.85), (0.05, -1.3, 0.95), (0, -1.9, 0.95), (0.05, -2.6, 0.9)],
            [(0.62, -0.35, 0.35), (0.64, -0.95, 0.6), (0.45, -1.5, 0.8), (0.3, -2, 0.85)],
            9,
            0.06,
        )
        locks(
            half,
            [(0.04, -0.5, 0.98), (0.32, -0.6, 0.95), (0.55, -0.95, 0.9)],
            [(0.03, -0.56, 0.98), (0.24, -0.68, 0.98), (0.34, -1.05, 0.98)],
            3,
            0.05,
        )
        locks(
            half,
            [(0.68, 0.4, 0.2), (0.84, -0.1, 0.1), (0.86, -0.8, 0)],
            [(0.7, 0.45, -0.2), (1, 0, -0.2), (1.15, -0.7, -0.2)],
            5,
            0.045,
        )
    crown = head.at((0, 0.48, 0), (-4, 0, -7))
    for around in k.spread(-104, 104, 7):
        point = crown.at(k.polar(0.8, around) * (1, 1, 1.14), (9, around, 0)).body(ward.PAPER.but(glow=0.3))
        point.plate(
            [(-0.26, 0), (0.26, 0), (0.29, 0.42), (chance(-0.06, 0.06), chance(0.9, 1.05)), (-0.29, 0.42)], 0.025
        )
        for row in k.spread(0.1, 0.55, 5):
            for x in (-0.11, 0.1):
                point.paint().box((x, row, 0), (chance(0.04, 0.09), 0.016, 0.1))
    leaf.body(p.WOOD.but(tone=0.8)).limb((300, 640, 130), (226, 140, 130), 7)
    for _ in range(56):
        x = chance(-62, 62)
        yarn = leaf.body(k.PLAIN.but(tone=chance(0.6, 1.1), flow=k.ALONG, shadows=False))
        z = 130 + (62 - abs(x)) * chance(0.1, 0.5)
        yarn.curve(
            [
                (226, 138, 130),
                (226 + x * 0.55, chance(116, 136), z),
                (226 + x, 176, z),
                (228 + x * chance(0.8, 1.2), chance(215, 275), z),
            ],
            3.6,
            steps=3,
        )
    p.sleeve(leaf, "366,350,0 370,440,60 322,404,120", (32, 30, 22), p.BLACK_CLOTH)
    p.hand(leaf.at((264, 390, 134), (0, 0, -8), 0.72), p.GRIP, p.FLESH, 7, 0)
    p.sleeve(leaf, "580,350,0 610,440,50 650,420,110", (32, 30, 22), p.BLACK_CLOTH)
    p.hand(leaf.at((652, 420, 120), (0, 0, 66), 0.66), ward.OPEN, p.FLESH, 8, 0)
    leaf.spot((170, 40, 560), (410, 270, 60), 1, 32)
    leaf.spot((900, 120, 360), (620, 340, 0), 0.6, 32)
    leaf.halo((470, 200, -330), 230, 0.22)
