"""The dungeons from their floor: vault over vault, hung with chains, and stairs that climb to one lit door."""

from build_scripts.art import kit as k


def flight(place: k.Place, steps: int) -> None:
    """With an iron rail on the side that faces the camera."""
    k.stairs(place, steps, 2.2)
    rail = place.body(k.IRON).limb((1.05, 1.1, 0), (1.05, 1.1 + steps * 0.19, -steps * 0.3), 0.03)
    for i in range(0, steps + 1, 3):
        rail.limb((1.05, 0.19 * i, -0.3 * i), (1.05, 0.19 * i + 1.2, -0.3 * i), 0.025)


def build(s: k.Scene) -> None:
    s.camera((-0.5, 2.2, 11), (0.4, 4.3, -4), 1.15)
    k.floor(s)
    k.wall(s.at((0, 0, 3.2)), 30, 14, [(-0.2, 10.4, 7.3)], thick=0.8)
    k.wall(s.at((0, 0, -10)), 40, 22, [(3.6, 2.2, 3.6, 7.6), (-7.5, 4, 6), (-2, 2.6, 3.4), (9.5, 4, 6)])
    s.body(k.GLOW).box((3.6, 9.4, -10.8), (1.6, 2.2, 0.05))
    for x in (-7.5, -2, 9.5):
        k.portcullis(s.at((x, 0, -10.3), size=2), 2, 3)
    flight(s.at((-3.6, 0, 0.5), -38), 20)
    s.body(k.MASONRY).box((0.7, 1.9, -4.9), (1.5, 1.9, 1.3))
    flight(s.at((1.2, 3.8, -4.9), -24), 20)
    s.body(k.MASONRY).box((1.9, 1.9, -7), (1.4, 1.9, 3), turn=-14)
    k.bridge(s.at((-6, 8.6, -6), 14), 7, 1.4)
    k.bridge(s.at((8.6, 5.4, -4.5), -20), 5, 1.4)
    for x, z in ((-5.6, -1.5), (5.4, -0.5)):
        k.pillar(s.at((x, 0, z), size=2), 7)
    for x, y, z in ((-2.6, 5.2, 0.5), (3.3, 3.3, 1.5), (-1.6, 8, -5)):
        k.cage(s.at((x, y, z)))
        k.skeleton(s.at((x, y, z), 20, 0.8), k.CROUCH)
        k.chain(s, [(x, y + 1.6, z), (x, 14, z)], 0.2)
    for a, b, sag in (
        ((-5.4, 7.5, 1), (5, 9.5, 0), 1.9),
        ((-6, 5, -1), (0, 12, -6), 1.6),
        ((5.4, 6.4, 1), (1, 11, -3), 1.4),
    ):
        k.chain(s, [a, b], 0.26, sag)
    k.brazier(s.at((-4.2, 0, 1.6), size=1.2), 0.35)
    k.brazier(s.at((-0.3, 3.8, -4.2), size=1.1), 0.3)
    k.bone_pile(s.at((1.6, 0, 1.5), size=1.6))
    s.spot((3.4, 11, -9), (-1.5, 1.5, -1.5), 1.6, 20, 0.12)
    s.spot((-3, 6, 1), (5, 6, -8), 0.14, 50)
    s.spot((2, 3, 1), (-6, 6, -8), 0.1, 45)
    s.halo((3.2, 9.2, -9), 2.8, 0.5)
    s.halo((-6.5, 2.5, -11), 3, 0.5)
    s.fill, s.vignette, s.exposure = 0.03, 0.55, 0.6
