"""A dead albatross, hung by the neck, keeps one eye open."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still

BIRD = (
    "-8,-44 -22,-54 -32,-40 -50,-42 -52,-62 -38,-78 -14,-80 6,-68 13,-46 16,-26 27,0 26,36 14,66 18,90! 8,86! "
    "1,96! -6,86! -15,90! -12,66 -25,36 -26,0 -12,-22"
)


def build(s: k.Scene) -> None:
    leaf = sea.page(s)
    for side, droop in ((1, 0), (-1, 12)):
        wing = leaf.at((0, droop, -14), size=(side, 1, 1))
        for i, (x, y) in enumerate(r.evenly("24,0 46,-14 66,-16 76,6", 10)):
            quill = wing.at((x, y, i * 0.8), (0, 0, 3 - i * 1.3))
            long = 40 + i * i * 0.6 - droop * i / 12
            vane = quill.body(sea.PALE.but(flow=k.ALONG)).egg((0, long / 2, 0), (6.5, long / 2, 2))
            vane.paint(0.05).egg((-1, long * 0.72, 0), (3.6, long * 0.24, 9))
        arm = Form(wing.at((0, 0, 10)), "14,-10 40,-24 66,-32 80,-14 85,22! 72,8 60,4 44,10 20,22", 0.5, 1.8)
        arm.carve(sea.PALE).hatch("32,-6 30,14", "74,-14 79,12", 8, 2)
    bird = Form(leaf.at((0, 0, 10)), BIRD, 0.8, 1.6).carve(sea.PALE.but(glow=0.12), 80)
    bird.hatch("-18,10 -16,30 -6,56", "20,10 17,30 8,56", 6, 1.5).ink("-48,-52 -42,-66 -28,-72", 4)
    bird.eye("-43,-53! -39,-61 -30,-66! -33,-56", (-37, -60, 2.6, 2.6), tone=1.6)
    bill = "-50,-48! -54,-22 -60,-2 -60,12 -48,22! -50,8! -42,-16 -33,-44!"
    leaf.body(r.INK).limb((-44, -34, 20), (-54, 10, 20), 12, flat=0.1)
    Form(leaf.at((0, 0, 24)), bill, 0.7, 1.3).carve(sea.PALE.but(glow=0.2)).ink("-39,-50 -47,-20 -54,12", 2.4)
    bird.blot("2,2 10,0 12,10 9,34! 6,14 3,24! 0,10")
    bolt = leaf.body(still.WHITE).limb((6, 6, 34), (44, -46, 44), 2.4)
    bolt.plate(list(r.drawn("36,-36! 34,-50! 44,-62! 46,-49! 59,-50! 50,-37!")), 1, (0, 0, 44))
    leaf.body(r.INK).limb((-13, -30, 26), (16, -38, 26), 7)
    sea.rope(leaf, "-13,-29 2,-31 18,-39 20,-66 16,-104", 4.2, 36)
    for x in (-13, 13):
        web = leaf.at((x * 1.5, 56, 30), (0, 0, -x)).body(sea.PALE.but(tone=0.7)).limb((0, -6, 0), (0, 12, 0), 2.4)
        sea.ink(web.plate([(0, 8), (11, 32), (4, 29), (0, 35), (-4, 29), (-11, 32)], 3), "-1,14 -4,30; 1,14 4,30", 2)
