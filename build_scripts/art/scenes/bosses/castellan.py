"""The Castellan stoops from a great height, in antlers and black velvet, to offer the one empty chair."""

from dataclasses import replace

from build_scripts.art import kit as k

POSES = ("The Huntsman", "The Lonely Man")

_VELVET = k.CLOTH.but(tone=0.075, shine=0.08, folds=0.13)
_ANTLER = k.BONE.but(tone=0.95, pattern_size=0.6, rough=0.025, rough_size=0.25)


def _mouth(flesh: k.Body, head: k.Place, gape: float) -> None:
    """A grin, whose lower jaw has dropped by `gape`."""
    grin = [(0.25, -0.53), (0.53, -0.3), (0.42, -0.63 - gape * 0.7), (0.22, -0.84 - gape)]
    flesh.cut.egg((0, -0.69 - gape / 2, 0.92), (0.34, 0.16 + gape / 2, 0.2), 0.04)
    flesh.both.paint().plate([(-0.02, -0.57), *grin, (-0.02, -0.89 - gape)], 0.9, (0, 0, 0.7))
    teeth = head.body(k.BONE.but(glow=0.7)).both
    for x in k.spread(0.04, 0.43, 6):
        y, z, drop = -0.59 + x * x * 0.95, 0.86 - x * x * 1.1, gape * (1 - x)
        teeth.limb((x, y, z), (x, y - 0.14 + x / 8 - gape / 4, z), 0.036, 0.012)
        teeth.limb((x * 0.85, y - 0.27 + x * x / 2 - drop, z - 0.02), (x * 0.85, y - 0.17 - drop * 0.8, z), 0.03, 0.01)


def _grief(flesh: k.Body) -> None:
    """The mouth drawn down, and black running from the eyes."""
    ink = flesh.both.paint()
    ink.plate([(-0.02, -0.6), (0.2, -0.63), (0.36, -0.86), (0.18, -0.7), (-0.02, -0.68)], 0.9, (0, 0, 0.7))
    for x, fall in ((0.2, -0.5), (0.33, -0.75), (0.44, -0.4)):
        ink.plate([(x - 0.035, 0), (x + 0.035, 0), (x + 0.02, fall)], 0.9, (0, 0, 0.7))


def _head(place: k.Place, gape: float = 0, lonely: bool = False) -> None:
    face = k.Face(age=0.9, fat=-1, long=1.2, nose=1.3, hook=1, frown=1, eyes=0, ears=1.7, hair="none", hair_tone=0.1)
    face, slant = (replace(face, frown=-1.4), -14) if lonely else (face, 16)
    flesh = k.head(place, face)
    head = place.at(size=(0.1, 0.12, 0.1))
    flesh.limb((0, -0.95 - gape * 0.6, 0.6), (0, -1.25 - gape, 0.75), 0.2 + gape / 2, 0.08, 0.15)
    flesh.both.paint().egg((0.3, 0.02, 0.72), (0.23, 0.14, 0.3), 0.05, (0, 0, slant))
    head.body(k.GLOW).both.egg((0.29, 0.01, 0.75), (0.025 if lonely else 0.09, 0.032, 0.04), turn=(0, 0, slant))
    if lonely:
        _grief(flesh)
    else:
        _mouth(flesh, head, gape)
    for side in (-1, 1):
        antler = place.at(size=(0.1 * side, 0.1, 0.1)).body(_ANTLER, 0.08)
        beam = [(0.4, 0.85, 0.2), (1.3, 1.2, 0.2), (2.6, 1.0, 0.1), (4.0, 1.3, 0.2), (5.2, 2.5, 0.4)]
        antler.curve(beam, (0.22, 0.18, 0.15, 0.11, 0.015)).ring((0.58, 0.95, 0.2), 0.22, 0.07, turn=(0, 0, -60))
        for i, root in enumerate(k.spline(beam, 2)[1:-1]):
            tall = (1.2, 1.7, -0.8, 1.6, 1.2, -0.7, 1.4)[i] * place.scene.random.uniform(0.9, 1.15)
            bend, tip = root + (0.4, tall * 0.45, 0.2), root + (0.2 + i / 16 + (tall < 0) * 0.7, tall, 0.4)
            antler.curve([root, bend, tip], (0.12, 0.085, 0.01))
            if tall > 1.4:
                antler.curve([bend, bend + (0.4, 0.25, 0), bend + (0.6, 0.7, 0)], (0.08, 0.01))
        if lonely and side > 0:
            antler.cut.box((5, 1.5, 0), (3.1, 4, 2), turn=(0, 0, 24))
    ruff = head.at((0, -0.95, -0.35), (42, 0, 0))
    for around in k.spread(0, 350, 36):
        ruff.body(k.LINEN.but(tone=0.6, folds=0)).curve(
            [k.polar(0.4, around), k.polar(1.15, around), k.polar(1.6, around, 0.1)], (0.05, 0.11, 0.02)
        )


