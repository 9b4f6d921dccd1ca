"""The Tally: days scratched in fives over the walls, the floor and the cat, down to a nail in the corner."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage
from build_scripts.art.scenes.ward.chapters import _inmates as ward

CAT = "-62,-20 -84,60 -120,130 -128,200 -96,236! 70,236! 72,216 54,206 58,110 72,40 56,-20"


def five(body: k.Body, x: float, y: float, size: float, tone: float, lean: float = 0) -> None:
    for i in range(4):
        u, v = x + i * size * 0.24, y + i * size * 0.24 * lean + (i * 7 + x) % 3
        body.paint(tone).plate(
            [(u, v), (u + size * 0.11, v), (u + size * 0.07 + (i + y) % 3 - 1, v + size), (u, v + size * 0.8)], 900
        )
    ends = (x - size * 0.14, y + size * 0.75), (x + size * 0.95, y + size * (0.2 + lean))
    body.paint(tone).plate([*ends, k.vec(ends[1]) + (0, size * 0.08), k.vec(ends[0]) + (0, size * 0.12)], 900)


def cat(place: k.Place) -> None:
    fur = k.PLAIN.but(tone=0.1, shine=0.1, pitch=0.7)
    coat = (
        Form(place, CAT, 0.7, 4)
        .ridge("-76,150 -60,200", 36, 16)
        .ridge("36,90 36,220; -4,100 -2,220", 12, 14)
        .carve(fur)
    )
    coat.hatch("-60,30 -108,130 -110,226", "54,30 52,130 48,226", 34, 1.6)
    ruff = place.body(fur.but(tone=0.06, flow=k.ALONG))
    r.strands(place.scene, ruff, "-64,0 -84,60 -120,130 -126,196", (-13, 20, 0), 70, 2.4, 4)
    r.strands(place.scene, ruff, "62,10 70,50 56,120", (9, 20, 0), 36, 2.4, 4)
    for x, y, lean in (
        (-52, 52, 0.1),
        (8, 58, -0.1),
        (-88, 112, -0.2),
        (-30, 112, 0),
        (-100, 172, 0.1),
        (-44, 174, 0.1),
        (14, 128, 0),
    ):
        five(coat.body, x, y, 38, 14, lean)
    r.stroke(place.body(fur.but(tone=0.2)), "-110,220 -168,206 -184,150 -164,110", (14, 13, 11, 8), 10)
    head = Form(
        place.at((4, -18, 50), (0, 8, 7)), "0,-50 26,-52! 66,-94! 70,-30 78,10 56,44 20,60 0,62", 0.55, 2.6, True
    )
    head.ridge("12,32", 12, 9).ridge("0,-6 0,18", 8, 8).carve(fur.but(tone=0.14)).blot("38,-50! 61,-78! 62,-38!", 3.5)
    head.eye("14,4! 26,-10 54,-13! 46,5 30,9", (33, -2, 4, 11), tone=1.6).blot("-1,19! 9,19! -1,30!", 9)
    head.hatch("16,14 44,14 76,8", "12,46 30,52 50,50", 9, 1.2, 4).hatch("18,-16 22,-46", "52,-20 66,-40", 7, 1.2, 4)
    head.ink("0,28 4,38 20,40", 2.6)
    for side in (-1, 1):
        for y in (12, 32, 52):
            r.stroke(
                head.place.body(ward.CHALK), f"{side * 22},32 {side * 66},{y / 2 + 12} {side * 112},{y}", (1.1, 0.4), 50
            )
    head.twin = False
    five(head.body, -10, -44, 24, 12)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    stone = p.STONE.but(rough=0, flow=k.LEVEL, pattern_size=40)
    # Every row runs towards the corner, and shrinks as it goes.
    for edge, tone, z, start in (
        ("-30,-30! 690,-30! 690,410! -30,500", 0.62, -90, -20),
        ("690,-30! 930,-30! 930,480! 690,410", 0.26, -88, 900),
    ):
        wall = leaf.body(stone.but(tone=tone)).plate(list(r.drawn(edge, 1)), 4, (0, 0, z))
        for row in range(-2, 9):
            x: float = start + chance(-14, 14)
            while abs(x - 680) > 26:
                near = 0.42 + 0.58 * abs(x - 690) / (710 if start < 0 else 380)
                y = 392 - (8.2 - row) * 64 * near + (near - 0.42) * 60
                five(wall, x, y + chance(-3, 3), 48 * near, max(0, 0.45 - near * 0.75), 0.1)
                x += 64 * near * (1 if start < 0 else -1)
    floor = leaf.body(stone.but(tone=0.1)).plate(
        [(-30, 500), (690, 410), (930, 480), (930, 630), (-30, 630)], 4, (0, 0, -84)
    )
    for y, size in ((488, 22), (520, 30), (560, 40)):
        for x in k.spread(120, 860, round(520 / size)):
            five(floor, x, y + chance(-4, 4), size, 12)
    cat(leaf.at((370, 232, 0), size=1.08))
    nail = leaf.at((640, 452, -40), (0, 0, -9)).body(k.STEEL.but(tone=0.9, glow=0.7))
    nail.limb((-70, 0, 0), (84, 0, 0), 7, 0.8).egg((-72, 0, 0), (5, 18, 12))
    leaf.spot((240, 120, 760), (470, 300, -80), 1, 28)
    leaf.spot((760, 160, 200), (380, 300, 20), 0.4, 26)
