"""What the four doors share. A door stands on the origin, with its face at z=0, and is about 1.5 wide and 2.4 tall."""

from build_scripts.art import kit as k
from game.model.traits import Trait
from game.ui.paint.symbols.faces import TRAIT_FIGURES

IRON = k.IRON.but(tone=0.55, shine=0.9)
PALE = k.Material(0.8, shine=0.6, glow=0.12, pattern=k.STONE.pattern, pattern_size=0.12, pitch=0.75)


def symbol(place: k.Place, trait: Trait, width: float) -> None:
    """The figure from the dice, in relief about the origin."""
    body = place.at(size=width / 100).body(PALE)
    for mark in TRAIT_FIGURES[trait]:
        # The outlines are much finer than the cut, and every corner costs time.
        outline = [(x - 50, 50 - y) for x, y in mark.outline[:: 1 + len(mark.outline) // 50]]
        if mark.inked:
            body.plate(outline, 13, edge=6.5).paint(1).plate(outline, 20)
        else:
            body.paint().plate(outline, 20)


def rivets(place: k.Place, a: k.Point, b: k.Point, count: int, radius: float = 0.02) -> None:
    heads = place.body(IRON.but(tone=1.1))
    for share in k.spread(0, 1, count):
        heads.egg(k.mix(a, b, share), radius)


def roundel(place: k.Place, radius: float, studs: int) -> None:
    """A black ground for a symbol, in a studded rim."""
    place.body(k.VOID).egg((0, 0, 0), (radius, radius, 0.02))
    rim = place.at(turn=(90, 0, 0))
    rim.body(IRON).ring((0, 0, 0), radius, 0.035)
    for around in k.spread(0, 360, studs + 1)[1:]:
        rim.body(PALE).egg(k.polar(radius, around, 0.03), 0.02)


def stage(s: k.Scene, exposure: float = 1.0) -> None:
    """The floor, the glare behind the door and what spills under it, the lamps and the camera."""
    k.floor(s)
    s.body(k.GLOW).box((0, 1.4, -0.16), (0.95, 1.4, 0.01))
    spill = s.at((0, 0.004, 0), (90, 0, 0))
    for x in k.spread(-0.68, 0.68, 30):
        reach, half = s.random.uniform(0.5, 1.3) * (1.2 - abs(x)), s.random.uniform(0.012, 0.03)
        spill.body(k.GLOW).plate([(x - half, -0.15), (x + half, -0.15), (x * (1 + reach * 0.6), reach)], 0.004)
    for x in (-0.45, 0, 0.45):
        s.halo((x, -0.02, 0.12), 0.24, 0.3)
    s.spot((-2, 3.4, 2.6), (0, 1.4, 0), 1, 22)
    s.spot((1.6, 0.2, 2), (0.2, 1.2, 0), 0.3, 30)
    s.camera((0, 1.2, 6), (0, 1.27, 0), 1.85)
    s.exposure, s.vignette, s.fill = exposure, 0.8, 0.05
