"""The Tailor: a small, pinched old man, whose spectacles are mended with thread and cracked again."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import bristles, sit

POSES = _sitter.POSES


def build(s: k.Scene) -> None:
    face = k.Face(False, 1, -1.3, 0.62, 0.93, 1.5, 0.3, -0.8, -0.8, eyes=1.2, gaze=0.7, hair="none", hair_tone=0.8)
    tailor = sit(s, face, (10, -27, -5), side=-1, wide=0.95, neck=0.26)
    bristles(tailor.head, 130, 0.16, 0.7)
    wisps = tailor.head.body(k.PLAIN.but(tone=0.8, flow=k.ALONG))
    for _ in range(170):
        root = k.polar(0.72, s.random.choice((-1, 1)) * s.random.uniform(65, 150), s.random.uniform(0.1, 0.75))
        tip = root * (1.55, 1, 1.3) + s.jitter(0.3)
        wisps.curve([root, k.mix(root, tip, 0.5) + s.jitter(0.1), tip], (0.014, 0.002), steps=2)
    frames = tailor.head.at((0, -0.55 if s.pose == "dying" else -0.02, 1.0), (0, 0, 5 if s.pose == "rest" else -11))
    wire = frames.body(k.IRON.but(tone=0.9, shadows=False)).both.ring((0.31, 0, 0), 0.23, 0.019, turn=(90, 0, 0))
    wire.limb((0.54, 0, 0), (0.74, 0.06, -0.9), 0.014).curve([(0.08, 0.03, 0), (0, 0.08, 0.02)], 0.03)
    cracks = frames.body(k.GLOW.but(glow=0.7, shadows=False))
    for around in (20, 95, 170, 215, 300):
        cracks.limb((0.36, 0.05, 0), k.polar(0.22, around)[[0, 2, 1]] + (0.31, 0, 0), 0.008, 0.003)
