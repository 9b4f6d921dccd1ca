"""A conch with lips and teeth, in the middle of a confidence."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still

SHELL = (
    "0,-112! 10,-94! 17,-90! 18,-78! 31,-76! 30,-62! 54,-66! 46,-46! 74,-42! 62,-22 66,10 52,46 26,76 8,112! "
    "-4,100 -14,70 -36,36 -50,0 -52,-20! -76,-36! -48,-42! -56,-64! -31,-61! -32,-76! -18,-78! -17,-90! -9,-94!"
)


def build(s: k.Scene) -> None:
    leaf = sea.page(s, 1.4)
    conch = leaf.at((0, -6, 0), (0, 0, -55), 1.02)
    whorls = "-12,-93 0,-89 12,-93; -22,-77 0,-71 22,-78; -36,-60 0,-52 36,-62; -52,-40 -10,-32 48,-46"
    shell = Form(conch, SHELL, 0.55, 1.7).ridge(whorls, 3, -5).ridge("-30,-46; -4,-42; 22,-47; -12,-63; 12,-63", 5, 7)
    shell.carve(sea.PALE.but(tone=0.9)).ink(whorls, 3.4).hatch("-52,-22 -34,-14 -14,-18", "-12,76 -2,78 6,74", 10, 2.6)
    mouth = conch.at((20, 20, 34), (0, 0, 98))
    lips = Form(mouth, "0,-25! 14,-33 36,-22 62,-12! 46,14 24,31 0,35", 0.35, 1.5, True)
    gap = "-1,-10! 14,-15 36,-11 57,-11! 36,6 18,15 -1,17!"
    lips.mound(gap, -8, 4).carve(sea.PALE.but(glow=0.1), 90).blot(gap)
    lips.hatch("5,19 6,32", "42,6 47,12", 5, 1.6).hatch("6,-16 8,-28", "40,-14 42,-20", 4, 1.4)
    mouth.body(r.INK).plate(list(r.drawn("-66,-13! -16,-37 0,-30! 16,-37 66,-13! 48,18 0,39 -48,18 -66,-13")), 1)
    lips.teeth("5,-11 18,-14 40,-10", 4, (10, 10, 6), 4.4, 0.6).teeth("5,16 18,14 32,7", 4, (-6, -6, -4), 3.4, 0.6)
    for line in ("-26,54 -46,62 -56,78 -76,80 -82,68 -72,66", "-2,62 -12,76 -28,82 -38,96", "24,68 24,80 12,88 14,98"):
        r.stroke(leaf.body(still.WHITE), line, (0.5, 3, 2, 0.5), 20)
