"""The mountebank holds the picture of health before what is left of his face, and offers one of his bottles."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sights as a

SICK = p.FLESH.but(tone=0.7)


def boils(skin: Form, count: int, size: float) -> None:
    for at in skin.scatter(count):
        skin.place.body(SICK.but(tone=0.9, shine=0.8)).egg(at, size * skin.chance(0.35, 1))


def picture(place: k.Place) -> None:
    """All curls and apple cheeks, and quite flat."""
    frame = place.body(p.WOOD.but(tone=0.45)).box((0, 0, -6), (96, 116, 4), bevel=2)
    frame.limb((0, 100, -8), (0, 290, -8), 6)
    board = a.flat(place, "-86,-106! 86,-106! 86,106! -86,106!", 0.6)
    for around in range(0, 360, 20):
        board.paint(1.5).limb((0, 0, 0), k.polar(160, around)[[0, 2, 1]], 1, 11)
    board.paint().egg((0, 4, 0), (71, 87, 90)).paint(1.6).egg((0, 6, 0), (67, 81, 90))
    for x, y in r.evenly("-66,-14 -50,-58 0,-78 50,-58 66,-14", 10):
        board.paint().egg((x, y, 0), (17, 17, 30)).paint(1.5).ring((x, y, 0), 8, 1.6, turn=(90, 0, 0))
    for side in (-1, 1):
        board.paint(0.65).egg((side * 44, 24, 0), (16, 15, 30))
        board.paint().egg((side * 24, -10, 0), (7, 9, 30)).paint(1.6).egg((side * 24 - 2, -13, 0), (2.4, 2.4, 30))
        a.ink(
            board, f"{side * 10},-10 {side * 24},-20 {side * 41},-8; {side * 10},-32 {side * 26},-40 {side * 44},-28", 4
        )
        a.ink(board, f"{side * 32},36 {side * 39},38 {side * 42},45", 3)
    board.paint().plate(list(r.drawn("-36,39! 0,45 36,39! 20,63 0,69 -20,63 -36,39")), 9)
    board.paint(1.6).plate(list(r.drawn("-28,44! 0,48 28,44! 18,54 0,57 -18,54 -28,44")), 9)
    a.ink(board, "2,-6 9,18 -1,26 -9,21; -10,77 0,79 10,77", 3.4)


def shelves(s: k.Scene, leaf: k.Place) -> None:
    chance = s.random.uniform
    for y in range(90, 560, 74):
        leaf.body(p.WOOD.but(tone=0.16)).box((450, y + 4, -200), (440, 4, 24))
        for x in range(70, 850, 29):
            wide, tall = chance(9, 13.5), chance(42, 62)
            glass = leaf.at((x, y, -190)).body(k.PLAIN.but(tone=chance(0.1, 0.3), shine=1.2, pitch=0.7))
            glass.lathe([(wide, 0), (wide, -tall * chance(0.4, 0.65)), (3.6, -tall * 0.76), (4, -tall)])
            glass.paint(3.4).box((0, -tall * 0.25, 9), (wide * 0.6, 6, 9))


def build(s: k.Scene) -> None:
    leaf = stage(s)
    shelves(s, leaf)
    for side in (-1, 1):
        half = leaf.at((450, 0, -90), size=(side, 1, 1))
        curtain = Form(half, "220,-20! 470,-20! 470,620! 380,620! 410,370! 340,220", 0.3, 8)
        curtain.folds("230,-10 350,220 414,370", "460,-10 456,220 450,370", 6, 8, 18)
        curtain.carve(p.BLACK_CLOTH.but(tone=0.16), 90)
    coat = Form(leaf.at((480, 0, -40)), "0,280 70,296 140,334! 150,440 130,620! 0,620", 0.5, 6, True)
    coat.carve(p.BLACK_CLOTH.but(tone=0.06), 90)
    for y in range(390, 580, 34):
        coat.ink(f"4,{y} 40,{y - 7} 70,{y} 40,{y + 7} 4,{y}", 3, 12)
    for around in range(-110, 111, 11):
        ruff = leaf.at((490, 306, 20), (-24, 0, 8)).body(a.LINEN.but(tone=0.55))
        ruff.egg(k.polar(78, around), (7, 15, 28), turn=(0, around, 0))
    head = leaf.at((516, 212, 70), (-2, -4, 15), 1.12)
    face = a.wasted(head, SICK, "-1,52! 18,49 36,38! 27,66 -1,76!")
    face.teeth("5,52 30,44", 3, 13, 3.2, 0.7).teeth("12,72 24,65", 2, -10, 3, 0.7).blot("-1,8! 8,24 11,38! -1,36!")
    face.blot("6,-10 22,-29 46,-18 42,6 22,10").eye("12,-9 25,-23 40,-9 26,3", (26, -9, 3, 3), 0, 1.6).pits(24, 2.2)
    for at in (face.on(x, y) for x, y in ((40, -52), (24, -62), (48, 20), (34, 26), (22, 86), (38, 64), (46, -36))):
        head.body(SICK.but(tone=1, shine=0.8)).egg(at, s.random.uniform(5, 10)).paint().egg(at + (0, 0, 9), (2, 2, 9))
    boils(face, 8, 4)
    r.strands(s, head.body(a.LINEN.but(tone=0.4)), "44,-70 58,-40", (34, 130, 0), 12, 2, -6)
    hat = head.at((0, -72, 6), (8, 0, 6)).body(p.BLACK_CLOTH.but(shine=0.6))
    hat.lathe([(100, -3), (58, 0), (44, -70)]).paint(5).box((0, -14, 0), (70, 6, 70))
    board = leaf.at((384, 222, 170), (0, 0, -7))
    picture(board)
    p.sleeve(leaf, "350,350,-10 250,500,60 330,424,150", (32, 32, 24), p.BLACK_CLOTH)
    p.hand(board.at((0, 176, -4), size=(-0.9, 0.9, 0.9)), p.GRIP, SICK, 6, 9)
    p.sleeve(leaf, "610,350,-10 790,480,50 764,384,130", (32, 32, 24), p.BLACK_CLOTH)
    grip = leaf.at((690, 352, 150), (0, 0, 10))
    p.hand(grip.at((0, 10, 14), size=1.0), p.GRIP, SICK, 5.6, 10)
    cure = grip.body(k.PLAIN.but(tone=0.2, shine=1.6, pitch=0.7))
    cure.lathe([(22, 56), (25, 0), (32, -84), (10, -112), (9, -146), (13, -150)]).paint(7).box(
        (0, -62, 30), (22, 24, 24)
    )
    cure.paint().box((0, -62, 30), (3.5, 16, 30)).box((0, -62, 30), (14, 3.5, 30))
    grip.body(a.LINEN).lathe([(8, -150), (11, -170)])
    leaf.spot((720, 300, 620), (560, 260, 90), 1, 27)
    leaf.spot((200, 620, 620), (370, 380, 150), 0.6, 17)
    leaf.spot((450, -300, 400), (450, 250, -190), 0.6, 42)
