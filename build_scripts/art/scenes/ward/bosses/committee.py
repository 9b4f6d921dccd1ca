"""The Committee: five governors in one wig, rooted in the table at which they have sat for sixty years."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage
from build_scripts.art.scenes.ward.chapters import _keepers as w

POSES = ("The Motion", "Any Other Business")

SKIN = p.FLESH.but(tone=1.0)
AYE = (
    "0,0,0; -18,-16,6 -42,-34,10 -54,-56,14 -66,-70,18; -20,-60,6 -30,-100,8 -34,-126,12 -35,-144,20;"
    "-3,-66,8 -5,-110,8 -6,-138,12 -6,-158,20; 13,-63,6 20,-104,8 24,-130,12 25,-148,20;"
    "26,-53,4 42,-84,6 50,-104,10 54,-120,16"
)
# From the middle of the table, each governor's place, turn and size.
SEATS = (
    ((-256, 276, 50), (-4, 20, -13), (0.8, 0.76, 0.8)),
    ((-138, 240, 70), (-6, 10, -5), (0.86, 0.8, 0.84)),
    ((0, 226, 100), (-9, -5, 2), (1.04, 1, 1)),
    ((136, 240, 70), (-4, -16, 7), (0.8, 0.88, 0.84)),
    ((256, 280, 50), (-2, -22, 17), (0.76, 0.8, 0.76)),
)


def governor(head: k.Place, seat: int, gape: float) -> None:
    """The sleeper, the glutton, the chairman and the treasurer, from left to right."""
    jowl, shut, nose = ((40, 96, 22), (68, 96, 14), (42, 116, 38), (34, 112, 30))[seat]
    chin, low = shut + gape * 0.6, 58 + gape
    outline = f"0,-92 34,-84 52,-54 53,-24 59,6 {jowl + 10},40 {jowl},{chin - 32} {jowl * 0.5},{chin - 6} 0,{chin}"
    skin = Form(head, outline, 0.8, 2.3, True)
    wide = 27 if gape > 20 else 30
    mouth = f"-1,51! 14,50 {wide},{62 + gape * 0.1}! {wide - 7},{low + 1} -1,{low}!"
    brow = "7,-34 24,-34 46,-20" if seat == 0 else "6,-20 24,-36 48,-40"
    skin.ridge(brow, 7, 12).ridge("16,-12 38,-16", 12, -14).ridge("28,14 48,6", 8, 13).ridge("20,2 38,0", 4, 5)
    skin.ridge(f"0,-22 0,4 0,{nose}", (4, 5, 10 if seat == 1 else 5), (6, 20, 32)).ridge(f"11,{nose - 5}", 5, 9)
    skin.ridge("40,34 36,66", 10, 12 if seat == 1 else -13).ridge(f"0,{chin - 14}", 13, 14).mound(mouth, -12, 3)
    skin.ridge(f"0,{low + 6} 22,{low + 8}", 4, 6).stain("16,-13 38,-16", 17, 0).stain("18,-13 36,-16", 12, 0)
    skin.stain("42,34 34,70", 9, 0.8 if seat == 1 else 0.12).stain("0,-90 40,-76 54,-40", 14, 0.15).carve(SKIN)
    skin.blot(f"{mouth}; 5,{nose + 3} 11,{nose - 2} 16,{nose + 1} 10,{nose + 5}").ink(brow, 6)
    skin.ink(f"15,{nose - 12} 29,40 36,62 32,{chin - 18}; 3,-24 5,-40 9,-54; 12,2 28,10 48,-2", 3)
    skin.hatch("-3,-48 20,-51 44,-50", "-3,-72 18,-74 36,-68", 4, 2).hatch("4,40 3,52", "24,40 20,53", 4, 1.5)
    skin.hatch("16,12 32,18 52,8", "26,24 40,26 54,20", 2, 1.6).pits(26, 2, 0.25)
    skin.hatch(f"3,{low + 3} 3,{low + 20}", f"22,{low + 4} 24,{low + 20}", 4, 1.6)
    if seat == 0 and not gape:
        skin.ink("14,-12 26,-6 42,-11", 5, 1.2)
    elif seat == 3:
        skin.eye(w.words(r.oval(27, -12, 15, 15)[::2]), (25, -11, 3.6, 3.6), tone=1.6, lift=12)
        head.body(r.INK).both.ring(skin.on(27, -12, 17), 18, 3.4, turn=(90, 0, 0))
    elif gape > 20:
        skin.eye("16,-10 22,-21 36,-22 39,-12 28,-5", (27, -13, 2, 2), tone=1.6, lift=4)
    else:
        skin.eye("15,-9! 26,-17 41,-20! 33,-8", (27, -13, 3.2, 3.4), tone=1.6, lift=4)
    if gape or seat == 2:
        skin.teeth("4,52 14,52 22,57", 3, (13, 9, 11), 3.2, 0.6, 6)
    if gape:
        skin.teeth(f"6,{low} 17,{low}", 2, -9, 3, 0.6, 6)


def wig(board: k.Place) -> None:
    chance = board.scene.random.uniform
    outline = "0,30! 60,8 180,30 290,96 358,200 376,330 350,440 300,420 290,240 160,190 0,160"
    hair = Form(board.at((0, 0, -60)), outline, 0.7, 6, True).ridge("0,20 0,150", 9, -16)
    hair.carve(k.PLAIN.but(tone=0.5, pitch=0.7)).hatch(
        "2,30 70,12 190,40 290,100", "2,110 60,90 170,112 270,170", 22, 2.4
    )
    for side in (-1, 1):
        half = board.at(size=(side * 1.3, 1.3, 1.3))
        rows = (
            ("2,78 100,80 200,112 290,178 340,236", 6, 40),
            ("-30,112 70,114 170,146 260,194 310,240", 6, 80),
            ("2,146 56,150 110,166 190,184 280,222", 5, 124),
        )
        for line, count, z in rows:
            for a, b in pairwise(r.evenly(line, count + 1)):
                if side == 1 or a[0] > 0:
                    ends = (k.vec((x, y + chance(-4, 4), z - x / 6)) / 1.3 for x, y in (a, k.mix(a, b, 0.84)))
                    p.curl(half, next(ends), next(ends), chance(14, 16), 0.62)
        for y in range(254, 440, 33):
            x = 302 + 14 * np.sin((y - 240) / 60) + chance(-5, 5)
            p.curl(half, k.vec((x, y + 6, 50)) / 1.3, k.vec((x + 64, y - 4, 30)) / 1.3, 14.5, 0.62)


def trunks(board: k.Place, rooted: bool) -> None:
    """Their necks are wood by the collar, and go into the table as roots."""
    s = board.scene
    board.body(r.INK).egg((0, 320, -50), (330, 170, 20))
    for (x, y, z), _, _ in SEATS:
        bark = board.body(w.OAK.but(tone=0.36, flow=k.ALONG))
        for share in k.spread(-1, 1, 8):
            out, bow = x * 0.94 + share * 66 + s.random.uniform(-9, 9), 16 * (1 - share**2)
            path: list[k.Point] = [
                (x + share * 24, y + 50, z - 24),
                (x * 0.95 + share * 20 + s.random.uniform(-9, 9), 382, 40 + bow),
            ]
            path += [(x + (out - x) * 0.6, 428, 64 + bow), (out, 450, 130)]
            if rooted and s.random.random() < 0.6:
                path += [
                    (out + share * 14, 470, 186),
                    (out + s.random.uniform(-26, 26), s.random.uniform(505, 580), 184),
                ]
            bark.toned(s.random.uniform(0.6, 1.7)).curve(path, (7, 10, 10, 7, 1.5), steps=3)


def sitting(board: k.Place, gape: float) -> None:
    wig(board)
    for seat, (at, turn, size) in enumerate(SEATS):
        head = board.at(at, turn).at(size=size)
        if seat == 4:
            p.skull(head, p.BONE, 4 + gape * 0.6, 20)
        else:
            governor(head, seat, gape * (0.7, 0.8, 1, 0.85)[seat])


def quill(grip: k.Place) -> None:
    vane = Form(grip.at((0, 0, 6)), "0,-50! -16,-90 -14,-160 22,-240! 26,-170 20,-100", 0.3, 4).carve(w.PAPER)
    vane.ink("0,-50 4,-150 20,-232", 3).hatch("0,-64 -18,-94", "12,-196 2,-214", 8, 2.4)
    vane.hatch("2,-64 22,-94", "14,-196 28,-214", 8, 2.4)
    grip.body(w.BRIGHT).limb((0, -56, 8), (0, 84, 8), 4, 1.5)
    p.hand(grip, p.GRIP, SKIN, 6.4, 8)


def table(board: k.Place) -> None:
    top = board.at((0, 452, 70), (-18, 0, 0))
    top.body(w.OAK.but(tone=0.3)).beam((-440, 0, 0), (440, 0, 0), 22, 210)
    board.body(w.OAK.but(tone=0.2)).beam((-410, 540, 120), (410, 540, 120), 90, 60)
    for x in (-270, 0, 270):
        board.body(w.OAK.but(tone=0.3)).beam((x - 104, 542, 152), (x + 104, 542, 152), 52, 10)
        board.body(w.BRIGHT.but(glow=0.1)).ring((x, 546, 162), 11, 2.4, turn=(90, 0, 0))


def gavel(grip: k.Place) -> None:
    oak = w.OAK.but(tone=0.85, shine=0.5)
    grip.body(oak).limb((0, 56, 0), (0, -110, 0), 10, 8)
    head = grip.at((0, -124, 0), (0, -20, 90))
    head.body(oak).lathe([(38, -62), (41, -44), (31, -38), (35, 0), (31, 38), (41, 44), (38, 62)])
    head.body(w.BRIGHT).ring((0, -38, 0), 34, 4).ring((0, 38, 0), 34, 4)
    p.hand(grip.at(size=0.85), p.GRIP, SKIN, 7, 8)


def vote(leaf: k.Place) -> None:
    """Nine hands. The tenth has the gavel."""
    wrists = ((92, 330), (112, 226), (186, 150), (286, 122), (388, 110), (492, 108), (742, 200), (800, 270), (816, 366))
    for x, y in wrists:
        root, wrist = k.vec((450 + (x - 450) * 0.5, 440, -110)), k.vec((x, y, -70))
        elbow = k.mix(root, wrist, 0.55) + ((x - 450) * 0.13, 24, 0)
        line = " ".join(",".join(map(str, joint)) for joint in (root, elbow, wrist))
        w.rucked(leaf, line, (24, 19, 13), p.BLACK_CLOTH)
        p.frill(leaf, wrist, wrist * 2 - elbow, 21)
        side = 0.56 if x < 450 else -0.56
        p.hand(leaf.at(wrist, (0, 0, (x - 450) / 16), (side, 0.56, 0.56)), AYE, SKIN.but(glow=0.12), 7.5, 14)


def drawer(place: k.Place, wide: float, drop: float, count: int) -> None:
    """It has fallen open like a jaw, and its dovetails have grown."""
    chance = place.scene.random.uniform
    place.body(r.INK).box((0, drop / 2, 0), (wide, drop / 2 + 6, 6))
    jaw = place.body(w.OAK.but(tone=0.6)).beam((-wide - 6, drop + 22, 70), (wide + 6, drop + 22, 70), wide * 0.34, 14)
    jaw.both.beam((wide, 10, 0), (wide, drop + 18, 66), 9, 40)
    place.body(w.BRIGHT).ring((0, drop + 30, 84), wide * 0.12, 3.4, turn=(90, 0, 0)).egg((0, drop + 18, 82), 6)
    for i, x in enumerate(k.spread(-wide * 0.88, wide * 0.88, count)):
        half, long = wide / count, drop * (0.48 if i in (1, count - 2) else chance(0.2, 0.32))
        for y, way, z in ((-4, 1, 34), (drop + 22 - wide * 0.15, -0.8, 62)):
            fang = [(x - half, y), (x + half, y), (x * 0.97 + way * 4, y + long * way)]
            splinter = place.body(w.OAK.but(tone=chance(0.9, 1.3), glow=0.14, flow=k.ALONG))
            splinter.plate(fang, 18, (0, 0, z), edge=half)
            splinter.paint().limb((x + 3, y, z), (x + 3, y + long * way * 0.5, z), 1.2, flat=14)


def leg(place: k.Place, joints: str) -> None:
    """A turned one, which has learnt to bend."""
    for a, b in pairwise(points(joints)):
        turned = place.aim(a, b).at(size=(1, float(np.linalg.norm(b - a)) / 100, 1)).body(w.OAK.but(shine=0.5))
        turned.lathe([(22, 0), (15, 12), (30, 32), (23, 56), (13, 80), (17, 100)], smooth=True)
        turned.ring((0, 12, 0), 19, 4).ring((0, 82, 0), 16, 4).egg((0, 100, 0), (23, 16, 23))


def rear(s: k.Scene, leaf: k.Place) -> None:
    beast = leaf.at((450, 318, 110), (0, 0, -6))
    beast.body(w.OAK).beam((-310, 0, 0), (310, 0, 0), 24, 90)
    beast.body(w.OAK.but(tone=0.26)).beam((-276, 62, -10), (276, 62, -10), 104, 60)
    drawer(beast.at((0, 24, 26)), 136, 138, 9)
    for side in (-1, 1):
        half = beast.at(size=(side, 1, 1))
        drawer(half.at((212, 30, 26), (0, 0, -6)), 52, 58, 5)
        leg(half, "200,100,-40 268,206,-20 226,330,-30")
    w.paper(beast.at((14, 150, 120), (20, 0, -12)), 30, 52, torn=True)
    s.layer = k.part((450, 340), 4)
    for side, lift in ((-1, -34), (1, 10)):
        half = beast.at(size=(side, 1, 1))
        leg(half, f"270,40,20 364,{50 + lift},50 352,{-70 + lift},90")
        p.hand(half.at((352, -70 + lift, 96), (0, 0, 14), 0.72), p.CLAW, w.OAK.but(tone=0.9, shine=0.5), 11, 34)
    s.layer = k.FRONT
    for x, y in ((70, 70), (168, 44), (730, 36), (846, 60), (84, 470), (170, 548), (800, 430), (740, 530), (640, 560)):
        w.paper(leaf.at((x, y, 150), tuple(s.jitter(1) * (30, 35, 60))), 22, 30)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    s.vignette = 0.35
    glow = r.backdrop(s, 17.5, 0)
    glow.paint(0.42 if s.pose in POSES else 0.26).egg((450, 250, 0), (360, 230, 200), 130)
    for x in range(30, 900, 105):
        glow.paint().box((x, 300, 0), (5, 330, 9))
    s.layer = k.BODY
    if s.pose == POSES[1]:
        board = leaf.at((424, 0, 0), (0, 0, -6), 0.74)
        trunks(board, False)
        sitting(board, 54)
        rear(s, leaf)
    elif s.pose == POSES[0]:
        board = leaf.at((450, 128, 0), size=0.8)
        table(board)
        trunks(board, True)
        sitting(board, 14)
        vote(leaf)
        s.layer = k.part((620, 260), 14)
        w.rucked(leaf, "600,280,-60 676,226,-30 672,160,20", (24, 20, 15), p.BLACK_CLOTH)
        p.frill(leaf, (672, 166, 24), (668, 120, 24), 23)
        gavel(leaf.at((630, 136, 40), (0, 0, -22), 0.74).at(turn=(0, 0, 20)))
    else:
        board = leaf.at((450, 0, 0))
        table(board)
        trunks(board, True)
        sitting(board, 0)
        s.layer = k.part((450, 450), 2)
        for x, y in ((-290, 436), (-180, 430), (-58, 426), (62, 430), (176, 436)):
            quill(board.at((x, y, 190), size=(0.5 * np.sign(x), 0.5, 0.5)).at(turn=(0, 0, 6)))
    leaf.spot((-60, 60, 760), (420, 240, 100), 1, 36)
    leaf.spot((640, 470, 620), (540, 250, 100), 0.4, 32)
    s.foe((450, 300 if s.pose == POSES[0] else 220), "dust")
