"""A crown that barnacles have built, and still live in."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    crown = s.at((0.06, -0.2, 0), (18, 0, 7), 0.93)
    band = crown.body(still.BRASS.but(tone=0.08, shine=0.1)).lathe([(0.68, -0.22), (0.72, 0.16)], wall=0.05)
    band.toned(12).ring((0, -0.25, 0), 0.7, 0.05).ring((0, 0.16, 0), 0.73, 0.035)
    for around in range(0, 360, 45):
        tall = 0.62 if around % 90 else 0.85
        point = crown.at(k.polar(0.72, around, 0.16), (11, around, 0))
        tone = 1 if abs(around - 180) > 60 else 0.35
        point.body(sea.PALE.but(tone=tone)).plate([(-0.25, 0), (-0.09, 0.25), (0, tall), (0.09, 0.25), (0.25, 0)], 0.07)
        sea.barnacle(point, (0, tall - 0.12, 0), (0, 1, 0.7), 0.1, 1.1)
        if tone == 1:
            sea.barnacle(point, (s.random.uniform(-0.07, 0.07), 0.17, 0.03), (0, 0.4, 1), 0.11, 0.8)
    for around, y, size in (
        (-3, -0.08, 0.25),
        (-37, -0.04, 0.19),
        (34, -0.06, 0.2),
        (-68, -0.1, 0.17),
        (66, -0.02, 0.16),
    ):
        sea.barnacle(crown, k.polar(0.72, around, y), k.polar(1, around * 0.55, 0.3), size, 0.7, eye=True)
    for around in (-98, -52, -20, 18, 52, 95):
        sea.barnacle(crown, k.polar(0.72, around, -0.24), k.polar(1, around, -0.1), 0.1)
    sea.weed(sea.page(s), "-50,58 -54,72 -48,84 -52,94; 26,62 30,74 24,84 28,92; 60,44 66,60 60,76 64,90", 3, 50)
