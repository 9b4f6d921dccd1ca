"""A ring of keys."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    s.body(still.STEEL.but(glow=0.2)).ring((0, 0.56, 0), 0.38, 0.055, turn=(90, 0, 0))
    for roll, long in ((-36, 0.98), (0, 1.0), (36, 0.9)):
        key = s.at((0, 0.56, 0.04), (0, 0, roll)).at((0, -0.48, 0))
        iron = key.body(still.STEEL.but(glow=0.35)).ring((0, 0, 0), 0.14, 0.052, turn=(90, 25, 0))
        iron.limb((0, -0.16, 0), (0, -long, 0), 0.062).egg((0, -0.28, 0), (0.11, 0.05, 0.1))
        side = -1 if roll > 0 else 1
        iron.box((side * 0.15, 0.17 - long, 0), (0.14, 0.14, 0.04))
        iron.cut.box((side * 0.25, 0.17 - long, 0), (0.11, 0.04, 0.1))
    still.light(s)
