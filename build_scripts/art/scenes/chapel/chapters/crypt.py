"""Coffins jostle on the flood, under a low vault, between you and the stair. The nearest lid is ajar."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p

SHAPE = [(-0.2, 0.95), (0.2, 0.95), (0.34, 0.48), (0.17, -0.95), (-0.17, -0.95), (-0.34, 0.48)]
OAK = k.WOOD.but(tone=0.5, shine=0.3, pattern_size=0.03, pitch=0.75)
# Over the edge of a lid, from within.
CLUTCH = (
    "-40,0,-50; -30,40,-30 -8,56,6 22,62,14; -22,26,-10 4,32,26 46,36,24 70,38,8; -22,8,-8 8,10,30 54,10,26 82,8,8;"
    "-22,-10,-8 6,-13,28 48,-17,24 74,-22,8; -22,-26,-12 0,-34,20 32,-42,20 52,-48,8"
)
# Each coffin's x, z, bearing and pitch, and how far its lid has been pushed round.
FLEET = (
    (0.75, 0.1, -52, 9, 0), (1.95, -0.7, 24, 14, 13), (0.3, -1.3, 62, 7, 0), (-2.2, -1.0, -30, 12, 0),
    (1.45, -2.2, -48, 20, -12), (-1.0, -2.5, 20, 22, 0), (3.0, -2.3, 40, 10, 0), (0.2, -3.3, -72, 8, 9),
    (-2.7, -3.2, 50, 30, 10), (2.3, -4.0, 70, 12, 0), (-1.2, -4.6, -60, 14, 0), (3.6, -4.4, -20, 30, 0),
    (0.6, -5.0, 80, 6, 0), (-3.2, -5.0, 70, 10, 0),
)  # fmt: skip


def coffin(place: k.Place, ajar: float, tone: float) -> k.Place:
    """Its head is at +y and its lid faces +z. Gives the place of the lid."""
    s, inner = place.scene, [(x * 0.86, y * 0.96) for x, y in SHAPE]
    box = place.body(OAK.but(tone=tone * 0.6)).plate(SHAPE, 0.36, (0, 0, -0.18))
    box.cut.plate(inner, 0.5).paint(0.02).plate([(x * 0.89, y * 0.97) for x, y in SHAPE], 0.56)
    box.paint().box((0, 0, -0.13), (0.5, 1, 0.006)).box((0, 0, -0.25), (0.5, 1, 0.006))
    for x, y in ((0.33, 0.25), (0.25, -0.4)):
        place.body(k.IRON.but(tone=1)).both.ring((x, y, -0.13), 0.055, 0.011, turn=(0, 0, 84))
    lid = place.at((0, -0.8, 0.03), (abs(ajar) / 4, 0, ajar)).at((0, 0.8, 0))
    wood = lid.body(OAK.but(tone=tone)).plate([(x * 1.05, y * 1.02) for x, y in SHAPE], 0.05)
    for x in (-0.16, 0, 0.16):
        wood.paint().box((x, 0, 0), (0.005, 1, 0.1))
    for _ in range(14):
        wood.paint(0.1).egg(s.jitter(1) * (0.25, 0.9, 0), (0.008, s.random.uniform(0.03, 0.16), 0.1))
    trim = lid.body(k.PLAIN.but(tone=tone * 2.2, shine=0.6, flow=k.ALONG))
    trim.box((0, 0.2, 0.03), (0.028, 0.42, 0.012)).box((0, 0.4, 0.03), (0.17, 0.028, 0.012))
    for a, b in zip(SHAPE, SHAPE[1:] + SHAPE[:1], strict=True):
        trim.limb((a[0] * 1.04, a[1] * 1.02, 0.02), (b[0] * 1.04, b[1] * 1.02, 0.02), 0.011)
        for share in (0.1, 0.5, 0.9):
            trim.egg(k.mix((*a, 0.03), (*b, 0.03), share) * (0.86, 0.95, 1), 0.014)
    if ajar:
        side = 1 if ajar > 0 else -1
        p.hand(lid.at((side * 0.29, 0.24, 0.02), size=(-side * 0.0027, 0.0027, 0.0027)), CLUTCH, p.BONE, 6.4, 12)
    return lid


def build(s: k.Scene) -> None:
    s.camera((0, 1.75, 2.7), (0, 0.55, -1), 1.1, 2)
    k.floor(s, k.WATER.but(tone=0.04, shine=0.5))
    wall = s.body(k.MASONRY.but(tone=0.2)).box((0, 1, -6.2), (9, 3, 0.2))
    wall.cut.box((1.5, 0.3, -6.2), (1.05, 0.8, 0.5)).egg((1.5, 1.1, -6.2), (1.05, 0.95, 3))
    s.body(k.GLOW.but(glow=0.7, flow=k.LEVEL)).toned(1.3).box((1.7, 1, -7.2), (2, 2, 0.05))
    for i in range(9):
        x, y = 0.6 + i * 0.25, 0.1 + i * 0.19
        s.body(k.STONE.but(tone=0.12, flow=k.LEVEL)).box((x + 1.2, y - 0.09, -6.6), (1.2, 0.09, 0.2))
        s.body(r.WHITE).box((x + 0.3, y - 0.02, -6.38), (0.3, 0.022, 0.01))
        s.body(r.INK).limb((x + 0.1, y, -6.6), (x + 0.1, y + 0.6, -6.6), 0.016)
    s.body(r.INK).limb((0.6, 0.63, -6.6), (2.8, 2.3, -6.6), 0.03)
    # Only the tops of the arches are left.
    for z in (-1.7, -4.2):
        for x in (-3.9, 0.9, 5.7):
            for angle in k.spread(-66, 66, 17):
                arch = s.at((x, -0.85, z), (0, 0, angle))
                if abs(angle) < 52 or z < -2:
                    arch.body(k.STONE.but(tone=s.random.uniform(0.16, 0.3))).box(
                        (0, 3.2, 0), (0.22, 0.2, 0.25), bevel=0.03
                    )
    for x, z, yaw, pitch, ajar in FLEET:
        coffin(
            s.at((x, 0.13, z), yaw, 0.9).at(turn=(pitch - 90, 0, 0)).at(turn=s.random.uniform(-12, 12)),
            ajar,
            s.random.uniform(0.35, 0.65),
        )
    near = s.at((-0.55, 0.42, 0.72), 24).at(turn=(-52, 0, 0)).at(turn=-8)
    coffin(near, 20, 0.36)
    p.skull(near.at((0.05, 0.78, 0.0), (14, -16, -20), (0.0024, -0.0024, 0.0024)), p.BONE, 12)
    ribs = near.body(k.BONE.but(tone=0.6)).limb((0.06, 0.6, -0.12), (0.06, -0.2, -0.14), 0.025)
    for y in k.spread(0.44, -0.1, 8):
        ribs.curve([(0.06, y, -0.06), (0.17, y - 0.02, -0.06), (0.24, y + 0.02, -0.14)], 0.013)
    foam = s.body(r.WHITE)
    for _ in range(520):
        x, z, wide = s.random.uniform(-3, 3.4), s.random.uniform(-5.8, 1), s.random.uniform(0.08, 0.34)
        foam.toned(s.random.uniform(0.4, 1.4)).curve(
            [(x - wide, 0, z), (x, 0, z + 0.03), (x + wide, 0, z)], (0.001, 0.009, 0.001), steps=2
        )
    s.spot((0.6, 2.0, 2.2), (-0.7, 0.8, 0.2), 1, 24)
    s.spot((1.2, 2.0, -2.6), (0.7, 0.1, -0.6), 0.9, 50)
    s.spot((0.6, 2.0, 1.0), (0.5, 0.3, -3), 0.55, 48)
    s.halo((1.5, 1.0, -6.4), 1.6, 0.15)
    s.fill, s.vignette, s.exposure = 0.05, 0.55, 1.15
