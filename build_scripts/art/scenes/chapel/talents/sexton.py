"""A hand-bell, rung hard."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    bell = s.at((0.03, -0.03, 0), (-20, 0, -26))
    profile = [(0.02, 0.26), (0.26, 0.2), (0.37, -0.02), (0.43, -0.36), (0.62, -0.62)]
    brass = bell.body(still.BRASS.but(tone=1.1)).lathe(profile, wall=0.05, smooth=True)
    brass.paint().box((0, -0.42, 0), (0.7, 0.026, 0.7)).box((0, 0.06, 0), (0.7, 0.02, 0.7))
    bell.body(r.INK).lathe([(0.57, -0.62), (0.5, -0.56)])
    bell.body(still.WHITE).ring((0, -0.63, 0), 0.62, 0.05).egg((0.2, -0.78, 0.1), 0.15).ring((0, 0.31, 0), 0.13, 0.045)
    bell.body(still.WOOD.but(tone=1)).lathe(
        [(0.09, 0.3), (0.08, 0.5), (0.16, 0.84), (0.13, 0.98), (0.02, 1.04)], smooth=True
    )
    for side, first, last in ((-1, 28, 84), (1, 82, 132)):
        for radius in (0.72, 0.92):
            arc = [
                k.polar(radius, side * a)[[0, 2, 1]] + (0.03, -0.06 * side - 0.06, 0) for a in k.spread(first, last, 5)
            ]
            s.body(still.WHITE).curve(arc, (0.008, 0.042, 0.008))
    still.light(s)
