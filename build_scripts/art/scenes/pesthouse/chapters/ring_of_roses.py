"""Seven empty nightshirts dance in a ring, with posies in their pockets. The nearest two hold out their cuffs."""

import math

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sights as a

# The neck, the size and the lean of each, round the ring from the left of the gap.
DANCERS = (
    (276, 214, 1.2, 9),
    (118, 140, 0.74, 9),
    (290, 84, 0.52, -9),
    (452, 112, 0.56, 5),
    (610, 74, 0.52, 12),
    (786, 136, 0.74, -8),
    (634, 196, 1.2, -6),
)


def rose(place: k.Place, at: k.Point, size: float) -> None:
    bloom = place.at(at, (0, 0, place.scene.random.uniform(0, 360)), size)
    petals = bloom.body(r.INK).egg((0, 0, 0), (1.15, 1.15, 0.4))
    for around in range(0, 360, 72):
        petals.egg(k.polar(0.7, around)[[0, 2, 1]], (0.6, 0.6, 0.3))
    coil = [(math.cos(t * 0.9) * t / 19, math.sin(t * 0.9) * t / 19, 0.45) for t in range(1, 19)]
    bloom.body(r.WHITE).toned(2).curve(coil, (0.09, 0.13, 0.09, 0.15, 0.08, 0.15), steps=1)


def shirt(place: k.Place, swing: float, cloth: k.Material, cell: float) -> None:
    hem = " ".join(
        f"{x + swing},{212 - x * x / 420 - x * swing / 150 + i % 2 * 13}" for i, x in enumerate(range(84, -85, -21))
    )
    edge = f"24,0! 46,14 42,60 {52 + swing / 3},120 {92 + swing},{186 - swing * 0.6}!"
    gown = Form(
        place,
        f"{edge} {hem} {swing - 92},{186 + swing * 0.6}! {swing / 3 - 50},120 -42,60 -46,14 -24,0! 0,14",
        0.55,
        cell,
    )
    gown.folds(
        f"-34,56 {swing / 3 - 42},130 {swing - 82},216", f"34,56 {swing / 3 + 42},130 {swing + 82},206", 7, 5, 11
    )
    gown.carve(cloth, 90).ink("-42,46 0,58 42,46; 0,16 1,36 0,56", 2.2).hatch("-36,52 -40,84", "36,52 40,84", 12, 1.3)
    gown.hatch(f"-34,90 {swing - 76},214", f"34,90 {swing + 76},204", 6, 2.2).pits(26, 1.6, 0.2)
    gown.blot("5,28 9,30 5,33 3,30; 5,42 9,44 5,47 3,44").ink("4,108! 8,140 24,146 38,136 38,104! 4,108", 2.6)
    for x, y in ((10, 98), (33, 94), (21, 80)):
        rose(place, (x, y, 56 + y / 9), 10)
    # The collar stands round nothing.
    collar = place.at((0, 2, 24), (-32, 0, 0))
    collar.body(r.INK).egg((0, 0, 0), (21, 3, 21))
    collar.body(cloth).ring((0, 0, 0), 21, 2)
    for side in (-1, 1):
        Form(place.at((0, 0, 44), size=(side, 1, 1)), "1,16! 14,11 23,0! 33,12 20,34!", 0.3).carve(cloth)


def sleeve(leaf: k.Place, start: k.Vector, end: k.Vector, size: float, cloth: k.Material) -> None:
    long = math.dist(start, end) / size
    place = leaf.aim(start, end, size=size)
    arm = Form(place, f"0,-14 15,0 19,{long * 0.6} 11,{long - 10}! -11,{long - 10}! -20,{long * 0.6} -15,0", 0.8, 3.4)
    arm.folds(f"-10,0 -12,{long}", f"10,0 12,{long}", 3, 3, 5).carve(cloth, 90)
    arm.hatch(f"-10,10 -12,{long}", f"10,10 12,{long}", 3, 1.6)
    cuff = place.at((0, long - 8, 8), (35, 0, 0))
    cuff.body(r.INK).egg((0, 6, 0), (14, 3, 14))
    cuff.body(cloth).lathe([(11, -4), (16, 7)], wall=2.4)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    floor = r.backdrop(s, 18, 0)
    floor.paint(0.75).egg((450, 440, 0), (290, 66, 200), 110)
    for x in range(-900, 1900, 170):
        floor.paint().limb((450 + (x - 450) * 0.2, 280, 0), (x, 620, 0), 1, 3)
    places = [leaf.at((x, y, size * 420 - 400), (0, 0, lean), size) for x, y, size, lean in DANCERS]
    for i, (place, (x, y, size, lean)) in enumerate(zip(places, DANCERS, strict=True)):
        cloth = a.LINEN.but(tone=size * 0.8, shadows=False, pattern=k.BONE.pattern, pattern_size=14)
        floor.paint().egg((x - lean * 4, y + 40 + 256 * size, 0), (80 * size, 13 * size, 30), 10)
        shirt(place, -lean * 1.6, cloth, 3.2 / size)
        for other in (i - 1, i + 1):
            if other in (-1, 7):
                side = 1 if other < 0 else -1
                end = k.vec((454 - side * 42, 304 + side * 10, 170))
            else:
                side = 1 if DANCERS[other][0] > x else -1
                end = (leaf.local(places[other].world((0, 30, 0))) + leaf.local(place.world((0, 30, 0)))) / 2
                end[0] += side * 24 * ((size > 1) - (DANCERS[other][2] > 1))
                end[1:] = end[1] + (44 if max(size, DANCERS[other][2]) > 1 else -14), size * 420 - 410
            sleeve(leaf, leaf.local(place.world((side * 36, 24, 0))), end, size, cloth)
    for _ in range(26):
        petal = (chance(330, 570), chance(330, 530), 0)
        floor.paint().egg(petal, (chance(4, 8), 3, 9), turn=(0, 0, chance(-40, 40)))
    leaf.spot((60, -200, 700), (450, 260, 0), 1, 34)
    leaf.spot((450, 520, 260), (450, 240, 60), 0.3, 60)
