"""A small millstone on a noose. It has a sullen look, and its mouth is full of rope."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    leaf = sea.page(s, 1.35)
    wheel = leaf.at((6, 28, 0), (0, -26, -8))
    grit = sea.PALE.but(shine=0, rough=1.2, rough_size=12, flow=k.LEVEL)
    stone = wheel.body(grit).lathe([(66, -19), (70, -14), (70, 14), (66, 19)], turn=(90, 0, 0))
    stone.cut.box((0, 6, 0), (14, 14, 40), bevel=3).egg((60, 42, 18), 11)
    stone.paint().box((0, 6, 0), (16, 16, 40), bevel=3)
    for around in range(-100, 101, 40):
        for i in range(3):
            (a, _, b), (c, _, d) = k.polar(24 + i * 13, around + i * 5), k.polar(68, around - 16 + i * 12)
            stone.paint().limb((a, b, 19), (c, d, 19), 1.4, 2.3, flat=3)
    for side in (-1, 1):
        stone.paint().plate(list(r.drawn("11,-22! 50,-42! 46,-24 30,-16 11,-22") * (side, 1)), 12, (0, 0, 19))
        wheel.body(still.WHITE).egg((side * 31, -25, 20), (4.5, 4, 2))
    for _ in range(60):
        stone.paint().egg(s.jitter(66) * (1, 1, 0.28), (1.6, 1.6, 7))
    sea.rope(leaf, "-3,32 -4,0 -4,-26 -8,-50", 6, 34)
    for y in (-44, -52, -60):
        sea.rope(leaf, f"-16,{y + 2} 6,{y - 2}", 5, 44)
    sea.rope(leaf, "-10,-62 -42,-64 -64,-78 -42,-91 10,-92 48,-82 32,-66 -4,-62", 5, 26)
