"""The Sweeper fills the stairwell: with her rake, then with her broom, and then as the dust itself."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage
from build_scripts.art.scenes.pesthouse.chapters import _sickroom as ward

POSES = ("The Broom", "The Dust")

WOOL = k.PLAIN.but(tone=0.13, pitch=0.8)
ASH = p.WOOD.but(tone=0.8, pitch=0.7)
HAIR = ward.STALK.but(glow=0.2, shadows=False)


def face(head: k.Place, shrieking: bool) -> None:
    drop = 30 if shrieking else 0
    chin = f"46,{62 + drop / 2} 28,{86 + drop} 18,{108 + drop} 0,{114 + drop}"
    skin = Form(head, f"0,-96 36,-88 58,-58 62,-26 68,6 54,36 {chin}", 0.8, 2, True)
    socket = "10,-13! 28,-25 52,-33! 55,-14 42,1 22,0"
    mouth = "-1,56! 16,55 29,64 27,92 14,108 -1,111!" if shrieking else "-1,62! 16,59 30,62 41,54! 32,71 16,72 -1,73!"
    skin.ridge("6,-22 28,-35 54,-41", 7, 11).mound(socket, -13, 5).ridge("32,16 58,6", 10, 14)
    skin.ridge("48,34 40,62", 9, -14).ridge("0,-22 0,2 0,26 0,44", (5, 6, 8, 5), (6, 24, 40, 34)).ridge("12,32", 6, 11)
    skin.ridge(f"0,{100 + drop}", 14, 26).mound(mouth, -10, 6).ridge("20,24 34,42 42,58", 4, 6)
    skin.folds("-4,-46 22,-52 50,-52", "-4,-80 18,-80 40,-74", 5, 2, -2.6)
    skin.stain("18,-14 46,-18", 17, 0.15).stain("50,32 42,62", 8, 0.3).carve(p.FLESH.but(tone=1))
    skin.blot(f"{socket}; {mouth}; 6,41 12,36 17,38 12,43").ink("15,22 30,38 43,52; 5,-22 4,-38 8,-54", 2.8)
    skin.hatch("-2,-46 22,-51 50,-50", "-2,-78 18,-79 40,-73", 7, 2).hatch(
        "14,2 34,7 58,-8", "22,16 40,22 64,8", 4, 1.8
    )
    skin.hatch("4,47 3,62", "30,44 25,61", 6, 2).hatch(
        f"3,{72 + drop} 4,{92 + drop}", f"28,{68 + drop} 30,{84 + drop}", 6, 2
    )
    skin.hatch("44,24 46,50 34,80", "62,18 54,40 46,62", 4, 1.9).pits(40, 1.6, 0.25)
    skin.eye("22,-12! 31,-18 43,-20! 39,-10 30,-8", (32, -14, 1.8, 2), 0, 1.6, 4)
    skin.twin = False
    skin.teeth("-18,57 -8,56 19,57" if shrieking else "-26,62 -14,60 20,60", 3, (8, 14, 7), 3.2, 0.85)
    skin.teeth("-12,108 9,109" if shrieking else "-4,74 9,73", 2, -11, 3.2, 0.85)
    for _ in range(12):
        root = skin.on(skin.chance(-16, 16), 100 + drop + skin.chance(0, 10))
        head.body(HAIR).limb(root, root + (root[0] * 0.7, skin.chance(8, 22), 4), 0.8, 0.3)


def hood(s: k.Scene, head: k.Place) -> None:
    head.body(r.INK).egg((0, 0, -34), (92, 130, 36))
    inner = "0,168! 36,136 68,76 79,0 66,-48 36,-72 0,-84!"
    for side in (-1, 1):
        half = head.at((0, 0, 20), size=(side, 1, 1))
        cloth = Form(half, f"-4,-142! 44,-128 92,-76 112,10 100,104 54,166 -6,196! {inner}", 1.1, 4)
        cloth.folds("0,-92 72,-52 86,30 20,160", "0,-134 84,-76 104,40 30,176", 4, 3.5, 8).carve(WOOL, 80)
        cloth.ink("0,-88 38,-76 70,-50 83,0 72,78 38,140 0,172", 3, 6)
        for _ in range(11):
            out = s.random.uniform(0, 14)
            path = [(20 + out, -72, 30), (54 + out, -40, 30), (62 + out, 20, 26), (52 + out * 2, 70 + out * 6, 40)]
            half.body(HAIR).curve([k.vec(at) + s.jitter(5) for at in path], (0.8, 1.1, 0.3), steps=3)


def shawl(s: k.Scene, leaf: k.Place, outline: str, first: str, last: str, hems: str) -> None:
    cloth = Form(leaf.at((0, 0, -110)), outline, 0.45, 7).folds(first, last, 12, 8, 16).carve(WOOL, 80)
    cloth.hatch(first, last, 16, 2, 4)
    for hem in hems.split(";"):
        cloth.ink(hem, 6, 6)
        fringe = cloth.place.body(ward.STALK.but(tone=0.5))
        for x, y in r.evenly(hem, 26):
            root = cloth.on(x, y, 6)
            fringe.limb(root, root + (s.random.uniform(-7, 7), s.random.uniform(26, 52), 8), 2.2, 0.5)


def death(place: k.Place, at: k.Point, size: float) -> None:
    """A skull of the common size."""
    spot = place.at(at, (0, 0, place.scene.random.uniform(-35, 35)), size)
    bone = spot.body(p.BONE.but(glow=0.3, pattern=k.PLAIN.pattern), 0.2).egg((0, -0.15, 0), (1, 0.95, 0.8))
    bone.box((0, 0.75, 0.2), (0.55, 0.45, 0.4), bevel=0.2)
    holes = bone.paint().both.egg((0.42, 0.1, 0.6), (0.3, 0.32, 1)).egg((0, 0.55, 0.6), (0.12, 0.2, 1))
    holes.box((0.14, 1.05, 0.5), (0.05, 0.2, 1)).box((0.38, 1.05, 0.5), (0.05, 0.2, 1))


def rake(bar: k.Place) -> None:
    chance = bar.scene.random.uniform
    bar.body(ASH.but(tone=0.5)).limb((0, 0, -24), (0, 600, -24), 11, 13)
    beam = bar.body(ASH).beam((-172, 0, 0), (172, 0, 0), 34, 26)
    for line in ("-170,-6 -110,-3 -40,-8", "-60,7 20,4 110,9", "60,-9 120,-5 172,-7"):
        beam.paint().plate(list(r.ribbon(line, 2.6)), 60)
    for i, x in enumerate(k.spread(-152, 152, 8)):
        long = chance(135, 165)
        tine = [(x, -28, 6), (x, 50, 14), (x + chance(-7, 7), long, 34)]
        bar.body(ASH.but(tone=1)).curve(tine, (7, 8.5, 6, 0.6))
        for y in ((38,), (36, 74), (), (40,), (36, 72, 106), (52,), (38,), ())[i]:
            death(bar, (x + 22, y, 26), 15.5)


def besom(neck: k.Place) -> None:
    """Its twigs run along x."""
    chance = neck.scene.random.uniform
    neck.body(ASH).limb((-560, 0, 0), (0, 0, 0), 10, 12)
    neck.body(r.INK).limb((0, 0, -20), (170, 0, -20), 26, 66, flat=0.2)
    for _ in range(130):
        wide, long, z = chance(-1, 1), chance(190, 300), chance(-6, 22)
        path = [(-44, wide * 34, z), (0, wide * 26, z), (long * 0.5, wide * 72 + chance(-8, 8), z)]
        tip = k.vec((long, wide * 122 + chance(-16, 16), z))
        twig = neck.body(ward.STALK.but(tone=chance(0.3, 1.1))).curve([*path, tip], (2.6, 2.2, 0.5), steps=2)
        twig.limb(path[2], tip + (-40, chance(-26, 26), 4), 1.4, 0.4)
    for x in (-18, -8, 2, 22, 32):
        neck.body(ward.STALK.but(flow=k.AROUND)).ring((x, 0, 4), 31 + max(x, 0) / 4, 4.4, turn=(0, 0, 90))
    for at in ((150, -30, 34), (200, 40, 34), (104, 24, 34), (196, -4, 34)):
        death(neck.at(at, (0, 0, 26)), (0, 0, 0), 14)


def stairwell(s: k.Scene, x: float) -> None:
    """Flights of stairs, which are small beside her."""
    sky = ward.glare(s, (x, 170), (330, 250), 0.85)
    for left, top, way in ((610, 330, 1), (900, 150, -1), (270, 250, -1)):
        steps = [(left + way * (i // 2) * 20, top - (i + 1) // 2 * 13) for i in range(32)]
        sky.paint().plate([*steps, (steps[-1][0], steps[-1][1] + 36), (left, top + 26)], 12)
        for u, v in steps[1::2]:
            sky.paint().box((u, v - 16, 0), (1.6, 17, 9))
        sky.paint().limb((left, top - 46, 0), (left + way * 300, top - 241, 0), 2.6)


def storm(s: k.Scene) -> None:
    sky, chance = ward.glare(s, (450, 220), (380, 260), 0.5), s.random.uniform
    sky.paint(0).egg((450, 190, 0), (170, 170, 200), 70)
    for _ in range(190):
        turn, far = chance(0, 7) + np.linspace(0, chance(0.4, 1.1), 7), chance(170, 460) * np.linspace(1, 1.16, 7)
        line = np.column_stack([450 + np.cos(turn) * far, 210 + np.sin(turn) * far * 0.68])
        ward.streak(sky, line, chance(2, 10), s.random.choice((0, 0, 1.1)))


def dust(s: k.Scene, leaf: k.Place) -> None:
    chance = s.random.uniform
    storm(s)
    rag = Form(
        leaf.at((0, 0, -170)),
        f"560,330! 620,170 720,60! {ward.ragged(s, '760,30 830,110 800,250', 13, (60, -24))} 700,290",
        0.3,
        6,
    )
    rag.folds("580,290 650,150 770,50", "590,320 700,270 820,230", 6, 6, 12).carve(WOOL, 40)
    s.layer = k.BODY
    gown = Form(leaf.at((450, 0, -70)), "0,250 40,290 150,318 160,380 120,470 150,640! 0,640!", 0.4, 6, True)
    gown.carve(WOOL.but(tone=0.05), 80)
    for side in (-1, 1):
        half = leaf.at((450, 0, 0), size=(side, 1, 1))
        half.body(p.BONE).curve([(8, 352, 20), (60, 336, 20), (140, 326, 0)], (8, 6, 9))
        for i in range(5):
            y, wide = 372 + i * 27, 96 + 9 * i - i * i
            rib = [(6, y, 20), (wide * 0.6, y + 14, 14), (wide, y - 4, -10), (wide - 6, y - 22, -30)]
            half.body(p.BONE.but(tone=0.7 - i * 0.11)).curve(rib, (5, 7, 5))
        lift = side * 22
        p.arm(half, f"140,330,0 262,{410 + lift},40 272,{282 + lift},80", 16, p.FLESH.but(tone=0.4))
        p.hand(half.at((272, 282 + lift, 80), (0, 0, 24), 1.05), p.CLAW, p.BONE.but(tone=1.5, glow=0.15), 6.2, 24)
    leaf.body(p.BONE.but(tone=0.6)).limb((450, 300, 10), (450, 480, 22), 13, 7)
    s.layer = k.part((450, 300), 5)
    head = leaf.at((450, 158, 60), (4, -10, 7), 1.36)
    p.skull(head, p.BONE, 34, 90)
    for around in k.spread(-112, 112, 64):
        long, lock = chance(110, 200), head.at((0, -16, -10), (0, 0, around + chance(-4, 4)))
        path = [(0, -56, 0), (chance(-6, 6), -90, 0), (chance(6, 26), -long * 0.8, 0), (chance(30, 70), -long, 0)]
        lock.body(HAIR).curve(path, (1.8, 1.3, 0.3), steps=3)
    s.layer = k.BODY
    for _ in range(90):
        turn, far = chance(0, 7), chance(220, 420)
        ward.fly(leaf, (450 + np.cos(turn) * far, 240 + np.sin(turn) * far * 0.6, 130), chance(4, 11))
    leaf.spot((120, -40, 460), (450, 190, 110), 1.1, 26)
    leaf.spot((450, 40, 900), (450, 250, 60), 0.5, 42)
    s.foe((450, 190), "dust")


def sweeping(s: k.Scene, leaf: k.Place) -> None:
    stairwell(s, 400)
    s.layer = k.BODY
    outline = (
        f"400,130 500,210 560,300 620,640! 220,640! {ward.ragged(s, '220,560 170,430 210,300', 13, (-80, 6))} 300,220"
    )
    shawl(s, leaf, outline, "340,240 230,380 200,560", "470,240 560,400 590,620", "250,330 330,440 420,500")
    head = leaf.at((376, 152, 40), (-4, 14, -8), 1.02)
    face(head, True)
    hood(s, head)
    s.layer = k.part((440, 380), 10)
    neck = leaf.at((592, 250, 150), (0, 0, -36))
    besom(neck)
    p.sleeve(leaf, "530,300,-20 640,450,60 600,384,110", (44, 38, 28), WOOL)
    p.arm(leaf, "630,440,40 620,434,90 578,360,150", 17, p.FLESH.but(tone=0.5))
    p.hand(neck.at((-86, 0, 4), (0, 0, 90), 1.1), p.GRIP, p.FLESH, 6.6, 12)
    p.sleeve(leaf, "270,330,-20 310,530,60 424,488,130", (44, 40, 26), WOOL)
    p.hand(neck.at((-270, 0, 4), (0, 0, 90), (1.1, -1.1, 1.1)), p.GRIP, p.FLESH, 6.6, 12)
    leaf.spot((130, 20, 460), (376, 170, 90), 1, 20)
    leaf.spot((520, -100, 700), (660, 230, 150), 0.9, 28)
    leaf.spot((120, 260, 560), (340, 420, 100), 0.6, 24)
    s.foe((410, 180), "dust")


def raking(s: k.Scene, leaf: k.Place) -> None:
    stairwell(s, 600)
    s.layer = k.BODY
    outline = "330,640! 350,340 440,170 560,70 670,74 756,180 810,380 830,640!"
    shawl(s, leaf, outline, "520,140 420,330 390,620", "660,100 760,280 800,620", "790,300 700,420 570,490")
    p.sleeve(leaf, "750,330,-40 780,500,30 720,470,90", (50, 44, 28), WOOL)
    p.hand(leaf.at((716, 470, 110), (0, 0, -28), 1.0), p.CLAW, p.FLESH.but(tone=0.7), 6, 18)
    head = leaf.at((536, 214, 60), (-8, -18, -9), 1.36)
    face(head, False)
    hood(s, head)
    s.layer = k.part((400, 470), 7)
    bar = leaf.at((232, 128, 120), (0, 0, -11))
    rake(bar)
    p.sleeve(leaf, "420,360,-40 440,500,30 366,400,86", (46, 42, 26), WOOL)
    p.hand(bar.at((0, 256, -20), size=1.15), p.GRIP, p.FLESH, 6.6, 12)
    leaf.spot((290, 200, 560), (536, 230, 120), 1, 22)
    leaf.spot((20, -40, 640), (240, 220, 130), 0.9, 25)
    leaf.spot((960, 60, 300), (720, 340, 40), 0.6, 26)
    s.foe((490, 210), "dust")


def build(s: k.Scene) -> None:
    {POSES[0]: sweeping, POSES[1]: dust}.get(s.pose, raking)(s, stage(s))
