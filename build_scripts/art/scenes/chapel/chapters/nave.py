"""Between the water and the vault, a swimmer's face passes under a carved one. Far ahead, a candle floats."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

CANDLE = (668, 330)
STONE = k.PLAIN.but(tone=0.9, shine=0.25, pattern=k.BONE.pattern, pattern_size=12, pitch=0.7)
SWIMMER = (
    "96,520! 116,478 156,452 204,444 224,450 240,440 272,408 285,410 290,434! 306,430 316,428 322,446! 334,432 344,434 "
    "354,444 378,438 398,452 416,490 446,520!"
)


def boss(place: k.Place, cell: float, *, kissing: bool) -> None:
    """A face in a wreath of leaves, 200 tall. It either puckers or howls."""
    for i, around in enumerate(range(-144, 145, 16)):
        frond = place.at((0, -4, -8 - 12 * (i % 2)), (0, 0, around), 0.9 + 0.14 * (i % 2))
        half = r.drawn("0,-56! 17,-72 21,-94! 16,-93! 15,-110! 10,-108! 0,-136!", 3)
        blade = frond.body(STONE.but(tone=0.42, flow=k.ALONG)).both.plate(list(half), 14, edge=9)
        blade.paint().plate(list(r.ribbon("0,-60 0,-130", 3)), 40)
        for y in (-76, -88, -100):
            blade.paint().plate(list(r.ribbon(f"0,{y} 15,{y - 14}", 2.2)), 40)
    face = Form(place, "0,-92 44,-84 68,-50 74,-4 70,36 48,74 24,98 0,104", 0.7, cell, True)
    face.ridge("6,-26 30,-38 60,-42", 8, 13).ridge("18,-16 44,-16", 13, -13).ridge("32,-14", 13, 14)
    face.ridge("0,-28 0,0 0,20", (6, 7, 10), (7, 18, 30)).ridge("14,23", 7, 12).ridge("44,24", 18, 15).ridge(
        "0,92", 13, 10
    )
    face.ridge("20,24 32,48 28,76", 4, -6).stain("12,-22 30,-28 54,-18", 8, 0.15)
    if kissing:
        face.ridge("0,58", 21, 20).ridge("0,50 8,47 18,57; 0,70 9,68 18,59", 5.5, 10).stain("0,82 12,80", 5, 0.2)
    face.carve(STONE).blot("6,30 13,26 19,31 11,34").hatch("-2,-52 24,-60 54,-50", "-2,-72 22,-77 44,-70", 3, 2)
    face.ink("20,22 33,46 29,78; 14,2 32,8 56,-2; 5,-28 5,-40 8,-52", 3).ink("8,-28 30,-42 62,-46", 4)
    face.eye("15,-13! 30,-20 52,-20! 35,-7", (33, -12, 2.6, 2.8), -2, 1.15)
    if kissing:
        face.blot("-1,54! 7,53 18,58! 7,63 -1,65!").ink("0,44 8,41 22,56; 0,78 11,75 22,60", 2.6)
        face.hatch("3,46 3,54", "15,48 10,55", 3, 1.3).hatch("3,65 3,76", "11,62 16,70", 3, 1.3)
    else:
        face.blot("-1,44! 16,46 24,66 14,82 -1,84!").teeth("4,46 16,48", 3, 9, 3.4, 0.7)
    face.twin = False
    face.pits(70, 1.8).ink("-30,-88! -22,-68! -32,-56! -26,-40; 44,-4! 48,20! 40,34! 50,58", 3)
    face.hatch("-42,-4 -46,30 -42,64", "-26,-2 -30,14 -28,30", 3, 2.6, 0.2)


def bay(s: k.Scene, leaf: k.Place, size: float, z: float) -> None:
    """Only the crown of each arch is above the water."""
    arch = leaf.at((*CANDLE, z), size=size)
    web = arch.body(k.MASONRY.but(tone=0.1 + 0.1 * (1 - size), pattern_size=46))
    web.both.plate(list(r.drawn("0,-250! 230,-160 440,-10 560,150! 1100,150! 1100,-520! 0,-520!")), 8)
    for lift, girth, tone in ((0, 13, 0.9), (-28, 17, 0.55), (-54, 8, 0.7)):
        stone = arch.body(STONE.but(tone=tone * (1.15 - size * 0.8), glow=0.2 * (1 - size) ** 2))
        r.stroke(
            stone.both, f"0,{lift - 250} 230,{lift - 160} {440 - lift / 2},{lift / 2 - 10} {560 - lift},140", girth, 14
        )
        for x, y in r.evenly("0,-276 230,-186 454,-24 586,140", 9):
            stone.both.paint().limb((x - 18 - x / 16, y + 44, 14), (x + 18 + x / 16, y - 44, 14), 2.4, flat=14)
    r.strands(s, arch.body(STONE.but(tone=0.25)), "-420,-20 -230,-156 0,-246 230,-156 420,-20", (0, 64, 0), 22, 3, 30)
    if size < 1:
        boss(arch.at((0, -246, 44), (-10, -10, 0), 0.62), 3 / size**0.5, kissing=False)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    x, y = CANDLE
    water = leaf.at((450, 300, -300)).body(r.WHITE.but(flow=k.LEVEL)).box((0, 0, 0), (600, 420, 2))
    water.paint(0).box((0, 0, 0), (700, 500, 9)).paint(0.75).egg((x - 435, y - 322, 0), (90, 40, 60), 40)
    for i, size in enumerate((1.1, 0.68, 0.42, 0.26)):
        bay(s, leaf, size, -60 - i * 50)
    gleam = leaf.body(r.WHITE.but(flow=k.LEVEL))
    for _ in range(150):
        far = chance(0, 1) ** 1.6
        off = s.random.gauss(0, 1) * (10 + 50 * far) * s.random.choice((0.4, 1, 3))
        gleam.toned(1.6 - min(abs(off) / 90, 1.1)).egg(
            (x - 10 + off, y + 16 + far * 250, -30), (chance(8, 26) * (0.6 + far * 2), 0.7 + far * 1.3, 1)
        )
    k.candle(r.stand(leaf, (x - 10, y + 14, -24), 230), 0.13, 0)
    leaf.halo((x - 8, y - 26, -90), 62, 0.6)
    boss(leaf.at((280, 232, 30), (-8, 12, -7), 1.5), 1.7, kissing=True)
    boss(leaf.at((838, 226, -20), (-8, -24, 14), 0.62), 2.6, kissing=False)
    swimmer = Form(leaf.at((62, 2, 130)), SWIMMER, 0.6, 2).ridge("222,472", 14, -10).ridge("278,440", 9, 7)
    swimmer.ridge("204,456 200,490; 312,436 318,468; 340,438 334,468", 6, 7).stain("222,468", 15, 0.2)
    swimmer.ridge("262,488", 22, 12).shade("60,500! 470,500! 470,560! 60,560!", 0, 10).carve(p.FLESH.but(tone=0.6), 80)
    swimmer.eye("222,456! 234,468 226,488! 214,472", (225, 463, 5, 5), tone=1.6)
    swimmer.ink("206,448 196,468 204,494; 322,442 326,460 332,474", 5).ink(
        "284,428 284,444 270,448; 284,450 308,478 340,488", 2.6
    )
    swimmer.blot("319,420! 334,420! 331,452 329,470! 322,452").pits(90, 1.2, 0.1, "330,440 400,450 420,496 320,496")
    swimmer.hatch("150,452 140,480 110,510", "120,470 108,490 90,516", 12, 4).hatch(
        "186,450 180,470 186,494", "168,452 162,472 166,494", 3, 1.5
    )
    for _ in range(46):
        at = (chance(140, 520), 497 + 80 * chance(0, 1) ** 2, 190)
        gleam.toned(chance(0.5, 1.5) * (1 - (at[1] - 497) / 130)).egg(at, (chance(16, 60), 1.3, 1))
    leaf.spot((680, 380, 520), (290, 260, 90), 1, 30)
    leaf.spot((660, 480, 340), (700, 210, -130), 0.8, 42)
    leaf.spot((610, 330, 480), (340, 450, 150), 0.6, 18)
