"""The Apothecary: a round man in a skullcap and cracked spectacles, with no eyebrows and a scorched, forked beard."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import draw, sit

POSES = _sitter.POSES


def beard(s: k.Scene, head: k.Place) -> None:
    drop, chance = {"hurt": 0.06, "dying": 0.13}.get(s.pose, 0), s.random.uniform
    for side in (-1, 1):
        half = head.at(size=(side, 1, 1))
        hair = half.body(k.PLAIN.but(tone=0.7, flow=k.ALONG))
        # One prong has burnt shorter than the other.
        end = k.vec((0.42, -1.62 - side * 0.14, 0.95))
        for _ in range(110):
            around = chance(2, 78)
            root = k.polar(0.66, around, -0.98 - drop + around / 170 + chance(-0.08, 0.06)) + (0, 0, 0.2)
            middle = k.mix(root, end, 0.5) + (0, -0.05, 0.08) + s.jitter(0.04)
            hair.toned(chance(0.4, 1.6)).curve([root, middle, end + s.jitter(0.1)], (0.025, 0.028, 0.006), steps=2)
        for _ in range(40):
            root = k.vec((chance(0, 0.26), chance(-0.98, -0.84) - drop, 0.94))
            tuft = [root, root + (0.04, -0.18, 0.06), k.mix(root, end, 0.7) + s.jitter(0.07)]
            hair.toned(chance(0.4, 1.4)).curve(tuft, (0.015, 0.026, 0.004), steps=2)
        for _ in range(16):
            root = k.vec((chance(0.02, 0.16), -0.5, 0.94))
            hair.curve([root, root + (0.14, -0.05, -0.02), root + (0.26, -0.2, -0.08) + s.jitter(0.04)], (0.02, 0.004))
        hair.paint(0.08).egg(end, 0.24, 0.12)
        for _ in range(9):
            half.body(k.GLOW).egg(end + s.jitter(0.12) + (0, 0, 0.08), 0.012)
    thread = [(-0.5, -1.46, 1), (-0.8, -1.3, 0.9), (-0.82, -1.0, 0.8), (-1.0, -0.75, 0.7), (-0.95, -0.45, 0.6)]
    head.body(k.GLOW.but(glow=0.6)).curve(thread, (0.005, 0.022, 0.012, 0.002))


def spectacles(head: k.Place) -> None:
    wire = head.body(k.GOLD.but(glow=0.5, shadows=False))
    wire.both.ring((0.28, -0.04, 0.97), 0.19, 0.018, turn=(90, 0, 0))
    wire.curve([(-0.1, 0, 0.97), (0, 0.06, 1.02), (0.1, 0, 0.97)], 0.018)
    wire.both.limb((0.47, 0, 0.95), (0.76, 0.06, 0.2), 0.012)
    head.body(k.VOID.but(shadows=False)).both.ring((0.28, -0.04, 0.94), 0.2, 0.034, turn=(90, 0, 0))
    for x, y in ((-0.42, 0.08), (-0.2, 0.13), (-0.1, -0.06), (-0.26, -0.22), (-0.45, -0.12)):
        wire.limb((-0.33, -0.08, 0.97), (x, y, 0.97), 0.012, 0.006)


def build(s: k.Scene) -> None:
    face = k.Face(False, 0.55, 1.4, 1.1, 0.92, 1.15, -0.6, -0.7, -0.5, eyes=1.3, gaze=-0.3, hair="none", hair_tone=1)
    man = sit(s, face, (0, 11, 4), side=1, wide=1.2, neck=0.56)
    man.flesh.egg((0, -0.33, 0.96), (0.14, 0.12, 0.12), 0.05)
    # His eyebrows went in the same accident as his beard.
    man.flesh.paint(1).both.box((0.34, 0.265, 0.7), (0.3, 0.125, 0.5))
    if s.pose in POSES:
        for x in (0.16, 0.44, 0.54):
            draw(man.flesh, [(x, 0.52), (x + 0.01, 0.25), (x, -0.02)], 0.05, 0.03)
    for _ in range(60):
        man.flesh.paint(0.1).egg(s.jitter(1) * (0.2, 0.2, 0) + (0.42, -0.36, 0.7), (0.01, 0.012, 0.5))
    draw(man.flesh, [(0.14, -0.26), (0.3, -0.32), (0.5, -0.24)], 0.025, 0.1)
    cap = man.head.at((0, 0.62, -0.08), (-14, 0, 0), (1, 1, 1.22))
    velvet = cap.body(k.PLAIN.but(tone=0.1, shine=0.4))
    velvet.lathe([(0.72, 0), (0.66, 0.24), (0.42, 0.48), (0.02, 0.57)], smooth=True).egg((0, 0.6, 0), 0.07)
    cap.body(k.PLAIN.but(tone=0.3)).ring((0, 0, 0), 0.72, 0.04)
    for around in range(-90, 91, 15):
        velvet.paint(8).egg(k.polar(0.7, around, 0.13), 0.04)
    beard(s, man.head)
    spectacles(man.head)
    s.frame((0, -0.026, 0.03), 0.32, zoom=3)
