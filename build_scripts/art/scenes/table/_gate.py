"""The way out under the portcullis, the sunrise beyond it, and the figures who walk towards it."""

import math

from build_scripts.art import kit as k

from ._sky import backcloth, cloud, ridge, screen

_SUN = (0.14, 0.135)


def _dawn(s: k.Scene) -> None:
    sky = backcloth(s, 300, 0.72)
    sky.paint(1.1).egg((*_SUN, 0), (0.55, 0.26, 0.3), 0.3)
    for angle in k.spread(0.05, 3.09, 44):
        long = s.random.uniform(0.2, 0.6)
        ray = [
            (far * math.cos(angle + side), far * math.sin(angle + side))
            for far, side in ((0.09, 0), (long / 2, 0.018), (long, 0), (long / 2, -0.018))
        ]
        sky.paint(1.7).plate(ray, 0.1, (*_SUN, 0), 0.004)
    sky.paint(0.75).egg((*_SUN, 0), 0.079).paint(1.8).egg((*_SUN, 0), 0.074)
    cloud(s, sky, (-0.25, 0.22), (0.17, 0.05), 1.7, 0.6, _SUN)
    cloud(s, sky, (0.44, 0.22), (0.14, 0.04), 1.7, 0.6, _SUN)
    birds = screen(s, 200).body(k.VOID)
    for x, y in ((-0.03, 0.2), (0.02, 0.25), (-0.05, 0.29), (0.29, 0.19)):
        for side in (-1, 1):
            birds.curve([(x, y, 0), (x + side * 0.008, y + 0.008, 0), (x + side * 0.02, y + 0.006, 0)], (0.002, 0.0006))


def _tree(place: k.Place) -> None:
    place.body(k.VOID).limb((0, -0.3, 0), (0, 0.5, 0), 0.06, 0.035)
    leaves = place.body(k.Material(0.25, glow=0.12))
    for _ in range(30):
        leaves.egg(
            k.unit(place.scene.jitter(1)) * (0.4, 0.28, 0.3) + (0, 0.4, 0), place.scene.random.uniform(0.08, 0.16)
        )


def _bough(place: k.Place, forks: int) -> None:
    scene = place.scene
    wood = place.body(k.VOID).curve([(0, 0, 0), (0.05, 0.5, 0), (0, 1, 0)], (0.12, 0.075), steps=2)
    for _ in range(9 if forks < 2 else 0):
        wood.egg(scene.jitter(0.9) + (0, 1, 0), (0.17, 0.07, 0.07), turn=(0, 0, scene.random.uniform(-50, 50)))
    for side in (-1, 1) if forks else ():
        turn = (0, 0, side * scene.random.uniform(16, 42))
        _bough(place.at((0, 1, 0), turn, scene.random.uniform(0.62, 0.8)), forks - 1)


def _country(s: k.Scene) -> None:
    ridge(s, 250, 0.125, 0.04, 0.64)
    ridge(s, 200, 0.085, 0.025, 0.5)
    for far, x, y, wide, tone in (
        (150, 0.45, -0.02, 0.6, 0.82),
        (120, -0.4, -0.025, 0.65, 0.58),
        (90, 0.3, -0.075, 0.8, 0.72),
    ):
        view = screen(s, far).at((0, 0.08, 0))
        hill = view.body(k.Material(0, glow=0.68, shadows=False)).egg((x, y - 0.2, 0), (wide, 0.2, 0.1))
        hill.paint(tone * 1.45).box((0, 0, 0), (2, 1, 1))
        road = [(0.12, -0.02), (0.03, -0.05), (0.14, -0.085), (0.17, -0.125), (0.02, -0.19), (-0.02, -0.3)]
        path = k.spline(road, 5)
        for shade, extra in ((0.1, 0.004), (2.0, 0.0)):
            edges = [[(u + side * (extra - v * 0.25), v) for u, v in path] for side in (-1, 1)]
            hill.paint(shade).plate(edges[0] + edges[1][::-1], 1)
        for _ in range(16):
            u = s.random.uniform(-0.9, 0.6)
            if abs(x + u * wide - 0.08) > 0.14:
                _tree(
                    view.at(
                        (x + u * wide, y - 0.2 + 0.2 * math.sqrt(1 - u * u), 0.02), size=s.random.uniform(3, 5.5) / far
                    )
                )


def gate(s: k.Scene) -> None:
    # The country is the same, whoever walks into it.
    s.random.seed("table/escape")
    s.camera((0, 3.9, 11), (0, 2.6, 0), 1.3)
    _dawn(s)
    _country(s)
    s.body(k.FLAGS.but(tone=0.8)).box((0, -0.25, 4), (9, 0.25, 4))
    s.body(k.EARTH.but(tone=0.8)).box((0, -0.26, -2.0), (12, 0.25, 2.2))
    grass = s.body(k.VOID)
    for _ in range(34):
        at = k.vec((s.random.choice((-1, 1)) * s.random.uniform(2.2, 6), 0, s.random.uniform(-4.2, -0.2)))
        for lean in k.spread(-0.2, 0.2, 5):
            tall = s.random.uniform(0.16, 0.36)
            grass.curve([at, at + (lean * 0.35, tall * 0.6, 0), at + (lean, tall, 0)], (0.009, 0.001), steps=2)
    k.wall(s.at((0, -0.6, 3)), 16, 9, [(0, 8.6, 6.5)], thick=0.9)
    k.portcullis(s.at((0, 5.1, 1.9), size=1.6), 5.6, 1.2)
    _bough(s.at((-4.6, 0, -3.6), (0, 0, -5), 1.55), 5)
    s.spot((4, 11, -26), (0, 0, 0), 1.0, 30)
    s.fill, s.vignette, s.exposure = 0.05, 0.35, 1.5


def _walker(s: k.Scene, x: float, z: float, pose: k.Pose, face: k.Face, dress: str, girth: float) -> k.Figure:
    return k.person(s.at((x, 0, z), 165 + x * 18, 1.1), pose, face, dress, k.DARK_CLOTH, girth, k.SKIN.but(tone=0.4))


def pilgrim(s: k.Scene, x: float, z: float) -> None:
    pose = k.STRIDE.but(right=(-0.47, 1.15, 0.33))
    walker = _walker(s, x, z, pose, k.Face(hair="none", hair_tone=0.1), "robe", 1.0)
    k.hood(walker.head)
    walker.place.body(k.VOID).limb((-0.5, 0, 0.4), (-0.42, 1.9, 0.25), 0.022)


def rejoicer(s: k.Scene, x: float, z: float) -> None:
    pose = k.STRIDE.but(left=(0.5, 2, 0.1), right=(-0.5, 2, 0.1), left_hand="open", right_hand="open")
    _walker(s, x, z, pose, k.Face(hair="short", hair_tone=0.1), "tunic", 0.95)


def cloaked(s: k.Scene, x: float, z: float) -> None:
    walker = _walker(s, x, z, k.STRIDE, k.Face(hair="short", hair_tone=0.1), "tunic", 1.1)
    k.cloak(walker, fall=0.9, wind=(0.3, 0.15, -0.2), ragged=True)


def gowned(s: k.Scene, x: float, z: float) -> None:
    _walker(s, x, z, k.STRIDE, k.Face(female=True, hair="bun", hair_tone=0.1), "gown", 1.1)
