"""The Tanner: a long, hollow face that looks out sidelong from a stitched hood and a fall of black hair."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import draw, lank, sit

POSES = _sitter.POSES


def build(s: k.Scene) -> None:
    face = k.Face(True, 0.42, -1.35, 0.85, 1.1, 1.3, 0.9, 0.5, -1, eyes=1.15, gaze=-0.9, hair="none", hair_tone=0.05)
    tanner = sit(s, face, (9, 16, -4), side=1, wide=0.95, neck=0.29)
    for x in (0.24, 0.33, 0.42):
        draw(tanner.flesh, [(x, -0.12), (x + 0.02, -0.3), (x, -0.55 + x / 3)], 0.022, 0.15, -1)
    lank(tanner.head, [*k.spread(-115, -52, 40), *k.spread(58, 100, 26)], 1.9, 0.1)
    hide = k.PLAIN.but(tone=0.17, flow=k.ACROSS, rough=0.05, rough_size=0.4)
    hood = tanner.head.body(hide, 0.2).egg((0, 0.25, -0.4), (1.05, 1.15, 1.1)).egg((0, -0.9, -0.6), (1.15, 0.9, 0.7))
    hood.cut.egg((0, -0.2, 0.55), (0.9, 1.42, 1.3), 0.05)
    rim = [(0.55, -1.6, 0.35), (0.98, -0.6, 0.2), (0.92, 0.5, 0.35), (0.45, 1.15, 0.6), (0, 1.22, 0.8)]
    tanner.head.body(hide.but(tone=0.3)).both.curve(rim, 0.1)
    for at in k.spline(rim, 4):
        tanner.head.body(k.STRAW.but(tone=0.8)).both.limb(
            at + (-0.07, -0.02, 0.09), at + (0.09, 0.04, 0.07) + s.jitter(0.03), 0.016
        )
