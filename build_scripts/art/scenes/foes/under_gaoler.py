"""The Under-Gaoler fills the passage, with his man-catcher in his fist and his old prisoners on his back."""

from itertools import pairwise

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

from . import _parts as p
from ._form import Form, stage

POSES = ("Off Duty",)

SKIN = p.FLESH.but(tone=0.7, shine=0.45)
HIDE = k.PLAIN.but(tone=0.13, shine=0.45, pattern=k.BONE.pattern, pattern_size=16, pitch=0.8)


def face(head: k.Place, roaring: bool) -> None:
    for side in (-1, 1):
        ear = Form(head.at((0, 0, 8), size=(side, 1, 1)), "54,-16 68,-28 76,-12 70,14 58,20")
        ear.ridge("67,-16 65,6", 4, -6).stain("67,-14 65,4", 4, 0.1).carve(SKIN)
    chin = 132 if roaring else 108
    skin = Form(head, f"0,-92 32,-84 54,-56 60,-16 72,24 80,62 62,{chin - 14} 0,{chin}", 0.8, 1.7, True)
    skin.ridge("6,-16 26,-28 50,-30", 8, 15).ridge("16,-10 40,-14", 9, -11).ridge("22,2 42,0", 4, 5)
    skin.ridge("0,-14 0,14", (6, 12), (6, 19)).ridge("14,18", 7, 10).ridge("32,18 52,36 56,70", 13, 11)
    skin.ridge(f"0,{chin - 28}", 19, 12).ridge(f"0,{chin - 14} 30,{chin - 20} 46,{chin - 40}", 2.6, -6)
    if roaring:
        mouth = "-1,34! 20,32 35,46 36,80 22,96 -1,98!"
        skin.ridge("0,30 22,28 40,46 41,82 24,102 0,104", 4, 6).mound(mouth, -28, 4)
    else:
        mouth = "-1,42! 20,42 37,58! 20,51 -1,51!"
        skin.ridge("0,57 20,57 34,62", 6, 13).ridge("0,36 20,37", 5, 4).mound(mouth, -6, 2)
    skin.folds("-4,-34 20,-42 44,-44", "-4,-62 18,-66 38,-62", 3, 2.2, -3).ridge("4,-20 7,-46", 2, -5)
    skin.stain("14,-9 42,-15", 15, 0).stain(f"20,{chin - 10} 60,70", 22, 0.45).carve(SKIN.but(tone=0.8)).blot(
        f"{mouth}; 5,24 12,19 18,23 12,27"
    )
    skin.ink(
        f"19,12 34,28 44,54 44,84; 14,2 28,7 48,0; 4,-18 5,-32 9,-46; -1,{chin - 13} 28,{chin - 18} 50,{chin - 36}", 2.6
    )
    skin.hatch("-2,-38 20,-44 44,-46", "-2,-60 18,-64 38,-60", 3, 1.6).pits(
        260, 1.1, 0.1, f"0,62 44,40 72,40 60,96 0,{chin}"
    )
    skin.eye("17,-8! 27,-15 40,-17! 32,-8", (28, -12, *((1.6, 1.6) if roaring else (3, 3))), tone=1.6)
    if roaring:
        skin.teeth("5,34 27,36", 3, (10, 10, 16), 4, 0.6, 8).teeth("6,97 27,90", 3, (-9, -10, -19), 4, 0.5, 8)
    else:
        skin.teeth("9,52 26,54", 2, (-7, -16), 4, 0.5, 5)
    skin.pits(70, 1.6, 0.3)
    skin.twin = False
    skin.ink("18,-88 32,-62 36,-30; 36,0 42,20 56,40", 3.4)
    for x, y in ((23, -79), (29, -68), (33, -56), (35, -44), (41, 16), (48, 29)):
        skin.ink(f"{x - 7},{y + 2} {x + 7},{y - 2}", 2)


def trunk(place: k.Place) -> None:
    skin = Form(place, "0,130 70,140 130,180 200,210 232,270 212,360 236,480 226,660! 0,660", 0.55, 4.5, True)
    skin.ridge("50,300 130,300", 44, 22).ridge("180,250", 40, 20).ridge("70,230 150,214; 150,260 170,350", 8, -10)
    skin.ridge("0,290 60,276 96,230 92,180", 5, -8).stain("150,270 176,370 200,460", 20, 0.2).carve(SKIN.but(tone=0.4))
    for x, y, _ in skin.scatter(170, "60,200 200,210 220,300 60,330"):
        skin.ink(f"{x},{y} {x + 3},{y + 5} {x + 3},{y + 11}", 1.4)
    apron = Form(place.at((0, 0, 112)), "0,318 100,306! 116,390 190,470 196,660! 0,660", 0.4, 4.5, True)
    apron.folds("10,340 20,480 10,650", "100,330 150,480 180,650", 3, 7, 6).carve(HIDE).pits(40, 7, 0.2)
    for x, y in r.evenly("4,328 92,317! 107,394 180,474", 24):
        apron.ink(f"{x - 2},{y - 3} {x + 2},{y + 3}", 2.6, 8)
    for side in (-1, 1):
        strap, path = (
            place.body(HIDE),
            [skin.on(side * x, y, 6) for x, y in ((122, 180), (118, 210), (106, 260), (88, 320))],
        )
        for a, b in pairwise(path):
            strap.beam(a, b, 26, 10)
        place.body(p.IRON.but(tone=0.3)).ring((side * 88, 316, 150), 14, 4, turn=(90, 0, 0))
    p.chain(place, "-190,470,150 -90,500,196 90,500,196 190,470,150", 22, 0.5)


