"""The Orderlies, two men in one apron, hold out a jacket by its very long sleeves."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _keepers as w

SKIN = p.FLESH.but(tone=0.85, shine=0.4)
CANVAS = k.PLAIN.but(tone=0.5, pitch=0.75, shadows=False)


def face(head: k.Place, kindly: bool) -> None:
    for side in (-1, 1):
        ear = Form(head.at((0, 0, 8), size=(side, 1, 1)), "52,-12 68,-26 78,-10 72,16 58,24", cell=3)
        ear.ridge("68,-14 66,8", 4, -6).stain("68,-14 66,6", 4, 0.1).carve(SKIN)
    skin = Form(head, "0,-80 30,-74 50,-50 58,-12 74,26 82,66 60,104 0,118", 0.8, 2.1, True)
    mouth = "-1,46! 22,43 40,34 51,22! 44,50 24,66 -1,70!" if kindly else "-1,44! 22,44 42,66! 22,58 -1,57!"
    skin.ridge("5,-20 26,-28 50,-22", 8, 17).ridge("16,-9 40,-10", 9, -12).ridge("0,-14 0,14", (6, 13), (6, 21))
    skin.ridge("15,18", 7, 11).ridge("34,12 54,8" if kindly else "34,18 56,40 60,72", 12, 13).mound(mouth, -9, 2.5)
    skin.ridge("0,86", 16, 12).ridge("0,102 34,94 60,68", 3, -7).ridge("0,74 26,70" if kindly else "0,64 34,68", 6, 9)
    skin.stain("14,-9 42,-10", 16, 0).stain("16,-9 40,-10", 11, 0).stain("10,108 60,84", 22, 0.45).carve(SKIN)
    skin.blot(f"{mouth}; 5,25 12,20 19,24 12,28").ink("-4,102 32,95 60,68; 14,3 28,8 46,2; 3,-18 5,-30 8,-42", 3)
    skin.ink("20,14 38,22 54,14 58,30" if kindly else "20,13 38,32 50,60 46,86", 3.2)
    skin.hatch("-3,-40 20,-44 44,-38", "-3,-52 18,-55 38,-50", 2, 2).pits(
        170, 1.1, 0.1, "0,76 50,52 78,44 60,100 0,118"
    )
    skin.eye("19,-8! 27,-14 38,-11! 29,-5", (28, -10, 2.2, 2.2), -1 if kindly else 1, 1.6, 4)
    if kindly:
        skin.teeth("5,47 24,44 43,33", 5, (11, 10, 7), 4.2, 0.85, 4).teeth("5,69 22,65 36,55", 4, -7, 4, 0.85, 4)
    else:
        skin.teeth("6,58 20,58 31,62", 3, (-9, -8, -15), 4.4, 0.7, 6)
    cap = head.at((0, -62, 6), (6, 0, -9 if kindly else 8)).body(k.PLAIN.but(tone=0.9, flow=k.ALONG, pitch=0.7))
    cap.lathe([(51, 4), (50, -14), (46, -36), (20, -40)]).paint().box((0, -8, 0), (70, 3, 70))


def trunk(place: k.Place) -> None:
    outline = "0,168! 50,140 130,130 220,160 286,210 300,300 264,420 270,640! 0,640!"
    shirt = Form(place.at((0, 0, -110)), outline, 0.4, 7, True).folds("60,150 90,300", "270,220 240,400", 6, 9, 10)
    shirt.carve(p.BLACK_CLOTH.but(tone=0.13), 80).ink("0,160 1,220 0,290", 9)
    for y in range(182, 262, 15):
        place.body(w.BRIGHT).both.curve([shirt.on(-13, y, 0) - (0, 0, 108), shirt.on(13, y + 9, 0) - (0, 0, 106)], 1.8)
    apron = Form(place.at((0, 0, -14)), "0,268 90,262 164,246! 172,340 214,420 232,640! 0,640!", 0.22, 4.5, True).folds(
        "20,280 30,420 20,630", "160,260 170,420 220,630", 6, 6, 8
    )
    apron.shade("-10,520! 300,480! 300,700! -10,700!", 0.2, 70).carve(k.PLAIN.but(tone=1, glow=0.12, pitch=0.7), 90)
    apron.twin = False
    apron.pits(26, 3.6, 0.1, "-170,260 -90,280 -100,330 -170,330").pits(16, 5, 0.1, "110,420 200,420 210,500 120,500")
    for side in (-1, 1):
        band = place.at(size=(side, 1, 1)).body(k.PLAIN.but(tone=0.9, flow=k.ALONG))
        band.beam((150, 262, 8), (186, 160, -50), 24, 8).paint().egg((150, 258, 8), (5, 5, 20))


def jacket(leaf: k.Place) -> None:
    place = leaf.at((450, 0, 70))
    outline = "0,338 26,330 38,312! 104,330 112,380 88,410 82,500 94,580! 0,592"
    place.body(r.INK).both.plate(list(r.drawn(f"{outline}!") * (1.08, 1.05) - (0, 23)), 2, (0, 0, -4))
    coat = Form(place, outline, 0.4, 3.4, True).folds("96,340 50,380 14,440", "90,400 66,480 70,580", 5, 4, 8)
    coat.carve(CANVAS, 20).ink("0,336 0,460 0,592", 7).ink("38,314 30,346 0,358; 92,330 80,370 88,410", 3)
    for y in (384, 432, 480, 528):
        w.strap(place, f"-84,{y - 5},24 -46,{y},48 2,{y + 2},56", 21, 0.05)
        w.strap(place, f"84,{y - 5},24 46,{y},46 6,{y + 2},50", 21, 0.05, False)
    for side, y in ((-1, 296), (1, 280)):
        half = leaf.at((450, 0, 0), size=(side, 1, 1))
        w.rucked(half, f"100,358,80 160,372,90 226,{y + 44},100 276,{y},100", (30, 25, 20, 14), CANVAS.but(tone=0.6))
        w.rucked(
            half,
            f"276,{y},100 326,{y + 14},100 350,400,100 318,490,110 250,520,120",
            (14, 21, 19, 16),
            CANVAS.but(tone=0.7, glow=0.08),
        )
        w.strap(half, "250,520,124 214,514,126 186,536,126", 16, 0.5)
        p.hand(half.at((268, y + 4, 112), (0, 0, 62), (-1.05, 1.05, 1.05)), p.GRIP, SKIN, 10, 0)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    s.vignette = 0.4
    tiles = r.backdrop(s, 17.5, 0)
    tiles.paint(0.7).egg((450, 160, 0), (380, 220, 200), 130)
    for at in range(0, 900, 50):
        tiles.paint().box((at, 300, 0), (1.6, 330, 9)).box((450, at, 0), (480, 1.6, 9))
    s.layer = k.BODY
    trunk(leaf.at((450, 0, 0)))
    for side in (-1, 1):
        half = leaf.at((450, 0, 0), size=(side, 1, 1))
        w.rucked(half, "240,214,-50 300,236,-30 330,280,-10", (56, 58, 52), p.BLACK_CLOTH.but(tone=0.16))
        half.body(SKIN.but(tone=0.4), 10).limb((332, 290, 0), (256, 236, 96), 44, 26)
    s.layer = k.part((450, 230), 3)
    face(leaf.at((338, 138, 30), (-6, 10, 7), 1.04), True)
    face(leaf.at((564, 130, 30), (-8, -14, -6), 1.04), False)
    s.layer = k.part((450, 280), -3)
    jacket(leaf)
    leaf.spot((40, -60, 620), (420, 220, 60), 1, 38)
    leaf.spot((900, 140, 480), (620, 270, 60), 0.4, 28)
    s.foe((450, 170), "unravel")
