"""An orange stuck with cloves, on a ribbon."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at(turn=(0, 0, 14))
    ball = leaf.at((4, 30, 0), (-12, 14, 0))
    peel = ball.body(sea.PALE.but(glow=0.15)).egg((0, 0, 0), 62)
    for side in (-1, 1):
        for around, rows in ((27, (-38, -16, 6, 28, 48)), (53, (-46, -26, -4, 18, 40)), (82, (-34, -10, 14, 38))):
            for up in rows:
                way = k.unit(k.polar(1, side * around, up / (62**2 - up**2) ** 0.5))
                peel.paint().egg(way * 62, 7)
                clove = ball.body(r.INK).limb(way * 60, way * 68, 3, 4.6)
                if around > 80:
                    clove.egg(way * 69, 5)
                ball.body(still.WHITE).egg(way * 72, 2.2 if around < 80 else 4)
    band = ball.body(r.INK).lathe([(62, -7), (64, 0), (62, 7)], turn=(0, 0, 90))
    for x in (-3.5, 3.5):
        ball.body(still.WHITE).ring((x, 0, 0), 63.5, 1.1, turn=(0, 0, 90))
    band.egg((0, -62, 0), 9)
    for side in (-1, 1):
        half = leaf.at((4, -38, 40), size=(side, 1, 1))
        bow = Form(half, "3,-4! 26,-28 52,-34 58,-12 40,4 3,4!", 0.4).carve(sea.PALE.but(glow=0.25))
        bow.blot("10,-2! 30,-13 48,-14 38,-3").ink("10,-8 28,-21 46,-27", 2.4)
        strap = half.at((0, 0, -30)).body(still.WHITE)
        r.stroke(strap, "2,-4 12,-30 12,-48 0,-57", 4)
    leaf.body(sea.PALE.but(glow=0.3)).egg((4, -38, 52), (9, 11, 8))
