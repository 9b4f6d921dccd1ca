"""A gutting knife across a herring."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still

HERRING = (
    "-112,-2! -92,-20 -54,-32 -18,-33! 0,-52! 8,-40 24,-27! 56,-16 76,-8! 112,-34! 100,0! 112,34! 76,8! 52,18! 46,34! "
    "30,24! -10,33 -56,31 -90,20 -110,8! -96,4!"
)


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at((-2, 2, 0), size=0.94)
    fish = Form(leaf.at(turn=(0, 0, 36)), HERRING, 0.5, 1.7).stain("-50,-28 0,-26 60,-12", 12, 0.3)
    fish.carve(sea.PALE.but(glow=0.12)).ink("-66,-28 -56,0 -68,28", 5).hatch("82,-4 106,-26", "82,4 106,26", 5, 2.6)
    fish.body.paint().egg((-84, -5, 0), (10, 10, 90)).paint(2).egg((-85, -6, 0), (3.6, 3.6, 90))
    fish.ink("-52,8 -34,12; -52,13 -36,21", 3)
    for x, y in ((-42, -12), (-28, -16), (32, -4), (32, 10), (46, 2), (58, -2)):
        fish.ink(f"{x},{y - 6} {x + 4},{y} {x},{y + 6}", 2.8)
    knife = leaf.at((0, 0, 30), (0, 0, 43))
    blade = r.drawn("-13,30! -13,-60 -9,-92 -16,-122! 10,-88 19,-40 17,30!")
    knife.body(r.INK).plate(list(blade * (1.42, 1.03)), 1)
    sea.ink(knife.body(still.WHITE).plate(list(blade), 2, (0, 0, 3)), "-4,24 -4,-40 -2,-84", 4)
    knife.body(still.STEEL).box((2, 34, 4), (23, 5, 7), bevel=4)
    haft = knife.body(sea.PALE.but(tone=0.75, flow=k.ALONG)).curve([(0, 48, 0), (0, 80, 0), (5, 104, 0)], (11, 13, 14))
    for y in (58, 78, 98):
        haft.paint().egg((y / 40 - 1, y, 10), (4, 4, 12))
