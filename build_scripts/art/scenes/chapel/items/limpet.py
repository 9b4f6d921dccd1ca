"""A limpet, clamped on the back of a hand, looks out from under its rim."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still

HAND = (
    "-30,104! -30,76 -48,52 -70,30 -92,2 -86,-8 -70,0 -46,20! -46,-14 -60,-52 -64,-80 -52,-84 -42,-58 -24,-26! "
    "-22,-62 -20,-94 -9,-101 -1,-92 0,-60 2,-28! 14,-60 24,-88 35,-92 40,-82 32,-54 25,-20! 44,-40 60,-60 70,-60 "
    "70,-48 56,-26 47,0 46,40 32,76 34,104!"
)


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at((6, 0, 0), (0, 0, 14), 0.95)
    skin = Form(leaf, HAND, 0.55, 1.6).ridge("-49,-48; -11,-58; 22,-54; 50,-34; -66,16", 7, 4)
    skin.stain("0,22", 54, 0.25).carve(sea.PALE.but(tone=0.95))
    skin.ink("-57,-44 -42,-51; -55,-39 -40,-46; -20,-58 -2,-59; -20,-52 -2,-53; 15,-57 31,-51; 13,-51 29,-45", 2)
    skin.ink("44,-39 57,-29; -73,23 -61,9; -61,-72 -55,-68 -50,-74; -18,-87 -10,-83 -3,-87; 25,-81 30,-75 37,-77", 2.2)
    skin.ink(
        "-6,56! -12,74! -4,84! -10,102; 14,54! 18,74! 12,84! 20,100; -12,74! -24,86; -30,-6! -38,-22! -40,-36", 3.6
    )
    leaf.body(r.INK).egg((0, 24, 24), (47, 46, 6))
    shell = leaf.body(sea.PALE.but(glow=0.15, flow=k.ALONG))
    for i, around in enumerate(k.spread(0, 345, 24)):
        x, _, y = k.polar(1, around)
        # The near side is lifted, to see out.
        reach = (39 + 4 * (i % 2)) * (1 - 0.5 * max(y, 0) ** 3)
        shell.limb((4, 4, 66), (x * reach, 22 + y * reach, 34), 2.5, 5.4 - 2.6 * (i % 2))
        if i % 2:
            sea.ink(shell, f"{4 + x * 5},{4 + y * 5} {x * reach * 1.25},{24 + y * reach * 1.25}", 3.2)
    for side in (-1, 1):
        eye = (
            leaf.at((0, 0, 38), size=(side, 1, 1)).body(still.WHITE).plate(list(r.drawn("4,59! 22,51! 17,61 4,59")), 1)
        )
        eye.paint().egg((13, 57, 0), (1.8, 5, 5))
