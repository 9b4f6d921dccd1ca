"""The Calming Chair walks down the corridor, with its straps held out like the arms of a nurse."""

from itertools import pairwise

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import stage

from . import _keepers as w

IRON = p.IRON.but(tone=0.2, shine=0.8)


def head_box(place: k.Place) -> None:
    """Its door hangs open, on a ring of nails and whatever the last sitter left behind."""
    s = place.scene
    for x in (-54, -18, 18, 54):
        plank = place.body(w.OAK.but(tone=0.95)).beam((x, -72, 0), (x, 72, 0), 35, 120)
        hatch = list(r.drawn("-46,52! -46,-16 -28,-42 0,-48 28,-42 46,-16 46,52!"))
        plank.cut.plate(hatch, 190, (0, 0, 60)).paint().plate(hatch, 100, (0, 0, 6))
        r.crack(s, plank, f"{x},-72 {x + 4},-56 {x - 2},-40", 1.2)
    place.body(r.INK).box((0, 0, 14), (50, 56, 2))
    place.body(k.GLOW).both.egg((19, -10, 40), (6.4, 2.4, 2), turn=(0, 0, -18))
    for x, y in r.evenly("-46,-4 -46,46 -30,52 30,52 46,46 46,-4", 15):
        tip = k.mix((x, y, 58), (0, 14, 58), s.random.uniform(0.3, 0.55))
        place.body(w.BRIGHT).limb((x, y, 58), tip + s.jitter(3), 2.6, 0.4)
    lid = place.at((-70, 4, 62), (0, 38, -9))
    lid.body(w.OAK.but(tone=0.6)).beam((-34, -52, 0), (-34, 52, 0), 66, 7)
    lid.body(IRON).box((-28, -32, 4), (32, 5, 3)).box((-28, 32, 4), (32, 5, 3))
    for y in (-62, 66):
        band = place.body(IRON).box((0, y, 0), (75, 8, 63), bevel=2)
        for stud in k.spread(-64, 64, 6):
            band.toned(5).egg((stud, y, 63), 4)
    screw = place.body(w.BRIGHT.but(tone=0.6, glow=0.08))
    screw.both.limb((70, -10, 10), (112, -10, 10), 5).egg((114, -24, 10), (6, 15, 4)).egg((114, 4, 10), (6, 15, 4))
    for x in range(80, 106, 7):
        screw.both.ring((x, -10, 10), 6, 2, turn=(0, 0, 80))


def leg(place: k.Place, joints: str, tone: float) -> None:
    """It ends in the plate that once held it to the floor."""
    hip, knee, foot = points(joints)
    for a, b in pairwise((hip, knee, foot)):
        place.body(w.OAK.but(tone=tone)).beam(a, b + k.unit(b - a) * 8, 36, 36)
    for i in range(7):
        root = knee + place.scene.jitter(14)
        place.body(w.OAK.but(tone=tone * 1.5)).limb(root, root + k.unit(knee - hip) * (22 + i * 3), 5, 0.4)
    plate = place.aim(foot, knee)
    plate.body(IRON.but(tone=0.45)).box((0, 0, 0), (42, 5, 34), bevel=2).box((0, 14, 0), (22, 14, 22), bevel=2)
    for x in (-32, 0, 32):
        bolt = plate.body(w.BRIGHT).limb((x, 8, 28), (x * 1.25, -40, 40), 4.6, 2).egg((x, 10, 28), (8, 5, 8))
        for y in (-10, -18, -26):
            bolt.paint().box((x, y, 34), (20, 1.3, 20))


def frame(place: k.Place) -> None:
    """The seat is at the origin."""
    for x in (-66, -22, 22, 66):
        slat = place.body(w.OAK.but(tone=0.8, glow=0.05)).beam((x, -180, -60), (x, 0, -60), 41, 14)
        r.crack(place.scene, slat, f"{x},-170 {x + 5},-90 {x - 3},-10", 1.6)
    place.body(w.OAK).beam((-122, -176, -54), (122, -176, -54), 26, 36)
    seat = place.body(w.OAK.but(tone=0.7)).beam((-118, 6, 20), (118, 6, 20), 26, 176)
    seat.cut.egg((0, -6, 30), (44, 30, 42)).paint().egg((0, 0, 30), (47, 30, 45))
    for side in (-1, 1):
        half = place.at(size=(side, 1, 1))
        half.body(w.OAK).beam((104, -204, -56), (104, 20, -56), 30, 32).egg((104, -214, -56), 19)
        half.body(w.OAK).beam((110, -70, 90), (106, 10, 90), 24, 24)
        rest = half.body(w.OAK.but(tone=0.85)).beam((106, -88, -56), (116, -76, 124), 38, 18, (0, 1, 0))
        for x in (106, 114, 122):
            rest.paint().limb((x, -88, 80), (x + 2, -80, 128), 1.8)
        cuff = half.body(k.PLAIN.but(tone=0.2, shine=0.6))
        cuff.lathe([(25, -13), (25, 13)], (113, -100, 60), turn=(90, 0, 0), wall=5)
        w.buckle(half.at((113, -124, 76)), 10)
    w.strap(place, "-100,-120,-34 -50,-108,-10 6,-104,0", 24, 0.08)
    w.strap(place, "100,-54,-34 50,-40,0 -8,-44,14", 24, 0.08)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    corridor = r.backdrop(s, 18, 0)
    for size, tone in ((1.75, 0.04), (1.35, 0.08), (1.02, 0.13), (0.76, 0.2), (0.54, 0.3)):
        arch = r.drawn("-230,230! -230,-110 -160,-260 0,-320 160,-260 230,-110 230,230!") * size
        corridor.paint().plate(list(arch * 1.07 + (490, 330)), 9).paint(tone).plate(list(arch + (490, 330)), 9)
    corridor.paint(0.04).plate([(366, 454), (614, 454), (900, 740), (80, 740)], 9)
    corridor.paint(0.26).plate([(380, 456), (600, 456), (700, 620), (250, 620)], 9)
    corridor.paint().egg((450, 566, 0), (190, 26, 20), 14)
    s.layer = k.BODY
    chair = leaf.at((446, 376, 0), (-21, -17, -5))
    frame(chair)
    leg(chair, "-96,10,-50 -130,100,-70 -110,196,-60", 0.4)
    leg(chair, "96,10,-50 140,96,-70 160,180,-90", 0.5)
    leg(chair, "96,16,86 124,84,110 100,160,100", 0.6)
    leg(chair, "-96,16,86 -150,6,160 -160,96,190", 0.8)
    head_box(leaf.at((444, 124, 50), (-9, -15, 7), 1.1))
    for side, swing in ((-1, -9), (1, 9)):
        s.layer = k.part((440 + side * 110, 230), swing)
        half = leaf.at((446, -side * 12, 0), size=(side, 1, 1))
        w.strap(half, "100,222,-40 190,244,20 286,214,70 338,146,100 300,92,120", 33, 0.5)
        w.strap(half, "104,290,-30 200,326,30 300,330,80 362,290,110", 27, 0.42)
        w.strap(half, "110,374,0 190,400,30 270,440,70 330,416,100", 22, 0.4)
    leaf.spot((100, -60, 620), (420, 230, 40), 1, 33)
    leaf.spot((860, 300, 520), (600, 300, 40), 0.4, 30)
    s.foe((440, 170), "burn")
