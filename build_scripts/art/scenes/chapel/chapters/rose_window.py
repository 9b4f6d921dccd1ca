"""Pike hang among the saints of the rose window, a pane has sprung a leak, and a great eye looks in."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import stage

ROBE = "-6,-252! -24,-240 -28,-206 -21,-176 -23,-148! 23,-148! 21,-176 28,-206 24,-240 6,-252!"
PIKE = (
    "-130,-2! -100,-9 -76,-19 -20,-23 50,-18! 70,-38 88,-30! 84,-11! 102,-7! 136,-30! 124,0! 136,28! 102,7! 84,11! "
    "86,30! 66,32 54,17! 10,23! 14,38! -8,24! -50,23! -42,40! -66,21! -100,18 -134,14! -96,5!"
)
HIDE = "-112,10! -92,-66 -20,-112 60,-150 130,-240 240,-240! 240,240! 110,240 40,150 -30,108 -90,70"
LEAK = (-246, 112)


def stain(body: k.Body, outline: str, tone: float) -> None:
    body.paint(tone).plate(list(r.drawn(outline)), 20)


def saint(place: k.Place) -> None:
    """Long, bearded and leaded, with a hand raised against the fish."""
    glass = place.body(r.WHITE.but(pitch=0.6)).plate(list(r.drawn(ROBE)), 1).egg((0, -270, 0), (25, 25, 0.5))
    glass.paint(0).box((0, -220, 0), (40, 90, 9)).paint(1.3).egg((0, -270, 0), (22, 22, 9))
    glass.paint().egg((1, -265, 0), (13, 19, 9), turn=(0, 0, 10))
    stain(glass, "-7,-276 1,-279 9,-274 9,-260 -1,-240! -8,-258 -7,-276", 1.5)
    for line in ("-7,-271 -1,-269", "3,-269 9,-270", "2,-270 2,-262", "-4,-257 1,-259 6,-257", "0,-255 -1,-244"):
        glass.paint().plate(list(r.ribbon(line, 2, 2)), 9)
    for i in range(5):
        glass.paint(1.1).plate(
            list(r.ribbon(f"{24 - i * 3},{-240 + i * 7} {12 - i},{-220 + i * 12} -18,{-208 + i * 12}", 3.6)), 9
        )
    for line in ("-10,-244 -22,-232 -22,-206", "18,-200 16,-176 18,-152", "8,-176 8,-152"):
        glass.paint(1.1).plate(list(r.ribbon(line, 3.4)), 9)
    stain(glass, "-16,-216! -17,-236! -13,-236! -12,-228! -8,-230! -9,-216!", 1.6)


def pike(place: k.Place) -> None:
    place.body(r.WHITE).toned(1.5).plate(list(r.drawn(PIKE) * (1.02, 1.14)), 1, (0, 0, -2))
    fish = place.body(r.WHITE).plate(list(r.drawn(PIKE)), 1)
    fish.paint().box((0, 0, 0), (150, 60, 9)).paint(1.6).egg((-88, -6, 0), (5, 5, 9)).paint().egg(
        (-89, -6, 0), (2.4, 2.4, 9)
    )
    fish.paint(1.5).plate(list(r.ribbon("-70,-15 -62,2 -72,18", 2.4)), 9)
    for _ in range(22):
        fish.paint(1.3).egg(place.scene.jitter(1) * (66, 13, 0) + (12, 0, 0), (3.6, 1.4, 9))
    for x in range(-126, -98, 7):
        place.body(r.INK).limb((x, 11, 3), (x, 1, 3), 1.8, 0.3)


def watcher(s: k.Scene, place: k.Place) -> None:
    hide = place.body(r.WHITE.but(flow=k.LEVEL)).plate(list(r.drawn(HIDE)), 1)
    hide.paint(0.04).box((100, 0, 0), (400, 400, 9))
    for grow in (1.12, 1.26, 1.42, 1.6, 1.8, 2.1):
        for line in ("-160,4 -80,-72 20,-96 120,-60 180,0", "-160,14 -70,76 30,92 120,56 180,6"):
            for start in (0, 0.32, 0.64):
                fold = r.evenly(r.drawn(line) * (grow**0.6, grow), 9, start, start + s.random.uniform(0.26, 0.36))
                hide.paint(1.3 / grow**1.5).plate(list(r.ribbon(fold, 5)), 9)
    for _ in range(130):
        at, size = (
            (s.random.uniform(90, 340), s.random.choice((-1, 1)) * s.random.uniform(90, 300), 0),
            s.random.uniform(3, 10),
        )
        hide.paint(0.9).egg(at, (size, size, 9)).paint().egg(k.vec(at) + (2, 2, 0), (size * 0.85, size * 0.85, 9))
    eye = place.at((0, 0, 4)).body(r.WHITE.but(flow=k.LEVEL, pitch=0.7))
    eye.plate(list(r.drawn("-106,10! -66,-60 20,-86 120,-56 182,2! 120,54 30,86 -60,66 -106,10")), 1)
    eye.paint(1.15).box((0, 0, 0), (200, 120, 9)).paint().egg((-8, 0, 0), (94, 94, 40)).paint(1.7).egg(
        (-8, 0, 0), (86, 86, 40)
    )
    for y in range(-48, 49, 12):
        r.crack(s, eye, f"{176 - abs(y)},{y * 0.7} 128,{y * 0.8 + 5} 98,{y * 0.7}", 1.6, 9)
    for around in range(0, 360, 4):
        (a, _, b), (c, _, d) = k.polar(88, around), k.polar(s.random.uniform(46, 78), around + 2)
        eye.paint().limb((a - 8, b, 0), (c - 8, d, 0), 1.7, 0.2, flat=9)
    stain(eye, "-12,-80! 14,-36 18,6 10,44 -10,80! -34,40 -40,0 -32,-42 -12,-80", 0)
    eye.paint(1.8).egg((-28, -30, 0), (10, 13, 9)).paint().plate(
        list(r.ribbon("-106,8 -66,-56 20,-80 120,-52 182,2", 26)), 9
    )


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    rose = leaf.at((520, 296, 0), size=1.06)
    lake = rose.at((0, 0, -40)).body(r.WHITE.but(flow=k.LEVEL)).box((0, 0, 0), (350, 350, 1))
    lake.paint(0.75).box((0, 0, 0), (400, 400, 9)).paint(1).egg((-190, -30, 0), (220, 260, 200), 160)
    for y in range(-700, 700, 42):
        for lean in (-1, 1):
            lake.paint().limb((-350, y - lean * 350, 0), (350, y + lean * 350, 0), 0.6, flat=9)
    watcher(s, rose.at((40, 0, -30), (0, 0, -8), (1.42, 1.42, 1)))
    wall = rose.body(k.MASONRY.but(tone=0.07, pattern_size=46)).box((-70, 0, -4), (560, 380, 6))
    wall.cut.egg((0, 0, 0), (330, 330, 300))
    stone = p.STONE.but(tone=0.1, shine=0.6, rough=0, pitch=0.7)
    for radius, wire in ((122, 6), (326, 10), (348, 9)):
        rose.body(stone).ring((0, 0, 6), radius, wire, turn=(90, 0, 0))
    for around in range(0, 360, 30):
        light = rose.at(turn=(0, 0, around))
        bars = light.body(stone)
        bars.both.curve(r.trace("32,-122 60,-228 50,-282 0,-320", 4, 1), 6.5)
        spandrel = rose.at(turn=(0, 0, around + 15))
        spandrel.body(stone).ring((0, -299, 4), 17, 4.5, turn=(90, 0, 0))
        spandrel.body(r.INK).plate(list(r.drawn("0,-240! 20,-284! 64,-322! -64,-322! -20,-284!")), 1)
        spandrel.body(r.WHITE).toned(1.2 if around > 150 else 0.4).egg((0, -299, 2), (11, 11, 1))
        if around in (0, 30, 60, 150, 180, 270):
            saint(light.at((0, 0, -22)).at((0, -220, 0), (0, 0, 180 * (90 < around < 270))).at((0, 220, 0)))
    pike(rose.at((-150, -166, -14), (0, 0, -32), (0.92, 1.1, 1)))
    pike(rose.at((-124, 196, -14), (0, 0, 30), (-0.76, 0.9, 1)))
    x, y = LEAK
    rose.body(r.INK).egg((x, y, -10), (26, 26, 1))
    for around in range(0, 360, 36):
        u, _, v = k.polar(chance(26, 50), around + chance(-10, 10))
        rose.body(k.GLOW.but(glow=1)).limb((x, y, -6), (x + u, y + v, -6), 2.6, 0.3)
    jet = r.trace(f"{x},{y} -330,104 -420,112 -500,136", 30, 6)
    rose.body(r.INK).curve(jet[1:], 5.5, steps=1)
    water = rose.at((0, 0, 8)).body(k.GLOW.but(glow=1.1)).curve(jet, (1.3, 2, 2.6), steps=1)
    for _ in range(90):
        share = chance(0.2, 1)
        water.egg(r.along(jet, share) + (0, chance(-8, 30) * share**2, 0), (chance(1, 3), 0.9, 1))
    leaf.spot((160, -60, 420), (480, 290, 0), 1, 42)
    s.exposure, s.vignette = 0.55, 0.4
