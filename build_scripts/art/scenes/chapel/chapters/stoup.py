"""A stone angel holds out the last clean pint, under the only ray of light, and watches the level."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _aisle as a

MARBLE = k.PLAIN.but(tone=0.8, pattern=k.BONE.pattern, pattern_size=10, pitch=0.64)


def face(s: k.Scene, head: k.Place) -> None:
    stone = Form(head, "0,-90 34,-82 53,-54 56,-14 53,24 42,60 22,88 0,96", 0.8, 1.7, True)
    stone.ridge("7,-38 24,-33 46,-22", 6, 7).ridge("18,-16 36,-12", 12, -11).ridge("27,-9", 10, 10)
    stone.ridge("0,-28 0,0 0,22", (4, 4.5, 6), (6, 14, 21)).ridge("9,24", 4.5, 7).ridge("34,22", 15, 6)
    stone.ridge("0,45 7,44 18,52", 4, 7).ridge("0,57 10,57", 4.5, 7).ridge("0,82", 13, 8).ridge("0,68 10,68", 4, -4)
    stone.stain("14,-22 40,-17", 8, 0.2).carve(MARBLE).ink("6,-42 18,-35 34,-30 48,-20; -2,51 7,49 20,56", 3)
    stone.blot("14,-7! 27,-6 42,-9! 30,2 20,0; 3,30 8,26 12,29 8,32").ink("14,-14 26,-21 42,-14; 16,6 28,10 42,2", 1.6)
    stone.ink("24,2 25,30 22,60; 32,2 34,20 33,42", 3, 0.15).hatch(
        "-2,-52 14,-52 34,-44", "-2,-64 14,-64 30,-58", 2, 1.2
    )
    stone.twin = False
    stone.pits(60, 1.4, 0.2).ink("-20,-84! -26,-60! -20,-48! -30,-30; -54,14! -42,26! -44,40! -32,58", 2.4)
    head.body(MARBLE.but(tone=0.2)).egg((0, -16, -16), (68, 86, 36))
    for out, z, count in ((1, 30, 15), (1.24, 6, 17)):
        for around in k.spread(-2.3, 2.3, count):
            at = k.vec((np.sin(around) * 58 * out, -np.cos(around) * 76 * out - 4, z)) + s.jitter(3)
            coil = [
                at + (np.cos(t + around) * (13 - t * 1.2), np.sin(t + around) * (13 - t * 1.2), t) for t in range(10)
            ]
            head.body(MARBLE.but(tone=0.36, flow=k.ALONG)).curve(coil, (5.5, 4.5, 3), steps=2)


def wing(place: k.Place) -> None:
    bone = r.evenly("60,290 110,210 140,110 200,56 262,76 296,140", 15)
    for row, long in enumerate((300, 190, 110, 56)):
        for i, (x, y) in enumerate(bone):
            size = long * (0.4 + 0.6 * min(1, i / 9)) * place.scene.random.uniform(0.92, 1.05)
            quill = place.at((x, y, row * 14 + i * 0.8), (0, -14, 4 - i * 1.4))
            vane = quill.body(MARBLE.but(tone=0.2 + row * 0.06, flow=k.ALONG))
            vane.egg((0, size / 2 - 8, 0), (15 - row, size / 2 + 4, 5)).paint().box(
                (0, size / 2, 0), (0.9, size / 2, 9)
            )


def scallop(s: k.Scene, place: k.Place) -> None:
    """A fluted fan for a back, and a fluted bowl."""
    for around in k.spread(-100, 100, 15):
        rim = k.polar(150, around) * (1, 1, 0.8)
        rib: list[k.Point] = [(0, -84, 10), rim * 0.62 + (0, -58, 0), rim - (0, 10, 0)]
        place.body(MARBLE.but(tone=0.75, flow=k.ALONG)).curve(rib, (3, 10, 15))
    for around in k.spread(-84, 84, 13):
        out, _, up = k.polar(1, around)
        rib = [(0, -24, -50), (out * 96, up * 36 - 6, -66), (out * 164, up * 58 + 2, -50 - up * 30)]
        flute = place.body(MARBLE.but(tone=0.22, flow=k.ALONG)).curve(rib, (3, 9, 15))
        # The marks of where the water used to come to.
        for y in (18, 28, 38):
            flute.paint().box((0, y, 0), (200, 1, 200))
    pint = place.at((0, 2, 20), size=(1, 1, 0.66)).body(r.WHITE.but(flow=k.LEVEL)).lathe([(126, -1), (126, 0)])
    pint.paint(1).box((0, 0, 0), (140, 9, 140)).paint(2.4).egg((-14, 0, 0), (84, 60, 84), 40)
    for radius in (22, 50, 86):
        pint.paint(0.6).ring((-14, 0, 0), radius, 2)
    s.lamp(place.world((0, 50, 30)), 0.5, 0.9, clearance=0.1)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    p.masonry(leaf, -220, 0.1)
    for side in (-1, 1):
        wing(leaf.at((490, 0, -150), size=(side, 1, 1)))
    leaf.body(MARBLE.but(tone=0.6)).ring((486, 172, -40), 122, 5, turn=(90, 0, 0))
    robe = Form(leaf.at((490, 0, -40)), "0,240 40,244 110,274 140,350 120,460 70,580 0,600", 0.5, 3.5, True)
    robe.folds("0,280 30,274 50,250", "0,380 80,350 120,290", 5, 4, 8).folds("10,400 6,590", "120,400 60,570", 4, 5, 9)
    robe.stain("0,560 90,560", 90, 0).carve(MARBLE.but(tone=0.14), 90)
    face(s, leaf.at((484, 184, 50), (-14, -12, -14), 0.98))
    scallop(s, r.stand(leaf, (446, 378, 170), 1, (20, 0, 0)))
    for side in (-1, 1):
        half = leaf.at((446, 0, 0), size=(side, 1, 1))
        p.sleeve(
            half, f"{110 + side * 40},300,-20 {190 + side * 14},410,40 164,440,170", (32, 36, 26), MARBLE.but(tone=0.16)
        )
        cup = "0,0,0; -6,-24,0 -2,-48,0 -8,-66,0; -34,-12,30 -54,-30,50 -62,-48,60; -40,0,36 -68,-14,60 -82,-30,72;"
        p.hand(
            half.at((156, 452, 200)),
            cup + "-40,12,36 -70,6,60 -92,-8,72; -34,22,30 -60,22,50 -80,16,60",
            MARBLE,
            7.5,
            0,
        )
    ray = leaf.body(r.WHITE)
    for _ in range(34):
        aside, start = chance(-1, 1), chance(0, 0.3)
        top, foot = k.vec((150 + aside * 26, -20, 190)), k.vec((412 + aside * 60, 376, 190))
        ray.toned(chance(1.7, 2)).limb(
            k.mix(top, foot, start * 0.3), k.mix(top, foot, chance(0.7, 1)), chance(0.6, 1.1), 0.5
        )
    for _ in range(50):
        ray.toned(2).egg(k.mix((170, -20, 190), (424, 356, 190), chance(0.1, 0.9)) + s.jitter(56), chance(0.6, 1.5))
    pool = a.water(s, 13.6, 520)
    a.glints(s, pool, (446, 522), 110, 80, 46)
    leaf.spot((130, -20, 480), (420, 200, 60), 1, 29)
    leaf.spot((200, 360, 760), (440, 410, 230), 0.55, 20)
    leaf.spot((860, -120, 200), (660, 200, -120), 0.4, 30)
    s.vignette = 0.55
