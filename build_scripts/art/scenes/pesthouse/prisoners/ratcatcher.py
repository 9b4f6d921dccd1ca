"""The Ratcatcher: a wiry girl with cropped hair, a bitten ear, a battered tall hat, and a ferret round her neck."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import draw, scar, sit

POSES = _sitter.POSES


def hat(s: k.Scene, head: k.Place) -> None:
    place = head.at((0, 0.8 if s.pose == "dying" else 0.68, -0.04), (-12, 0, -9), (1, 1, 1.2))
    felt = k.PLAIN.but(tone=0.2, shine=0.4, rough=0.04, rough_size=0.4)
    crown = place.body(felt).lathe([(0.72, 0), (0.64, 0.45), (0.58, 0.62)])
    crown.lathe([(0.6, 0), (0.68, 0.46)], (0.04, 0.56, 0), turn=(0, 0, -11))
    crown.cut.egg((-0.72, 0.6, 0.3), (0.24, 0.1, 0.4), 0.08)
    crown.paint(3).box((0, 0.16, 0), (1, 0.08, 1))
    draw(crown, [(-0.4, 0.66), (-0.1, 0.52), (0.3, 0.6)], 0.06)
    scar(crown, [(-0.3, 0.95), (-0.22, 0.8), (-0.26, 0.62)], 3)
    brim = place.body(felt.but(tone=0.3, shadows=False)).lathe([(0.7, 0), (0.92, -0.02), (1.02, 0.05)], wall=0.05)
    brim.cut.box(k.polar(1.02, -34), (0.1, 0.2, 0.16), turn=(0, 10, 0))


def ferret(s: k.Scene, bust: k.Place) -> None:
    fur = k.PLAIN.but(tone=0.8, glow=0.08, flow=k.ALONG)
    spine = [(-0.7, -2.3, 0.8), (-0.9, -1.6, 0.5), (-0.6, -1.2, -0.4), (0.5, -1.2, -0.5), (0.95, -1.45, 0.2)]
    path = k.spline([*spine, (0.86, -1.4, 0.7), (0.7, -1.2, 0.95)], 8)
    coat = bust.body(fur).curve(path, (0.1, 0.26, 0.27, 0.27, 0.22), steps=1)
    for at, ahead in zip(path[1:-3], path, strict=False):
        for _ in range(14):
            root = at + k.unit(s.jitter(1)) * 0.24
            coat.toned(s.random.uniform(0.3, 1.5)).limb(
                root, root + k.unit(ahead - at) * 0.2 + s.jitter(0.05), 0.025, 0.003
            )
    head = bust.at((0.66, -1.16, 1.1), (4, -14, 10 if s.pose != "dying" else -24), 1.15)
    skull = head.body(fur.but(tone=1.1, glow=0.2, flow=k.ACROSS), 0.08).egg((0, 0, 0), (0.3, 0.22, 0.26))
    skull.limb((0, -0.04, 0.1), (0, -0.11, 0.34), 0.15, 0.08)
    skull.both.egg((0.26, 0.14, -0.02), (0.08, 0.08, 0.04), 0.02)
    skull.paint().both.egg((0.14, 0.03, 0.22), (0.14, 0.07, 0.2), turn=(0, 0, 18))
    skull.paint().both.egg((0.28, 0.16, 0.02), 0.04)
    skull.paint().egg((0, -0.08, 0.42), (0.055, 0.04, 0.06)).egg((0, -0.17, 0.32), (0.11, 0.018, 0.14))
    white = head.body(k.GLOW).both
    white.egg((0.14, 0.04, 0.25), 0.026).limb((0.05, -0.17, 0.38), (0.05, -0.24, 0.38), 0.016, 0.002)
    for y in (-0.08, -0.2):
        white.limb((0.1, -0.11, 0.34), (0.42, y, 0.36), 0.007, 0.002)


def build(s: k.Scene) -> None:
    face = k.Face(True, 0, -0.45, 0.75, 0.94, 0.85, -0.9, 0.8, 0.2, eyes=1.05, gaze=0.7, ears=1.2, hair="none")
    girl = sit(s, face, (3, -14, 5), side=-1, wide=0.95, neck=0.27)
    # One ear sticks out, and something has had a piece of it.
    ear = girl.head.at((-0.8, -0.08, 0.12), (0, 10, 12)).body(k.SKIN.but(tone=0.7)).egg((0, 0, 0), (0.17, 0.26, 0.05))
    ear.paint(0.2).egg((0.04, -0.04, 0.04), (0.05, 0.13, 0.06))
    for x, y in ((-0.15, 0.14), (-0.1, 0.06), (-0.16, -0.02)):
        ear.cut.egg((x, y, 0), (0.07, 0.06, 0.2))
    for _ in range(44):
        girl.flesh.paint(0.15).egg(s.jitter(1) * (0.48, 0.1, 0) + (0, -0.26, 0.7), (0.011, 0.011, 0.5))
    for x in (0.3, 0.38, 0.46):
        draw(girl.flesh, [(x + 0.06, -0.42), (x, -0.55), (x - 0.04, -0.7)], 0.022, 0.05, -1)
    hair = girl.head.body(k.PLAIN.but(tone=0.22, shine=0.3, flow=k.ALONG))
    for _ in range(260):
        around = s.random.uniform(-115, 115)
        y = 0.72 - s.random.random() * (0.1 + max(0, abs(around) - 35) / 130)
        root = k.polar(0.7, around, y) * (1, 1, 1.2)
        tip = root * (1.08, 1, 1.05) - (0, s.random.uniform(0.1, 0.26), 0) + s.jitter(0.05)
        hair.toned(s.random.uniform(0.2, 2)).limb(root, tip, 0.03, 0.004)
    hat(s, girl.head)
    ferret(s, girl.bust)
    s.frame((0, 0.0, 0.03), 0.345, zoom=3)
