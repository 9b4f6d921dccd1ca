"""The Congregation sits chin-deep in its pews, and row by row the heads turn round."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _aisle as a

FELT = k.PLAIN.but(tone=0.1, shine=0.4, pitch=0.75)
LINEN = k.PLAIN.but(tone=0.6, flow=k.ALONG, pitch=0.65)
GAUNT = "0,-96 36,-88 56,-58 57,-26 62,4 50,34 42,70 30,102 14,116 0,118"
BLOATED = "0,-98 38,-90 60,-58 62,-22 70,14 76,54 68,92 40,116 0,124"


def face(s: k.Scene, head: k.Place, fat: bool, gape: float, tone: float, cell: float) -> None:
    """Still holding the last note."""
    skin = Form(head, BLOATED if fat else GAUNT, 0.8, cell, True)
    skin.ridge("6,-42 24,-38 50,-24", 7, 9).ridge("22,-14 36,-10", 15, -15).ridge("28,-12", 9, 8)
    skin.ridge("0,-26 0,0 0,14", (4, 5, 7), (5, 13, 18)).ridge("9,18", 5, 7).ridge("14,16 27,40 30,76", 4, 5)
    if fat:
        skin.ridge("44,36 50,72", 17, 12).ridge("18,10 32,16 48,8", 4, 5).ridge("0,104 30,100", 6, 7)
    else:
        skin.ridge("28,18 54,10", 8, 11).ridge("45,36 37,74", 10, -13).stain("46,38 38,70", 8, 0.25)
    mouth = f"-1,40! 11,43 18,{44 + gape * 0.4} 13,{44 + gape * 0.85} -1,{46 + gape}!"
    skin.ridge(f"0,37 14,40 22,{44 + gape * 0.4} 15,{48 + gape * 0.9} 0,{51 + gape}", 4, 5).mound(mouth, -18, 4)
    skin.stain("20,-14 38,-9", 16, 0).stain("22,-14 36,-9", 14, 0).carve(p.FLESH.but(tone=tone, shine=0.5))
    skin.blot(f"{mouth}; 2,24 6,15 11,22 8,26; 13,-14 24,-31 42,-24 47,-6 36,4 22,0")
    skin.eye("19,-14! 27,-18 39,-12! 32,-6 24,-7", (28, -14, 1.5, 1.5), tone=1.7, lift=4)
    skin.ink("13,16 26,34 32,60 29,90; 4,-28 4,-44 8,-58", 2.4)
    if cell < 3:
        skin.hatch("-2,-54 20,-50 46,-38", "-2,-82 18,-79 40,-66", 6, 1.6).pits(60, 1.7, 0.15)
        skin.hatch("13,2 26,10 46,4", "18,14 32,21 54,12", 3, 1.5).hatch("3,29 3,40", "18,30 15,43", 4, 1.3)
        skin.hatch("24,0 23,20 26,44", "40,0 42,24 40,56", 3, 2.2).hatch(
            "40,30 40,56 32,90", "54,22 48,48 42,76", 4, 1.5
        )
        skin.teeth("4,42 12,46", 2, (7, 4), 2.6, 0.6, 5)
        for at in skin.scatter(16, "20,-84 46,-66 52,-42 34,-52; -56,14 -40,20 -36,60 -48,50"):
            shell = head.body(p.BONE).egg(at, s.random.uniform(3, 5.5))
            shell.paint().egg(at, (1.8, 1.8, 12))
    weed = head.body(FELT.but(tone=0.2))
    r.strands(s, weed, "-20,-88 -46,-70 -56,-30", (-6, 130, 0), 9, 2.6, 44)
    r.strands(s, weed, "36,-80 54,-56 58,-20", (6, 130, 0), 7, 2.6, 40)


def bonnet(head: k.Place, tone: float) -> None:
    head.body(FELT.but(tone=0.03)).egg((0, -6, -30), (84, 120, 40))
    frill, chance = head.body(LINEN.but(tone=tone)), head.scene.random.uniform
    for i, around in enumerate(np.linspace(-2.3, 2.3, 61)):
        way, onward = (k.vec((np.sin(turn), -np.cos(turn) * 1.34, 0)) for turn in (around, around + 0.077))
        near, far = (way * chance(82, 90) + (0, 0, 24 + i % 2 * 12), onward * chance(82, 90) + (0, 0, 36 - i % 2 * 12))
        frill.sheet([way * 73 + (0, 0, 24), near, far, onward * 73 + (0, 0, 24)], 2.5)
    frill.both.curve([(56, 66, 26), (40, 102, 34), (6, 122, 44)], 4)


def hat(head: k.Place) -> None:
    felt = head.at((0, -68, 10), (8, 0, 4)).body(FELT).lathe([(104, 3), (60, -4), (54, -30), (42, -116)])
    felt.paint(4).box((0, -24, 0), (80, 10, 80))
    felt.paint(14).box((0, -24, 50), (15, 14, 30)).paint().box((0, -24, 50), (9, 8, 40))


def hymnal(s: k.Scene, place: k.Place) -> None:
    place.body(FELT).box((0, 0, -8), (96, 66, 4))
    for side in (-1, 1):
        page = Form(place.at(size=(side, 1, 1)), "1,-52! 30,-64 88,-60! 90,58! 34,52 1,62!", 0.25, 4)
        page.carve(k.PAPER.but(tone=0.9, glow=0.25))
        for top in (-42, -8, 26):
            page.ink(";".join(f"8,{y + 3} 34,{y - 2} 84,{y}" for y in range(top, top + 20, 6)), 1.3)
            for x in range(20, 80, 14):
                y = top + s.random.uniform(2, 18)
                page.body.paint().egg((x, y, 0), (4, 3, 90)).box((x + 3.4, y - 7, 0), (0.8, 7, 90))
        page.blot("0,-22 20,-24 26,-8 34,4 22,22 0,26")
    p.hand(place.at((-86, 44, 14), (0, 0, -20), (-0.6, 0.6, 0.6)), p.GRIP, p.FLESH.but(tone=0.6), 7.5, 0)
    eel(place, "0,4,0 6,-8,50 -10,-30,60 -36,-70,50 -26,-116,50 16,-128,50", 14, 1)
    eel(place, "6,10,0 26,18,44 56,44,50 44,84,50 70,120,50", 9, 0)


def eel(place: k.Place, line: str, girth: float, facing: int) -> None:
    path = points(line)
    hide = place.body(k.PLAIN.but(tone=0.16, shine=1.6, pitch=0.6)).curve(path, (girth * 0.9, girth, girth * 0.9))
    for at in k.spline(path, 9):
        hide.paint(5).egg(at + place.scene.jitter(girth * 0.5), (1.4, 1.4, 30))
    if facing:
        head = place.at(path[-1], (0, 0, 12), 1.15)
        skull = Form(head, "-14,-12 8,-17 30,-13 54,-4! 34,0 14,4! 30,12 46,20! 20,21 -12,13", 1.1, 1.5)
        skull.carve(p.FLESH.but(tone=0.5, shine=1)).ink("-6,-6 -3,2 -6,10; 0,-4 3,2 0,10", 1.6)
        skull.eye("17,-8 22,-12 27,-8 22,-4", (22, -8, 1.6, 1.6), tone=1.8)
        skull.teeth("24,1 50,-3", 5, 8, 1.5).teeth("24,11 43,18", 4, -7, 1.4)


def lap(s: k.Scene, place: k.Place, wide: float) -> None:
    """The water at one chin, which goes with the head when the layers move."""
    lens = place.body(r.WHITE.but(flow=k.LEVEL)).plate(list(r.oval(0, wide * 0.3, wide * 1.25, wide * 0.36)), 1)
    lens.paint().box((0, 0, 0), (200, 200, 9))
    a.ripples(s, lens, (0, -wide * 0.08), wide * 0.8, 3)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    sky = r.backdrop(s, 17.4, 0.03)
    sky.paint(0.45).egg((640, 90, 0), (260, 70, 200), 150).paint(0.8).egg((470, 116, 0), (480, 14, 200), 70)
    for x, top in ((566, 0), (640, -40), (714, 0)):
        a.lancet(sky, x, top, 96, 29, 1.5)
    pool = a.water(s, 17.2, 134)
    pool.paint(0.6).egg((470, 140, 0), (460, 30, 200), 70)
    a.glints(s, pool, (650, 138), 130, 250, 130)
    a.glints(s, pool, (170, 140), 150, 250, 80)
    for x, y, size, z in ((846, 408, 0.95, 0), (52, 408, 0.95, -20)):
        a.pew_end(leaf.at((x, y, z), (0, 20, 0), size), 0.3)
    s.layer = k.BODY
    # The farthest have not heard yet, and show the backs of their heads.
    for i, x in enumerate(range(0, 930, 40)):
        head = leaf.at((x + chance(-6, 6), 104, -330), (0, 0, chance(-9, 9)), 0.2)
        head.body(r.INK, 12).egg((0, -10, 0), (60, 82, 60)).limb((0, 40, 0), (0, 90, 0), 36).both.egg((60, 6, 0), 14)
        if i % 3 == 0:
            hat(head)
    for y, size, z, row in (
        (186, 0.29, -260, (50, 112, 174, 236, 298, 530, 590, 650, 712, 774, 836)),
        (264, 0.43, -170, (30, 104, 662, 756, 846)),
    ):
        for i, x in enumerate(row):
            yaw = np.sign(450 - x) * (62 - size * 90) + chance(-8, 8)
            head = leaf.at((x, y - size * 104, z), (0, yaw, chance(-12, 12)), size)
            face(s, head, i % 3 == 1, chance(14, 50), size * 1.5, 1.8 / size)
            if i % 3 == 2:
                bonnet(head, 0.4)
            lap(s, leaf.at((x, y, z + 40)), size * 74)
    head = leaf.at((722, 326, -10), (0, -20, 9), 0.76)
    face(s, head, True, 30, 0.8, 2.4)
    head = leaf.at((592, 304, -60), (0, -14, -7), 0.62)
    face(s, head, False, 50, 0.8, 2.8)
    hat(head)
    lap(s, leaf.at((594, 372, -14)), 46)
    hymnal(s, leaf.at((206, 352, 20), (0, -8, -8), 0.86))
    s.layer = k.part((410, 400), 7)
    neck = Form(leaf.at((420, 0, 0)), "-56,300! 56,300! 54,370 74,430! -74,430! -54,370", 0.6, 3)
    neck.folds("-60,350 0,330 60,290", "-70,450 0,420 70,380", 7, 4, 9).carve(p.FLESH.but(tone=0.5))
    neck.hatch("-60,350 0,330 60,290", "-70,450 0,420 70,380", 9, 3)
    head = leaf.at((412, 246, 60), (-3, 10, 8), 1.26)
    bonnet(head, 0.6)
    face(s, head, False, 48, 1, 1.7)
    s.layer = k.FRONT
    near = a.water(s, 14.2, 398)
    a.ripples(s, near, (404, 394), 84, 8)
    a.ripples(s, near, (706, 396), 60, 4)
    for x, wide in ((404, 60), (706, 44), (204, 70)):
        a.glints(s, near, (x, 402), wide, 150, 44)
    leaf.spot((140, 0, 620), (320, 240, 40), 1, 29)
    leaf.spot((620, -80, 560), (710, 240, -80), 0.8, 24)
    leaf.spot((900, -100, -200), (450, 250, 0), 0.5, 35)
    s.vignette = 0.5
    s.foe((420, 240), "melt")
