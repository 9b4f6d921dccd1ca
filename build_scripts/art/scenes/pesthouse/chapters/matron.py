"""The Matron has six sleeves rolled, for the spoon, the bottle, the basin, the sponge, the strap and the saw."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sickroom as ward

STARCH = ward.LINEN.but(tone=1.1, glow=0.15)
STEEL = k.STEEL.but(tone=0.7, glow=0.2, pitch=0.6)


def face(head: k.Place) -> None:
    skin = Form(head, "0,-76 36,-70 54,-44 58,-6 63,34 58,70 38,94 18,104 0,106", 0.75, 1.8, True)
    mouth = "-1,52! 14,52 26,58 35,70! 22,66 10,64 -1,64!"
    skin.ridge("6,-16 26,-30 50,-38", 6, 11).ridge("18,-12 40,-16", 11, -12).ridge("32,14 50,6", 10, 10)
    skin.ridge("0,-20 0,4 0,26", (4, 5, 6), (5, 20, 32)).ridge("10,27", 5, 10).ridge("46,44 44,76", 11, 13)
    skin.ridge("0,86", 15, 16).ridge("0,72 18,72", 4, 7).mound(mouth, -6, 3).ridge("18,26 34,50 36,84", 3, -6)
    skin.stain("16,-12 42,-16", 14, 0.05).stain("56,0 56,40", 8, 0.4).carve(p.FLESH.but(tone=1.1))
    skin.blot(f"{mouth}; 4,33 10,28 15,31 10,36; 5,-14! 24,-32 54,-46! 50,-34 26,-23")
    skin.ink("14,22 30,40 39,62 36,90; 3,-18 4,-34 7,-50; -3,77 12,76 24,84", 3).hatch(
        "3,39 3,51", "22,42 22,55", 5, 1.4
    )
    skin.hatch("14,-2 30,2 48,-10", "20,10 34,12 54,0", 3, 1.7).hatch(
        "8,-42 26,-48 46,-52", "0,-56 20,-60 40,-60", 3, 1.5
    )
    skin.eye("15,-10! 28,-17 44,-21! 36,-9 25,-7", (29, -13, 2.6, 3), 0, 1.6, 3).pits(24, 1.3, 0.3)
    skin.teeth("3,54 14,54 25,60", 5, 7, 2.4, 0.9, 1)
    head.body(p.FLESH.but(tone=0.3)).egg(skin.on(-36, 30), 4)


def cap(head: k.Place) -> None:
    head.body(r.INK).egg((0, 0, -26), (80, 108, 24))
    for side in (-1, 1):
        half = head.at((0, 0, 20), size=(side, 1, 1))
        wing = Form(half, "10,-70! 40,-126! 214,-134! 150,-30! 74,40! 58,-40!", 0.12, 4)
        wing.shade("54,-62! 214,-134! 170,-20! 70,60!", 0.45, 1)
        wing.carve(STARCH, 62).ink("54,-62 212,-133; 60,-44 160,-48; 64,-20 120,-6", 3)
        wing.ink("74,38! 148,-30! 212,-132", 8, 2)
    peak = Form(head.at((0, 0, 52)), "0,-136 40,-132 68,-122! 60,-56! 30,-66 0,-68", 0.2, 3, True)
    peak.ridge("0,-140 0,-54", 20, 10).carve(STARCH, 90).ink("-9,-78 30,-77 60,-68", 2)
    peak.ink("8,-134 7,-80; 26,-132 22,-80; 44,-128 38,-78; 60,-122 52,-74", 2.2)


def arm(half: k.Place, joints: str, roll: float) -> k.Place:
    """Gives the place in its fist, upright but for `roll`."""
    shoulder, elbow, wrist = points(joints)
    p.arm(half.at((0, 0, -6)), joints, 19, p.FLESH.but(tone=0.95))
    cuff = k.mix(shoulder, elbow, 0.68)
    half.body(p.BLACK_CLOTH).limb(shoulder, cuff - k.unit(elbow - shoulder) * 18, 36, 31)
    for y in (0, 10):
        half.aim(cuff, elbow).body(ward.LINEN.but(flow=k.AROUND)).ring((0, y, 0), 25, 7, turn=(8, 0, y - 4))
    fist = half.at(wrist + (0, 0, 10), (0, 0, roll)).at((48, -9, 0))
    p.hand(fist.at(size=(-0.7, 0.7, 0.7)), p.GRIP, p.FLESH, 8, 0)
    return fist


def saw(fist: k.Place) -> None:
    fist.body(p.WOOD).limb((0, 36, 0), (0, -40, 0), 9)
    teeth = [(40 - i % 2 * 11 - i * 0.3, -40 - i * 6) for i in range(25)]
    blade = fist.body(r.WHITE.but(pitch=0.6)).plate([(-12, -36), *teeth, (-12, -184)], 2)
    blade.paint(1.5).box((0, -110, 0), (60, 90, 9)).paint(0.4).box((-8, -110, 0), (5, 90, 9))
    blade.paint(0.1).plate(list(r.drawn("44,-70! 16,-80 22,-92 8,-104 24,-116 20,-130 44,-140")), 9).egg(
        (4, -170, 0), 4
    )


def spoon(fist: k.Place) -> None:
    fist.body(STEEL).limb((0, 44, 0), (0, -90, 0), 7, 4)
    bowl = fist.body(STEEL.but(glow=0.5)).egg((0, -124, 0), (27, 40, 7))
    bowl.paint(0.8).egg((2, -122, 0), (20, 32, 30), 5).paint(2).plate(list(r.ribbon("-4,-146 -11,-126 -6,-104", 5)), 40)


def bottle(fist: k.Place) -> None:
    glass = fist.body(k.GLASS.but(tone=0.3, glow=0.08))
    glass.lathe([(12, 36), (12, -22), (32, -42), (32, -116), (12, -120)], turn=0)
    label = fist.body(r.WHITE.but(glow=1)).box((0, -80, 34), (21, 26, 1))
    label.paint().egg((0, -88, 34), (11, 11, 9)).box((0, -76, 34), (6, 5, 9))
    label.paint().both.limb((-14, -72, 34), (14, -59, 34), 2).paint(1).egg((4.5, -87, 34), (3, 3.4, 9))


def sponge(fist: k.Place) -> None:
    lump = Form(fist.at((10, -22, -8)), "-30,10 -36,-26 -8,-48 30,-44 52,-16 46,24 14,38", 0.6, 3)
    lump.carve(k.PLAIN.but(tone=1)).pits(70, 4.2, 0)
    for x, long in ((30, 50), (42, 76), (52, 34)):
        fist.body(r.WHITE.but(glow=1)).curve([(x, 4, 0), (x, long * 0.7, 0), (x, long, 0)], (1.6, 0.6, 0.6, 3.4))


def strap(fist: k.Place) -> None:
    line = r.evenly("-2,-40 2,20 -8,70 14,110 56,100 74,50", 22)
    belt = fist.body(k.PLAIN.but(tone=0.9, glow=0.2, flow=k.ALONG)).plate(list(r.ribbon(line, 22, 22, 22, 18)), 4)
    for x, y in line[8:-1:2]:
        belt.paint().egg((x, y, 0), (3, 3, 9))
    fist.body(STEEL).ring((-2, -54, 4), 17, 4, turn=(90, 0, 0), stretch=4).limb((-2, -36, 6), (0, -78, 8), 2.6)


def basin(fist: k.Place) -> None:
    dish = fist.at((44, -40, -30), (-13, 0, 0))
    dish.body(STEEL.but(glow=0.45, flow=k.AROUND)).lathe([(4, 40), (40, 34), (64, 0)], wall=4, smooth=True).ring(
        (0, 0, 0), 66, 5
    )
    dish.body(r.INK).egg((0, 6, 0), (58, 2, 58))


def build(s: k.Scene) -> None:
    leaf = stage(s)
    ward.bricks(s, ward.glare(s, (450, 260), (330, 220), 0.3))
    s.layer = k.BODY
    gown = Form(leaf.at((450, 0, -70)), "0,220 60,246 124,276 132,370 96,470 150,640! 0,640!", 0.5, 7, True)
    gown.carve(p.BLACK_CLOTH.but(tone=0.06), 90)
    apron = Form(leaf.at((450, 0, 6)), "0,330! 56,328! 64,276! 82,280! 74,380 52,462! 104,640! 0,640!", 0.3, 4, True)
    apron.folds("10,480 20,630", "46,476 96,630", 3, 4, 8).carve(ward.LINEN.but(tone=0.6), 90).ink(
        "-9,456 60,454; -9,474 60,472", 4
    )
    apron.twin = False
    apron.pits(26, 4.4, 0.05, "0,370 50,360 56,440 10,450").ink("30,400 32,450; 42,390 43,430", 5)
    Form(leaf.at((450, 0, 20)), "0,250! 60,226! 70,270 44,312! 0,296!", 0.4, 3, True).carve(STARCH.but(tone=0.6)).ink(
        "0,270 0,300", 4
    )
    left, right = leaf.at((450, 0, 0), size=(-1, 1, 1)), leaf.at((450, 0, 0))
    basin(arm(left, "90,380,-30 120,486,20 196,484,70", 0))
    strap(arm(right, "90,380,-30 130,480,20 206,436,70", -8))
    bottle(arm(left, "100,330,-40 200,392,0 278,356,40", 10))
    sponge(arm(right, "100,330,-40 206,376,0 272,326,40", -6))
    spoon(arm(left, "100,292,-50 196,284,-20 238,216,20", 8))
    s.layer = k.part((550, 292), 10)
    saw(arm(right, "100,292,-50 196,280,-20 232,214,20", 8))
    s.layer = k.part((450, 270), -4)
    head = leaf.at((450, 172, 60), (-8, 8, 3), 1.02)
    face(head)
    cap(head)
    leaf.spot((250, 170, 620), (450, 170, 100), 1, 26)
    leaf.spot((60, 60, 620), (230, 340, 40), 0.9, 25)
    leaf.spot((660, -20, 620), (700, 320, 40), 0.85, 24)
    s.foe((450, 200), "shatter")
