"""The Fishwife: a square, salt-cured face in a knotted headscarf, with a hook's scar through the lip."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners import _sitter
from build_scripts.art.scenes.prisoners._sitter import draw, lank, scar, sit

POSES = _sitter.POSES


def scarf(s: k.Scene, head: k.Place) -> None:
    cloth = k.PLAIN.but(tone=0.2, flow=k.ALONG, rough=0.02, rough_size=0.3)
    cap = head.body(cloth).egg((0, 0.48, -0.14), (0.8, 0.68, 1.0))
    cap.cut.box((0, 0, 0.8), (1, 0.56, 0.6))
    wraps = [cap]
    for i in range(4):
        path = [
            (0.72, -0.02 + i * 0.14, -0.3),
            (0.73 - i * 0.04, 0.3 + i * 0.16, 0.2),
            (0.5 - i * 0.05, 0.6 + i * 0.11, 0.62 - i * 0.06),
        ]
        for side in (-1, 1):
            wrap = head.at(size=(side, 1, 1)).body(cloth.but(tone=s.random.uniform(0.17, 0.28)))
            wraps.append(wrap.curve([*path, (0, 0.76 + i * 0.03, 0.76 - i * 0.04)], (0.08, 0.11, 0.11, 0.06)))
    for wrap in wraps:
        for row, y in enumerate(k.spread(0.1, 1.2, 8)):
            for x in k.spread(-0.85, 0.85, 9):
                wrap.paint(5).egg((x + 0.1 * (row % 2), y, 0.4), (0.028, 0.028, 0.8))
    for x in (-0.07, 0, 0.07):
        head.body(cloth.but(tone=0.4)).curve([(x - 0.04, 0.68, 0.84), (x, 0.8, 0.97), (x + 0.05, 0.93, 0.86)], 0.055)
    for roll in (-84, 48):
        end = head.at((0, 0.82, 0.86), (0, 0, roll)).body(cloth.but(tone=0.36))
        for x in (-0.09, 0, 0.09):
            end.curve(
                [
                    (0, 0.08, 0),
                    (x * 0.8 + s.random.uniform(-0.03, 0.03), 0.3, 0.04 * (x != 0)),
                    (-roll / 260, 0.56, 0.08),
                ],
                (0.04, 0.06, 0.008),
            )


def build(s: k.Scene) -> None:
    face = k.Face(True, 1, 0.35, 1.6, 0.9, 1.5, 0.3, 1.5, -1.1, eyes=0.68, gaze=-0.6, hair="none", hair_tone=0.3)
    wife = sit(s, face, (1, 17, -4), side=1, wide=1.2, neck=0.54)
    wife.flesh.egg((0, -0.93, 0.72), (0.24, 0.15, 0.16), 0.08)
    for side in (-1, 1):
        for x, y in ((0.62, -0.3), (0.54, -0.38), (0.44, -0.36)):
            draw(wife.flesh, [(x - 0.12, -0.15), (x - 0.03, (y - 0.15) / 2 + 0.02), (x, y)], 0.016, 0.15, side)
        draw(wife.flesh, [(0.05, 0.1), (0.07, 0.25), (0.11, 0.42)], 0.03, 0.05, side)
        draw(wife.flesh, [(0.14, -0.12), (0.28, -0.23), (0.48, -0.17)], 0.028, 0.1, side)
        draw(wife.flesh, [(0.25, -0.7), (0.29, -0.86), (0.22, -1.02)], 0.028, 0.1, side)
        wife.head.body(k.GOLD.but(glow=0.2)).ring((side * 0.76, -0.44, 0.04), 0.14, 0.022, turn=(90, side * 25, 0))
    # The hook went in under the lip and came out on the cheek. It left a tooth on show.
    torn = [(0.1, -0.92), (0.12, -0.68), (0.18, -0.52), (0.32, -0.42), (0.42, -0.24)]
    draw(wife.flesh, torn, 0.12, 1.6)
    scar(wife.flesh, torn, 5)
    wife.flesh.paint().plate([(0.03, -0.68), (0.15, -0.53), (0.23, -0.68)], 1, (0, 0, 0.7))
    wife.head.body(k.BONE.but(glow=0.3)).limb((0.135, -0.61, 0.86), (0.13, -0.67, 0.87), 0.026, 0.03)
    lank(wife.head, [*k.spread(62, 100, 7), *k.spread(-100, -62, 7)], 0.25, 0.5, top=0)
    scarf(s, wife.head)
