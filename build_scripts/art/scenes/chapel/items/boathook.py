"""The head of a boathook, with what it last fished up."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    leaf = sea.page(s)
    pole = leaf.at((-8, -4, 0), (0, 0, 41))
    wood = pole.body(still.WOOD.but(pattern_size=9, tone=1)).limb((0, 112, 0), (0, 0, 0), 10)
    sea.ink(wood, "-3,70 -1,90 -4,114; 4,60 3,80 5,100; 0,10 -2,24 1,40", 2)
    iron = pole.body(still.STEEL, 4).lathe([(13, 12), (11, -20), (7, -44)]).limb((0, -40, 0), (0, -122, 0), 9, 1.2)
    r.stroke(iron, "0,-34 20,-62 48,-66 64,-42 58,-12 46,8", (9, 9.5, 8.5, 6, 1), 0, 3)
    for y in (-16, 0):
        iron.paint().egg((0, y, 10), (3.6, 3.6, 9))
    sea.ink(iron, "-14,-26 0,-23 14,-26; 1,-50 1,-100", 2.6)
    pole.body(still.WHITE).ring((0, 12, 0), 12, 3)
    for y in range(36, 66, 9):
        sea.rope(pole, f"-11,{y + 3} 0,{y} 15,{y - 4}", 4.4, 10)
    sea.rope(leaf, "-32,42 -14,62 -16,82 4,90 22,82", 4.4, 10)
    sea.weed(leaf, "4,-34 -16,-36 -32,-20 -44,-16 -54,6; 4,-36 -14,-50 -38,-46 -62,-30", 3.6, 12)
    still.drop(s, (0.42, -0.62, 0), 0.05)
