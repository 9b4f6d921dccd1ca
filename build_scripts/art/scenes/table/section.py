"""The castle from the side, with its face bare, for the game to cut the rooms of a run in."""

from build_scripts.art import kit as k

STONE = k.MASONRY.but(pattern_size=0.3, tone=0.5)
# Across, radius and height. The last is the gatehouse.
TOWERS = ((-8.3, 0.75, 8.0), (-6.4, 0.5, 7.7), (-3.2, 0.85, 7.6), (0.4, 0.45, 7.9), (3.4, 0.7, 7.5), (8.3, 0.8, 8.1))


def build(s: k.Scene) -> None:
    s.body(STONE).box((0, 3.3, 0), (8.3, 3.4, 0.5))
    for x in k.spread(-7.8, 7.8, 27):
        s.body(STONE.but(tone=0.8)).box((x, 6.95, 0.35), (0.19, 0.2, 0.25)).box((x, 6.62, 0.5), (0.1, 0.14, 0.14))
    for x, radius, height in TOWERS:
        tower = s.at((x, 0, 0 if abs(x) > 8 else -1.6))
        tower.body(STONE).lathe(
            [
                (radius * 1.15, 0),
                (radius, 2),
                (radius, height - 0.5),
                (radius * 1.2, height - 0.3),
                (radius * 1.2, height),
            ]
        )
        roof = [(radius * 1.35, height), (radius * 0.5, height + radius * 1.1), (0.01, height + radius * 2.3)]
        tower.body(k.SCALES.but(tone=0.25, pattern_size=0.12)).lathe(roof)
        for y in k.spread(1.5, height - 0.8, 5):
            tower.body(k.GLOW if s.random.random() < 0.4 else k.VOID).box((0, y, radius), (0.05, 0.16, 0.03))
    for side in (-1, 1):
        k.boulders(s.at((side * 7.6, 0, 1)), (1.6, 0.8, 0.5), 12)
    k.boulders(s.at((0, -0.3, 1)), (7, 0.3, 0.4), 40)
    s.body(k.GLOW.but(glow=0.8, flow=k.LEVEL)).egg((-5.6, 9.0, -6), (1.15, 1.15, 0.1))
    s.halo((-5.6, 8.6, -9), 3.6, 0.5)
    s.halo((3.5, 7.2, -9), 4.4, 0.3)
    s.spot((-16, 15, 12), (0, 4, 0), 1, 40)
    s.vignette, s.clouds, s.exposure, s.fill = 0.25, 0.6, 0.55, 0.1
    s.camera((0, 5.1, 60), (0, 5.1, 0), 5.75)
