"""An iron door with a fist on its boss. Something has beaten it out of shape from within."""

from build_scripts.art import kit as k

from . import _doorway as doorway

POSES = doorway.POSES


def build(s: k.Scene) -> None:
    wall = k.wall(s.at((0, 0, 0.1)), thick=0.2)
    wall.cut.box((0, 1.1, 0), (0.85, 1.2, 1))
    for side in (-1, 1):
        for i, y in enumerate(k.spread(0.23, 2.05, 5)):
            half = s.random.uniform(0.13, 0.16) + i % 2 * 0.07
            s.body(k.STONE.but(rough=0.02)).box((side * (0.8 + half), y, 0.08), (half, 0.22, 0.14), bevel=0.04)
        lintel = [
            (0.02, 2.25),
            (1.15, 2.29),
            (1.1, 2.62),
            (0.05, 2.74),
            (side * 0.08 + 0.02, 2.56),
            (0.04 - side * 0.04, 2.42),
        ]
        s.at(size=(side, 1, 1)).body(k.STONE.but(rough=0.02)).plate(lintel, 0.3, (0, 0, 0.12), edge=0.04)
    leaf = s.body(k.IRON.but(tone=0.22, shine=1.2, rough=0.004, flow=k.LEVEL), 0.1)
    leaf.plate([(-0.76, 0.06), (0.77, 0.05), (0.75, 1.1), (0.7, 1.6), (0.55, 2.02), (0.25, 2.2), (-0.77, 2.23)], 0.06)
    for x, y, roll in ((0.3, 0.42, -20), (-0.42, 1.87, 15)):
        blow = s.at((x, y, 0), (0, 0, roll))
        leaf.egg((x, y, 0), (0.25, 0.18, 0.1))
        leaf.paint(2.2).egg((x, y, 0.14), (0.24, 0.17, 0.1), 0.05)
        for knuckle in k.spread(-0.14, 0.14, 4):
            leaf.egg(blow.world((knuckle, 0.06 - knuckle**2 * 2, 0.08)), (0.042, 0.11, 0.075), 0.035)
    for x in (-0.52, -0.41, -0.3, -0.19):
        rent = [(0.1, 0.21), (0.015, 0.06), (-0.01, -0.05), (-0.08, -0.19), (0.02, -0.06), (0.05, 0.05)]
        s.body(k.GLOW).plate(rent, 0.01, (x, 0.44, 0.04))
    for y, end, lift in ((0.15, 0.72, 0), (0.73, 0.72, 0.03), (1.6, 0.64, -0.03), (2.12, 0.25, 0)):
        s.body(doorway.IRON).beam((-0.8, y, 0.06), (end, y + lift, 0.06), 0.12, 0.06)
        doorway.rivets(s, (-0.7, y, 0.09), (end - 0.06, y + lift, 0.09), 9, 0.026)
    for side in (-1, 1):
        doorway.rivets(s, (side * 0.66, 0.28, 0.04), (side * 0.63, 1.48, 0.04), 11)
        s.body(k.WOOD).beam((side * 1.1, 1.04, 0.26), (side * 0.3, 1.17, 0.12), 0.19, 0.12)
        s.body(k.IRON).box((side * 0.93, 1.06, 0.27), (0.05, 0.17, 0.08))
        doorway.rivets(s, (side * 0.93, 0.94, 0.35), (side * 0.93, 1.18, 0.35), 2, 0.028)
    for x, y in ((0.42, 2.13), (0.53, 2.06), (0.61, 1.95), (0.65, 1.82)):
        claw = [
            (x + 0.09, y + 0.08, -0.08),
            (x + 0.03, y + 0.03, 0.08),
            (x - 0.08, y - 0.06, 0.11),
            (x - 0.17, y - 0.19, 0.05),
        ]
        s.body(k.BONE.but(tone=0.45)).curve(claw, (0.045, 0.048, 0.034, 0.004))
        s.body(k.VOID).limb(claw[0], (0.86, 2.26, -0.1), 0.04, 0.07)
    doorway.roundel(s.at((0, 1.27, 0.2)), 0.49, 20)
    doorway.symbol(s.at((0, 1.27, 0.24)), "might", 0.78)
    k.rubble(s.at((-0.85, 0, 0.6)), 0.3, 9, 0.07)
    doorway.stage(s)
