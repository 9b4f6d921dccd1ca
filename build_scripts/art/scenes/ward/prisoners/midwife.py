"""The Midwife: dark-skinned and steady-eyed, with grey plaits under a white coif and a burn on the jaw."""

import math

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import draw, sit

POSES = _sitter.POSES


def coif(head: k.Place) -> None:
    linen = k.PLAIN.but(tone=0.85, flow=k.ALONG, rough=0.012, rough_size=0.3)
    cap = head.body(linen).egg((0, 0.46, -0.18), (0.88, 0.82, 1.02))
    cap.cut.box((0, -0.1, 0.9), (1, 0.8, 0.72))
    for i in range(3):
        arch = [(0.84, -0.3), (0.84, 0.2), (0.64, 0.64), (0.3, 0.84), (0, 0.87)]
        path = [(x + i * 0.02, y + i * 0.09, 0.14 + max(y, 0) * 0.62 - i * 0.13) for x, y in arch]
        head.body(linen).both.curve(path, (0.06, 0.085, 0.085))


def plaits(s: k.Scene, head: k.Place) -> None:
    grey = k.PLAIN.but(tone=0.5, shine=0.2, flow=k.ALONG)
    for side in (-1, 1):
        half = head.at(size=(side, 1, 1))
        for i in range(7):
            lock = [
                (0.02, 0.66 + i * 0.025, 0.74 - i * 0.02),
                (0.4, 0.54 + i * 0.03, 0.62),
                (0.72, 0.06 + i * 0.04, 0.3),
            ]
            half.body(grey).toned(s.random.uniform(0.4, 1.5)).curve(lock, (0.018, 0.03, 0.03))
        for i in range(14):
            x, y, z, lean = 0.74 + 0.06 * math.sin(i / 3), -0.1 - i * 0.125, 0.24 + i * 0.04, (-1) ** i
            for off in (-0.04, 0, 0.04):
                lock = [(x + lean * 0.08, y + 0.13 + off, z), (x + lean * 0.05, y + off, z + 0.07)]
                strand = half.body(grey.but(tone=s.random.uniform(0.25, 0.65)))
                strand.curve([*lock, (x - lean * 0.05, y - 0.1 + off, z + 0.03)], (0.03, 0.04, 0.02), steps=2)


def build(s: k.Scene) -> None:
    face = k.Face(True, 0.8, -0.3, 0.95, 1.02, 0.85, -0.7, 0.2, 0, eyes=0.95, gaze=0.3, hair="none", hair_tone=0.1)
    midwife = sit(s, face, (-3, -9, 2), side=1, wide=1.03, neck=0.33)
    flesh = midwife.flesh
    flesh.both.egg((0.42, -0.22, 0.56), (0.18, 0.11, 0.16), 0.1).egg((0.12, -0.38, 0.84), (0.09, 0.065, 0.08), 0.04)
    # Her face and neck are darkened whole, so that the wounds and the lines of age stay as they are.
    for body in s.bodies:
        if body.material.rough_size == 0.004 or body is flesh:
            body.material = body.material.but(tone=body.material.tone * 0.44, shine=0.35)
    for y in (0.34, 0.43):
        draw(flesh, [(-0.4, y - 0.03), (0, y + 0.02), (0.4, y - 0.03)], 0.022, 0.1)
    for side in (-1, 1):
        draw(flesh, [(0.14, -0.12), (0.3, -0.21), (0.5, -0.14)], 0.022, 0.1, side)
        draw(flesh, [(0.25, -0.68), (0.29, -0.82), (0.24, -0.96)], 0.024, 0.1, side)
    # The burn: pale, puckered and uneven at the edge.
    for tone, count, size in ((2.0, 34, 0.06), (0.35, 30, 0.018)):
        for _ in range(count):
            share = s.random.random()
            at = k.mix((0.27, -0.9, 0.6), (0.55, -0.52, 0.5), share) + s.jitter(0.09)
            flesh.paint(tone).egg(at, (size * s.random.uniform(0.4, 1), size * s.random.uniform(0.6, 1.4), 0.6))
    coif(midwife.head)
    plaits(s, midwife.head)
    s.spot((-0.5, 0.1, 0.9), (0, -0.02, 0.04), 0.22, 20)
