"""The font gets up on a great many knees, and a christening gown trails from the larger claw."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.chapters import _sodden as wet
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

SHELL = p.FLESH.but(tone=0.24, shine=0.6, pitch=0.7)
CARVED = p.STONE.but(tone=0.6, rough=0.8, flow=k.LEVEL, pitch=0.7)
LEGS = (
    "560,280,-60 760,170,-70 846,310,-70 850,540,-70",
    "570,290,-20 740,240,-10 806,400,0 770,560,10",
    "570,300,30 668,322,70 716,440,90 660,570,100",
    "400,270,-90 330,120,-120 230,250,-120 220,520,-120",
    "380,290,-60 170,200,-80 66,350,-80 60,550,-80",
    "380,300,-20 270,330,-10 250,440,0 300,560,10",
)


def leg(place: k.Place, joints: str, girth: float) -> None:
    chance, path = place.scene.random.uniform, points(joints)
    for i, (a, b) in enumerate(pairwise(path)):
        wide, last = girth * 0.86**i, i == len(path) - 2
        bone, long = place.aim(a, b), float(np.linalg.norm(b - a))
        radii = (wide * 0.7, wide, wide * 0.6, 0.6) if last else (wide * 0.6, wide * 1.1, wide, wide * 0.62)
        plate = bone.body(SHELL).curve([(0, 0, 0), (wide * 0.3, long / 2, 0), (0, long, 0)], radii)
        plate.toned(2.2).egg((0, 0, 2), wide * 0.85).paint(0).box((0, wide, 0), (40, 2, 40))
        for _ in range(int(long / 7)):
            root = k.polar(wide * 0.7, chance(-110, 110), chance(0.1, 0.6 if last else 0.9) * long)
            plate.toned(2.4).limb(root, root * (1.9, 1, 1.9) + (0, 7, 0), 2.8, 0.3)


def claw(place: k.Place) -> None:
    """It points along -x from a wrist at the origin."""
    palm = "6,-10 -14,-40 -60,-50 -96,-36! -92,-4 -112,16 -166,22 -226,0! -186,38 -126,50 -56,50 -10,28"
    thumb = "-70,-44 -110,-84 -170,-96 -226,-62! -170,-74 -122,-60 -88,-18"
    for outline, z, bite, long in (
        (thumb, -4, "-104,-40 -128,-63 -184,-74", 6),
        (palm, 0, "-104,11 -146,23 -196,14", -6),
    ):
        half = Form(place.at((0, 0, z)), outline, 0.8, 2.4).ridge("-20,0 -80,14 -150,34", 9, 7)
        half.carve(SHELL.but(tone=0.6), 60).pits(70, 1.8)
        half.teeth(bite, 10, (long * 1.5, long * 0.6), 3.6, 0.5)
        knobs = half.place.body(SHELL.but(tone=0.8))
        for at in half.scatter(40 if z == 0 else 10):
            knobs.limb(at, at + (-2, at[1] / 9, 5), half.chance(1.6, 4), 0.5)


def gown(place: k.Place) -> None:
    """Hung by one shoulder: very small at the top, and very long."""
    lace = k.PLAIN.but(tone=1, glow=0.22, pitch=0.62)
    outline = (
        "-10,0! 2,10 16,4! 34,10 54,34! 40,46! 28,34! 27,52! 44,130 70,232! "
        "30,246 -14,238 -56,246! -38,140 -21,54! -22,34! -36,48! -50,34! -30,8"
    )
    cloth = Form(place, outline, 0.35, 2.2).folds("-18,54 -32,140 -50,240", "24,54 38,140 62,234", 7, 3.4, 9)
    cloth.shade("-70,200! 90,186! 90,260! -70,260!", 0.65, 20).carve(lace, 88)
    cloth.hatch("-16,56 -30,140 -44,210", "22,56 36,140 56,204", 7, 2).ink("-24,50 2,54 30,49; -12,6 2,19 20,8", 2.6)
    cloth.ink("3,24 3,46; -5,32 11,32; -52,208 4,210 66,198; -34,22 -42,38; 36,20 46,38", 2.4)
    for row, line in enumerate(("-46,220 6,221 60,210", "-50,233 6,232 64,222")):
        for x, y in r.evenly(line, 11 + row):
            cloth.blot(wet.words(r.oval(x, y, 2.6, 3.6)[::4]))
    for x, y in r.evenly("-54,246 -14,240 30,247 68,234", 12):
        place.body(lace).ring(cloth.on(x, y + 3), 4.6, 1.5, turn=(90, 0, 0))
    for x in (-40, 4, 50):
        wet.drip(place, (x, 256, 10), 22 + x / 4)


def font(s: k.Scene, bowl: k.Place) -> None:
    """Eight-sided, with its rim at the origin. Its stem has come away from the floor."""
    bowl.body(r.INK).lathe([(132, 14), (132, 110)])
    for i, yaw in enumerate(k.spread(-180, 135, 8)):
        side = bowl.at(turn=yaw).at((0, 0, 146))
        rim = (
            side.body(CARVED.but(tone=0.8))
            .box((0, 0, -4), (66, 8, 17), bevel=4)
            .box((0, 124, -4), (64, 6, 14), bevel=3)
        )
        if abs(yaw) > 90:
            continue
        rim.cut.box((s.random.uniform(-50, 50), -9, 12), (8, 8, 8), turn=tuple(s.jitter(60)))
        niche = list(r.drawn("0,16! 28,32 42,60! 42,112! -42,112! -42,60! -28,32 0,16")[:-1])
        panel = side.body(CARVED).box((0, 62, -8), (60, 60, 12))
        panel.cut.plate(niche, 20, (0, 0, 6)).paint(0.04).plate(niche, 60)
        side.body(CARVED).limb((60, 12, 2), (60, 116, 2), 6).both.egg((44, 24, 4), 5)
        if abs(yaw) == 45:
            saint = (
                side.body(CARVED.but(tone=1, flow=k.ALONG)).egg((0, 44, 0), 9).limb((0, 66, -4), (0, 100, -4), 12, 15)
            )
            saint.ring((0, 43, -2), 14, 2, turn=(90, 0, 0)).both.limb((14, 60, 0), (30, 104, -2), 8, 1).limb(
                (13, 76, 6), (0, 66, 12), 4
            )
        elif not yaw:
            cross = side.body(CARVED.but(tone=0.95)).box((0, 70, 0), (6, 39, 7), bevel=3)
            cross.box((0, 60, 0), (28, 6, 7), bevel=3).ring((0, 60, 0), 18, 3, turn=(90, 0, 0))
        if i % 2:
            wet.weed(side, (-54, -6, 16), 120, 4.5)
    stem = bowl.body(CARVED.but(tone=0.7, flow=k.ALONG)).lathe(
        [(140, 128), (112, 156), (60, 176), (48, 186), (48, 214), (84, 236), (84, 248)]
    )
    stem.ring((0, 184, 0), 54, 7)
    for around in k.spread(-90, 90, 11):
        stem.limb(k.polar(132, around, 134), k.polar(66, around, 174), 11, 6)
        wet.drip(bowl, k.polar(80, around, 250), s.random.uniform(10, 50))


def face(s: k.Scene, head: k.Place) -> None:
    outline = "0,-62! 12,-44! 30,-52 48,-66! 56,-44! 84,-52! 84,-30! 114,-26! 104,-4 116,30 90,70 0,84"
    shield = (
        Form(head, outline, 0.6, 2.4, True)
        .ridge("0,-40 30,-26 80,-20", 8, 12)
        .mound("-1,-8 34,-8 50,30 36,80 -1,80", -22, 6)
    )
    shield.carve(SHELL).pits(100, 2).blot("-1,-12! 32,-12 52,24 40,84 -1,84!").hatch(
        "54,-10 66,30 56,66", "96,-10 104,26 86,60", 4, 2.4
    )
    for side in (-1, 1):
        half = head.at(size=(side, 1, 1))
        # Mouthparts, like two hands of too many fingers.
        for i in range(5):
            y, out = -10 + i * 14, s.random.uniform(-3, 3)
            jaw = half.body(SHELL.but(tone=0.9, glow=0.15))
            jaw.limb((50, y + 8, 44), (32 + out, y - 2, 74), 4, 6).limb(
                (32 + out, y - 2, 74), (7 + out, y + 16, 80), 5.4, 0.5
            )
        half.body(SHELL.but(tone=0.9)).curve(points("6,-40,30 22,-130,30 110,-186,30 260,-180,30"), (4, 2, 1.2, 0.5))
    for line in ("-16,-20,44 -40,-44,70 -52,-72,90", "16,-20,44 46,-48,70 54,-82,90"):
        *_, tip = path = points(line)
        stalk = head.body(SHELL.but(tone=0.7)).curve(path, (10, 5, 5, 9))
        stalk.paint(0).box(path[1], (20, 2, 30))
        ball = head.at(tip + (0, -8, 8), (0, 0, 24 * np.sign(-tip[0])))
        ball.body(SHELL.but(tone=0.02, shine=0.6)).egg((0, -4, 0), (15, 25, 15))
        ball.body(k.GLOW).egg((0, -5, 18), (7.5, 13, 3)).paint().egg((0, -4, 20), (2, 9, 9))
        for around in k.spread(-120, 120, 7):
            ball.body(SHELL.but(tone=0.8)).limb(k.polar(9, around, 20), k.polar(18, around, 10), 4, 0.4)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    p.masonry(leaf, -700, 0.1)
    leaf.halo((540, 170, -420), 310, 1)
    s.layer = k.BODY
    for joints in LEGS:
        leg(leaf, joints, 17)
    face(s, leaf.at((484, 232, 30), (0, -8, 5)))
    font(s, leaf.at((478, 290, 0), (-7, -6, 5), (0.94, 0.9, 0.94)))
    leg(leaf, "570,270,70 640,290,130 660,236,150 660,230,150", 15)
    claw(leaf.at((660, 238, 160), (0, 0, -56), (-0.6, 0.6, 0.6)))
    s.layer = k.part((390, 280), -9)
    leg(leaf, "400,270,60 346,290,120 330,200,140 326,196,140", 24)
    gown(leaf.at((134, 180, 150), (0, 0, 1), 1.1))
    claw(leaf.at((336, 196, 150), (0, 0, 11), 1.02))
    s.layer = k.FRONT
    wet.water(s, 548, (150, 470), ((300, 26), (664, 26), (774, 24)))
    leaf.spot((260, -140, 560), (470, 260, 100), 1, 24)
    leaf.spot((-80, 20, 560), (190, 260, 150), 0.9, 25)
    leaf.spot((1000, -20, 300), (720, 290, 0), 0.8, 30)
    leaf.spot((200, 600, 560), (450, 450, 40), 0.5, 22)
    s.foe((470, 210), "shatter")