def cage(s: k.Scene, place: k.Place, burst: bool) -> None:
    """In metres, from the middle of its floor."""
    iron, chance = place.body(k.IRON.but(tone=0.12, shine=0.7)), s.random.uniform
    for around in k.spread(0, 340, 18):
        bent = 1.7 if burst and (around < 50 or around > 310) else 1
        bar = [
            k.polar(0.6 * bent, around, 0.1 * bent),
            k.polar(0.6, around, 0.5),
            k.polar(0.5, around, 0.85),
            k.vec((0, 1.08, 0)),
        ]
        iron.curve(bar, 0.014)
    for y, radius in ((0.1, 0.6), (0.62, 0.59))[burst:]:
        iron.lathe([(radius, y - 0.022), (radius, y + 0.022)], wall=0.03)
    iron.ring((0, 1.14, 0), 0.07, 0.016, turn=(90, 0, 0))
    for x, y in ((-0.4, 0.46), (-0.16, 0.74), (0.13, 0.78), (0.36, 0.5), (0.1, 0.46), (0.42, 0.24))[
        : 2 if burst else 6
    ]:
        k.skull(place.at((x, y, 0.34), (chance(-10, 15), x * 50, chance(-30, 30)), 1.1), chance(0, 0.7))
    for _ in range(34):
        at, half = s.jitter(1) * (0.4, 0.25, 0.2) + (0, 0.35, 0.1), k.unit(s.jitter(1)) * 0.2
        k.bone(place, at - half, at + half, 0.018)
    if not burst:
        k.bone(place, (0.5, 0.42, 0.3), (0.8, 0.36, 0.35), 0.018)
        k.hand(place.aim((0.8, 0.36, 0.35), (0.9, 0.1, 0.4), size=1.4), "relaxed", k.BONE, True)


def catcher(grip: k.Place) -> None:
    grip.body(p.WOOD.but(tone=0.4)).limb((0, -110, 0), (0, 400, 0), 11)
    iron = (
        grip.body(p.IRON.but(tone=0.4, glow=0.08, rough=1, rough_size=10))
        .limb((0, -80, 0), (0, -126, 0), 14, 10)
        .ring((0, -84, 0), 14, 4)
    )
    jaw = r.trace("0,-126 42,-142 60,-184 42,-228 30,-244 52,-276")
    iron.both.curve(jaw, (8, 7, 6, 2), steps=1)
    for at in jaw[2:11:2]:
        iron.both.limb(at, k.mix(at, (0, -186, 0), 0.5), 5, 0.4)


def _on_duty(s: k.Scene, leaf: k.Place) -> None:
    s.layer = k.BODY
    cage(s, r.stand(leaf, (596, 262, -170), 214, (4, -14, -12)), False)
    trunk(leaf.at((456, 20, -50), (0, 0, 3)))
    p.arm(leaf, "634,280,30 730,450,40 690,590,120", 56, SKIN.but(tone=0.22))
    s.layer = k.part((270, 290), -8)
    p.arm(leaf, "270,280,20 210,480,60 308,356,160", 48, SKIN.but(tone=0.45))
    grip = leaf.at((232, 326, 190), (0, 0, -2))
    catcher(grip)
    p.hand(grip.at(size=1.15), p.GRIP, SKIN, 9.5, 0)
    s.layer = k.part((440, 270), 5)
    face(leaf.at((432, 178, 84), (-5, -10, 5), 1.02), False)
    leaf.spot((700, -120, 420), (620, 130, -100), 0.8, 20)
    s.foe((440, 190), "dust")


def _off_duty(s: k.Scene, leaf: k.Place) -> None:
    s.layer = k.FRONT
    cage(s, r.stand(leaf, (30, 500, 230), 200, (0, 10, -64)), True)
    s.layer = k.BODY
    trunk(leaf.at((420, 40, -50), (0, 0, -7)))
    p.arm(leaf, "262,320,20 170,450,60 216,326,160", 46, SKIN.but(tone=0.45))
    p.hand(leaf.at((216, 326, 176), (0, 0, 4), (-0.85, 0.72, 0.85)), p.CLAW, SKIN, 11, 6)
    s.layer = k.part((630, 280), 11)
    p.arm(leaf, "600,280,30 776,262,40 748,144,100", 46, SKIN.but(tone=0.5))
    p.hand(leaf.at((706, 78, 120), (0, 0, 48), 1.1), p.GRIP, SKIN, 10, 0)
    p.chain(leaf, "660,150,110 706,76,110 620,30,60 440,24,20 290,56,20 200,92,40", 30, 0.9)
    ball = leaf.body(p.IRON.but(tone=0.5, glow=0.08)).egg((176, 112, 40), 34)
    for around in k.spread(0, 320, 9):
        out = k.polar(1, around)[[0, 2, 1]]
        ball.toned(3).limb(out * 28 + (176, 112, 50), out * 54 + (176, 112, 54), 8, 0.5)
    s.layer = k.part((450, 290), -6)
    face(leaf.at((444, 172, 100), (6, 8, -9), 1.14), True)
    leaf.spot((560, -100, 520), (720, 140, 80), 0.7, 24)
    leaf.spot((200, 300, 700), (130, 480, 230), 0.9, 20)
    s.foe((450, 200), "dust")


def build(s: k.Scene) -> None:
    leaf = stage(s)
    r.backdrop(s, 19, 0.1).paint(0.85).egg((400, 130, 0), (300, 200, 200), 260)
    k.wall(r.stand(leaf, (450, 690, -400), 200), 7, 5, [(0, 3.9, 3.6)], thick=0.2)
    (_off_duty if s.pose in POSES else _on_duty)(s, leaf)
    leaf.spot((110, -150, 380), (430, 200, 130), 1.1, 19)
    leaf.spot((-80, 120, 420), (240, 300, 120), 0.55, 32)
    leaf.spot((1000, 200, 200), (620, 380, 80), 0.5, 30)
