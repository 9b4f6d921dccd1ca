"""The Sexton: a stooped, bald, lantern-jawed man, with side-whiskers and one clouded eye."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import draw, sit

POSES = _sitter.POSES


def whiskers(s: k.Scene, head: k.Place) -> None:
    hair = head.body(k.PLAIN.but(tone=0.6, flow=k.ALONG))
    for side in (-1, 1):
        for _ in range(150):
            low = s.random.random()
            root = k.vec(
                (side * (0.68 - 0.2 * low**2), 0.1 - 0.85 * low, 0.12 + s.random.uniform(0, 0.14 + 0.26 * low))
            )
            way = k.vec((side * (0.16 + 0.32 * low), -0.12 - 0.22 * low, 0.06)) * s.random.uniform(0.5, 1.15)
            lock = [root, root + way * (0.65, 0.35, 1) + s.jitter(0.03), root + way + s.jitter(0.06)]
            hair.toned(s.random.uniform(0.3, 1.8)).curve(lock, (0.026, 0.022, 0.003), steps=2)
        for x in k.spread(0.14, 0.5, 14):
            root = k.vec((side * x, 0.27 - x * 0.2, 0.87 - x * 0.42))
            hair.toned(s.random.uniform(0.1, 0.6)).limb(
                root, root + (side * 0.12, 0, 0.06) + s.jitter(0.05), 0.02, 0.003
            )


def build(s: k.Scene) -> None:
    face = k.Face(False, 0.9, -1.2, 1.2, 1.06, 1.1, -0.2, -0.5, -1.8, eyes=1.1, gaze=0.6, hair="none", hair_tone=0.3)
    sexton = sit(s, face, (7, -13, 6), side=-1, wide=0.9, neck=0.28)
    drop = {"hurt": 0.08, "dying": 0.16}.get(s.pose, 0)
    sexton.flesh.box((0, -1.12 - drop, 0.66), (0.27, 0.2, 0.22), 0.12, bevel=0.16)
    sexton.flesh.both.limb((0.48, -0.74, 0.1), (0.2, -1.14 - drop, 0.56), 0.11, 0.13, 0.1)
    draw(sexton.flesh, [(0, -1.04 - drop), (0.01, -1.16 - drop), (0, -1.3 - drop)], 0.035, 0.1)
    draw(sexton.flesh, [(-0.2, -0.92 - drop), (0, -0.85 - drop), (0.2, -0.92 - drop)], 0.04, 0.1)
    for _ in range(110):
        sexton.flesh.paint(0.15).egg(s.jitter(1) * (0.36, 0.24, 0) + (0, -1.1 - drop, 0.7), (0.007, 0.014, 0.4))
    clouded = sexton.head.body(k.PLAIN.but(tone=0.6, glow=0.55, flow=k.LEVEL))
    clouded.egg((-0.3, 0.005, 0.715), (0.115, 0.03 if s.pose == "dying" else 0.058, 0.05), turn=(0, -12, 0))
    draw(sexton.flesh, [(0.14, -0.12), (0.28, -0.25), (0.48, -0.16)], 0.035, 0.1, -1)
    for _ in range(16):
        sexton.flesh.paint(0.35).egg(s.jitter(1) * (0.45, 0.16, 0) + (0, 0.85, 0.5), (0.025, 0.016, 0.5))
    whiskers(s, sexton.head)
    # His back has risen behind his ears.
    hump = sexton.bust.body(k.DARK_CLOTH.but(tone=0.1), 0.3).egg((0.1, -1.7, -0.9), (1.5, 1.2, 0.6))
    hump.both.egg((1.2, -1.9, -0.4), (0.7, 0.8, 0.6))
    s.frame((0, -0.024, 0.03), 0.325, zoom=3)
