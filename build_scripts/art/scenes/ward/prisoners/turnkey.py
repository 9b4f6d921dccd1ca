"""The Turnkey: bull-necked and stubbled, with a broken nose, a cauliflower ear and sad eyes."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import draw, scar, sit

POSES = _sitter.POSES


def build(s: k.Scene) -> None:
    face = k.Face(False, 0.6, 0.7, 1.15, 0.94, 0.9, -0.6, -1.3, -1.2, eyes=0.85, gaze=0.4, hair="none", hair_tone=0.1)
    turnkey = sit(s, face, (4, -16, 3), side=-1, wide=1.18, neck=0.58)
    flesh = turnkey.flesh
    # The nose goes one way, and then the other.
    flesh.egg((-0.07, -0.1, 0.87), (0.1, 0.09, 0.1), 0.05).egg((0.07, -0.32, 0.93), (0.17, 0.11, 0.13), 0.05)
    flesh.both.limb((0.1, 0.27, 0.76), (0.52, 0.15, 0.58), 0.085, 0.08, 0.08)
    flesh.egg((0.8, -0.1, 0.08), (0.16, 0.27, 0.17), 0.03)
    for x, y in ((0.8, 0.1), (0.89, 0.05), (0.92, -0.12), (0.8, -0.32), (0.84, -0.18)):
        flesh.egg((x, y, 0.18), s.random.uniform(0.075, 0.1), 0.06)
    draw(flesh, [(-0.17, -0.05), (-0.04, -0.11), (0.1, -0.2)], 0.04)
    for side in (-1, 1):
        draw(flesh, [(0.08, 0.3), (0.28, 0.25), (0.56, 0.09)], 0.1, 0.05, side)
        draw(flesh, [(0.13, -0.12), (0.3, -0.25), (0.5, -0.18)], 0.03, 0.1, side)
    flesh.paint(0.45).egg((0, 1.0, -0.1), (0.95, 0.5, 1.2), 0.05)
    for _ in range(520):
        x = s.random.uniform(-0.75, 0.75)
        y = (
            s.random.uniform(0.64 - x**4 * 1.4, 1.12)
            if s.random.random() < 0.6
            else s.random.uniform(-1.15, -0.8 + x * x)
        )
        flesh.paint(0.04).egg((x, y, 0.5), (0.008, 0.017, 0.6))
    draw(flesh, [(-0.44, 0.62), (-0.34, 0.82), (-0.14, 0.98)], 0.09, 1.5)
    scar(flesh, [(-0.44, 0.62), (-0.34, 0.82), (-0.14, 0.98)], 4)
    turnkey.bust.body(flesh.material.but(tone=0.45, rough=0)).limb((0, -0.7, -0.14), (0, -1.7, -0.12), 0.7, 0.68)
    yoke = turnkey.bust.body(k.DARK_CLOTH.but(tone=0.12), 0.2)
    yoke.both.limb((0.6, -1.4, -0.5), (1.7, -1.9, -0.3), 0.45, 0.6)
