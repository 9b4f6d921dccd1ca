"""A chapel door under a pointed arch, with a star for its rose and skulls for its capitals."""

from build_scripts.art import kit as k

from . import _doorway as doorway

POSES = doorway.POSES


def build(s: k.Scene) -> None:
    wall = k.wall(s.at((0, 0, 0.1)), thick=0.2)
    side = [(0.72, 0), *(tuple(point) for point in k.spline([(0.72, 1.4), (0.64, 1.88), (0.38, 2.3), (0, 2.56)]))]
    wall.cut.plate(side + [(-x, y) for x, y in side[-2::-1]], 1)
    for out, radius in ((0.04, 0.04), (0.15, 0.055), (0.27, 0.035)):
        rib = [(x * (1 + out / 0.72), y + (y - 1.4) * out, 0.12) for x, y in side[1:]]
        stone = s.body(k.STONE.but(tone=0.75, rough=0.003, flow=k.ALONG)).both.curve(rib, radius, steps=1)
        stone.limb((0.72 + out, 0, 0.12), rib[0], radius)
    for x, y, _ in rib[1:-1]:
        s.body(k.STONE).both.egg((x + 0.05, y + 0.04, 0.13), (0.065, 0.04, 0.04), turn=(0, 0, 50))
    for hand in (-1, 1):
        half = s.at(size=(hand, 1, 1))
        leaf = half.body(k.WOOD.but(tone=0.3))
        leaf.plate([(0.014, 0.05), *((0.014 + x * 0.93, 0.05 + y * 0.965) for x, y in side)], 0.06)
        for x in (0.2, 0.5):
            lancet = [(-0.11, 0.2), (-0.11, 0.85), (-0.07, 0.98), (0, 1.07), (0.07, 0.98), (0.11, 0.85), (0.11, 0.2)]
            leaf.paint().plate(lancet, 0.2, (x, 0, 0))
            frame = half.body(k.WOOD.but(tone=0.8))
            for a, b in zip(lancet, lancet[1:] + lancet[:1], strict=True):
                frame.limb((x + a[0], a[1], 0.04), (x + b[0], b[1], 0.04), 0.016)
            _mourner(half.at((x, 0.22, 0.04)))
        half.body(k.STONE).box((0.87, 1.27, 0.14), (0.17, 0.035, 0.12)).box((0.87, 0.1, 0.14), (0.18, 0.1, 0.12))
        k.skull(s.at((hand * 0.87, 1.42, 0.22), -hand * 15, 1.25), jaw=False)
        for x, z, height in ((0.98, 0.5, 0.3), (0.8, 0.7, 0.12)):
            k.candle(half.at((x, 0, z), size=1.5), height * s.random.uniform(0.8, 1.2), 0, False)
    doorway.roundel(s.at((0, 1.66, 0.05)), 0.53, 32)
    doorway.symbol(s.at((0, 1.66, 0.09)), "wisdom", 0.97)
    doorway.stage(s)


def _mourner(place: k.Place) -> None:
    robe = place.body(k.CLOTH.but(tone=0.7), 0.015).limb((0, 0.05, 0), (0, 0.52, 0), 0.075, 0.06, flat=0.6)
    robe.limb((0, 0.62, 0.01), (0, 0.71, 0), 0.058, 0.015).paint().egg((0, 0.62, 0.06), (0.033, 0.048, 0.05))
    place.body(k.CLOTH).both.limb((0.06, 0.5, 0.02), (0.06, 0.38, 0.04), 0.024).limb(
        (0.06, 0.38, 0.04), (0.01, 0.43, 0.06), 0.026
    )
    place.body(k.BONE).limb((0, 0.44, 0.08), (0, 0.51, 0.08), 0.016, 0.006)
