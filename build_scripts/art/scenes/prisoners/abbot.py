"""The Abbot: a long, bald, beaked skull, one eye gone white, and a beard to his chest."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import bristles, draw, lank, sit

POSES = _sitter.POSES


def build(s: k.Scene) -> None:
    face = k.Face(age=1, fat=-1, long=1.08, nose=1.25, hook=1, frown=0.7, gaze=-0.5, hair="none", hair_tone=0.9)
    abbot = sit(s, face, (4, 24, -2), side=1, wide=0.96, neck=0.32)
    abbot.flesh.paint(1.3).egg((-0.3, 0.005, 0.74), (0.1, 0.04, 0.2))
    draw(abbot.flesh, [(0.04, 0.92), (0.05, 0.78), (0.04, 0.62)], 0.04)
    draw(abbot.flesh, [(-0.07, 0.81), (0.05, 0.8), (0.16, 0.81)], 0.04)
    lank(abbot.head, k.spread(75, 285, 70), 1.1, 0.55, top=0)
    bristles(abbot.head, 330, 1.5, 0.75)
    whiskers = abbot.head.body(k.PLAIN.but(tone=0.8, flow=k.ALONG)).both
    for x in k.spread(0.03, 0.2, 9):
        whiskers.curve(
            [(x, -0.5, 0.9 - x / 2), (x + 0.13, -0.62, 0.88 - x / 2), (x + 0.2, -1.0, 0.8 - x / 2)], (0.02, 0.004)
        )
