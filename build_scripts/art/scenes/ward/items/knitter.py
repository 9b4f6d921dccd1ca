"""The Knitter: a round-faced woman swathed in an endless scarf, with her needles in her bun."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners._sitter import draw
from build_scripts.art.scenes.ward.items._companion import WHITE_HAIR, sit


def turn_of_scarf(place: k.Place, radius: float, phase: int) -> None:
    """Striped, and worked stitch by stitch."""
    place.body(k.PLAIN.but(tone=0.04)).ring((0, 0, 0), radius, 0.19)
    wool = place.body(k.PLAIN.but(tone=0.85, flow=k.ALONG))
    for i, around in enumerate(k.spread(-115, 115, round(radius * 25))):
        yarn = wool.toned(0.22 if (i + phase) // 3 % 2 else 1.1)
        for out, y in ((0.1, 0.17), (0.2, 0), (0.13, -0.16)):
            for side in (-1, 1):
                yarn.limb(
                    k.polar(radius + out, around, y), k.polar(radius + out, around + 8 / radius, y + side * 0.06), 0.04
                )


def build(s: k.Scene) -> None:
    face = k.Face(True, 0.5, 1, 1.2, 0.92, 1.05, -0.6, -0.5, 1.5, eyes=1, gaze=0.4, hair="none", hair_tone=0.2)
    woman = sit(s, face, (2, -10, -6), (0, 0.02), 3.5, 1.14)
    hair = k.PLAIN.but(tone=0.24, shine=0.4, flow=k.ALONG)
    woman.head.body(hair).egg((0, 0.42, -0.2), (0.75, 0.76, 0.86))
    for side in (-1, 1):
        for t in k.spread(0, 1, 9):
            path = [
                (0.01, 0.74 + t * 0.44, 0.7 - t * t * 0.7),
                (0.44, 0.6 + t * 0.44, 0.62 - t * 0.7),
                (0.74 + t * 0.05, 0.2 + t * 0.3, 0.2 - t * 0.5),
                (0.7, -0.1, -0.2),
            ]
            woman.head.at(size=(side, 1, 1)).body(hair.but(tone=s.random.uniform(0.15, 0.5))).curve(path, 0.07)
        draw(woman.flesh, [(0.47, -0.01), (0.56, -0.05), (0.62, -0.14)], 0.025, 0.1, side)
        needle = woman.head.body(WHITE_HAIR.but(glow=0.8))
        needle.limb((-side * 0.85, 1.1, 0), (side * 1.05, 1.68, 0), 0.015, 0.045).egg((side * 1.05, 1.68, 0), 0.1)
    for y, radius in ((1.25, 0.33), (1.4, 0.33), (1.54, 0.24), (1.63, 0.1)):
        woman.head.body(hair.but(tone=0.4)).ring((0, y, -0.05), radius, 0.11, turn=(10, 0, y * 30 - 40))
    for i, (y, radius, roll) in enumerate(((-0.92, 0.82, 7), (-1.22, 1.1, -7), (-1.52, 1.38, 5))):
        turn_of_scarf(woman.bust.at((0, y, -0.02), (14, 0, roll)), radius, i * 2)
    s.halo((0, 0.02, -0.5), 0.19, 0.22)
