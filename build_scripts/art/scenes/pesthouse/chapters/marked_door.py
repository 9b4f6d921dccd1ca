"""A door under a daubed cross and a thicket of planks. A row of thin fingers feels for the nails."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import stage

from . import _sights as a

PLANKS = (
    "190,40,20 390,10,20; 520,6,20 720,54,20; 196,110,22 400,70,22; 510,84,22 716,104,22; 200,250,20 404,286,20;"
    "500,270,20 720,236,20; 190,330,24 420,318,24; 490,322,24 716,346,24; 216,0,36 280,400,36; 690,10,36 626,400,36;"
    "180,196,48 350,0,48; 560,0,48 724,190,48; 180,210,50 380,400,50; 730,200,50 540,392,50;"
    "200,128,62 700,30,62; 210,236,64 706,306,64; 176,384,74 730,376,74; 170,494,140 730,500,140;"
    "180,532,130 724,528,130; 170,566,140 730,576,140"
)
FEELING = (
    "0,0,-30; -20,-16,-16 -44,-40,10 -60,-66,14 -58,-86,0; -22,-48,0 -36,-100,26 -34,-136,22 -24,-158,2;"
    "-6,-54,2 -8,-112,28 0,-152,24 12,-174,2; 11,-52,2 22,-104,28 34,-136,22 48,-150,2;"
    "25,-42,0 48,-80,20 66,-100,16 80,-104,2"
)


def plank(leaf: k.Place, start: k.Vector, end: k.Vector) -> None:
    chance, long = leaf.scene.random.uniform, float(((end - start) ** 2).sum() ** 0.5)
    board, half = leaf.aim(start, end), chance(15, 20)
    wood = board.body(p.WOOD.but(tone=chance(0.2, 0.36)))
    wood.box((0, long / 2, 0), (half, long / 2, 6), bevel=1.5)
    for _ in range(7):
        x, y = chance(-half, half), chance(0, long)
        wood.paint().egg((x, y, 0), (chance(0.6, 1.4), chance(20, 70), 20))
    for y in (0, long):
        wood.cut.egg((chance(-9, 9), y, 0), (3, chance(10, 30), 20))
    for y in (18, 36, long - 36, long - 18):
        board.body(a.BRIGHT).egg((chance(-9, 9), y, 7), (3.8, 3.8, 3))


def build(s: k.Scene) -> None:
    leaf, chance = r.closer(stage(s), (450, 306), 1.04, -3), s.random.uniform
    p.masonry(leaf, -40, 0.1)
    for y in range(10, 620, 62):
        for side in (-1, 1):
            wide = 38 + y // 62 % 2 * 16
            p.stone(leaf, (450 + side * (250 + wide), y, -16), (wide, 29, 24), 2, 0.36)
    for x in range(232, 700, 62):
        leaf.body(p.WOOD.but(tone=0.07)).box((x, 190, -10), (29, 230, 8), bevel=2)
    leaf.body(r.INK).box((450, 520, -20), (250, 110, 6))
    # The cross is laid on stroke by stroke, and has run.
    daub = leaf.body(r.WHITE.but(pitch=0.6)).toned(1.7)
    for aside in k.spread(-32, 32, 13):
        top, foot = (452 + aside, chance(0, 40), 2), (446 + aside, chance(330, 360), 2)
        daub.curve([top, (452 + aside, 200, 2), foot], (1.5, 4.5, 4.5, 3.5, 1))
        left, right = (chance(270, 306), 186 + aside, 3), (chance(596, 636), 174 + aside, 3)
        daub.curve([left, (450, 176 + aside, 3), right], (1.5, 4.5, 4.5, 3.5, 1))
    for x in (318, 340, 372, 396, 506, 528, 566, 590):
        daub.curve([(x, 200, 2), (x + 1, 226, 2), (x, chance(236, 300), 2)], (4, 1.4, 1.2, 3))
    for line in PLANKS.split(";"):
        plank(leaf, *points(line))
    for x, y, lean, side in ((290, 520, -12, -1), (440, 536, 2, 1), (596, 512, 8, 1)):
        p.hand(leaf.at((x, y, 100), (0, 0, lean), (side, 1, 1)), FEELING, p.FLESH.but(tone=1.2), 6.4, 13)
    leaf.body(p.IRON.but(tone=0.8)).ring((580, 290, 84), 24, 5, turn=(80, 0, 0)).egg((580, 264, 80), 11)
    # This one is half drawn.
    leaf.body(a.BRIGHT).curve([(668, 398, 80), (676, 372, 110), (692, 352, 120)], 2.6).egg((692, 352, 120), (8, 6, 4))
    leaf.spot((170, 250, 700), (450, 400, 110), 1, 27)
    leaf.spot((900, -160, 420), (450, 180, 40), 0.8, 36)
