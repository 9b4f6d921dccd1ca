"""The Master Gunner, burnt to the bone at his post, hugs his bombard and sights along it."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

from . import _parts as p
from ._form import Form, stage

CHAR = p.BONE.but(tone=0.6, shine=0.4)
BRONZE = k.PLAIN.but(tone=0.42, shine=1.3, pattern=k.BONE.pattern, pattern_size=12, pitch=0.7)


def bombard(gun: k.Place) -> None:
    """Its muzzle is a lion's mask, about the origin."""
    barrel = gun.at(turn=(-90, 0, 0)).body(BRONZE.but(tone=0.3)).lathe([(100, 6), (94, 260), (70, 330)])
    for y in (60, 110, 160, 210):
        barrel.toned(1.8).ring((0, y, 0), 100 - y / 40, 8)
    for around in k.spread(0, 345, 24):
        lock = gun.at(turn=(0, 0, around)).body(BRONZE.but(flow=k.ALONG))
        lock.curve([(0, 98, 4), (6, 118, -6), (-2, 120, -26), (6, 112, -48)], (15, 13, 8, 1))
    mask = Form(gun, "0,-128 50,-120 92,-80 110,-20 106,44 72,100 0,122", 0.35, 2, True)
    bore = "-1,-34! 40,-24 66,10 66,56 38,90 -1,98!"
    mask.ridge("8,-78 36,-98 70,-92", 9, 17).ridge("30,-76 54,-78", 9, -9).ridge("0,-84 0,-58", (8, 16), (8, 24))
    mask.ridge("0,-42 44,-34 76,6 76,60 44,100 0,109", 9, 20).ridge("18,-50", 11, 10).ridge("56,-54 92,-36", 9, 11)
    mask.mound(bore, -34, 3).stain("26,-74 58,-80", 10, 0).carve(BRONZE).blot(f"{bore}; 5,-54 12,-63 20,-58 12,-51")
    mask.hatch("30,-56 66,-38 88,0", "60,-62 86,-48 102,-16", 4, 2.2).ink("2,-88 6,-104 4,-122; 0,-52 0,-36", 3).pits(
        60, 2
    )
    mask.eye("22,-70! 36,-83 60,-84! 46,-71", (40, -78, 3, 5), tone=1.3, lift=3)
    mask.teeth("9,-33 24,-30", 2, 14, 6, lift=14).teeth("42,-23 58,-4", 2, (38, 14), 8, lift=14)
    mask.teeth("9,97 24,95", 2, -12, 5, lift=14).teeth("42,86 58,68", 2, (-30, -12), 7, lift=14)
    fire = gun.body(r.WHITE.but(flow=k.AROUND)).egg((4, 32, 12), (44, 44, 3))
    fire.paint().box((0, 32, 12), (60, 60, 20)).paint(1.5).egg((4, 32, 12), 27, 22).paint().egg((2, 32, 12), 22)


def carriage(place: k.Place) -> None:
    place.body(p.WOOD.but(tone=0.16)).box((0, 40, 0), (84, 130, 120), bevel=8)
    for side in (-1, 1):
        wheel = place.at((side * 112, 60, 50), (0, 0, 90))
        oak = wheel.body(p.WOOD.but(tone=0.4)).lathe([(112, -10), (112, 10)], wall=20).limb((0, -22, 0), (0, 22, 0), 22)
        for around in k.spread(0, 330, 12):
            oak.limb((0, 0, 0), k.polar(110, around), 8, 6)
            oak.toned(3).egg(k.polar(123, around + 15), 5)


def helmet(head: k.Place) -> None:
    hat = head.at((0, -44, 6), (2, 0, -9), (1, -1, 1))
    iron = hat.body(p.IRON.but(tone=0.2, shine=1, rough=0.8, rough_size=18))
    iron.lathe([(72, 0), (68, 30), (42, 62), (3, 76)], smooth=True).lathe([(70, 8), (124, -14)], wall=4)
    iron.toned(3).ring((0, -14, 0), 124, 3).curve([(0, 10, 72), (0, 34, 67), (0, 63, 42), (0, 79, 0)], 4)
    for around in k.spread(-90, 90, 11):
        iron.toned(5).egg(k.polar(72, around, 16), 3.4)
    iron.cut.box((92, -8, 84), (16, 30, 22), turn=(0, 20, 20)).egg((-32, 36, 56), 10)


