"""What several foes are made of, in the units of a page: hands, arms, a skull, stones, chains and curls."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points

from ._form import Form

FLESH = k.SKIN.but(tone=0.85, shine=0.2, pattern=k.BONE.pattern, pattern_size=11, pitch=0.62)
BONE = FLESH.but(tone=1.0, pattern_size=14)
STONE = k.STONE.but(pattern_size=17, rough=2, rough_size=24, pitch=0.8)
IRON = k.IRON.but(pattern_size=10, pitch=0.7)
WOOD = k.WOOD.but(pattern_size=6)
BLACK_CLOTH = k.PLAIN.but(tone=0.11, shine=0.1, pitch=0.8)

# A wrist, then each digit from its knuckle to its tip.
CLAW = (
    "0,0,0; -18,-18,6 -48,-24,12 -72,-32,18 -88,-50,24; -22,-60,8 -48,-98,14 -78,-104,22 -98,-90,30;"
    "-4,-68,10 -14,-116,18 -44,-138,26 -70,-134,34; 13,-65,8 20,-112,14 2,-144,22 -22,-156,30;"
    "27,-54,4 48,-88,8 48,-116,14 34,-136,20"
)
# Round a shaft that runs along y through the origin.
GRIP = (
    "74,14,4; 52,-8,0 30,-36,2 6,-44,12 -12,-40,18; 24,-24,18 -12,-28,24 -27,-25,4 -16,-22,-12;"
    "20,-7,20 -17,-10,25 -31,-8,4 -18,-6,-12; 22,10,19 -13,8,24 -28,9,4 -16,10,-12;"
    "27,26,15 -5,26,21 -21,25,4 -12,24,-9"
)


def hand(place: k.Place, gesture: str, skin: k.Material, girth: float = 6, nail: float = 12) -> None:
    (wrist,), *digits = (points(line) for line in gesture.split(";"))
    flesh, horn = place.body(skin), place.body(k.PLAIN.but(tone=skin.tone * 0.6, shine=1, flow=k.ALONG))
    flesh.egg(wrist, (girth * 2.4, girth * 2.4, girth * 1.7))
    for joints in digits:
        root = k.mix(wrist, joints[0], 0.2)
        flesh.limb(root, joints[0], girth * 1.25, girth * 1.1, girth * 0.9)
        flesh.limb(root + (0, 0, girth * 1.2), joints[0] + (0, 0, girth), girth * 0.25, girth * 0.4, 2)
    for joints in digits:
        for i, (a, b) in enumerate(pairwise(joints)):
            wide, way = girth * 0.88**i, k.unit(b - a)
            flesh.curve([a, k.mix(a, b, 0.5), b], (wide * 1.25, wide * 0.82, wide), 1.5, 2)
            across = k.unit((-way[1], way[0], 0)) * wide * 0.7
            for far in (-2.5, 0.5, 3.5) if i else ():
                at = a + way * far + (0, 0, wide)
                flesh.paint(0.1).limb(at - across, at + across, 0.7, flat=9)
        if nail:
            horn.limb(b, b + way * nail + (0, 0, 2), wide * 0.85, 0.3)


def _length(place: k.Place, a: k.Vector, b: k.Vector, girth: float) -> k.Place:
    """Has a at (0, 0) and b at (0, 100), and is 20 units from the middle to the side."""
    return place.aim(a, b).at(size=(girth / 20, float(np.linalg.norm(b - a)) / 100, girth / 20))


def arm(place: k.Place, joints: str, girth: float, skin: k.Material) -> None:
    """Bare and corded, through "x,y,z" points: the shoulder, the elbow and the wrist."""
    shoulder, elbow, wrist = points(joints)
    upper = Form(
        _length(place, shoulder, elbow, girth),
        "0,-22 20,-12 26,14 20,38! 23,60 16,92 10,110 -10,110 -17,92 -25,62 -22,32! -24,4 -16,-16",
        1,
        1.6,
    )
    upper.ridge("0,-6 2,30", (15, 6), 6).ridge("-10,46 -6,84", 9, 7).ridge("13,44 10,86", 6, 5).carve(skin)
    upper.ink("-22,26 -8,34 2,46 12,34 21,30; 3,48 5,72 2,98", 1.6).hatch("-16,0 -10,28", "18,0 10,28", 5, 0.8)
    lower = Form(
        _length(place, elbow, wrist, girth),
        "0,-14 16,-8 23,18 17,54 12,86 13,104 -13,104 -12,84 -19,46 -21,14 -14,-8",
        1,
        1.6,
    )
    lower.ridge("10,8 8,40 4,96", (9, 7, 2), 6).ridge("-10,10 -8,50 -5,96", (7, 5, 2), 5).ridge("0,-4", 6, 5).carve(
        skin
    )
    lower.ink("-1,10 0,50 0,96; 12,40 8,70 8,96", 1.3).ink(
        "-16,20! -9,34! -12,46! -4,62! -6,80; -9,34! 4,44! 8,58", 1.1
    )
    for part in (upper, lower):
        part.pits(50, 0.9)


def sleeve(place: k.Place, joints: str, radii: Sequence[float], cloth: k.Material) -> None:
    """Through "x,y,z" points, and rucked all the way."""
    chance = place.scene.random.uniform
    for (a, b), (wide, end) in zip(pairwise(points(joints)), pairwise(radii), strict=True):
        edges = [
            [
                f"{side * (20 + (end / wide - 1) * y / 5 + chance(-2.5, 3.5))},{y + chance(-3, 3)}!"
                for y in range(0, 101, 14)
            ]
            for side in (1, -1)
        ]
        stuff = Form(_length(place, a, b, wide), " ".join(["0,-14", *edges[0], "0,110", *edges[1][::-1]]), 0.8, 1.8)
        stuff.folds("-20,0 0,16 18,44", "-20,70 0,84 20,104", 4, 2.6, 5).folds(
            "20,4 0,20 -16,36", "20,76 0,92 -18,100", 3, 2.2, 5
        )
        stuff.carve(cloth, 60)


def frill(place: k.Place, at: k.Point, towards: k.Point, size: float) -> None:
    """A lace cuff."""
    cuff, s = place.aim(at, towards), place.scene
    for around in k.spread(-130, 130, 15):
        lace = cuff.body(k.PLAIN.but(tone=0.95, flow=k.ALONG, pitch=0.6))
        tip = k.polar(size, around, size * s.random.uniform(0.5, 1)) + s.jitter(size * 0.12)
        lace.curve([k.polar(size * 0.5, around), tip * (0.7, 0.6, 0.7), tip], (size * 0.1, size * 0.17, size * 0.05))


def skull(place: k.Place, bone: k.Material, gape: float, soot: int = 60) -> Form:
    """A scowling one, 190 tall when shut, with its eyes at the origin. `gape` is how far the jaw has dropped."""
    drop = place.at((0, gape, 4))
    place.body(r.INK).egg((0, 52 + gape / 2, 0), (40, 30 + gape / 2, 14))
    jaw = Form(drop, f"0,80 20,77 38,62 46,{20 - gape}! 54,{20 - gape}! 52,72 36,96 18,110 0,112", 1.2, twin=True)
    jaw.ridge("0,60 0,110", 36, 24).ridge("10,103", 9, 5).stain("46,30 44,70", 12, 0.4).carve(bone)
    jaw.pits(soot // 3, 1.8).hatch("3,84 3,98", "30,74 28,90", 4, 1.4).teeth("4,82 18,80 31,72", 6, -12, 2.8, 0.7)
    outline = "0,-88 38,-80 62,-52 65,-18 60,2 68,20 58,36 42,42 35,58 18,62 0,63"
    socket = "9,-2! 28,-12 52,-20! 55,2 44,20 22,19"
    head = Form(place, outline, 0.8, twin=True).ridge("6,-8 28,-19 54,-27", 7, 10).ridge("34,30 58,24", 8, 10)
    head.ridge("60,-46 60,-8", 9, -8).ridge("0,36 0,58", 26, 16).ridge("0,-6 0,12", 5, 8).ridge("30,44", 8, -8)
    head.mound(socket, -22, 5).mound("0,12! 9,28 11,40! 0,37", -12, 2).ridge("0,-50 0,-20", 5, -3)
    head.stain("60,-46 58,-20; 32,44", 9, 0.3).carve(bone).blot(f"{socket}; -0.5,12! 8,26 11,40! 4,41 -0.5,36")
    head.hatch("5,44 5,60", "32,42 33,57", 5, 1.6).hatch("6,-14 12,-40", "40,-28 48,-44", 4, 1).pits(soot, 1.8)
    head.teeth("4,62 18,61 32,56", 6, (13, 12, 8), 3, 0.7, 0)
    for x in (-31, 31):
        place.body(k.GLOW).egg(head.on(x, 0, 10), 2.6)
    head.twin = False
    return head.ink("24,-84! 14,-66! 24,-56! 16,-42! 26,-18; 24,-56! 38,-52! 44,-40; -40,20! -46,28! -42,40", 2.6)


def stone(place: k.Place, at: k.Point, half: k.Point, tilt: float = 3, tone: float = 0.5) -> None:
    """A chipped block, set up to `tilt` degrees awry."""
    s = place.scene
    block = place.at(at, tuple(s.jitter(tilt))).body(STONE.but(tone=tone * s.random.uniform(0.7, 1.25), flow=k.LEVEL))
    block.box((0, 0, 0), half, bevel=min(half) * 0.22)
    corner = k.vec(half) * (s.random.choice((-1, 1)), s.random.choice((-1, 1)), 1)
    block.cut.box(corner, [min(half) * 0.4] * 3, turn=tuple(s.jitter(60)))
    if s.random.random() < 0.4:
        x = s.random.uniform(-0.6, 0.6) * half[0]
        r.crack(s, block, f"{x},{-half[1]} {x + 6},0 {x - 4},{half[1]}", 1.8)


def chain(leaf: k.Place, line: str, link: float, tone: float = 0.6) -> None:
    """Through "x,y,z" points."""
    path = np.array(k.spline(points(line), 8))
    count = round(np.linalg.norm(np.diff(path, axis=0), axis=1).sum() / link) + 1
    for i, (a, b) in enumerate(pairwise(r.evenly(path, count))):
        iron = leaf.aim(k.mix(a, b, 0.5), b).at(turn=20 + 75 * (i % 2)).body(IRON.but(tone=tone))
        iron.ring((0, 0, 0), link * 0.29, link * 0.11, turn=(90, 0, 0), stretch=link * 0.31)


def curl(place: k.Place, a: k.Point, b: k.Point, radius: float, tone: float = 0.8) -> None:
    """One roll of a wig, wound hair by hair."""
    roll, chance, long = place.aim(a, b), place.scene.random.uniform, float(np.linalg.norm(k.vec(b) - k.vec(a)))
    hair = roll.body(k.PLAIN.but(tone=tone, shine=0.2, pitch=0.6))
    hair.toned(0.3).limb((0, radius * 0.6, 0), (0, long - radius * 0.6, 0), radius * 0.85)
    for y in k.spread(0, long, round(long / 3.6)):
        girth = radius * chance(0.9, 1.04) * (0.72 + 0.28 * abs(np.sin(np.pi * y / long)) ** 0.5)
        hair.toned(chance(0.7, 1.3)).ring((0, y, 0), girth, 1.7, turn=(chance(-7, 7), 0, chance(4, 14)))


def masonry(leaf: k.Place, z: float, tone: float = 0.3, course: float = 44) -> k.Body:
    """A wall across the whole page."""
    return leaf.body(k.MASONRY.but(tone=tone, pattern_size=course)).box((450, 300, z - 20), (620, 440, 20))
