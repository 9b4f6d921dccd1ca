"""A great scallop shell on a cord, with a pilgrim's cross and the marks of blows."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at((0, 2, 0), (0, 0, -8))
    ears = leaf.body(sea.PALE).plate(list(r.drawn("-40,-50! 40,-50! 34,-14! -34,-14!")), 8, edge=3)
    sea.ink(ears, "-6,-44 -38,-32; -6,-42 -34,-22; 6,-44 38,-32; 6,-42 34,-22", 2.4)
    ears.both.paint().egg((28, -42, 0), (5, 5, 20))
    for around in k.spread(-56, 56, 11):
        rib = leaf.at((0, -48, 16 - abs(around) / 7), (0, 0, around))
        long = 128 - (abs(around) / 56) ** 2 * 32
        shell = rib.body(sea.PALE).limb((0, 4, 0), (0, long, 0), 2.2, long * 0.096, flat=0.8)
        for share in (0.66, 0.86):
            sea.ink(shell, f"-12,{long * share - 3} 0,{long * share + 3} 12,{long * share - 3}", 2.4)
        sea.ink(shell, f"{long * 0.015},10 {long * 0.11},{long + 4}", 4)
    cross = "-4,-16! 4,-16! 4,2! 20,-1! 20,13! 4,10! 7,46! 0,54! -7,46! -4,10! -20,13! -20,-1! -4,2!"
    leaf.body(r.INK).plate(list(r.drawn(cross)), 1, (0, 0, 30))
    sea.rope(leaf, "-28,-42 -46,-64 -34,-86 0,-93 36,-86 46,-64 26,-40", 4.6, 10)
