"""The great bell stands on its mouth in the water, with a light under its rim. It is being knocked on."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import stage

PROFILE = [(0, 330), (70, 324), (118, 296), (136, 230), (148, 140), (178, 62), (226, 10), (234, -8)]
LETTERS = {
    "V": "-8,12! 0,-12! 8,12!",
    "I": "0,12! 0,-12!",
    "O": "0,12 8,5 8,-5 0,-12 -8,-5 -8,5 0,12",
    "S": "7,9 0,12 -6,6 6,-5 0,-12 -7,-9",
    "C": "7,9 0,12 -8,4 -7,-6 0,-12 7,-9",
}
BRONZE = p.IRON.but(tone=0.2, shine=0.5, pattern_size=22)


def bell(s: k.Scene, place: k.Place) -> None:
    bronze = place.body(BRONZE).lathe(PROFILE, smooth=True)
    for _ in range(70):
        x, y = s.random.uniform(-170, 170), s.random.uniform(90, 260)
        bronze.paint(0.25).limb((x, y, 140), (x * 1.1, y - s.random.uniform(14, 60), 140), 2, 0.5, flat=60)
    r.crack(s, bronze, "-150,0 -120,56 -108,110 -84,150 -90,200", 4, 600)
    bands = place.body(BRONZE.but(tone=0.55))
    for radius, y, wire in ((120, 294, 4), (128, 276, 4), (138, 226, 4), (172, 76, 4), (182, 60, 5), (228, 8, 7)):
        bands.ring((0, y, 0), radius, wire)
    for yaw in (10, 70, 130):
        place.at((0, 346, 0), yaw).body(BRONZE).ring((0, 0, 0), 36, 10, turn=(90, 0, 0))
    # It was cast to call the living.
    for letter, around in zip("VIVOS VOCO", k.spread(-56, 56, 10), strict=True):
        if letter in LETTERS:
            cast = place.at(k.polar(135, around, 251), (-10, around, 0), 1.15).body(BRONZE.but(tone=1.2, glow=0.25))
            cast.curve(r.trace(LETTERS[letter], 0, 2), 2.2, steps=1)
    for around in range(-84, 85, 12):
        bands.plate([(-11, 0), (0, 24), (11, 0)], 5, k.polar(171, around, 80), turn=(-22, around, 0))
    k.rope(
        place.at(size=200), [(0.1, 1.76, 0.1), (0.55, 1.6, 0.3), (0.8, 1.0, 0.3), (1.1, 0.4, 0.3), (1.4, 0, 0.3)], 0.03
    )


def knock(place: k.Place) -> None:
    """The sound spreads from where a knuckle has struck."""
    for around in range(0, 360, 40):
        x, _, y = k.polar(place.scene.random.uniform(18, 34), around)
        place.body(r.WHITE).toned(1.6).limb((0, 0, 0), (x, y * 0.85, 0), 4.5, 0.3)
    for radius in (46, 64, 84, 106):
        for first in (-50, 40, 130, 220):
            arc = [k.polar(radius, first + 10 + a)[[0, 2, 1]] * (1, 0.8, 1) for a in k.spread(0, 72, 6)]
            place.body(r.WHITE).toned(1.6).curve(arc, (0.3, 3.4 - radius / 50, 0.3))


def floors(s: k.Scene, leaf: k.Place) -> None:
    for y, gap, z, size in ((150, 250, -120, 1), (66, 200, -200, 0.8), (4, 150, -280, 0.6)):
        for side in (-1, 1):
            half = leaf.at((450, y, z), (0, 0, side * s.random.uniform(-12, -5)), (side, 1, 1))
            for i in range(3):
                end, v = gap + s.random.uniform(-30, 50), i * 17 * size
                timber = half.body(p.WOOD.but(tone=0.4, glow=0.06)).beam(
                    (end, v + i * 14, i * 9), (620, v - 20, i * 9), 20 * size
                )
                for _ in range(4):
                    root = k.vec((end + 4, v + i * 14 + s.random.uniform(-7, 7), i * 9 + 5))
                    timber.toned(2).limb(root, root + (s.random.uniform(-50, -16), s.random.uniform(0, 14), 0), 4, 0.4)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    p.masonry(leaf, -420, 0.06)
    leaf.halo((450, 90, -360), 250, 0.8)
    s.vignette, s.exposure = 0.45, 0.8
    floors(s, leaf)
    place = r.stand(leaf, (450, 406, 0), 1, (11, 0, 0))
    bell(s, place.at(turn=(0, 0, 2)))
    knock(leaf.at((470, 272, 190), (0, 0, 6), 0.9))
    for line in (
        "330,470 312,448 316,420 328,404",
        "344,472 332,446 338,416 350,398",
        "360,474 354,450 360,424 370,408",
        "376,474 376,456 382,440 390,430",
    ):
        r.finger(leaf.body(p.FLESH.but(tone=1.1)), line, 7.5, 236)
    water = place.body(r.WHITE.but(flow=k.LEVEL)).box((0, -8, 200), (700, 4, 640))
    water.paint(0).box((0, 0, 0), (900, 40, 1000)).paint(0.6).lathe([(360, -300), (360, 300)], (0, 0, 90), 170)
    water.paint(1.7).lathe([(312, -300), (312, 300)], (0, 0, 60), 60)

    for radius in range(262, 760, 24):
        for _ in range(5):
            start = chance(-110, 80)
            arc = [k.polar(radius + chance(-4, 4), start + a, -4) for a in (0, 12, 24, 36)]
            if radius < 420:
                water.paint().curve(arc, (0.5, radius / 90, 0.5), steps=2)
            else:
                place.body(r.WHITE).toned(chance(0.5, 1.3)).curve(arc, (0.2, 1.3, 0.2), steps=2)
    for _ in range(26):
        size = chance(3, 9)
        place.body(r.WHITE).egg(k.polar(chance(244, 290), chance(-95, 95), -2), size).paint().box(
            (0, 0, 0), (400, size * 0.3, 400)
        )
    leaf.spot((250, 440, 430), (420, 290, 130), 1, 40)
    leaf.spot((860, 400, 200), (560, 290, 70), 0.7, 36)
    leaf.spot((450, -160, 160), (450, 120, -120), 0.5, 60)
