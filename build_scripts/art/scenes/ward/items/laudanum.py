"""A ribbed bottle of laudanum, with a poppy on its label, and the dropper."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    bottle = s.at((-0.3, -0.82, 0), (6, 0, 4), 0.97)
    glass = bottle.body(k.Material(0.16, shine=1.5))
    glass.lathe([(0.5, 0), (0.52, 1.1), (0.4, 1.3), (0.19, 1.42), (0.18, 1.7)])
    ribs = bottle.body(k.Material(1, shine=0.5, glow=0.25, flow=k.ALONG))
    for around in k.spread(-100, 100, 9):
        ribs.curve(
            [
                k.polar(radius, around, y)
                for radius, y in ((0.51, 0.04), (0.52, 0.6), (0.52, 1.1), (0.4, 1.31), (0.2, 1.43))
            ],
            (0.036, 0.036, 0.036, 0.02),
        )
    bottle.body(still.WHITE).ring((0, 1.72, 0), 0.21, 0.06).ring((0, 1.5, 0), 0.19, 0.03).ring((0, 0, 0), 0.5, 0.04)
    bottle.body(k.VOID).egg((0, 0.6, 0.56), (0.37, 0.46, 0.03))
    label = bottle.body(still.WHITE).egg((0, 0.6, 0.6), (0.32, 0.41, 0.02)).paint()
    label.egg((0, 0.66, 0.6), (0.17, 0.15, 0.1)).limb((0, 0.6, 0.6), (0.03, 0.26, 0.6), 0.03, flat=4)
    label.plate([(0, 0.74), (-0.14, 0.9), (-0.04, 0.86), (0, 0.93), (0.04, 0.86), (0.14, 0.9)], 0.2, (0, 0, 0.6))
    dropper = s.at((0.56, -0.25, 0.2), (0, 0, -9))
    tube = dropper.body(still.WHITE).lathe([(0.025, 0), (0.09, 0.2), (0.09, 0.72)])
    tube.paint().limb((0, 0.16, 0.06), (0, 0.5, 0.09), 0.03, 0.05)
    dropper.body(still.CLAY).limb((0, 0.8, 0), (0, 1.04, 0), 0.11, 0.19).ring((0, 0.72, 0), 0.12, 0.04)
    still.drop(s, (0.55, -0.52, 0.2), 0.07)
    still.drop(s, (0.55, -0.9, 0.2), 0.1)
    still.light(s, exposure=1.5)
