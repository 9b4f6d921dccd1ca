"""A battered suit of armour holds the bridge, its visor raised on nobody, and the rain falls in."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

STEEL = k.IRON.but(tone=0.4, shine=1.7, pattern_size=0.3, rough=0.014, rough_size=0.45, pitch=0.7)
CASTLE = """-20,240! 50,240! 50,200! 44,194! 66,120! 86,194! 80,200! 82,250! 104,250! 104,222! 112,222! 112,230!
122,230! 122,220! 132,222! 134,236! 146,244! 148,290! 166,290! 166,262! 162,258! 176,206! 190,258! 186,262!
188,322! 214,330! 222,356! 260,364! 270,400! 930,470! 930,630! -20,630!"""
SKULL = [(1.02, -1.25), (0.84, -1.0), (0.98, -0.4), (1.02, 0.2), (0.88, 0.8), (0.5, 1.25), (0.03, 1.5)]


def batter(s: k.Scene, steel: k.Body, centre: k.Point, radius: float, count: int) -> None:
    """Rust, pits and sword cuts, on a surface about that far from the centre."""
    chance = s.random.uniform
    for _ in range(count):
        at = k.vec(centre) + k.unit(s.jitter(1) + (0, 0, 0.5)) * radius
        frame = (0, 0, chance(-60, 60))
        steel.paint(0.12).egg(at, (0.012, chance(0.05, 0.3), 0.4), turn=frame)
        for _ in range(5):
            steel.paint(0.2).egg(at + s.jitter(0.13), (chance(0.01, 0.04), chance(0.01, 0.05), 0.3))


def helm(s: k.Scene, head: k.Place) -> None:
    skull = head.at(size=(0.92, 1, 1.1)).body(STEEL).lathe(SKULL, wall=0.05, smooth=True)
    skull.curve([(0, 0.7, 0.9), (0, 1.25, 0.52), (0, 1.5, 0), (0, 1.2, -0.55)], 0.05, 0.1)
    skull.cut.plate([(-0.85, 0.45), (0.85, 0.45), (0.8, -0.3), (0.45, -0.68), (0, -0.8), (-0.45, -0.68), (-0.8, -0.3),
                     (-0.85, 0.4)], 1.2, (0, 0, 0.85))  # fmt: skip
    batter(s, skull, (0, 0, 0), 1, 30)
    skull.paint(0.07).lathe([(wide - 0.012, y) for wide, y in SKULL[:-1]], smooth=True)
    drips = head.body(k.GLOW.but(glow=0.7))
    for x in (-0.55, -0.3, 0.05, 0.22, 0.5):
        for y in (0.1, -0.25, -0.55):
            top = k.vec((x, y, 0.75)) + s.jitter(1) * (0.01, 0.12, 0)
            drips.limb(top, top - (0, s.random.uniform(0.05, 0.25), 0), 0.002, 0.009)
    for around in k.spread(-130, 130, 19):
        head.body(STEEL.but(tone=1)).egg(k.polar(0.95, around, -1.12) * (0.92, 1, 1.1), 0.04)
    pivot = head.at((0, 0.3, 0), (-36, 0, 0))
    beak = [(1.02, 0), (1.0, 0.45), (0.8, 0.95), (0.4, 1.45), (0.03, 1.95)]
    visor = pivot.at(turn=(90, 0, 0), size=(1, 1, 0.62)).body(STEEL.but(flow=k.ALONG))
    visor.lathe(beak, wall=0.05, smooth=True)
    visor.cut.egg((0, 0, 0.9), (1.3, 0.85, 0.85)).egg((0, 0, -0.9), (1.3, 0.6, 0.8))
    visor.both.paint().box((0.5, 0.85, -0.55), (0.36, 0.05, 0.35))
    visor.paint(0.05).lathe([(wide - 0.012, y) for wide, y in beak], smooth=True)
    for y, wide in ((1.0, 0.76), (1.18, 0.63), (1.36, 0.48), (1.54, 0.34)):
        for around in k.spread(10, 100, 5):
            visor.both.paint().egg(k.polar(wide, around, y), 0.055)
    pivot.body(STEEL).both.egg((1.02, 0, 0.05), (0.06, 0.17, 0.17)).egg((1.09, 0, 0.05), 0.06)


def pauldron(s: k.Scene, shoulder: k.Place) -> None:
    cop = shoulder.body(STEEL.but(flow=k.ALONG))
    dome = [(1.22, -0.3), (1.16, 0.1), (0.9, 0.58), (0.45, 0.86), (0.02, 0.93)]
    cop.lathe(dome, smooth=True)
    for around in k.spread(-100, 140, 13):
        cop.curve([k.polar(wide, around, y) for wide, y in dome[:4]], (0.04, 0.008), 0.06, 2)
        shoulder.body(STEEL.but(tone=1)).egg(k.polar(1.22, around + 10, -0.2), 0.045)
    batter(s, cop, (0, -0.1, 0), 1.1, 20)
    for i in range(6):
        lame = shoulder.at((-0.02 * i * i, -0.3 - 0.36 * i, 0), (0, 0, -4 * i), 1 - 0.06 * i)
        steel = lame.body(STEEL).lathe([(1.2, -0.5), (1.13, -0.25), (1.0, 0.15)], smooth=True)
        steel.cut.box(k.polar(1.2, s.random.uniform(-40, 60), -0.5), (0.05, 0.14, 0.2), turn=(0, 0, 25))
        batter(s, steel, (0, -0.2, 0), 1.1, 7)
        for around in (-45, 10, 65):
            lame.body(STEEL.but(tone=1)).egg(k.polar(1.16, around, -0.33), 0.045)


def build(s: k.Scene) -> None:
    s.camera((0, -1.2, 13), (0, -0.4, 0), 1.95, -4)
    sky = r.backdrop(s, 20, 0.08)
    sky.paint(1.3).egg((380, 240, 0), (380, 170, 150), 170)
    r.billows(s, sky, "0,130 160,50 420,0 740,40 900,170", 65, 10, (0.08, 0.55))
    far = r.page(s, 18).body(k.MASONRY.but(pattern_size=9, tone=0.1, rough=1.5, rough_size=7))
    far.plate(r.outline(s, CASTLE, 1.5), 10)
    suit = s.at((0.7, 0, 0), (0, -16, 0))
    s.layer = k.part((510, 370), -7)
    helm(s, suit.at((0, 0.15, 0.15), (9, -14, 5), 1.08))
    s.layer = k.BODY
    for i in range(3):
        wide, y = 0.95 + 0.2 * i, -1.15 - 0.22 * i
        gorget = suit.at((0, y, 0), (12, 0, 0)).body(STEEL)
        gorget.lathe([(wide + 0.3, -0.3), (wide + 0.08, -0.16), (wide - 0.1, 0.1)], smooth=True)
    chest = suit.body(STEEL.but(flow=k.ALONG, tone=0.3), 0.4).egg((0, -3.3, 0.1), (1.95, 1.95, 1.6))
    chest.limb((-1.5, -2.3, -0.1), (1.5, -2.3, -0.1), 0.75)
    for around in k.spread(-60, 60, 11):
        flute = [
            k.polar(wide, around, y) * (1.95, 1, 1.6) + (0, 0, 0.1)
            for wide, y in ((0.9, -2.45), (1, -3.2), (0.9, -4.2))
        ]
        chest.curve(flute, (0.01, 0.05), 0.07)
    batter(s, chest, (0, -3.3, 0), 1.7, 40)
    for side in (-1, 1):
        pauldron(s, suit.at(size=(side, 1, 1)).at((2.3, -2.15 - side * 0.12, 0.1), (0, 0, -330 - side * 6)))
    s.layer = k.part((510, 370), -7)
    rags = r.page(s, 14.5).body(k.PLAIN.but(tone=0.14, flow=k.ALONG))
    for roots, fall in (("520,105 545,95 570,110", (190, 60, 0)), ("560,110 620,120 660,140", (110, 110, 0))):
        r.strands(s, rags, roots, fall, 45, 2.6)
    s.layer = k.ROOM
    rain = r.page(s, 10.5).body(k.GLOW.but(glow=0.6))
    for _ in range(170):
        at = k.vec((450, 280, 0)) + s.jitter(1) * (470, 320, 0)
        rain.limb(at, at + k.vec((0.35, 1, 0)) * s.random.uniform(16, 60), 0.15, 0.5)
    s.spot((8, 5, 7), (0.7, -0.8, 0), 1, 27)
    s.spot((-8, 3, 1), (0, -1, 0), 0.7, 30)
    s.spot((-3, 0, 8), (0.2, 1, 1), 0.4, 13)
    s.fill, s.vignette, s.exposure = 0.05, 0.5, 1.1
    s.foe((480, 240), "shatter")
