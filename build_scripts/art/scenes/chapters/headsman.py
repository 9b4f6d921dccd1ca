"""The headsman leans out of the dark behind his axe. There is a cushion on the block."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import drape
from build_scripts.art.scenes.chapters._hands import FINGERS

SACKING = k.PLAIN.but(tone=0.28, flow=k.ACROSS, pitch=0.65, pattern=k.BONE.pattern, pattern_size=0.04)
HOOD = (
    "690,22,0 622,66,0 604,160,10 596,250,10 560,360,0; 696,20,10 650,70,55 634,160,70 632,250,60 610,390,70;"
    "704,18,14 700,66,76 690,160,92 690,250,84 700,410,90; 712,18,10 762,66,58 776,160,66 780,250,58 820,390,70;"
    "724,16,0 800,60,0 826,150,0 850,235,0 950,330,0"
)
JERKIN = "590,330,0 570,470,0 580,640,0; 720,330,40 730,470,60 720,640,50; 930,300,0 950,470,0 950,640,0"
EYES = ("626,152! 646,156 668,172! 654,186 634,180 626,152", "700,174! 724,156 754,150! 748,178 720,188 700,174")
BLADE = "470,104! 410,116 340,96 282,50! 246,130 246,230 296,326! 330,256 396,204 480,184! 526,178! 516,98"
EDGE = "282,50 250,120 244,180 256,250 296,326"


def hood(s: k.Scene, leaf: k.Place) -> None:
    drape(leaf, SACKING, HOOD, 9, 9, 0.15)
    cloth = leaf.body(SACKING.but(pattern_size=12, rough=1.4, rough_size=12), 10)
    cloth.egg((692, 165, 50), (76, 70, 42)).limb((685, 160, 88), (680, 214, 92), 7, 14, 18)
    cloth.curve([(628, 140, 56), (652, 144, 76), (682, 158, 88), (724, 142, 80), (760, 138, 54)], 10, 16)
    for hole in EYES:
        cloth.cut.plate(r.outline(s, hole, 1.6), 60, (0, 0, 92))
        leaf.body(r.INK).plate(r.outline(s, hole), 4, (0, 0, 98))
    for x in (648, 724):
        leaf.body(r.WHITE).egg((x - 6, 169, 102), (2.4, 1.6, 1))
    twine = leaf.body(k.STRAW.but(tone=0.7))
    for y in range(44, 140, 10):
        at = k.vec((704 - y / 8, y, 66 + y / 4))
        twine.limb(at - (7, 0, 0) + s.jitter(3), at + (7, 0, 0) + s.jitter(3), 1.3)


def gauntlet(s: k.Scene, hand: k.Place) -> None:
    """Stitched leather with iron studs, closed round a haft that runs up the y axis."""
    hide = k.PLAIN.but(
        tone=0.14, shine=0.6, rough=1.1, rough_size=11, pattern=k.BONE.pattern, pattern_size=8, pitch=0.6
    )
    leather, studs = hand.body(hide, 3), hand.body(k.IRON.but(tone=0.9, shine=0.9, rough=0))
    twine = hand.body(k.STRAW.but(tone=0.9, shadows=False))
    leather.box((74, -4, 18), (46, 46, 18), turn=(0, 10, -6), bevel=16)
    for y, girth in FINGERS:
        knuckle, bend = k.vec((28, y, 38)), k.vec((-girth * 2.3, y * 0.95 - 7, 26))
        leather.limb((110, y * 0.5 - 8, 18), knuckle, 14, girth + 1, 8).limb(knuckle, bend, girth, girth - 1, 1)
        leather.limb(bend, (-36, y - 10, -18), girth - 1, girth - 2, 1)
        studs.limb(knuckle + (0, 0, 12), knuckle + (-4, 2, 30), 9, 2)
        for share in (0.45, 0.62, 0.8):
            at = k.mix(knuckle, bend, share) + (0, 0, girth)
            leather.cut.curve([at + (3, 11, -5), at + s.jitter(1.5), at + (3, -11, -5)], (0.5, 2, 0.5), 0.5, 2)
    for y in (-24, -2, 20):
        for x in range(52, 106, 9):
            twine.limb((x, y - x / 12 + 4, 44 - x / 14), (x + 4, y - x / 12 - 2, 44 - x / 14), 1.2)
    leather.limb((104, 14, 10), (52, 58, 4), 22, 17, 10).limb((52, 58, 4), (-10, 62, -22), 17, 14, 2)
    arm = hand.aim((112, -10, 8), (320, -100, 8))
    cuff = arm.body(hide.but(flow=k.ALONG), 4).lathe([(38, 0), (41, 36), (56, 100), (80, 160)], smooth=True)
    for y in (2, 14, 52):
        cuff.ring((0, y, 0), 38 + y / 8, 4, turn=(s.random.uniform(-8, 8), 0, s.random.uniform(-10, 10)))
    cuff.toned(2).ring((0, 160, 0), 80, 4).ring((0, 32, 0), 41, 7)
    for y, radius in ((84, 53), (114, 62), (144, 74)):
        for around in k.spread(-90, 90, 8):
            studs.egg(hand.local(arm.world(k.polar(radius, around + y, y))), 5)
    arm.body(k.CLOTH.but(tone=0.2, folds=0, rough=3, rough_size=22)).limb((0, 150, 0), (0, 380, -30), 58, 70)


def axe(s: k.Scene, leaf: k.Place) -> None:
    haft = leaf.body(k.WOOD.but(tone=0.4, pattern_size=5, rough=1, rough_size=20))
    haft.limb((488, 60, 130), (556, 640, 130), 16, 18)
    blade = leaf.body(k.IRON.but(tone=0.15, shine=0.3, pattern_size=16, rough=0.7, rough_size=16, flow=k.ALONG))
    blade.plate(r.outline(s, BLADE, 0.4), 14, (0, 0, 134), edge=5).limb((493, 104, 132), (502, 178, 132), 26, melt=8)
    for y in (116, 142, 168):
        blade.toned(3).egg((482 + y / 9, y, 158), 4)
    for _ in range(90):
        blade.paint(0.15).egg(k.vec((380, 160, 140)) + s.jitter(1) * (100, 80, 0), (*abs(s.jitter(3)[:2]) + 1, 12))
    edge, honed = r.trace(EDGE, 143, 6), leaf.body(r.WHITE.but(glow=0.8))
    for share in k.spread(0, 1, 120):
        at = r.along(edge, share)
        long = s.random.uniform(16, 40) * min(1, 0.2 + 6 * share * (1 - share))
        honed.toned(1.4).limb(at, at + k.unit(k.vec((420, 170, 143)) - at) * long, 1.6, 0.3)
    gauntlet(s, r.stand(leaf, (524, 362, 130), 0.95, (0, 0, -12)))


def cushion(s: k.Scene, place: k.Place) -> None:
    velvet = place.body(k.PLAIN.but(tone=0.95, rough=0.006, rough_size=0.07, pitch=0.8), 0.04)
    velvet.egg((0, 0.04, 0), (0.29, 0.1, 0.23))
    corners = [k.vec(at) for at in ((-0.33, -0.01, 0.25), (0.34, -0.03, 0.25), (0.3, 0.07, -0.23), (-0.3, 0.05, -0.23))]
    for corner in corners:
        velvet.limb(corner * 0.45 + (0, 0.05, 0), corner, 0.06, 0.012)
    velvet.cut.egg((0.01, 0.2, 0.03), (0.12, 0.085, 0.2), 0.07)
    for around in k.spread(0, 330, 15):
        out = k.polar(1, around) + s.jitter(0.15, True)
        crease = [out * 0.04 + (0, 0.1, 0), out * 0.14 + (0, 0.128, 0), out * 0.24 + (0, 0.1, 0)]
        velvet.cut.curve(crease, (0.004, 0.011, 0.002), 0.012)
    for x in k.spread(-0.3, 0.3, 9):
        for turn in (-40, 40):
            velvet.paint(0.3).box((x, 0, 0), (0.003, 0.2, 0.5), turn=turn)
    for i, corner in enumerate(corners):
        hem = [corner, k.mix(corner, corners[i - 1], 0.5) * (0.9, 0, 0.92) + (0, 0.015, 0), corners[i - 1]]
        k.rope(place, hem, 0.009)
        silk = place.body(k.STRAW).egg(corner - (0, 0.03, 0), 0.018)
        for _ in range(18):
            silk.limb(corner - (0, 0.04, 0), corner - (0, 0.16, 0) + s.jitter(0.026), 0.004, 0.002)
        for at in k.spline(hem, 22):
            silk.limb(at, at - (0, 0.04, 0) + s.jitter(0.009), 0.003, 0.0015)


def build(s: k.Scene) -> None:
    s.camera((0, 1.35, 15), (0, 1.35, 0), 6)
    leaf = r.page(s, 15)
    s.layer = k.BODY
    hood(s, leaf)
    drape(leaf, SACKING, JERKIN, 12, 7)
    s.layer = k.part((700, 440), -15)
    axe(s, leaf)
    s.layer = k.ROOM
    block = r.stand(leaf, (245, 420, 60), 440, (20, 24, 0))
    timber = block.body(k.WOOD.but(tone=0.3, rough=0.015, rough_size=0.09, pattern_size=0.03))
    timber.lathe([(0.42, -0.7), (0.37, -0.3), (0.37, -0.03)])
    for around in k.spread(-110, 70, 17):
        foot = k.polar(0.375, around + s.random.uniform(-5, 5), -s.random.uniform(0.1, 0.4))
        timber.cut.limb(k.polar(0.375, around), foot, s.random.uniform(0.006, 0.022), 0.002)
    block.body(k.IRON).lathe([(0.39, -0.3), (0.385, -0.24)], wall=0.012)
    k.chain(block, [(0.3, -0.2, 0.27), (0.55, -0.42, 0.3), (0.62, -0.7, 0.3)])
    cushion(s, block.at((0, 0.02, 0.05)))
    leaf.spot((420, -100, 360), (690, 180, 80), 1.6, 26)
    leaf.spot((160, 0, 520), (380, 180, 130), 0.9, 26)
    leaf.spot((480, 130, 520), (590, 380, 150), 0.9, 28)
    leaf.spot((1050, 60, 40), (780, 200, 40), 0.6, 30)
    block.spot((-1.3, 0.7, 1.0), (0, -0.05, 0.1), 0.8, 22)
    leaf.halo((540, 190, -500), 280, 0.25)
    s.fill, s.vignette = 0.03, 0.55
    s.foe((620, 200), "unravel")
