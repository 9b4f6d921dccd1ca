"""A plague doctor's mask."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at((2, 0, 0), size=0.98)
    r.stroke(leaf.body(sea.PALE.but(tone=0.7)), "70,-30 92,0 84,44 92,80", 5, -20)
    leaf.body(still.WHITE).ring((86, 48, -10), 9, 2.6, turn=(90, 0, 0))
    hood = Form(leaf, "-14,-50 6,-84 46,-90 78,-60 82,-6 66,40 34,48 0,20", 0.6, 2.4)
    hood.carve(sea.PALE.but(tone=0.8)).ink("40,-88 64,-50 68,-6 54,42", 3)
    for x, y in r.evenly("40,-88 64,-50 68,-6 54,42", 10):
        hood.ink(f"{x - 6},{y + 1} {x + 6},{y - 1}", 2.8)
    beak = Form(leaf.at((0, 0, 26)), "-12,-42! 8,-14 34,4 36,34! -10,38 -56,56 -96,94! -86,40 -56,-8", 0.6, 2)
    beak.carve(sea.PALE.but(glow=0.25), 40).ink("34,16 -14,18 -60,44 -94,90", 4.6)
    beak.blot("-40,4 -28,-8 -22,-4 -34,8; -54,18 -47,10 -43,13 -50,21")
    for x, y in ((-10, -32), (-2, -18), (9, -6), (22, 4), (27, 26)):
        leaf.body(r.INK).egg(beak.on(x, y), 3)
    for at, turn, size in (((26, -40, 50), 10, 1), ((-20, -52, 14), -50, 0.8)):
        lens = leaf.at(at, (0, turn, 0), size)
        lens.body(r.INK).egg((0, 0, 0), (27, 27, 6))
        lens.body(still.WHITE).ring((0, 0, 5), 20, 3.8, turn=(90, 0, 0)).limb((-9, -2, 7), (-2, -10, 7), 2.6)
