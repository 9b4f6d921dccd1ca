"""A ring with the finger bone still in it, beckoning."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still

BONE = "0,-3 9,-8 17,-2 15,12 9,30 8,62 14,84 15,98 7,104 0,100"


def build(s: k.Scene) -> None:
    leaf = sea.page(s)
    for a, b, girth in (((-62, 84), (-16, -34), 1.55), ((-12, -46), (44, -76), 1.25)):
        long = ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5 / 100
        bone = Form(leaf.aim((*a, 0), (*b, 0)).at(size=(girth, long, girth)), BONE, 0.9, 1.5, True)
        bone.ridge("0,82 0,104", 3, -4).carve(sea.PALE).pits(22, 1.1).ink("0,80 0,102; 8,4 5,16 4,28", 1.5)
    tip = Form(leaf.aim((52, -72, 4), (80, -26, 4)), "0,-4 13,-6 16,4 8,18 6,36 9,46 0,62!", 0.9, 1.5, True)
    tip.carve(sea.PALE).pits(8, 1.2)
    ring = leaf.at((-36, 22, 0), (0, 0, 21))
    gold = ring.at(turn=(24, 0, 0)).body(still.BRASS.but(tone=0.6)).lathe([(36, -9), (39, 0), (36, 9)], wall=6)
    gold.toned(2).ring((0, -10, 0), 37, 3.4).ring((0, 10, 0), 37, 3.4)
    bezel = ring.at((44, 0, 30), (0, 20, 0))
    bezel.body(r.INK).egg((0, 0, 0), (37, 41, 8))
    bezel.body(still.BRASS).ring((0, 0, 6), 30, 5, turn=(90, 0, 0))
    for around in range(0, 360, 30):
        x, _, y = k.polar(37, around)
        bezel.body(sea.PALE.but(glow=0.3)).egg((x, y, 6), 5)
    eye = bezel.at((0, 0, 10), (0, 0, -28)).body(still.WHITE)
    eye.plate(list(r.drawn("-25,2! -10,-12 10,-12 25,0! 8,13 -10,13 -25,2")), 2)
    eye.paint().egg((-2, -3, 0), (10, 11, 9)).paint(1).egg((-5, -5, 0), (2.6, 2.6, 9))
    for line in ("78,4 66,14 52,10", "92,6 78,24 60,26"):
        r.stroke(leaf.at((8, -14, 0)).body(still.WHITE), line, (0.4, 1.8, 0.4))