def _arm(s: k.Scene, shoulder: k.Point, elbow: k.Point, wrist: k.Point) -> None:
    sleeve = s.body(_VELVET).limb(shoulder, elbow, 0.2, 0.13).limb(elbow, k.mix(elbow, wrist, 0.9), 0.13, 0.1, 0.05)
    for share in k.spread(0, 0.75, 7):
        top = k.mix(elbow, wrist, share)
        sleeve.limb(top, top - (0, s.random.uniform(0.6, 1.2), 0), 0.1, 0.02, 0.08)
    cuff = s.aim(wrist, k.mix(elbow, wrist, 2))
    for around in k.spread(0, 340, 18):
        cuff.body(k.LINEN).limb(k.polar(0.08, around, -0.13), k.polar(0.16, around, 0.02), 0.025, 0.012)


def _chair(place: k.Place, tone: float) -> None:
    wood = k.WOOD.but(tone=tone)
    k.chair(place, 0.5, True, wood)
    back = (
        place.at((0, 0, -0.2)).body(wood).both.limb((0.27, 0.4, 0), (0.27, 1.25, 0), 0.035).egg((0.27, 1.28, 0), 0.05)
    )
    back.curve([(0.27, 1.05, 0), (0.15, 1.2, 0), (0, 1.33, 0)], 0.03).beam((0, 0.62, 0), (0.27, 0.62, 0), 0.05)
    for x in (0.055, 0.16):
        back.limb((x, 0.62, 0), (x, 1.33 - x * 0.9, 0), 0.018).egg((x, 0.9, 0), (0.03, 0.06, 0.03))
    place.body(k.LINEN.but(tone=tone, folds=0)).box((0, 0.48, 0.07), (0.24, 0.045, 0.23), bevel=0.045)


def _reach(
    s: k.Scene, side: int, elbow: k.Point, wrist: k.Point, towards: k.Point, palm: k.Point, gesture: str
) -> None:
    _arm(s, (0.1 + side * 0.75, 2.2 - side * 0.1, -0.1), elbow, wrist)
    k.hand(s.aim(wrist, towards, palm).at(size=(-2.55 * side, 3.25, 2.55)), gesture, k.BONE, True, 0.03)


def _host(s: k.Scene) -> None:
    s.layer = k.part((460, 360), -6)
    _head(s.at((0.08, 2.46, 0.9), (19, -8, -9), 3.1))
    s.layer = k.BODY
    _reach(s, -1, (-1.6, 2.2, -0.2), (-1.42, 2.3, 0.7), (-0.95, 2.1, 1.2), (0, -1, -0.4), "claw")
    s.layer = k.part((700, 400), -13)
    _reach(s, 1, (1.5, 1.6, 0.1), (0.72, 1.52, 1.1), (0.0, 1.4, 1.4), (0, 1, 0.9), "open")
    s.layer = k.FRONT
    _chair(s.at((-1.08, 0.95, 1.25), (6, 28, 0), 0.8), 1.0)
    s.foe((470, 240), "dust", 1.1)


