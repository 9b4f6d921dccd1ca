"""Masks go by a hole in the bricks with their jaws hanging, and a gloved hand comes out with an invitation."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sights as a

SATIN = k.PLAIN.but(tone=1.0, shine=0.5, pitch=0.6)


def plume(head: k.Place, roll: float, tone: float) -> None:
    feather = head.at((0, -50, 10), (0, 0, roll)).body(a.LINEN.but(tone=tone))
    for i, (x, y) in enumerate(r.evenly("0,0 -4,-60 10,-116 44,-136", 22)):
        for side in (-1, 1):
            wide = side * (6 + min(i, 14) * 1.4)
            feather.curve([(x, y, 6), (x + wide * 0.7, y - 9, 4), (x + wide, y - 2, 0)], (2.4, 2.6, 0.6), steps=2)


def guest(head: k.Place, gape: float, *, dark: bool) -> None:
    Form(head.at((0, 0, -50)), "0,120 50,140 120,170 140,330! 0,330", 0.4, 9, True).carve(p.BLACK_CLOTH.but(tone=0.06))
    for around in range(-100, 101, 14):
        ruff = head.at((0, 122 + gape * 0.5, -40), (-18, 0, 0)).body(a.LINEN.but(tone=0.35))
        ruff.egg(k.polar(62, around), (7, 13, 24), turn=(0, around, 0))
    head.body(r.INK).egg((0, 50 + gape / 2, 0), (42, 36 + gape / 2, 14))
    outline = f"0,80 20,77 38,62 46,{20 - gape}! 53,{20 - gape}! 51,72 36,96 18,108 0,110"
    jaw = Form(head.at((4, gape, 4), (0, 0, -5)), outline, 1.2, 3, True).ridge("0,60 0,110", 36, 24).carve(p.BONE)
    jaw.pits(20, 1.8).teeth("4,82 18,80 31,72", 5, -12, 3.1, 0.7)
    skull = Form(head, "0,-84 38,-76 60,-48 62,0 60,28 42,42 35,56 18,61 0,62", 0.7, 3.2, True)
    skull.carve(p.BONE.but(tone=0.7)).blot("-1,18! 8,30 10,43! -1,40!").hatch("5,46 5,60", "32,42 33,56", 5, 1.6)
    skull.teeth("4,61 18,60 32,54", 5, (14, 13, 9), 3.2, 0.7, 3)
    mask = Form(head.at((0, 0, 44)), "0,-36 30,-46 62,-48 94,-70! 82,-20 62,16 34,26 12,16 0,12", 0.35, 2.4, True)
    mask.ridge("0,-20 0,12", 7, 9).carve(SATIN.but(tone=0.05) if dark else SATIN)
    line = 26 if dark else 0
    mask.ink("2,-30 30,-39 62,-40 86,-58! 76,-20 58,11 34,19 12,10", 3, line)
    mask.blot("9,-2! 26,-22 62,-26! 50,4 28,10", line).blot("14,-3! 28,-18 56,-21! 47,1 29,6")
    mask.ink("8,-16 16,-30 30,-31; 62,-8 70,-22 70,-34", 2, line)
    for x in (-32, 32):
        head.body(k.GLOW).egg((x, -6, 70), 3)
    for roll in (-44, -10, 24):
        plume(head, roll, 0.08 if dark else 0.3)


def wall(leaf: k.Place) -> None:
    chance = leaf.scene.random.uniform
    for row, y in enumerate(range(0, 640, 40)):
        reach = 300 * max(0, 1 - abs((y - 240) / 196) ** 3) ** 0.5
        for side in (-1, 1):
            start = reach + chance(-6, 10) + row % 2 * 26 if reach else side * (row % 2 * 44)
            for x in range(round(start) + 44, 540, 88):
                tone = 0.42 if x < start + 60 and reach else 0.24
                p.stone(leaf, (440 + side * x, y, 100 + chance(-4, 4)), (42, 18, 16), 2.5, tone)
            leaf.body(r.INK).box((440 + side * (start + 320), y, 80), (310, 21, 2))


def build(s: k.Scene) -> None:
    leaf = stage(s)
    r.backdrop(s, 18, 0.3).paint(1.3).egg((440, 170, 0), (280, 130, 200), 150)
    guest(leaf.at((232, 240, -120), (0, -18, -18), 0.66), 30, dark=False)
    guest(leaf.at((626, 208, -90), (0, 14, 17), 0.8), 34, dark=True)
    guest(leaf.at((424, 200, -30), (0, -8, -8), 1.0), 44, dark=False)
    wall(leaf)
    glove = SATIN.but(tone=0.75)
    p.sleeve(leaf, "706,340,20 716,410,190", (24, 26), glove.but(tone=0.4))
    fingers = (
        "-20,-14,14 -48,-26,30 -76,-20,36 -98,-10,36; -54,-12,0 -92,-16,0 -120,-10,0;"
        "-58,4,2 -92,6,0 -120,12,0; -54,18,6 -86,28,4 -112,34,0; -44,30,8 -64,52,12 -88,62,16"
    )
    hand = leaf.at((676, 424, 250), size=1.05)
    kid = hand.body(glove, 3).egg((-26, 6, 0), (42, 30, 16)).limb((0, 2, 0), (44, -8, -20), 19, 24)
    for digit in fingers.split(";"):
        kid.curve(points(digit), (11, 9, 7.5))
    a.ink(kid, "-14,-4 -56,-4; -14,6 -58,11; -14,15 -52,25; 8,-18 12,2 10,22; 22,-22 27,0 24,22", 2.6)
    card = leaf.at((492, 426, 274), (0, 0, -9))
    card.body(r.INK).box((0, 0, -3), (94, 58, 1))
    paper = a.flat(card, "-88,-52! 88,-52! 88,52! -88,52!", 1.7)
    for y in (-44, 44):
        paper.paint().box((0, y, 0), (80, 1.8, 9)).box((y * 80 / 44, 0, 0), (1.8, 44, 9))
    a.write(card.body(r.INK), "RSVP", (-58, -26, 3), 5.2)
    a.ink(paper, "-60,26 -40,18 -20,30 0,20 -6,30 20,28 40,18 56,24", 3)
    leaf.spot((300, 180, 800), (430, 230, -20), 1, 24)
    leaf.spot((660, 160, 800), (650, 420, 250), 0.9, 17)
    leaf.spot((200, -200, 700), (400, 330, 100), 0.5, 42)
