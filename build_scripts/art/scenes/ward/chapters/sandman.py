"""The Sandman stoops under the ceiling with his sack and his spoon, and the sand runs out of his sleeves."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _keepers as w

GOWN = k.PLAIN.but(tone=0.15, pitch=0.8)
PROFILE = (
    "40,-92 -16,-92 -46,-62 -58,-30! -50,-18! -84,0 -116,36 -124,72! -98,48 -64,42! -56,54! -36,66! -54,92! -62,108 "
    "-92,128 -104,150! -56,154 4,126 52,76 76,10 72,-50"
)


def face(head: k.Place) -> None:
    """In profile, like a moon in its last quarter."""
    grin = "-60,52! -26,56 6,44 30,18! 18,58 -14,86 -58,96!"
    head.body(r.INK).plate(list(r.drawn(grin)), 2, (4, 0, 0))
    skin = Form(head, PROFILE, 0.62, 1.9).ridge("-52,-30 -24,-38 14,-52", 8, 15).ridge("-26,-14 0,-20", 15, -16)
    skin.ridge("-20,20 22,0", 11, 15).ridge("-52,-8 -90,18 -114,56", 8, 8).ridge("-60,32", 9, 10).mound(grin, -10, 3)
    skin.ridge("44,30 24,84 -20,116", 10, -11).ridge("-84,140", 12, 8).stain("-30,-14 4,-22", 21, 0)
    skin.stain("-28,-14 0,-20", 15, 0).stain("48,24 28,84 -16,118", 12, 0.25).carve(
        p.FLESH.but(tone=1.1, shadows=False), 15
    )
    skin.blot(f"{grin}; -84,40 -72,32 -60,37 -70,42").ink("-58,-26 -26,-40 4,-56 24,-48", 7)
    skin.ink("-66,18 -52,22 -50,38; -46,14 -24,38 6,30 28,6 40,22; -40,4 -12,8 16,-8; -58,106 -20,102 16,76", 3.2)
    skin.hatch("-46,-46 -20,-54 10,-66", "-32,-72 -10,-78 20,-80", 4, 1.8).hatch("16,-28 48,-44", "18,-14 50,0", 5, 1.8)
    skin.hatch("-80,130 -76,150", "20,84 30,98", 14, 1.4).pits(90, 1.5, 0.2)
    skin.eye("-36,-11! -22,-24 4,-28! -4,-11 -20,-6", (-21, -15, 2.8, 4), 0, 1.6, 5)
    skin.teeth("-52,55 -24,57 4,46 22,29", 10, (20, 17, 9), 3.4, 0.3, 6)
    skin.teeth("-50,93 -16,84 12,60", 8, (-15, -14, -9), 3.2, 0.3, 6)
    ear = Form(head.at((0, 0, 30)), "50,-6 66,-26 104,-44! 90,-4 70,26 54,22", 0.5).ridge("84,-22 64,10", 6, -8)
    ear.stain("84,-22 64,10", 6, 0.1).carve(p.FLESH.but(tone=0.7))


def nightcap(leaf: k.Place) -> None:
    spine = "386,150 428,90 530,64 650,84 750,156 806,270 816,390 846,480"
    rim = r.ribbon(spine, 124, 66, 46, 38, 30, 22, 10)
    cap = Form(leaf.at((0, 0, 66)), w.words(rim), 0.7, 3.2)
    cap.folds("350,100 420,56 540,46 660,70", "410,160 450,104 530,78 640,96", 4, 4, 6).carve(
        GOWN.but(tone=0.8, glow=0.14), 40
    )
    path = r.evenly(spine, 40)
    for a, b in zip(path[1::2], path[2::2], strict=False):
        across = k.unit((a[1] - b[1], b[0] - a[0])) * 70
        cap.ink(w.words(k.vec([a + across, b * 0.4 + a * 0.6, a - across])), 17, 0.08)
    brim = leaf.body(GOWN.but(tone=0.9, flow=k.AROUND, rough=2, rough_size=9, shadows=False))
    brim.curve([(322, 146, 90), (356, 128, 128), (408, 130, 128), (452, 166, 90)], (11, 15, 15, 12))
    r.strands(leaf.scene, leaf.body(w.BRIGHT), "834,464 842,470", (4, 70, 0), 30, 3, 60)


def eyeball(place: k.Place, size: float) -> None:
    ball = place.at(size=size).body(w.BRIGHT.but(glow=0.4, flow=k.AROUND)).egg((0, 0, 0), 1)
    ball.paint().egg((0, 0, 1), 0.56).paint(0.5).egg((0, 0, 1), 0.44).paint().egg((0, 0, 1), 0.28)


def sand(leaf: k.Place, x: float, y: float, z: float) -> None:
    s, grains = leaf.scene, leaf.body(r.WHITE.but(glow=0.9))
    for _ in range(9):
        off, fall = s.random.gauss(0, 8), s.random.uniform(70, 220)
        grains.limb((x + off, y, z), (x + off * 1.3, y + fall, z), 1.0, 0.2)
    for _ in range(700):
        fall = s.random.uniform(0, 600 - y)
        grains.egg((x + s.random.gauss(0, 6 + fall / 15), y + fall, z), s.random.uniform(0.7, 1.5))
    leaf.body(GOWN.but(tone=0.9, glow=0.2, rough=2, rough_size=5)).lathe(
        [(1, 548), (36, 580), (100, 612)], (x, 0, z - 20)
    )


def sack(leaf: k.Place) -> None:
    outline = "590,350 640,350 668,400 724,460 738,550 690,620 540,620 500,540 520,456 574,400"
    bag = Form(leaf.at((0, 0, 50)), outline, 0.6, 4).folds(
        "600,360 550,450 530,560", "630,360 700,460 710,570", 7, 5, 9
    )
    for x, y, _ in bag.scatter(34):
        bag.ridge(f"{x},{y}", 12, 8)
    bag.carve(GOWN.but(tone=0.55), 70).blot("536,470! 590,436 670,440 700,476! 650,520 580,516")
    for x, y in ((566, 474), (596, 458), (630, 458), (664, 472), (590, 494), (622, 492), (650, 502)):
        eyeball(bag.place.at(bag.on(x, y, 2), tuple(leaf.scene.jitter(24))), 15.5)
    p.hand(leaf.at((614, 362, 96), (0, 0, -16), 0.9), p.GRIP, p.FLESH, 6.4, 14)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    r.backdrop(s, 18, 0).paint(0.42).egg((420, 270, 0), (290, 190, 200), 130)
    leaf.body(w.OAK.but(tone=0.35)).beam((-20, 14, 0), (920, 14, 0), 46, 150)
    for x in (70, 250, 850):
        leaf.body(w.OAK.but(tone=0.35)).box((x, 52, 0), (24, 22, 90), bevel=3)
    s.layer = k.BODY
    outline = "420,170 480,80 580,40 690,70 770,180 800,340 810,630! 640,630! 630,400 580,300 500,290 430,260"
    gown = Form(leaf.at((0, 0, -50)), outline, 0.5, 5.5)
    gown.folds("470,130 620,90 750,230 780,600", "480,250 590,250 650,380 660,610", 10, 7, 13).carve(GOWN, 60)
    nightcap(leaf)
    w.rucked(leaf, "620,170,0 716,270,40 690,336,70", (42, 36, 42), GOWN.but(tone=0.22))
    sack(leaf)
    sand(leaf, 716, 366, 130)
    face(leaf.at((388, 222, 70), (0, 0, -6), 1.08))
    s.layer = k.part((520, 280), 7)
    w.rucked(leaf, "540,250,-10 470,390,20 380,436,40 300,424,50", (34, 28, 30, 42), GOWN.but(tone=0.26))
    leaf.body(p.FLESH).limb((280, 420, 70), (232, 400, 84), 13, 11)
    grip = leaf.at((186, 400, 90), (0, 0, -9))
    spoon = grip.body(w.BRIGHT.but(glow=0.12), 5).limb((0, 80, 0), (0, -140, 0), 9, 5).egg((0, -200, 0), (48, 72, 20))
    spoon.cut.egg((0, -201, 16), (43, 66, 26)).paint(0.2).egg((8, -196, 0), (34, 54, 30), 8)
    eyeball(grip.at((0, -190, 16), (0, 14, 0)), 26)
    p.hand(grip.at(size=0.85), p.GRIP, p.FLESH, 6.4, 14)
    sand(leaf, 286, 452, 90)
    leaf.spot((10, 400, 470), (340, 240, 100), 1, 34)
    leaf.spot((640, 60, 640), (660, 330, 60), 0.45, 28)
    leaf.spot((240, 140, 600), (180, 310, 90), 0.5, 19)
    s.foe((380, 230), "dust")
