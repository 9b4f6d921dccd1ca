"""One plank crosses a white pit, from which hands hold up what they would not be parted from."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sights as a

PIT = "190,262! 450,254 700,262! 790,380 880,530! 450,544 20,530! 110,380"
DEAD = p.FLESH.but(tone=0.3)


def arm(leaf: k.Place, lime: k.Body, at: k.Point, size: float, lean: float, side: int) -> k.Place:
    """Gives the place of whatever it holds, which is upright."""
    x, y, _ = at
    lime.paint(0.55).egg((x + 40 * size, y + 4, 0), (64 * size, 12 * size, 900), 6)
    lime.paint().egg((x, y - 2, 0), (27 * size, 9 * size, 900))
    for dx, dy in ((-74, 10), (-40, 30), (14, 36), (66, 22), (-60, -18)):
        a.ink(lime, f"{x},{y}! {x + dx * size * 0.6},{y + dy * size * 0.8}! {x + dx * size},{y + dy * size}", 2.6)
    place = leaf.at(at, (0, 0, lean), size).at(size=(side, 1, 1))
    limb = Form(place, "-19,0! -17,-40 -11,-84 -14,-112! 14,-112! 12,-84 18,-40 20,0! 0,5", 0.9, 2.6)
    limb.ridge("-6,-4 -4,-104; 8,-4 5,-104", 3.5, 4).carve(DEAD).ink("1,-6 0,-60 0,-104", 2).pits(26, 2.4, 3)
    grip = place.at((0, -164, 10), (0, 0, 80), 0.8)
    p.hand(grip, p.GRIP, DEAD.but(tone=0.45), 7, 6)
    return place.at((0, -164, 10))


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    p.masonry(leaf, -330, 0.06)
    lime = a.flat(leaf, PIT, 1.5, -200)
    lime.paint(0.7).plate(list(r.drawn("150,250! 740,250! 750,274! 206,272! 40,540! 0,540!")), 900, melt=22)
    for _ in range(110):
        x, y = chance(40, 860), chance(270, 540)
        wide = chance(4, 13) * (y - 140) / 300
        a.ink(lime, f"{x - wide},{y} {x},{y - wide * 0.6} {x + wide},{y}", 2, chance(0, 0.5))
    lime.paint(0.6).plate(list(r.drawn("476,262! 486,262! 560,550! 510,550!")), 900, melt=4)
    for x, y in r.evenly("10,540! 110,380 180,252! 710,252! 800,380 890,540! 10,560", 52):
        half = (y - 60) / 11
        p.stone(leaf, (x, y, -190 + y / 9), (half, half * 0.45, 16), 9, 0.16)
    plank = Form(leaf.at((0, 0, -110)), "440,236! 470,236! 476,400 510,620! 380,620! 418,400", 0.08, 6)
    plank.carve(p.WOOD.but(tone=0.16), 90).hatch("444,240 392,620", "468,240 498,620", 9, 1.6, 4)
    heap = Form(leaf.at((0, 0, -130)), "560,276! 610,246 660,206 700,200 750,240 820,296! 690,296", 0.6, 4)
    heap.folds("670,210 580,274", "700,210 800,290", 6, 6, 9).carve(a.LINEN.but(glow=0.3)).pits(90, 2.4)
    spade = leaf.at((690, 228, -40), (0, 0, 14), 0.9)
    spade.body(p.IRON.but(tone=0.2)).plate(list(r.drawn("-28,-44! 28,-44! 27,12! 0,18 -27,12!")), 5)
    haft = spade.body(a.LINEN).limb((0, -30, 4), (0, -130, 4), 5.5).limb((-18, -166, 4), (18, -166, 4), 5)
    haft.both.curve([(0, -128, 4), (14, -142, 4), (18, -166, 4)], 4)
    held = arm(leaf, lime, (250, 490, 60), 1.3, -8, 1)
    key = held.body(a.BRIGHT).limb((-60, 8, 0), (96, -16, 0), 5.5).ring((-80, 12, 0), 21, 5.5, turn=(90, 0, 0))
    for x, long in ((66, 26), (78, 16), (90, 28)):
        key.limb((x, -x / 6, 0), (x - 4, -x / 6 - long, 0), 5)
    held = arm(leaf, lime, (622, 516, 90), 1.05, 8, -1)
    purse = Form(held.at((-40, -6, 10), (0, 0, 28)), "0,-12 14,-16! 8,8! 32,40 36,74 0,92", 0.9, 2.6, True)
    purse.folds("2,10 6,70", "8,10 28,66", 3, 3, 5).carve(p.BLACK_CLOTH.but(tone=0.14, shine=0.7), 90)
    purse.ink("-2,8 12,8", 5, 9).ink("2,14 8,44 8,76; 7,14 24,42 28,66", 2, 9)
    held = arm(leaf, lime, (386, 300, -60), 0.62, 2, 1)
    k.goblet(r.stand(held, (0, 44, -14), 820, (0, 0, -6)), a.BRIGHT)
    held = arm(leaf, lime, (530, 296, -60), 0.62, 6, -1)
    spoon = held.at(turn=(0, 0, -30)).body(a.BRIGHT).limb((0, 50, -10), (0, -70, 0), 5).egg((0, -94, 0), (21, 32, 6))
    spoon.paint(0.2).egg((3, -92, 0), (12, 22, 20))
    for x in range(150, 800, 64):
        a.fumes(leaf, f"{x},262 {x - 20},200 {x + 4},140 {x - 26},{chance(20, 90)}", 34, -240, 4, 0.75)
    for x, y in ((130, 470), (350, 440), (330, 350), (550, 390), (760, 500)):
        lime.paint().ring((x, y, -200), 9, 1.4, turn=(60, 0, 0))
        for dx in (-12, 0, 12):
            a.ink(lime, f"{x + dx},{y - 10} {x + dx - 5},{y - 24} {x + dx * 2 + 4},{y - 38} {x + dx * 2},{y - 54}", 2)
    leaf.spot((40, 120, 620), (420, 270, 40), 1, 36)
    leaf.spot((560, 660, 260), (500, 240, 0), 0.4, 44)
    s.vignette = 0.5
