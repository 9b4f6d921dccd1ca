"""A rag doll with one button eye, much mended and much loved."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form


def build(s: k.Scene) -> None:
    doll, cloth = sea.page(s, 1.35).at((0, -1, 0), (0, 0, -12), 0.95), sea.PALE.but(shine=0)
    for line in ("-20,-8 -50,6 -72,32", "20,-8 52,-2 78,16", "-14,50 -26,72 -42,86", "16,50 24,72 26,92"):
        limb = doll.body(cloth)
        r.stroke(limb, line, (9, 10, 12))
        for x, y in r.evenly(line, 3, 0.4, 0.85) if ",50" in line else ():
            limb.paint().box((x, y, 0), (18, 2.2, 20))
    dress = Form(
        doll.at((0, 0, 8)),
        "-22,-18! 22,-18! 26,10 52,54! 36,52! 28,62! 12,56! -4,64! -18,56! -34,62! -50,52! -26,10",
        0.5,
        2.6,
    )
    dress.folds("-16,10 -40,56", "16,10 40,54", 5, 3, 5).carve(cloth.but(tone=0.45), 85)
    dress.blot("4,22! 26,19! 30,42! 7,45!", 4).ink("-26,8 0,12 26,8", 5).ink(
        "0,28 10,28; 1,38 11,37; 15,15 16,26; 23,31 33,30", 2.5
    )
    head = doll.at((2, -48, 14), (0, 0, 24))
    face = head.body(cloth).egg((0, 0, 0), (40, 36, 20))
    sea.ink(face, "8,-12 25,5; 25,-12 8,5", 5.5)
    sea.ink(face, "-22,15 0,23 22,15; -14,14 -16,25; -5,17 -5,28; 5,17 5,28; 14,14 16,25", 3.2)
    head.body(k.VOID).egg((-16, -4, 19), (12, 12, 3))
    for x in (-20, -12):
        head.body(k.GLOW.but(glow=0.95)).egg((x, -4, 23), 2.3)
    for side in (-1, 1):
        for i in range(6):
            path = [
                (0, -34 - i, 14 - i * 3),
                (side * (28 + i * 2), -26 - i * 2, 15 - i * 3),
                (side * (40 + i * 3), -2, 8),
                (side * (40 + i * 5), s.random.uniform(14, 32), 6),
            ]
            head.body(cloth.but(tone=0.4 + 0.4 * (i % 2), flow=k.ALONG)).curve(path, 3.4)
