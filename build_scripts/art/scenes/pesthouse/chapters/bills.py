"""A clerk made mostly of elbows looks down from his ladder, with his chalk on a slate that goes up into the dark."""

from itertools import pairwise

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sights as a

SERGE = k.PLAIN.but(tone=0.2, shine=0.4, pitch=0.7)


def slate(s: k.Scene, leaf: k.Place) -> None:
    chance = s.random.uniform
    board = a.flat(leaf, "150,-20! 480,-20! 520,620! 20,620!", 0.13, -160)
    board.paint(0.26).egg((260, 340, -160), (120, 110, 60), 130)
    frame = leaf.body(p.WOOD.but(tone=0.35)).beam((150, -20, -150), (20, 620, -150), 16)
    frame.beam((480, -20, -150), (520, 620, -150), 16)
    y, size = 356.0, 5.4
    for i, word in enumerate(("FEVER", "TEETH", "GRIEF", "SPOTS", "FRIGHT", "AGUE", "RATS", "FITS", "GOUT", "PEST")):
        chalk, left = leaf.body(r.WHITE.but(pitch=0.6)).toned(2 - i * 0.19), 172 - y * 0.2
        a.write(chalk, word, (left, y, -150), size)
        x = left + size * 36
        while x < 466 + y * 0.06 - size * 7:
            for j in range(4):
                at = x + j * size * 1.5
                chalk.limb((at + chance(-1, 1), y, -150), (at + chance(-1, 1), y + size * 6, -150), size * 0.3)
            chalk.limb((x - size, y + size * 5, -149), (x + size * 5.6, y + size, -149), size * 0.3)
            x += size * 8.4
        size *= 0.92
        y -= size * 10
    a.write(leaf.body(r.WHITE).toned(2.2), "YOU", (100, 416, -150), 9)


def elbows(leaf: k.Place, joints: str) -> None:
    """An arm with far too many, each of which has worn through the sleeve."""
    path = points(joints)
    for start, end in pairwise(path):
        cloth = leaf.body(SERGE).limb(start, end, 13, 11)
        for share in k.spread(0.1, 0.9, 7):
            fold = leaf.aim(k.mix(start, end, share), end).at(turn=(0, 0, leaf.scene.random.uniform(-28, 28)))
            fold.body(SERGE).ring((0, 0, 0), 11.5, 2.6)
        cloth.paint(0.3).egg(end, 22)
    for before, joint, after in zip(path, path[1:], path[2:], strict=False):
        out = k.unit(k.unit(joint - before) + k.unit(joint - after))
        bone = leaf.body(p.FLESH, 4).limb(joint + (0, 0, 5), joint + out * 20, 13, 5)
        for other in (before, after):
            bone.limb(joint + (0, 0, 5), joint + k.unit(other - joint) * 18 + (0, 0, 4), 12, 9)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    r.backdrop(s, 18, 0.02).paint(0.6).egg((700, 200, 0), (150, 170, 200), 150)
    slate(s, leaf)
    rails = points("620,-20,-90 560,620,-40 700,-20,-90 770,620,-40")
    ladder = leaf.body(p.WOOD.but(tone=0.7)).limb(rails[0], rails[1], 5, 11).limb(rails[2], rails[3], 5, 11)
    for share in (0.06, 0.15, 0.25, 0.36, 0.48, 0.61, 0.75, 0.9):
        ladder.limb(k.mix(rails[0], rails[1], share), k.mix(rails[2], rails[3], share), 3 + share * 5)
    coat = Form(
        leaf.at((0, 0, -30)), "560,150 610,84 680,76 730,140 724,260 770,420! 700,350! 690,430! 640,300 590,250", 0.6, 5
    )
    coat.folds("620,90 640,200 650,320", "700,96 714,220 750,390", 5, 5, 9).carve(SERGE.but(tone=0.14), 80)
    elbows(leaf, "580,230,10 470,300,30 560,366,50 440,410,60 500,470,70 384,470,70")
    elbows(leaf, "700,130,10 810,70,20 770,200,40 856,250,50 760,310,60 836,400,60 780,440,50")
    elbows(leaf, "620,110,0 540,40,0 520,120,0 476,84,-10")
    for line, foot in (("650,300,-20 600,410,10 626,516,0", -1), ("690,300,-20 706,420,10 690,516,0", 1)):
        p.sleeve(leaf, line, (19, 13, 8), SERGE)
        x, y, z = points(line)[-1]
        shoe = leaf.body(SERGE.but(shine=1)).limb((x, y, z), (x + foot * 44, y + 26, z + 20), 13, 3)
        shoe.toned(6).box((x + foot * 8, y + 2, z + 14), (7, 6, 3))
    grip = leaf.at((314, 458, 80), (0, 0, 0), 0.85)
    p.hand(grip, p.GRIP, p.FLESH, 6, 6)
    grip.body(r.WHITE).toned(2.2).limb((6, 10, 0), (-36, -56, 20), 7)
    p.hand(leaf.at((750, 452, 20), (0, 0, -20), 0.6), p.GRIP, p.FLESH, 6, 6)
    head = leaf.at((606, 216, 100), (-14, -16, -16), 1.0)
    face = a.wasted(head, p.FLESH.but(tone=0.95), "-1,55! 10,54 20,61! 10,68 -1,70!")
    face.teeth("3,55 10,55", 2, 9, 3, 0.8).ink("8,-34 24,-46 46,-36", 5)
    face.blot("6,-12 22,-27 46,-20 42,4 22,6").eye("13,-9! 25,-18 39,-12! 27,-2", (25, -8, 3.4, 3.6), 0, 1.7, 3)
    head.body(p.FLESH.but(tone=0.95), 3).limb(face.on(0, 0, -6), face.on(0, 38, 34), 7, 3.5)
    wire = head.body(a.BRIGHT)
    wire.both.ring((21, 22, 76), 13, 1.5, turn=(60, 0, 0)).curve([(8, 20, 76), (4, 15, 84), (0, 14, 86)], 1.6)
    for side in (-1, 1):
        hair = head.at(size=(side, 1, 1)).body(a.LINEN.but(tone=0.4))
        r.strands(s, hair, "44,-74 54,-30", (34, 100, 0), 18, 2.2, -4)
    leaf.spot((330, 480, 520), (590, 230, 110), 1, 22)
    leaf.spot((600, 60, 760), (500, 420, 60), 0.7, 25)
    leaf.spot((640, -100, 600), (790, 270, 40), 0.65, 24)
    s.vignette = 0.5
