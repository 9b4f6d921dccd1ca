"""A rotten plank door. Light comes through every gap, and a rat comes under it."""

from build_scripts.art import kit as k

from . import _doorway as doorway

POSES = doorway.POSES


def build(s: k.Scene) -> None:
    k.wall(s.at((0, 0, 0.1)), arches=[(0, 1.45, 2.35)], thick=0.22)
    chance = s.random.uniform
    for i, x in enumerate(k.spread(-0.6, 0.6, 7)):
        foot, wide = (0.1, 0.2, 0.08, 0.14, 0.46, 0.3, 0.1)[i], 0.094
        left = [(-wide + chance(-0.006, 0.014), y) for y in k.spread(2.4, foot + 0.15, 9)]
        right = [(wide - chance(-0.006, 0.014), y) for y in k.spread(foot + 0.15, 2.4, 9)]
        splinters = [(u, foot + chance(0, 0.07) * (-1) ** (j + 1)) for j, u in enumerate(k.spread(-0.08, 0.08, 7))]
        plank = s.at((x, 0, 0)).body(k.WOOD.but(tone=chance(0.18, 0.34), pattern_size=0.05, rough=0.004))
        plank.plate(left + splinters + right, 0.035)
        for _ in range(5):
            plank.paint().egg((chance(-0.07, 0.07), chance(0.3, 2.2), 0), (0.006, chance(0.08, 0.25), 0.1))
        for _ in range(22):
            plank.paint().egg((chance(-0.08, 0.08), foot + chance(0, 0.8), 0), (0.007, 0.009, 0.1))
        if i in (1, 2):
            for u in k.spread(0, 0.08, 4):
                top, bottom = 1.7 - u * 2 - chance(0, 0.12), 1.25 + u * 1.5 + chance(0, 0.12)
                gap = [(0, top), (0.022, 1.52), (0.022, 1.44), (0, bottom), (-0.022, 1.44), (-0.022, 1.52)]
                plank.cut.plate(gap, 0.2, ((0.09 - u) * (3 - 2 * i), 0, 0))
    for a, b in (((-0.68, 1.86), (0.62, 1.8)), ((-0.7, 0.66), (0.68, 0.62)), ((-0.55, 0.76), (0.5, 1.7))):
        s.body(k.WOOD.but(tone=0.5, rough=0.008)).beam((*a, 0.05), (*b, 0.05), 0.15, 0.05)
        doorway.rivets(s, (a[0] + 0.08, a[1] + 0.02, 0.08), (b[0] - 0.08, b[1] - 0.02, 0.08), 6, 0.015)
    for y, roll in ((1.86, -17), (0.66, -2)):
        hinge = s.at((-0.72, y, 0.1), (0, 0, roll))
        hinge.body(k.IRON.but(tone=0.12, shine=0.3)).plate(
            [(0, 0.05), (0.45, 0.025), (0.5, 0.06), (0.62, 0), (0.5, -0.06), (0.45, -0.025), (0, -0.05)], 0.02
        )
        doorway.rivets(hinge, (0.08, 0, 0.01), (0.52, 0, 0.01), 4, 0.014)
    s.body(k.VOID).egg((0.5, 1.17, 0.03), (0.07, 0.07, 0.03))
    s.body(doorway.IRON.but(tone=1)).ring((0.5, 1.07, 0.07), 0.1, 0.018, turn=(80, 0, 0)).egg((0.5, 1.17, 0.07), 0.03)
    k.cobweb(s.at((0.66, 1.98, 0.2)), 0.6, 140, 270, 0.003)
    rat = s.at((0.24, 0.03, 0.12))
    fur = (
        rat.body(k.VOID, 0.03)
        .egg((0.05, 0.12, 0), (0.15, 0.1, 0.07))
        .limb((-0.08, 0.15, 0), (-0.22, 0.19, 0), 0.055, 0.01)
    )
    fur.egg((-0.08, 0.22, 0), 0.026, 0).limb((-0.05, 0.1, 0), (-0.1, 0, 0), 0.02, 0.01).limb(
        (0.12, 0.1, 0), (0.07, 0, 0), 0.04, 0.01
    )
    fur.curve([(0.18, 0.08, 0), (0.32, 0.02, 0.1), (0.4, 0.01, 0.3), (0.2, 0.01, 0.5)], (0.016, 0.005))
    rat.body(k.GLOW).egg((-0.14, 0.18, 0.035), 0.009)
    k.straw(s.at((-0.7, 0, 0.5)), 0.4, 60)
    doorway.stage(s, 0.7)
