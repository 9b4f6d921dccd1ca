"""The Roll Call: a moustached speaking-trumpet bawls from the wall, and the grille comes down a notch."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import stage
from build_scripts.art.scenes.ward.chapters import _inmates as ward


def trumpet(leaf: k.Place) -> None:
    brass = k.GOLD.but(tone=0.6, shine=1.4, pitch=0.7)
    pipe = leaf.body(brass).curve(
        [(100, 430, -130), (92, 410, -70), (104, 336, -76), (176, 318, -84)], (20, 20, 22, 24)
    )
    pipe.ring((100, 430, -116), 40, 12, turn=(90, 0, 0))
    bell = leaf.at((392, 304, 120), (0, 47, -4))
    horn = bell.at(turn=(90, 0, 0))
    flare = horn.body(brass).lathe([(24, -310), (38, -200), (64, -100), (98, -34), (132, 0)], wall=6, smooth=True)
    flare.paint(0.3).egg((0, -20, 0), (112, 60, 112), 14)
    horn.body(brass.but(tone=1, glow=0.15)).ring((0, 0, 0), 133, 8)
    for y, radius in ((-290, 31), (-200, 42), (-186, 45)):
        horn.body(brass).ring((0, y, 0), radius, 5)
    bell.body(r.INK).egg((0, 6, -24), (92, 96, 8))
    for x in k.spread(-52, 52, 7):
        for gum in (-34 + x * x / 200, 80 - x * x / 110):
            bell.body(ward.PAPER).box((x, gum, -6), (7, 12, 4), bevel=3)
    tongue = bell.body(k.PLAIN.but(tone=0.4, shine=0.8)).egg((0, 50, -12), (40, 20, 12))
    tongue.paint().box((0, 42, 0), (1.6, 14, 30))
    chance = leaf.scene.random.uniform
    for side in (-1, 1):
        for t in k.spread(0, 1, 16):
            path = [
                (4, -118 + t * 50, 24),
                (56, -132 + t * 84, 40),
                (124, -92 + t * 56, 36),
                (186, -100 + t * 20, 24),
                (200, -146, 20),
                (172, -160, 20),
            ]
            hair = bell.at(size=(side, 1, 1)).body(k.PLAIN.but(tone=chance(0.5, 1.1), flow=k.ALONG, pitch=0.6))
            hair.curve([k.vec(point) + leaf.scene.jitter(3) for point in path], (5, 7, 6, 3.4, 1), steps=3)


def build(s: k.Scene) -> None:
    leaf, s.vignette = stage(s), 0.45
    wall = p.masonry(leaf, -120, 0.1, 56)
    arch = list(r.drawn("600,560! 600,220 640,120 725,84 810,120 850,220! 850,560"))
    wall.cut.plate(arch, 200, (0, 0, -140))
    r.backdrop(s, 17, 0.25).paint(1.3).egg((730, 420, 0), (130, 200, 200), 130)
    iron = leaf.body(k.IRON.but(tone=0.05, shine=0.2))
    for x in range(622, 850, 42):
        iron.limb((x, 60, -170), (x, 390, -170), 6.5).limb((x, 396, -170), (x, 446, -170), 10, 0.5)
    for y in range(130, 390, 60):
        iron.limb((590, y, -166), (860, y, -166), 6)
    teeth = [point for y in range(200, 540, 28) for point in ((596, y), (578, y), (596, y + 26))]
    leaf.body(p.IRON.but(tone=0.9)).plate([*teeth, (604, 560), (604, 200)], 10, (0, 0, -108))
    trumpet(leaf)
    for line in ("506,262 566,244", "512,306 584,304", "508,350 566,370", "490,392 534,428"):
        leaf.body(ward.CHALK).plate(list(r.ribbon(line, 6)), 1, (0, 0, 60))
    leaf.spot((330, -60, 560), (330, 270, 40), 1, 32)
    leaf.spot((-60, 240, 460), (200, 320, -40), 0.9, 24)
    leaf.spot((760, 460, 260), (360, 300, 40), 0.45, 34)
