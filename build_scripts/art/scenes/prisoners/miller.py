"""The Miller: young, starved to the bone, with ears that stand out and eyes that never settle."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import bristles, lank, sit

POSES = _sitter.POSES


def build(s: k.Scene) -> None:
    face = k.Face(
        False, 0.28, -1.6, 0.72, 1.1, 0.95, -0.5, -1.0, -0.5, 0, 1.45, -1, ears=1.2, hair="none", hair_tone=0.2
    )
    miller = sit(s, face, (7, 13, 6), side=1, wide=0.92, neck=0.27)
    miller.flesh.both.egg((0.84, -0.06, 0.02), (0.16, 0.23, 0.05), 0.03, (0, -15, -14))
    bristles(miller.head, 46, 0.2, 0.1)
    lank(miller.head, k.spread(60, 300, 90), 0.15, 0.3)
    thatch = miller.head.body(k.PLAIN.but(tone=0.4, flow=k.ALONG))
    for _ in range(120):
        x = s.random.uniform(-0.66, 0.66)
        tip = k.vec((x * 1.1, s.random.uniform(0.25, 0.7), 0.93 - x * x * 0.6)) + s.jitter(0.07)
        lock = [k.vec((x * 0.3, 1.12, 0.1)), k.vec((x * 0.8, 1.0 - x * x * 0.3, 0.66)) + s.jitter(0.08), tip]
        thatch.toned(s.random.uniform(0.3, 2)).curve(lock, (0.03, 0.036, 0.003), steps=3)
