"""A small door stands open in the foot of the wall, on reeds and the moonlit moat."""

from build_scripts.art import kit as k

from ._sky import backcloth, cloud, ridge, screen

_MOON = (0.07, 0.19)


def moat(s: k.Scene) -> None:
    chance, sky = s.random.uniform, backcloth(s, 90, 0.55)
    sky.paint(0.85).egg((*_MOON, 0), 0.17, 0.16).paint(1.6).egg((*_MOON, 0), 0.078)
    for _ in range(10):
        sky.paint(1.2).egg(s.jitter(0.045) * (1, 1, 0) + (*_MOON, 0), chance(0.004, 0.012), 0.008)
    cloud(s, sky, (-0.08, 0.12), (0.13, 0.025), 1.3, 0.2, _MOON)
    ridge(s, 80, 0.04, 0.03, 0.2)
    water = (
        screen(s, 60).body(k.Material(0, glow=0.68, flow=k.LEVEL, shadows=False)).box((0, -0.3, 0), (0.6, 0.3, 0.001))
    )
    water.paint(0.5).box((0, -0.3, 0), (0.7, 0.4, 0.1)).paint(0.7).egg((_MOON[0], -0.12, 0), (0.09, 0.25, 0.1), 0.1)
    for _ in range(130):
        near = chance(0.01, 0.3)
        ripple = (_MOON[0] + s.random.gauss(0, 0.02 + near * 0.2), -near, 0)
        water.paint(s.random.choice((1.6, 1.6, 0))).egg(
            ripple, (chance(0.01, 0.025) + near * 0.1, 0.001 + near * 0.007, 0.1)
        )


def reeds(s: k.Scene) -> None:
    chance, stems = s.random.uniform, s.body(k.VOID.but(shadows=False))
    for _ in range(30):
        x = s.random.choice((chance(-0.8, 0.0), chance(0.75, 1.1)))
        foot, tall, lean = k.vec((x, -0.3, chance(-2.6, -1.4))), chance(0.7, 1.7), chance(-0.2, 0.25)
        tip = foot + (lean, tall, 0)
        stems.curve([foot, foot + (lean * 0.3, tall * 0.6, 0), tip], (0.011, 0.006))
        if s.random.random() < 0.6:
            stems.limb(tip - (lean * 0.17, 0.17, 0), tip - (lean * 0.05, 0.05, 0), 0.022)
        stems.curve([foot, foot + (-lean, tall * 0.55, 0), foot + (-lean * 2.4, tall * 0.62, 0)], (0.008, 0.012, 0.001))


def build(s: k.Scene) -> None:
    s.camera((-0.25, 1.05, 3.7), (0, 0.98, 0), 1.3)
    moat(s)
    reeds(s)
    s.body(k.FLAGS).box((0, -0.25, 2.5), (6, 0.25, 3.4))
    k.wall(s.at((0, -0.01, 0)), 12, 6, [(0, 1.3, 2.05)], thick=0.7)
    leaf = k.door(s.at((0, 0, 0.08)), 1.3, 2.05, 128)
    k.key(leaf.at((0.46, 0.9, -0.24), (90, 0, 0), 1.3))
    k.chain(s, [(1.1, 1.25, 0.06), (1.12, 0.5, 0.08), (1.0, 0.04, 0.25), (0.7, 0.03, 0.7)], 0.09)
    s.body(k.IRON).ring((1.1, 1.3, 0.05), 0.08, 0.016, turn=(90, 0, 0))
    k.shackle(s.at((0.64, 0.04, 0.8), -20, 1.8))
    k.rubble(s.at((1.5, 0, 0.5)), 0.5)
    s.spot((0.9, 3.2, -5), (-0.2, 0, 1), 1.4, 22)
    s.lamp((0.15, 1.1, 0.75), 0.5, 1.3)
    s.outline = 0.3
    s.fill, s.vignette = 0.04, 0.7
