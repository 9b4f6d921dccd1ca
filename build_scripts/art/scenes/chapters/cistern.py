"""A great eel lifts its head among the pillars, with old bucket handles through its lip."""

import math

from build_scripts.art import kit as k

from ._relief import Relief, drawn, grain, path, seen

SLIME = k.LEATHER.but(tone=0.4, shine=1.3, pattern_size=0.045)
EEL = """33,35 35,31.5 44,29 54,25.5 63,19.5 75,15.5 90,16 104,22 115,34 120,50 119,68 123,90 110,92 97,90 99,73
96,63 90,59 81,58 71,56.5 60,57 49,59 41,58.5 37,54.5 38.5,53 42,54.5 50,52.5 60,47 69,41 73,39 62,38 51,36.5 42,36
35.5,37"""
FIN = """72,17 80,11.5 88,10.5 92,12 97,11 108,16 110,20 115,21 123,33 123,38 127,44 128,58 125,64 128,70 131,90
112,88 108,40 88,22"""


def eel(s: k.Scene) -> Relief:
    fin = Relief(s, FIN, -3, 0.3)
    fin.carve(SLIME.but(tone=0.12, shine=0), roll=40)
    for across, down in drawn("74,17 90,17 104,23 114,35 119,50 118,68 122,88", 13):
        u, v, _ = k.unit((across - 84, min(down - 52, -down / 9), 0)) * s.random.uniform(4.5, 8)
        fin.line(
            f"{across},{down} {across + u * 0.6},{down + v * 0.6} {across + u + 1},{down + v + 1}",
            s.random.uniform(0.06, 0.24),
            1.3,
        )
    skin = Relief(s, EEL, plump=0.8)
    folds = """74,45 79,49 88,52 97,59; 66,50 74,52 86,55 95,62; 79,41 86,45 96,50 103,60; 84,37 93,41 102,48
    107,60"""
    skin.ridge(folds, 1.1, -1.1).ridge("60,28 70,25 80,28", 5, 2.6).ridge("45,29.5 50,28 55,28.5", 1.2, 1.3)
    skin.ridge("36,35 50,35 64,36.5 76,38; 40,56 50,54.5 62,48 75,40", 1, 0.9).ridge("50,31.5", 2.4, -1)
    skin.ridge("99,66 104,68 110,67; 100,72 106,74 113,72; 99,79 106,81 114,79; 72,32 78,35 80,41", 0.8, -0.7)
    skin.stain("44,57 62,53 80,53 94,58 101,72", 5, 1.7).stain("114,45 114,90", 8, 0.35)
    body = skin.carve(SLIME, 0.8, 60)
    for across, down in skin.scatter(650):
        at, size = skin.on(f"{across},{down}")[0] @ body.axes, grain(s) * s.random.uniform(0.2, 0.9) * across / 85
        body.paint(s.random.choice((0.05, 0.05, 0.1, 2.4))).limb(at, at + s.jitter(size * 1.6), size, size / 2)
    skin.line(folds, 0.45).line("68,39.5 74,39 79,41; 45,30 50,29 55,30.5; 47,34 52,34 56,32.5", 0.6)
    skin.patch("47.6,31.6 50,30.1 52.8,31 50.6,33").patch("48.8,31.5 50.2,30.8 51.7,31.2 50.4,32.4", 1.5, 1.7)
    skin.patch("49.9,30.9 50.8,30.9 50.7,32 50,32", 0, 1.9).patch("101,38 103,39 104,44 102,42")
    skin.line("36.5,32.6 38.5,32", 0.8)
    gullet = Relief(s, "56,36 76,36 74,45 56,52 61,44", -3, 0.2)
    gullet.carve(k.VOID)
    for gum, way in (("36,36 43,35.5 52,36 66,38", 1), ("38.5,54 43,55 51,52.5 65,44", -1)):
        for across, down in drawn(gum, 5):
            long, u = s.random.choice((1.5, 2, 3, 4, 6.5)) * (100 - across) / 60, across + s.random.uniform(-0.7, 0.7)
            tooth = f"{u},{down} {u + 0.1},{down + way * long * 0.55} {u + long * 0.3},{down + way * long}"
            s.body(k.BONE.but(glow=0.6)).curve(path(s, tooth, 0.5), (0.011, 0.008, 0.001))
    return skin


