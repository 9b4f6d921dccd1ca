"""The Smith: a square jaw, a shaved head, a broken nose, and a scar through one eye."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import scar, sit

POSES = _sitter.POSES


def build(s: k.Scene) -> None:
    face = k.Face(True, 0.5, -0.55, 1.38, 0.98, 1.2, 0.7, 1.25, -0.6, eyes=0.9, gaze=0.2, hair="none", hair_tone=0.1)
    smith = sit(s, face, (9, -12, 0), side=-1, wide=1.07, neck=0.5)
    smith.flesh.egg((0.035, -0.09, 0.9), (0.06, 0.05, 0.06), 0.04)
    scar(smith.flesh, [(-0.2, 0.66), (-0.29, 0.2), (-0.36, -0.15), (-0.5, -0.6)], 6)
    smith.flesh.paint(0.4).egg((0, 0.95, -0.25), (0.9, 0.42, 1.1), 0.12)
    stubble = smith.head.body(k.PLAIN.but(tone=0.06))
    for _ in range(700):
        way = k.unit(s.jitter(1) * (1, 0.6, 1) + (0, 0.75, -0.1))
        root = way * (0.7, 0.8, 0.93) + (0, 0.3, -0.08)
        if root[1] > 0.35 + 0.55 * max(root[2], 0):
            stubble.limb(root, root + way * 0.06 + s.jitter(0.02), 0.011, 0.003)
    smith.head.body(k.STEEL.but(tone=1)).ring((-0.75, -0.42, 0), 0.13, 0.022, turn=(90, 40, 0))
