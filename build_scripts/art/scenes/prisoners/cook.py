"""The Cook: a broad old face whose flesh has sagged, a burn on her cheek, and a rag of a cap."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import draw, lank, sit

POSES = _sitter.POSES


def build(s: k.Scene) -> None:
    face = k.Face(True, 0.95, 0.85, 1.25, 0.9, 1.15, -0.9, 0.9, -1.3, eyes=0.8, gaze=0.6, hair="none", hair_tone=0.2)
    cook = sit(s, face, (-3, -20, 3), side=-1, wide=1.14, neck=0.48)
    cook.flesh.toned(0.5).egg((-0.24, -0.84, 0.78), 0.045, 0.01)
    for _ in range(26):
        cook.flesh.paint(0.2).egg(s.jitter(0.13) + (-0.46, -0.36, 0.7), (0.022, 0.012, 0.5), turn=tuple(s.jitter(9)))
    for x in k.spread(-0.16, 0.16, 6):
        draw(cook.flesh, [(x * 0.8, -0.5), (x * 0.9, -0.55), (x, -0.61)], 0.014, 0.2)
    lank(cook.head, [*k.spread(48, 110, 20), *k.spread(-110, -52, 20)], 0.7, 0.4)
    cap = cook.head.at((0, 0.6, -0.1), (-20, 0, 7))
    cloth = k.LINEN.but(tone=0.36, folds=0.13, fold_count=5, rough=0.03, rough_size=0.2)
    cap.body(cloth).egg((0.08, 0.22, -0.05), (0.92, 0.48, 1.05))
    frill = cap.body(cloth.but(tone=0.5, folds=0, rough=0), 0.02)
    for around in k.spread(-130, 130, 90):
        hem = k.polar(1.0, around, -s.random.uniform(0.08, 0.2) - abs(around) / 330) * (0.93, 1, 1.08)
        frill.toned(s.random.uniform(0.4, 1.3)).limb(k.polar(0.86, around, 0.06) * (0.93, 1, 1.1), hem, 0.04, 0.012)
