"""A steaming kettle."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    kettle = s.at((0.24, -0.36, 0), (10, 0, 4))
    copper = still.BRASS.but(tone=1.0, glow=0.08)
    pot = kettle.body(copper, 0.05).lathe([(0.5, -0.5), (0.66, -0.3), (0.62, 0.1), (0.36, 0.38)], smooth=True)
    pot.curve([(-0.55, -0.24, 0), (-0.8, -0.1, 0), (-0.86, 0.2, 0), (-1.02, 0.38, 0)], (0.18, 0.12, 0.075))
    pot.paint().box((0.04, -0.3, 0.3), (0.62, 0.022, 0.6)).box((0, 0.33, 0), (0.5, 0.03, 0.6))
    kettle.body(copper).egg((0, 0.4, 0), (0.33, 0.1, 0.33)).egg((0, 0.56, 0), 0.085)
    bail = [(-0.48, 0.24, 0), (-0.46, 0.72, 0), (0, 1.0, 0), (0.46, 0.72, 0), (0.48, 0.24, 0)]
    kettle.body(still.WHITE).curve(bail, (0.04, 0.045, 0.085, 0.045, 0.04))
    still.wisp(s, (-0.82, 0.06, 0), 0.88, 0.06, 0.04)
    still.wisp(s, (-0.68, 0.14, 0), 0.82, 0.055, 0.3)
    still.light(s)
