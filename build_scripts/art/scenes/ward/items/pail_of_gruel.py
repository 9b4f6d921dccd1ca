"""A wooden pail, slopping over with gruel, and its ladle."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    still_life = s.at((-0.02, 0.06, 0), size=0.9)
    pail = still_life.at((-0.18, -0.8, 0), (20, 0, 0))
    wood = pail.body(still.WOOD.but(tone=0.55)).lathe([(0.54, 0), (0.72, 1)], wall=0.07)
    for around in k.spread(-90, 90, 9):
        wood.paint().limb(k.polar(0.57, around), k.polar(0.75, around, 1), 0.03)
    for y in (0.14, 0.66):
        hoop = pail.body(still.IRON.but(tone=1.1)).lathe(
            [(0.59 + y * 0.18, y - 0.05), (0.61 + y * 0.18, y + 0.05)], wall=0.04
        )
        for around in k.spread(-70, 70, 5):
            hoop.paint().egg(k.polar(0.62 + y * 0.18, around, y), 0.035)
    gruel = pail.body(k.Material(1.2, glow=0.3), 0.04).egg((0, 0.93, 0), (0.62, 0.05, 0.62))
    for around, fall in ((-34, 0.3), (-22, 0.55), (-10, 0.18)):
        gruel.curve(
            [k.polar(0.58, around, 0.97), k.polar(0.76, around, 0.99), k.polar(0.79 - fall * 0.14, around, 1 - fall)],
            (0.07, 0.05, 0.06),
        )
    for i in range(1, 10):
        gruel.paint(0.05).egg(k.polar(0.17 * i**0.5, i * 137, 0.98), (0.05, 0.1, 0.045))
    pail.body(still.IRON).curve(
        [(-0.75, 0.9, 0), (-0.66, 1.4, -0.2), (0, 1.66, -0.3), (0.66, 1.4, -0.2), (0.75, 0.9, 0)], 0.03
    )
    ladle = still_life.at((0.62, -0.6, 0.9), (28, 0, 0))
    cup = ladle.body(still.STEEL).lathe([(0.02, -0.28), (0.22, -0.2), (0.32, 0)], wall=0.04, smooth=True)
    cup.paint().egg((0, 0, 0), (0.29, 0.24, 0.29))
    ladle.body(still.WHITE).ring((0, 0, 0), 0.32, 0.03).egg((0, -0.04, 0.02), (0.2, 0.02, 0.18))
    still_life.body(still.WHITE).curve(
        [(0.8, -0.5, 0.7), (0.78, 0.1, 0.7), (0.7, 0.8, 0.7), (0.8, 0.92, 0.7), (0.9, 0.78, 0.7)], 0.045
    )
    still.light(s, exposure=1.5)