def linstock(s: k.Scene, leaf: k.Place) -> None:
    for a, b in (((612, 286, 20), (748, 372, 30)), ((748, 372, 30), (752, 262, 80)), ((758, 372, 30), (764, 262, 80))):
        leaf.body(CHAR).curve([a, k.mix(a, b, 0.5), b], (13, 7, 6, 7, 10))
    grip = leaf.at((706, 236, 90), (0, 0, -8))
    grip.body(p.WOOD.but(tone=0.3)).limb((0, -90, 0), (0, 200, 0), 6.5)
    grip.body(p.IRON).both.curve([(0, -84, 0), (20, -104, 0), (14, -128, 0), (26, -142, 0)], (5, 4, 2))
    match = [k.polar(9, i * 90, -36 - i * 4.5) for i in range(12)] + [k.vec((-18, -112, 6)), k.vec((-30, -134, 6))]
    k.rope(grip, match, 3.6)
    p.hand(grip.at(size=0.8), p.GRIP, CHAR, 5.5, 5)
    tip = grip.at((-30, -138, 10))
    k.flame(tip, 62, 0, 5)
    sparks = tip.body(k.GLOW).egg((0, 0, 0), 9)
    for _ in range(44):
        out = k.unit(s.jitter(1) * (1, 1, 0)) * s.random.uniform(14, 66)
        sparks.limb(out, out * 1.12 + (0, 2, 0), 1.5, 0.5)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    sky = r.backdrop(s, 21, 0.1)
    sky.paint(0.85).egg((560, 130, 0), (330, 200, 200), 220)
    r.billows(s, sky, "-20,260 90,130 250,50 400,10", 58, 16, (0.14, 0.9))
    r.billows(s, sky, "930,90 860,250 760,340", 50, 9, (0.14, 0.9))
    for row in range(5):
        for column in range(11):
            if row > 1 or column % 3 != 1:
                p.stone(leaf, (column * 90 - 45 * (row == 3), 400 + row * 48, -420), (44, 23, 30), 3, 0.2)
    for x, y in ((700, 560), (770, 556), (840, 562), (736, 502), (806, 502)):
        leaf.body(p.IRON.but(tone=0.15)).egg((x, y, 0), 36)
    s.layer = k.BODY
    rags = Form(leaf.at((0, 0, -90)), "420,250 500,220 600,240 650,290 660,420 640,640! 420,640!", 0.4, 6)
    rags.folds("440,260 440,620", "640,280 640,620", 8, 7, 10).carve(p.BLACK_CLOTH.but(tone=0.07), 90)
    r.strands(s, leaf.body(p.BLACK_CLOTH), "480,400 550,420 640,400", (6, 170, 0), 30, 9, 24)
    embers = leaf.body(r.WHITE).egg((550, 340, -30), (62, 84, 4))
    embers.paint().box((550, 340, -30), (90, 110, 20)).paint(1.6).egg((552, 340, -30), (40, 54, 40), 30)
    for i in range(7):
        y, wide = 272 + i * 21, (50, 66, 76, 80, 78, 72, 60)[i]
        rib = leaf.at((556, y, 0)).body(CHAR.but(tone=0.25))
        rib.both.curve([(4, 0, 16), (wide * 0.55, 13, 12), (wide, 0, -10), (wide * 0.9, -16, -30)], (5, 6.5, 5))
    r.finger(leaf.body(CHAR.but(tone=0.3)), "536,210 546,262 548,310 550,370", 11, 16)
    r.finger(leaf.body(CHAR), "546,262 590,254 622,276", 7, 20)
    r.strands(s, leaf.body(p.BLACK_CLOTH), "590,250 630,268 660,310", (16, 130, 0), 18, 7, 26)
    gun = leaf.at((304, 262, 170), (-7, -23, -4), 0.9)
    bombard(gun)
    carriage(leaf.at((370, 470, 60), (0, -23, 0)))
    r.finger(leaf.body(CHAR.but(tone=0.3)), "490,250 440,138 364,124", 9, 150)
    p.hand(leaf.at((364, 124, 190), (10, 0, -72), 0.72), p.CLAW, CHAR.but(tone=0.9), 6, 8)
    s.layer = k.part((616, 286), 13)
    linstock(s, leaf)
    s.layer = k.part((536, 240), 7)
    head = leaf.at((520, 150, 70), (-2, -14, -12), 0.94)
    bone = p.skull(head, CHAR.but(tone=0.5), 14, 300)
    for _ in range(9):
        u, v = chance(-56, 56), chance(-40, 30)
        bone.ink(f"{u},{v} {u + 2},{v + 14} {u - 1},{v + 30}", chance(4, 10), 0.1)
    helmet(head)
    leaf.spot((820, 250, 360), (520, 160, 100), 1.1, 19)
    leaf.spot((680, 70, 130), (520, 130, 60), 0.5, 60)
    leaf.spot((-20, -20, 480), (300, 250, 170), 0.9, 21)
    leaf.spot((760, 420, 420), (440, 400, 100), 0.45, 28)
    leaf.spot((900, 160, 300), (720, 330, 40), 0.4, 40)
    leaf.halo((660, 90, -60), 80, 0.6)
    s.foe((470, 190), "burn")
