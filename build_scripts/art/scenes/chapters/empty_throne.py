"""Close under the throne. The crown hangs over nobody, spikes inward, and empty coats kneel in the dark."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters._loft import STUFF, loft, strands


def coat(place: k.Place, bow: float, sag: float) -> None:
    """Open down the front, which faces +z. It stoops by `bow` and has sunk to `sag` of its height."""
    s, cloth, pale = place.scene, STUFF.but(tone=0.26), STUFF.but(tone=0.6)

    def hoop(y: float, wide: float, deep: float, gap: float) -> list[k.Vector]:
        middle = k.vec((0.07 * y * y, y * sag, bow * y * y))
        rim = [k.polar(1, around) * (wide, 0, deep) for around in k.spread(gap, 360 - gap, 13)]
        return [middle + at - (0, at[2] * (bow + 0.4) * y * y, 0) + s.jitter(0.012) for at in rim]

    cut = (
        (1.14, 0.12, 0.11, 34), (1.08, 0.29, 0.14, 26), (0.85, 0.23, 0.16, 34), (0.58, 0.17, 0.13, 22),
        (0.32, 0.3, 0.26, 36), (0.08, 0.38, 0.36, 44), (0.02, 0.64, 0.62, 40),
    )  # fmt: skip
    hoops = [hoop(*size) for size in cut]
    loft(place, cloth, hoops, 0.036, 17, 0.1, (84, 22))
    loft(
        place,
        k.VOID,
        [hoop(y, wide * 0.8, deep * 0.72, gap + 12) for y, wide, deep, gap in cut[:-1]],
        0,
        1,
        0,
        (20, 12),
    )
    loft(place, pale, [hoops[0], hoop(1.17, 0.14, 0.125, 40), hoop(1.11, 0.21, 0.19, 44)], 0.014, 14, 0.2, (64, 6))
    for edge, side in ((0, 1), (-1, -1)):
        hem = [ring[edge] + (0, 0, 0.015) for ring in hoops]
        place.body(pale).curve(hem, 0.011)
        for at in k.spline(hem[1:5], 4):
            place.body(k.GOLD).egg(at + (side * 0.035, 0, 0.01), 0.012)
        top = hoops[1][3 if side > 0 else 9]
        cuff = k.vec((side * 0.5, 0.06, 0.5 + bow * 0.5))
        arm = [
            top - (side * 0.05, 0, 0),
            top + (side * 0.07, -0.14, 0),
            top * (1.25, 0.5, 1),
            cuff * (0.8, 1.6, 0.6),
            cuff,
        ]
        loft(
            place,
            cloth,
            [[at - (0.07, 0, 0), at + (0, 0.02, 0.04), at + (0.07, 0, 0)] for at in arm],
            0.02,
            2,
            0,
            (14, 20),
        )
        frill = [
            [cuff + (x * wide, -0.05 * i + 0.08 - abs(x) * 0.05, 0.09 * i - 0.04) for x in (-1, 0, 1)]
            for i, wide in enumerate((0.07, 0.1, 0.14))
        ]
        loft(place, pale, frill, 0.015, 5, 0.5, (24, 6))


def crown(place: k.Place) -> None:
    metal = k.GOLD.but(tone=0.8, pattern=k.STONE.pattern, pattern_size=0.03, rough=0.003, rough_size=0.03)
    band = place.body(metal.but(tone=0.4)).lathe([(0.25, 0), (0.26, 0.075)], wall=0.012)
    band.paint(0.1).lathe([(0.25, -0.01), (0.26, 0.08)])
    gold = place.body(metal).ring((0, 0, 0), 0.255, 0.009).ring((0, 0.075, 0), 0.265, 0.007)
    for i, around in enumerate(k.spread(0, 330, 12)):
        leaf = (
            place.at(k.polar(0.265, around, 0.07), (14, around, i * 5 % 13 - 6), 0.6 if i % 2 else 1).body(metal).both
        )
        leaf.curve([(0, 0, 0), (0, 0.07, 0), (0, 0.13, 0), (0, 0.21, 0.01)], (0.012, 0.006, 0.019, 0.001))
        leaf.curve([(0.07, 0, 0), (0.01, 0.05, 0), (0.035, 0.12, 0), (0.065, 0.1, 0), (0.05, 0.075, 0)], (0.009, 0.004))
        gold.box(k.polar(0.265, around, 0.038), (0.014, 0.014, 0.01), turn=(0, around, 45), bevel=0.002)
    nails = place.body(k.STEEL.but(glow=0.6))
    for around in k.spread(0, 335, 14):
        tip = k.polar(0.165, around, -0.05) + place.scene.jitter(0.022)
        nails.limb(k.polar(0.245, around, 0.03), tip, 0.011, 0.001)


def throne(place: k.Place) -> None:
    stone = k.STONE.but(tone=0.22, rough=0.012, rough_size=0.07)
    frame = place.body(stone).box((0, 0.22, 0), (0.5, 0.22, 0.36)).both
    place.body(k.VOID).plate([(-0.5, 0), (0.5, 0), (0.5, 1.6), (0, 2.3), (-0.5, 1.6)], 0.08, (0, 0, -0.35))
    for x, z, top in ((0.52, -0.3, 1.9), (0.6, -0.36, 1.5), (0.46, -0.27, 1.55)):
        frame.limb((x, 0, z), (x, top - 0.3, z), 0.035).limb((x, top - 0.3, z), (x, top + 0.3, z), 0.05, 0.003)
        for y in k.spread(-0.3, 0.2, 6):
            for side in (-1, 1):
                frame.limb((x, top + y, z), (x + side * (0.06 - y / 8), top + y + 0.04, z), 0.016, 0.008)
    frame.curve([(0.46, 1.5, -0.28), (0.33, 1.85, -0.28), (0, 2.2, -0.28)], 0.035)
    frame.curve([(0.52, 0.9, -0.3), (0.52, 0.76, 0), (0.52, 0.78, 0.33), (0.52, 0.68, 0.42), (0.52, 0.64, 0.33)], 0.05)
    for z in k.spread(-0.15, 0.33, 4):
        frame.limb((0.52, 0, z), (0.52, 0.74, z), 0.028)
    fall = ((0.72, -0.28, 0.4), (0.5, -0.15, 0.4), (0.49, 0.38, 0.42), (0.06, 0.5, 0.36), (-0.1, 0.95, 0.55))
    loft(place, STUFF.but(tone=0.2), [[(-x, y, z), (0, y, z), (x, y, z)] for y, z, x in fall], 0.05, 4, 0.15)
    strands(place, STUFF, (-0.56, 0.74, -0.1), (-0.56, 0.74, 0.35), 20, 0.4, 0.003)


def build(s: k.Scene) -> None:
    for step in range(7):
        y, z = -0.16 * step, 0.5 + 0.2 * step
        stone = s.body(k.STONE.but(tone=0.1, flow=k.LEVEL)).box((0, y - 0.08, z - 1.5), (2.6, 0.08, 1.5))
        stone.toned(4).box((0, y - 0.015, z - 1.47), (2.63, 0.018, 1.5))
    throne(s.at((0.1, 0, -0.2), -10, (1.35, 1.1, 1.2)))
    crown(s.at((0.05, 1.3, 0.75), (-24, 0, -9), 1.8))
    drips = s.body(k.GLOW.but(glow=0.7))
    for x in (-0.26, -0.1, 0.12, 0.3):
        top = k.vec((x, 1.15, 0.85)) + s.jitter(0.03)
        drips.curve([top, top - (0, s.random.uniform(0.2, 0.55), 0)], (0.003, 0.002, 0.008))
    coat(s.at((-1.3, -0.75, 1.7), 150, 1.45), 0.3, 1)
    coat(s.at((1.4, -0.8, 1.8), -145, 1.45), 0.45, 0.9)
    s.halo((0.1, 1.5, -3.4), 2.2, 1.15)
    s.spot((-2.2, 0.8, 3.4), (0, 1.35, 0.8), 1.4, 13)
    s.spot((-2.5, 4, 1.5), (0, 0.6, 0), 2.4, 24)
    s.spot((0, 3, -0.5), (0, 0.2, 1.8), 1.2, 45)
    s.spot((0, 2.5, 4.5), (0, 0.1, 1.8), 1.3, 42)
    s.vignette, s.clouds, s.fill = 0.45, 0.45, 0.04
    s.camera((0.1, 0.7, 5.2), (0.05, 1.05, 0.5), 1.6)
