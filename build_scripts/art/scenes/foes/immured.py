"""The Immured has torn himself out of the wall, and has brought the wall with him."""

from itertools import pairwise

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

from . import _parts as p
from ._form import Form, stage

SKIN = p.FLESH.but(tone=0.9)
# The joints of each course, from the top; None is the gap that he looks through.
COURSES = (
    (62, (392, 462, 520)),
    (106, (350, 410, None, 500, 556)),
    (150, (332, 388, None, 520, 574)),
    (194, (318, 384, None, 524, 596)),
    (238, (280, 336, 398, None, 512, 570, 630)),
    (282, (250, 330, 410, None, 500, 584, 660)),
    (326, (268, 350, 424, 500, 570, 650)),
    *((370 + 44 * i, tuple(range(240 - 36 * (i % 2), 720, 76))) for i in range(7)),
)


def face(s: k.Scene, head: k.Place) -> None:
    skin = Form(head, "0,-96 36,-88 56,-58 57,-26 62,4 48,32 40,70 28,104 14,118 0,120", 0.85, 1.7, True)
    skin.ridge("6,-42 24,-38 50,-24", 7, 10).ridge("22,-14 36,-10", 15, -20).ridge("28,-12", 9, 8)
    skin.ridge("28,18 54,10", 8, 13).ridge("44,36 36,74", 10, -16).ridge("56,-56 55,-32", 8, -7)
    skin.ridge("0,-26 0,0 0,16", (4, 5, 7), (5, 16, 23)).ridge("9,18", 5, 8).ridge("14,16 27,40 30,76", 4, 6)
    mouth = "-1,38! 13,40 21,56 20,82 11,97 -1,99!"
    skin.ridge("0,35 16,38 25,58 23,86 12,102 0,104", 4, 6).mound(mouth, -26, 4).ridge("0,113", 10, 8)
    skin.folds("-4,-56 20,-52 46,-40", "-4,-84 18,-80 40,-68", 4, 2, -2.4)
    skin.stain("20,-14 38,-9", 17, 0).stain("22,-14 36,-9", 15, 0).stain("44,36 37,70", 9, 0.15).carve(SKIN)
    skin.blot(f"{mouth}; 3,25 7,19 12,23 8,27").ink("13,16 26,34 32,60 29,90; 4,-28 4,-44 8,-58", 2.4)
    skin.hatch("-2,-54 20,-50 46,-38", "-2,-82 18,-79 40,-66", 6, 1.5).hatch(
        "13,0 26,9 46,4", "18,12 32,18 52,12", 3, 1.4
    )
    skin.eye("18,-13! 26,-21 36,-17 39,-9! 28,-5", (28, -13, 2, 2), tone=1.6).pits(70, 1.5, 0.2)
    skin.teeth("4,39 16,44", 3, (12, 9), 3, 0.6, 5).teeth("4,98 14,92", 2, -11, 2.8, 0.6, 5)
    hair = head.body(k.PLAIN.but(tone=0.7, flow=k.ALONG))
    for side in (-1, 1):
        r.strands(s, hair, f"{20 * side},-86 {46 * side},-66 {54 * side},-30", (8 * side, 130, 0), 14, 1.1, 42)
    r.strands(s, hair, "-34,84 -18,112 0,118 18,112 34,84", (4, 130, 90), 60, 1.3, 50)


def reach(s: k.Scene, leaf: k.Place, joints: str, hand: k.Place) -> None:
    p.arm(leaf, joints, 16, SKIN.but(tone=0.6, rough=1.2, rough_size=14))
    p.hand(hand, p.CLAW, SKIN, 6.6, 20)
    cuff = hand.body(p.IRON.but(tone=0.25)).lathe([(21, 12), (21, 32)], wall=6)
    for around in k.spread(-90, 90, 5):
        cuff.toned(4).egg(k.polar(24, around, 22), 2.6)
    x, y, z = leaf.local(hand.world((0, 34, 22)))
    p.chain(leaf, f"{x},{y},{z} {x + s.random.uniform(-14, 14)},{y + 70},{z} {x + 6},{y + 150},{z}", 17)


def build(s: k.Scene) -> None:
    leaf, chance = r.closer(stage(s), (450, 300), 1, 3), s.random.uniform
    sky = r.backdrop(s, 18, 0.15)
    sky.paint(1.35).egg((450, 190, 0), (250, 220, 200), 190)
    for row in range(-1, 15):
        y = row * 44 + 18
        breach = (90, 170, 230, 275, 310, 320, 335, 320, 325, 300, 290, 280, 270, 260, 250, 250)[row + 1]
        for side in (-1, 1):
            x = breach + chance(-26, 26)
            while x < 520:
                wide = chance(32, 48)
                p.stone(leaf, (450 + side * (x + wide), y, -170), (wide - 1, 21, 30), 4, 0.12)
                x += wide * 2
    s.layer = k.BODY
    leaf.body(r.INK).plate(
        r.outline(s, "400,70! 510,70! 570,200! 630,290! 660,660! 240,660! 280,290! 340,200!"), 8, (0, 0, -40)
    )
    for y, joints in COURSES:
        for left, right in pairwise(joints):
            if left and right:
                x = (left + right) / 2
                at = (x, y + chance(-2, 2), 30 - ((x - 452) / 30) ** 2 + chance(-8, 8))
                p.stone(leaf, at, ((right - left) / 2 - 1, 21, 36), 9 if y < 330 else 5, 0.32)
    face(s, leaf.at((454, 180, 34), (4, -10, 9), 1.02))
    for x, y in (
        (262, 208),
        (236, 330),
        (290, 160),
        (668, 236),
        (690, 340),
        (622, 150),
        (216, 372),
        (716, 392),
        (598, 96),
    ):
        p.stone(leaf, (x, y, 40), (chance(7, 17), chance(6, 11), 9), 50)
        for _ in range(9):
            leaf.body(r.INK).box(
                k.vec((x, y + 10, 0)) + s.jitter(32), abs(s.jitter(2.4)) + 0.8, turn=(0, 0, chance(0, 90))
            )
    for x, y in ((318, 250), (326, 306), (594, 254), (586, 312)):
        p.stone(leaf, (x, y, 56), (24, 14, 18), 30, 0.3)
    s.layer = k.part((310, 280), -11)
    reach(s, leaf, "316,276,20 168,326,90 208,196,150", leaf.at((208, 196, 150), (0, 0, -4), (-0.98, 0.98, 0.98)))
    s.layer = k.part((600, 280), 12)
    reach(s, leaf, "596,280,20 742,372,90 706,262,190", leaf.at((706, 262, 190), (0, 0, -2), 1.15))
    leaf.spot((150, -10, 440), (450, 186, 70), 1.2, 15)
    leaf.spot((200, -60, 560), (210, 230, 100), 0.55, 20)
    leaf.spot((520, -120, 520), (700, 240, 170), 0.6, 22)
    leaf.spot((900, 300, 260), (450, 400, 40), 0.5, 30)
    s.foe((452, 200), "dust")
