"""The great hall, laid for a feast that never ended, with the moon in its tall windows."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters._loft import loft

_BAYS = (1.5, -3, -7.5, -12, -16.5)


def window(place: k.Place, wide: float, tall: float, glow: float) -> None:
    place.body(k.GLOW.but(glow=glow, flow=k.LEVEL)).box((0, tall / 2, -0.42), (wide / 2 + 0.1, tall / 2, 0.01))
    lead, spring = place.at((0, 0, -0.3)).body(k.VOID), tall - wide * 0.8
    for x in (-wide / 6, wide / 6):
        lead.limb((x, 0, 0), (x, spring, 0), wide / 45)
    for x in (-wide / 3, 0, wide / 3):
        lead.ring((x, spring, 0), wide / 6, wide / 55, turn=(90, 0, 0))
    lead.ring((0, spring + wide * 0.42, 0), wide / 4.2, wide / 45, turn=(90, 0, 0))
    for y in k.spread(0.6, spring - 0.8, 6):
        lead.limb((-wide / 2, y, 0), (wide / 2, y, 0), 0.025)


def banner(place: k.Place, pale: bool) -> None:
    """Hangs from a pole along x, and bears the Castellan's antlers."""
    place.body(k.WOOD).limb((-1.4, 0, 0), (1.4, 0, 0), 0.04)
    cloth = place.body(k.PLAIN.but(tone=0.9 if pale else 0.16, glow=0.1, flow=k.ALONG, rough=0.05, rough_size=0.7))
    cloth.plate([(-0.75, 0), (0.75, 0), (0.75, -3.6), (0.4, -3.1), (0, -2.8), (-0.4, -3.2), (-0.75, -3.5)], 0.1)
    device = cloth.both.paint(0 if pale else 6).limb((0, -2.2, 0), (0, -1.75, 0), 0.13, 0.22)
    for a, b in (
        ((0.1, -1.6), (0.5, -1.1)),
        ((0.5, -1.1), (0.5, -0.4)),
        ((0.3, -1.3), (0.14, -0.8)),
        ((0.5, -0.9), (0.26, -0.5)),
    ):
        device.limb((*a, 0), (*b, 0), 0.06, 0.035, flat=5)


def feast(s: k.Scene) -> None:
    ribs = [
        [(x, y, z) for z in (4.6, -4, -13)]
        for x, y in ((-1.05, 0.2), (-1, 0.8), (-0.8, 0.84), (0.8, 0.84), (1, 0.8), (1.05, 0.2))
    ]
    loft(s, k.PLAIN.but(tone=0.7, flow=k.LEVEL), ribs, 0.008, 20, 0)
    for i, z in enumerate(k.spread(3.6, -12, 12)):
        for side in (-1, 1):
            seat = s.at((side * 1.45, 0, z), -side * (90 + s.random.uniform(-20, 20)))
            k.chair(seat, 1.55, material=k.WOOD.but(tone=0.2))
            if i < 7 and s.random.random() < 0.7:
                k.skeleton(
                    seat, k.SIT.but(lean=(s.random.uniform(0, 30), 0, 0), look=(20, 0, s.random.uniform(-25, 25)))
                )
            s.body(k.STEEL.but(tone=0.2)).lathe([(0.1, 0), (0.2, 0.03)], (side * 0.62, 0.89, z), wall=0.01)
            k.goblet(s.at((side * 0.45, 0.88, z - 0.4), size=1.4))
        if i % 2:
            stand = s.at((0, 0.86, z), size=1.6)
            stand.body(k.IRON).lathe([(0.08, 0), (0.015, 0.04), (0.012, 0.34)]).both.curve(
                [(0, 0.2, 0), (0.12, 0.2, 0), (0.16, 0.3, 0)], 0.01
            )
            for x in (-0.16, 0, 0.16):
                k.candle(stand.at((x, 0.34 - abs(x) / 4, 0)), 0.16, 0)


def build(s: k.Scene) -> None:
    s.camera((1.3, 2.3, 8), (-0.4, 3.7, -8), 1.05)
    k.floor(s, k.FLAGS.but(tone=0.3, pattern_size=0.9))
    k.wall(s.at((0, 0, -19)), 14, 16, [(0, 5, 9.5, 2.6)], pointed=True)
    window(s.at((0, 2.6, -19)), 5, 9.5, 0.9)
    for side in (-1, 1):
        aisle = s.at((side * 6, 0, 0), -side * 90)
        k.wall(aisle, 44, 16, [(side * z, 2.2, 6.4, 2.2) for z in _BAYS], pointed=True)
        for i, z in enumerate(_BAYS):
            window(aisle.at((side * z, 2.2, 0.1)), 2.2, 6.4, 0.8 if side < 0 else 0.3)
            k.pillar(s.at((side * 5.7, 0, z - 2.25), size=1.3), 6)
            banner(s.at((side * 4.3, 8.4, z - 2.25), side * -8), (i + (side > 0)) % 2 == 0)
            rib = [
                (side * 5.7, 7.8, z - 2.25),
                (side * 4.9, 10.4, z - 2.25),
                (side * 2.8, 12.6, z - 2.25),
                (0, 14, z - 2.25),
            ]
            s.body(k.STONE).curve(rib, 0.24)
    feast(s)
    for z in _BAYS[1:3]:
        s.spot((-5.6, 7, z), (1, 0.5, z + 2), 0.9, 16, 0.22)
    s.spot((-4, 6, 4), (0.6, 0.8, 1.5), 0.6, 26)
    s.spot((0, 4, 6), (0, 7, -8), 0.1, 55)
    s.halo((0, 5, -19), 4.5, 0.25)
    s.fill, s.vignette, s.exposure = 0.025, 0.6, 0.7
