"""A door shaped like a keyhole, hung with locks. Its spy-hole is an eye."""

from build_scripts.art import kit as k

from . import _doorway as doorway

POSES = doorway.POSES


def build(s: k.Scene) -> None:
    wall = k.wall(s.at((0, 0, 0.1)), thick=0.2)
    head = s.at((0, 1.68, 0))
    round_top = [(x, 1.68 + y) for x, _, y in (k.polar(0.74, around) for around in k.spread(-132, 132, 23))]
    shape = [(-0.78, 0), *round_top, (0.78, 0)]
    wall.cut.plate(shape, 1)
    for roll in k.spread(-120, 120, 15):
        stone = head.at(turn=(0, 0, roll)).body(k.STONE.but(tone=s.random.uniform(0.4, 0.7)))
        stone.plate([(-0.1, 0.73), (0.1, 0.73), (0.135, 0.97), (-0.135, 0.97)], 0.3, edge=0.03)
    for share in k.spread(0.1, 0.9, 5):
        s.body(k.STONE).both.box(
            (0.9 - share * 0.23, share * 1.18, 0.04), (0.12, 0.113, 0.12), turn=(0, 0, 11), bevel=0.02
        )
    leaf = s.body(k.WOOD.but(tone=0.18)).plate([(x * 0.945, 0.06 + y * 0.958) for x, y in shape], 0.05)
    for x in k.spread(-0.6, 0.6, 7):
        leaf.cut.box((x, 1.2, 0.03), (0.008, 1.3, 0.02))
    doorway.roundel(head.at((0, 0, 0.04)), 0.58, 28)
    doorway.symbol(head.at((0, 0.01, 0.08)), "cunning", 1.04)
    for x, y, size in (
        (-0.3, 0.98, 0.9),
        (0.33, 0.96, 0.8),
        (-0.5, 0.3, 1.1),
        (0.52, 0.27, 0.9),
        (-0.2, 0.2, 0.7),
        (0.24, 0.18, 0.7),
    ):
        plate = s.at((x, y, 0.04), size=size)
        plate.body(doorway.IRON).plate(
            [(-0.1, 0.1), (0, 0.14), (0.1, 0.1), (0.1, -0.09), (0, -0.15), (-0.1, -0.09)], 0.04
        )
        plate.body(k.VOID).egg((0, 0, 0.02), (0.065, 0.105, 0.008))
        _keyhole(plate.at((0, 0, 0.035)).body(k.GLOW))
    for side in (-1, 1):
        k.chain(s, [(side * 0.76, 1.1, 0.2), (-side * 0.9, 0.5, 0.2)], 0.085, 0.06)
        s.body(doorway.IRON).ring((side * 0.78, 1.12, 0.19), 0.055, 0.018, turn=(90, 0, 0))
    for x, y, size, roll in (
        (0, 0.58, 1.6, 4),
        (-0.46, 0.8, 0.85, -14),
        (0.47, 0.78, 0.95, 12),
        (-0.76, 0.4, 0.9, 5),
        (0.8, 0.4, 0.8, -8),
    ):
        lock = s.at((x, y - 0.04, 0.26), (0, 0, roll), size)
        lock.body(doorway.IRON).ring((0, 0.1, 0), 0.06, 0.017, turn=(90, 0, 0), stretch=0.015)
        _keyhole(lock.body(k.GOLD.but(tone=0.8, shine=0.5)).box((0, 0, 0), (0.1, 0.09, 0.03), bevel=0.03).paint())
    doorway.stage(s)


def _keyhole(body: k.Body) -> None:
    body.egg((0, 0.028, 0.01), 0.03).plate([(0, 0.05), (0.03, -0.06), (-0.03, -0.06)], 0.07)