def _huntsman(s: k.Scene) -> None:
    """The chair is kicked away, and he comes on with his head down and both claws up."""
    s.layer = k.part((450, 380), 7)
    _head(s.at((-0.02, 2.4, 1.5), (24, 10, 8), 3.1), gape=0.42)
    s.layer = k.part((230, 380), -14)
    _reach(s, -1, (-1.5, 1.7, 0.3), (-1.15, 1.85, 1.5), (-1.2, 2.5, 1.8), (0.3, -0.2, 1), "claw")
    s.layer = k.part((690, 380), 14)
    _reach(s, 1, (1.6, 1.7, 0.3), (1.2, 1.75, 1.5), (1.2, 2.4, 1.85), (-0.3, -0.2, 1), "claw")
    s.spot((0, 1.2, 4), (0, 2.2, 1.5), 0.5, 40)
    s.foe((450, 250), "dust", 1.1)


def _lonely_man(s: k.Scene) -> None:
    """One antler is gone, and so is the smile. He leans close, and holds out his hand."""
    s.layer = k.part((470, 400), 5)
    _head(s.at((0.1, 2.3, 2.1), (4, -12, -17), 3.1), lonely=True)
    s.layer = k.BODY
    _reach(s, 1, (1.4, 1.5, 0.2), (1.1, 1.0, 0.9), (1.0, 0.4, 1.1), (-1, 0, 0), "relaxed")
    s.layer = k.part((230, 420), 11)
    _reach(s, -1, (-1.35, 1.6, 0.7), (-0.85, 1.85, 2.0), (-0.7, 2.2, 2.7), (0.4, 0.8, 0.3), "open")
    s.spot((-1.6, 3.2, 4.2), (-0.2, 2.2, 2.2), 0.7, 26)
    s.foe((470, 260), "dust", 1.1)


def build(s: k.Scene) -> None:
    k.floor(s)
    k.wall(s.at((0, 0, -4)), 20, 9, [(0, 5.4, 6.2)], pointed=True)
    {"The Huntsman": _huntsman, "The Lonely Man": _lonely_man}.get(s.pose, _host)(s)
    s.layer = k.BODY
    robe = s.body(_VELVET).limb((0.1, 2.1, -0.15), (0.25, 0, -0.7), 0.5, 0.85)
    for side in (-1, 1):
        robe.limb((0.1, 2.2, -0.1), (0.1 + side * 0.75, 2.2 - side * 0.1, -0.1), 0.35, 0.22, 0.15)
    k.chain(s, [(-0.45, 2.1, 0.3), (-0.25, 1.72, 0.36), (0.15, 1.55, 0.36), (0.5, 1.72, 0.33), (0.65, 2.0, 0.25)], 0.1)
    s.layer = k.ROOM
    for side in (-1, 1):
        s.spot((side * 1.5, 2.4, 2.2), (side * 2.3, 1.5, -0.2), 0.55, 20)
        for i in range(3):
            seat = s.at((side * (2.2 + 0.05 * i), 0.62 + 0.1 * i, 0.3 - 1.2 * i), -side * 35, 0.9)
            _chair(seat, 0.6)
            k.skeleton(seat, k.SIT.but(look=(15, 0, s.random.uniform(-25, 25))))
    s.spot((-1.8, 1.0, 3.6), (0, 2.4, 0.7), 1.0, 30)
    s.spot((0.6, 3.4, 4), (-0.3, 1.3, 1), 0.55, 27)
    s.halo((0, 2.3, -6.5), 3.6, 0.8)
    s.vignette = 0.6
    s.camera((0, 1.9, 4.9), (0, 2.25, 0.6), 1.45)
