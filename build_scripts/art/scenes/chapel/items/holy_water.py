"""A round flask, stoppered and shining."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    flask = s.at((-0.03, -0.18, 0), (0, 0, -14))
    glass = flask.body(sea.PALE.but(glow=0.3, flow=k.LEVEL), 0.08).egg((0, 0, 0), 0.56)
    glass.limb((0, 0.5, 0), (0, 0.8, 0), 0.15)
    # The air above the water is black, and the water keeps level.
    air = [(-0.47, 0.12), (-0.25, 0.24), (0, 0.22), (0.2, 0.33), (0.37, 0.33), (0.2, 0.47), (0.09, 0.56), (0.08, 0.8)]
    glass.paint().plate([*air, (-0.08, 0.8), (-0.09, 0.56), (-0.24, 0.44), (-0.4, 0.3)], 2)
    glass.paint().plate([(-0.09, 0.14), (0.09, 0.14), (0.04, -0.1), (0.1, -0.46), (-0.1, -0.46), (-0.04, -0.1)], 2)
    glass.paint().plate([(-0.27, -0.01), (0, -0.07), (0.27, -0.01), (0.27, -0.19), (0, -0.13), (-0.27, -0.19)], 2)
    flask.body(still.WHITE).ring((0, 0.84, 0), 0.17, 0.05).ring((0, 0.64, 0), 0.16, 0.025)
    flask.body(still.WOOD).lathe([(0.12, 0.86), (0.17, 1.12)])
    for i, roll in enumerate(range(30, 331, 15)):
        reach = (0.8 if i % 2 else 0.99) - 0.16 * (abs(roll - 190) < 45) * (1 - i % 2)
        flask.at(turn=(0, 0, roll)).body(still.WHITE).limb((0, 0.66, 0), (0, reach, 0), 0.032, 0.004)
    still.light(s)
