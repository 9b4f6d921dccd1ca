"""The Foundling: a small solemn child with enormous eyes, looking out of a blanket."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form, stage

WOOL = k.PLAIN.but(tone=0.36, pitch=0.9)


def face(head: k.Place) -> None:
    skin = Form(head, "0,-100 50,-88 76,-45 78,5 72,48 46,82 20,98 0,102", 0.7, 2.2, True)
    skin.ridge("33,0", 19, -5).ridge("42,44", 22, 7).ridge("0,6 0,35", (7, 9), (1, 11)).ridge("9,38", 5, 4)
    skin.ridge("0,60 10,62", 5, 4).ridge("0,71 7,70", 5, 5).ridge("0,90", 13, 4)
    skin.stain("22,16 44,17", 8, 0.6).stain("0,63 9,65; 0,69 7,68", 5, 0.4).carve(k.SKIN.but(tone=0.85, shine=0.1))
    skin.ink("11,-35 30,-32 58,-18", 3.4).ink("-4,65 6,64 18,68", 3.2).ink("2,44 7,42 13,42", 3).ink(
        "-6,78 0,79 7,78", 2
    )
    skin.blot("11,7! 19,-13 37,-18 53,-9 61,6! 48,16 32,19 18,15").blot(
        "15,7! 22,-8 37,-12 50,-5 55,6! 46,13 32,16 20,13", 3
    )
    skin.ink("16,22 32,27 52,20; 14,-14 32,-23 52,-16", 1.6).pits(26, 1.2, 0.2, "8,26 60,24 60,46 14,40")
    skin.twin = False
    skin.hatch("-62,44 -52,34", "-46,62 -36,50", 5, 1.6, 0.2)
    for x in (-33.0, 34.0):
        skin.body.paint().egg(skin.on(x, 0), (14, 14.5, 40))
        head.body(k.GLOW.but(glow=0.99)).egg(skin.on(x - 5, -5, 2), 3.8)
    for x in k.spread(-72, 72, 17):
        end = -44 + abs(x) ** 2 / 130 + skin.chance(-14, 4) if abs(x) > 50 else skin.chance(-62, -42)
        path = [k.vec((x * 0.4 + 8, -102, 30)), skin.on(x * 0.8 + 3, -74, 7), skin.on(x + skin.chance(-6, 3), end, 4)]
        head.body(k.PLAIN.but(tone=0.14, shine=0.5, flow=k.ALONG)).curve(path, (7, 8, 1))


def build(s: k.Scene) -> None:
    leaf = stage(s).at((450, 275, 0), (0, 0, 5), 1.75)
    Form(leaf.at((0, 0, -50)), "0,-146 70,-124 112,-50 124,60 170,150 180,220! 0,220", 0.3, 7, True).carve(
        WOOL.but(tone=0.1)
    )
    face(leaf.at((0, 0, 0), (0, 7, 0)))
    for z, edge, first, last in (
        (
            20,
            "-10,-146! 60,-132 108,-70 122,30 160,130 170,210! -70,210! 10,124 68,74 86,0 70,-72 30,-102 -10,-106!",
            "10,-112 86,-50 84,70 -20,180",
            "20,-140 112,-40 130,100 140,210",
        ),
        (
            34,
            "14,-146! -60,-132 -108,-70 -124,30 -166,130 -180,210! 90,210! "
            "10,128 -62,80 -86,0 -70,-72 -30,-102 14,-108!",
            "-10,-112 -88,-50 -80,74 60,190",
            "-20,-140 -112,-40 -134,100 -150,210",
        ),
    ):
        wool = Form(leaf.at((0, 0, z)), edge, 0.5, 3.6).folds(first, last, 5, 5, 9).carve(WOOL, 70)
        wool.hatch(first, last, 5, 3)
        for x, y in r.evenly(first, 26):
            wool.ink(f"{x * 0.9},{y * 0.93} {x * 1.04},{y * 1.02}", 3, 3)
    for i in range(4):
        finger = leaf.body(k.SKIN.but(tone=0.75))
        finger.curve(
            [(-6 + i * 12, 186, 70), (-10 + i * 13, 156 + abs(i - 1) * 3, 84), (-18 + i * 13, 134 + i * 5, 74)],
            (8, 7, 5.5),
        )
    leaf.spot((-330, -170, 520), (0, 10, 50), 1, 26)
    leaf.spot((420, -120, 40), (60, 0, 30), 0.6, 30)
    s.fill, s.exposure, s.vignette, s.pitch = 0.1, 1.4, 0.3, 0.95