def handle(place: k.Place) -> None:
    """A bucket's bail, hanging by one of its hooks."""
    bail = [(0.17 * math.sin(a), 0.15 * math.cos(a) - 0.2, 0) for a in k.spread(0.1, 3, 7)]
    iron = place.body(k.IRON.but(tone=0.9, glow=0.25))
    iron.curve(
        [
            (0, 0, -0.06),
            (-0.015, 0.01, 0),
            (-0.02, -0.035, 0.02),
            *bail,
            (-0.03, -0.37, 0),
            (-0.03, -0.4, 0),
            (0, -0.4, 0),
        ],
        0.009,
    )
    place.body(k.WOOD).limb((0.165, -0.15, 0), (0.165, -0.25, 0), 0.02)


def build(s: k.Scene) -> None:
    s.camera((0, 0.8, 4.2), (0, 0.8, 0), 1.75)
    k.floor(s, k.WATER.but(tone=0.3, glow=0.13, pattern_size=0.22))
    for z in (-1.5, -4, -6.5, -9):
        for x in (-3.1, 2.0, 4.6):
            k.pillar(s.at((x, -0.5, z)), 4.6, 0.3)
    s.layer = k.BODY
    skin = eel(s)
    s.layer = k.part((438, 324), -24)
    bucket = s.at(skin.on("73,54", 0)[0], (10, 0, 22))
    hoop = bucket.body(k.IRON.but(tone=0.9, glow=0.3))
    hoop.curve([k.polar(0.135, a)[[0, 2, 1]] * (1, 1.3, 1) - (0, 0.13, -0.05) for a in k.spread(-100, 100, 9)], 0.008)
    hoop.ring((0, -0.19, 0), 0.14, 0.009).ring((0, -0.33, 0), 0.122, 0.009)
    for around in (0, 25, 50, 100, 125, 175, 200, 250, 275, 300, 325):
        top, foot = k.polar(0.135, around, -0.15), k.polar(0.11, around, s.random.uniform(-0.42, -0.33))
        bucket.body(k.WOOD.but(glow=0.15)).beam(top, foot, 0.052, 0.012, k.polar(1, around))
    s.layer = k.BODY
    for at, roll, yaw in (
        ("41,56.5", -18, 170),
        ("48,56", 0, 150),
        ("55,53", 8, 25),
        ("62,50", 20, 0),
        ("68,46", 25, 35),
    ):
        handle(s.at(skin.on(at, 1.5)[0], (0, yaw, roll), s.random.uniform(0.7, 0.95)))
        skin.line(at, 1.7)
    s.layer = k.ROOM
    foam = s.body(k.GLOW.but(glow=0.7))
    for _ in range(130):
        radius, bearing = s.random.uniform(0.33, 1.3), s.random.uniform(0, 360)
        foam.curve([k.polar(radius, bearing + a) + (0.85, 0, 0) for a in (0, 12, 24)], (0.001, 0.006, 0.001))
    for _ in range(45):
        off = s.jitter(0.1)
        fall = [k.vec((-2.1, 2.6, -2)) + off / 2, k.vec((-1.9, 1.6, -2)) + off, k.vec((-1.8, 0, -2)) + off * 2]
        foam.curve(fall, (0.002, 0.005, 0.001))
        for _ in range(5):
            foam.egg(fall[2] + s.jitter(0.3) * (1, s.random.random(), 1), s.random.uniform(0.004, 0.012))
    s.spot(seen(s, 35, -25, 80), seen(s, 68, 42), 1, 28)
    s.spot(seen(s, 170, 0, -25), seen(s, 110, 40), 0.4, 30)
    s.halo((-1.2, 1.6, -10), 3.6, 0.8)
    s.lamp((0, 2.2, -2.5), 0.5, 3)
    s.fill = 0.04
    s.foe((390, 250), "melt")
