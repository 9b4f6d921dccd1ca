"""An open folding lancet, dripping into a bleeding bowl."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at(size=0.96)
    bowl = r.stand(leaf, (-24, 48, 0), 1, (24, 0, 0))
    pewter = bowl.body(sea.PALE.but(glow=0.12)).lathe([(26, -40), (54, -28), (68, 0)], wall=4, smooth=True)
    pewter.paint().box((0, -15, 0), (80, 1.6, 80))
    bowl.body(still.WHITE).ring((0, 0, 0), 69, 4).ring((86, 0, 0), 14, 4.5)
    bowl.body(r.INK).lathe([(62, -8), (63, -5)])
    for radius in (8, 22):
        bowl.body(still.WHITE).ring((-10, -4, 8), radius, 1.5)
    knife = leaf.at((14, -58, 60), (0, 0, 50))
    steel = knife.body(still.WHITE).plate(list(r.drawn("-7,-6! 7,-6! 9,30 17,62 0,106! -17,62 -9,30 -7,-6")), 3)
    steel.paint(0.45).plate([(0, 10), (20, 10), (20, 110), (0, 110)], 9)
    steel.paint().plate(list(r.ribbon("0,10 0,96", 3)), 9)
    for roll, z in ((-132, -6), (-96, 6)):
        cover = leaf.at((14, -58, 60 + z), (0, 0, roll + 22))
        shell = Form(cover, "0,-10 8,-6 10,30 14,66 0,80", 0.5, 1.8, True).carve(sea.PALE.but(glow=0.15))
        shell.twin = False
        shell.blot("-4,20 3,16 5,28 -2,32; -8,46 0,42 2,54 -7,58; 3,62 9,58 8,70")
    leaf.body(r.INK).egg((14, -58, 74), 7)
    leaf.body(still.WHITE).egg((14, -58, 80), 3.6)
    still.drop(r.stand(leaf, (-62, 42, 90), 1), (0, 0, 0), 4.6)
