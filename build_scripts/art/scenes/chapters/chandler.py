"""The Chandler's face slides into his collar under a crop of candles. His ladle lies in the vat."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._relief import Relief, grain, seen

TALLOW = k.PLAIN.but(tone=0.65, shine=0.5, flow=k.ALONG, pitch=0.62, shadows=False)
IRON = k.IRON.but(tone=0.3, shine=0.6, rough=1, rough_size=14, pattern_size=10)
HEAD = "74,34 79,24 92,20 106,23 113,34 114,50 113,64 115,78 108,90 92,93 80,86 77,72 73,58 74,46"


def runs(s: k.Scene, form: Relief, roots: list[k.Vector], long: float, thick: float) -> None:
    """Tallow that has run down the form, and set in beads."""
    chance, wax = s.random.uniform, s.body(TALLOW)
    for x, y in roots:
        fall, wide = long * chance(0.25, 1), thick * chance(0.4, 1) * grain(s)
        track = " ".join(f"{x + chance(-0.3, 0.3)},{y + fall * t}" for t in k.spread(0, 1, 7))
        wax.toned(chance(0.7, 1.3)).curve(
            form.on(track), (wide * 1.4, wide * 0.7, wide, wide * 0.5, wide * 0.6, wide), steps=2
        )


def candle(s: k.Scene, foot: k.Vector, tall: float) -> None:
    chance = s.random.uniform
    place, wide = s.at(foot, tuple(s.jitter(9)), grain(s)), chance(0.8, 1.5)
    wax = place.body(TALLOW.but(glow=0.06, tone=0.45, rough=0.15, rough_size=1.2, shadows=False), 0.25)
    wax.lathe([(wide * 1.7, -2), (wide, 0.5), (wide * 0.9, tall)])
    for _ in range(6):
        around = chance(-120, 120)
        wax.limb(k.polar(wide * 0.8, around, tall), k.polar(wide * 1.1, around, tall * chance(0, 0.8)), 0.25, 0.4)
    high = chance(2.5, 4.5)
    flame = [(0, tall + 0.9, 0), (-0.1, tall + 0.9 + high / 2, 0), (chance(-1, 0.2), tall + 0.9 + high, 0)]
    place.body(k.GLOW).curve(flame, (0.3, 0.6, 0.35, 0.03))


def face(s: k.Scene) -> None:
    chance, head = s.random.uniform, Relief(s, HEAD, 6, 1.15)
    head.ridge("75,41 80,39 86,41; 91,41 98,42 105,48", 2.4, 2.6)
    head.ridge("78,45 83,44.5; 94,47 100,50", 3.2, -4.2)
    head.ridge("88,42 86.5,51 84.5,59 84.5,62", 2.7, 5.5).ridge("81,60 84.5,61 89.5,61", 2.2, 2.6)
    head.ridge("76,49 79,52 83,50; 92,52 97,57 103,55; 93,57 98,62 105,59", 1.3, 1.5)
    head.ridge("92,59 98,67 101,78 99,85; 79,58 77.5,66 80,77", 2.8, 3)
    head.ridge("106,52 107,66 106,80; 90.5,61 95,68 96.5,80", 1.4, -1.8)
    head.ridge("80,68.5 85,67 90,69 94,75; 82,73 86,74 90,79 93,79", 1.3, 2)
    head.ridge("81,70.5 86,70.5 90,73.5 93,77", 1.4, -3)
    head.ridge("82,81 88,84 96,83; 84,86 92,89 103,85", 1.7, 2)
    brow = "77,36 83,34 89,36 97,36 105,41; 78,32 84,30.5 90,32.5 98,32 107,37; 87,37 88,42; 90.5,37 90,42"
    head.ridge(brow, 0.7, -0.8).stain("78,45 83,44.5; 94,47 100,50", 3, 0.08)
    head.stain("81,70.5 86,70.5 90,73.5 93,77; 82,63 82.6,63.2; 87,63.6 88.6,63.4", 1.4, 0)
    head.stain("114,40 113,64 113,82 100,93", 7, 0.15).carve(TALLOW.but(tone=0.8, shine=0.35), 0.62, 70)
    head.line(brow + "; 76,50 79,54 83,52; 92,54 97,59 103,57; 101,50 106,53; 101,52 105,56", 0.35)
    for x, y, sag in ((80.6, 45.4, 0), (96.6, 49, 0.9)):
        head.line(f"{x - 2.8},{y - sag} {x},{y + 1.4 + sag} {x + 2.8},{y + sag}", 0.45, 0.9, 0.8)
        head.line(f"{x - 1.9},{y - sag * 0.6} {x - 1.2},{y + 0.4} {x - 0.6},{y + 0.9}", 0.6, 0.8, 0.8).line(
            f"{x},{y - 0.3}", 0.6, 1.5, 1
        )
    runs(s, head, [k.vec((x, 21.5 + (x - 93) ** 2 / 40)) for x in (chance(76, 111) for _ in range(40))], 12, 0.85)
    runs(s, head, [k.vec((chance(101, 111), chance(34, 66))) for _ in range(14)], 26, 0.8)
    runs(s, head, [k.vec((chance(81, 100), chance(76, 84))) for _ in range(16)], 14, 0.7)
    runs(
        s,
        head,
        [k.vec(at) for at in ((84.5, 58), (97, 52), (78, 50), (88, 66), (83, 66), (92, 34), (76, 55))],
        16,
        0.55,
    )
    for x in k.spread(77, 111, 15):
        candle(s, head.on(f"{x},{21 + (x - 93) ** 2 / 36 + chance(0, 3)}", -1)[0], chance(2, 11))


def shoulders(s: k.Scene) -> None:
    chance = s.random.uniform
    coat = Relief(s, "50,104 52,72 62,60 80,54 112,48 134,54 152,68 156,104", -12, 0.8)
    coat.ridge("120,62 126,80 124,100; 134,64 140,82 140,100; 64,68 62,84 66,100", 2.5, 3)
    coat.carve(k.LEATHER.but(tone=0.17, shine=0.1, pattern_size=0.03), 2)
    roots = [k.vec((x, 51 + (x - 112) ** 2 / 110 + chance(0, 12))) for x in k.spread(116, 148, 16)]
    roots += [k.vec((x, 58 + (x - 76) ** 2 / 40 + chance(0, 6))) for x in k.spread(55, 72, 9)]
    for x, y in roots:
        candle(s, coat.on(f"{x},{y}")[0], chance(3, 13))
    runs(s, coat, [at + (chance(-2, 2), 1) for at in roots * 3], 20, 0.6)
    collar = Relief(s, "71,68 77,80 92,89 108,82 119,60 122,76 114,96 92,104 74,94", 20, 0.6)
    collar.ridge("74,80 84,92 100,93 114,82", 1.5, -1.5).carve(k.LEATHER.but(tone=0.28, pattern_size=0.03), 1.2)
    runs(s, collar, [k.vec((x, 89 - (x - 93) ** 2 / 30)) for x in (chance(78, 108) for _ in range(20))], 12, 0.8)


def vat(s: k.Scene, leaf: k.Place) -> None:
    chance, pot = s.random.uniform, r.stand(leaf, (190, 440, 160), 1, (22, 0, 0))
    iron = (
        pot.body(IRON)
        .lathe([(150, -170), (186, -90), (170, -20), (176, 0)], wall=10, smooth=True)
        .ring((0, 0, 0), 178, 10)
    )
    fat = pot.body(TALLOW.but(tone=0.3, rough=2, rough_size=30, flow=k.LEVEL), 3).lathe([(166, -40), (166, -18)])
    for radius in (16, 36, 62):
        fat.ring((10, -18, 20), radius, 2.5)
    for _ in range(26):
        fat.egg(k.polar(chance(70, 150), chance(0, 360), -18), chance(3, 10))
    for around in k.spread(-90, 81, 20):
        iron.toned(2).egg(k.polar(183, around, -40), 4)
    crust = pot.body(TALLOW, 2)
    for _ in range(40):
        around, fall = chance(-80, 80), 10 + 90 * chance(0, 1) ** 3
        crust.curve([k.polar(174, around, 9), k.polar(187, around, 0), k.polar(187, around, -fall)], (4, 3, 1.5, 2.6))
    ladle = pot.at((10, 4, 70), (8, 0, 14))
    bowl = ladle.body(IRON).lathe([(2, -42), (34, -34), (52, -14), (56, 0)], wall=5, smooth=True)
    bowl.toned(2).ring((0, 0, 0), 56, 3.5).beam((54, 0, 0), (230, 4, 10), 14, 7).ring((240, 4, 10), 12, 4)
    ladle.body(TALLOW).lathe([(44, -18), (51, -9)])


def dips(s: k.Scene, leaf: k.Place) -> None:
    """A rod of new candles, hung over the vat to drain."""
    chance = s.random.uniform
    leaf.body(k.WOOD.but(pattern_size=6, rough=1, rough_size=12)).limb((-20, 110, 130), (310, 132, 130), 8, 6)
    for x in k.spread(50, 280, 8):
        top, long = k.vec((x + chance(-7, 7), 150 + x / 15, 140)), chance(110, 170)
        wax = leaf.body(TALLOW.but(tone=chance(0.3, 0.6), rough=1.4, rough_size=12), 2).limb(top - (0, 46, 0), top, 1.2)
        wax.curve([top, top + (chance(-3, 3), long / 2, 0), top + (0, long, 0)], (3, 6.5, 8, 9, 7))
        wax.curve([top + (0, long, 0), top + (0, long + chance(14, 70), 0)], (3, 0.8, 1.8))


def build(s: k.Scene) -> None:
    s.camera((0, 1, 12), (0, 1, 0), 6)
    leaf = r.page(s, 12)
    s.layer = k.part((560, 540), -6)
    face(s)
    s.layer = k.BODY
    shoulders(s)
    s.layer = k.FRONT
    vat(s, leaf)
    s.layer = k.ROOM
    dips(s, leaf)
    s.spot(seen(s, 60, 2, 110), seen(s, 88, 56, 20), 1.3, 26)
    s.spot(seen(s, 140, 10, 30), seen(s, 130, 64, 0), 0.5, 30)
    leaf.spot((40, 200, 640), (200, 370, 240), 1.1, 44)
    leaf.halo((550, 110, -260), 190, 0.35)
    leaf.halo((190, 330, -100), 150, 0.25)
    s.fill, s.vignette = 0.03, 0.6
    s.foe((545, 290), "melt")
