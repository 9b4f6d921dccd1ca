"""A writhing heap of rats, knotted at the tail. The topmost wears a cut-down mug, and has the floor."""

import math
from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k

from ._relief import Relief, Warp, grain, seen

COAT = k.LEATHER.but(tone=0.07, shine=0)
TAIL = k.SKIN.but(tone=0.3, glow=0.12, pitch=0.6, shadows=False)
# Rats face right, from a rump at 0,0 to a nose at about 40,0.
BACK = "0,1 2,-5 9,-9 17,-7.6 24,-4.4 29,-4.6 34,-3 40,-0.3 40.8,0.8 38,2"
JAWS = ("35,3", "33,2.2 37,5 36,5.8 32,4.9")
BELLY = "28,4.8 26,7.4 23,6.2 17,6.4 12,8.6 7,8.4 2,5.6"
FORELEGS = ("21,3 22,8.5 25,9.5", "21,3 25,8 28,8.5", "21,3 20,8 22,10")
HINDLEGS = ("10,5 7,9 11,10", "8,5 3,8 1,10.5")
# Rump, heading, size and bend of each rat, from the back of the heap to the front.
SKYLINE = (
    (66, 56, 122, 0.72, 25), (100, 66, 42, 0.72, 0), (108, 58, -25, 0.7, 45), (50, 60, 200, 0.66, -40),
    (36, 94, 112, 0.66, 35), (118, 92, 52, 0.7, 15), (32, 88, 185, 0.7, 20), (122, 92, -5, 0.7, 20),
)  # fmt: skip
COURT = (
    (112, 76, 185, 0.7, 20), (92, 100, 100, 0.7, 50), (72, 54, 168, 0.78, 28),
    (90, 56, -8, 0.82, 38), (54, 98, 118, 0.85, 55), (102, 94, 38, 0.85, -20),
    (68, 72, 186, 0.85, -22), (92, 72, -48, 0.85, -42), (56, 102, 176, 0.95, -8), (124, 102, 168, 0.9, 12),
    (76, 76, 222, 0.9, -32), (66, 96, 12, 0.85, 10),
)  # fmt: skip


def posed(across: float, down: float, angle: float, size: float, bend: float) -> Warp:
    """Points the rat `angle` degrees up from the right, back uppermost, and curls its spine down by `bend`."""
    flip, run = -1 if angle > 90 else 1, np.linspace(-20, 60, 81)
    way = np.exp(1j * math.radians(bend) * np.clip((run - 12) / 16, -0.4, 1))
    spine = np.cumsum(way) - way[:21].sum()

    def warp(points: k.Vector) -> k.Vector:
        flat = np.interp(points[:, 0], run, spine) + 1j * points[:, 1] * np.interp(points[:, 0], run, way)
        flat = (flat.real + 1j * flat.imag * flip) * size * np.exp(-1j * math.radians(angle))
        return np.column_stack([flat.real + across, flat.imag + down])

    return warp


def leg(s: k.Scene, body: Relief, bones: str, size: float, gain: float) -> None:
    hip, wrist, paw = body.on(bones, 1)
    paw[2] = wrist[2] = hip[2]
    unit, way = size * grain(s), k.unit(paw - wrist)
    coat = s.body(k.FUR.but(tone=0.07)).limb(hip, wrist, 1.8 * unit, 0.6 * unit)
    for share in k.spread(-0.2, 0.7, 30):
        root = k.mix(hip, wrist, share) + s.jitter(unit * (1.3 - share)) + (0, 0, unit * 1.5)
        coat.toned(6 * gain).limb(root, root + (wrist - hip) * 0.4 + s.jitter(unit * 0.5), unit * 0.09, unit * 0.02)
    skin = s.body(TAIL.but(tone=0.2 * gain, glow=0.05)).limb(wrist, paw, 0.6 * unit)
    for splay in (-1, -0.35, 0.35, 1):
        toe = (way + k.vec((way[1], -way[0], 0)) * splay * 0.8) * unit
        skin.curve([paw, paw + toe * 1.5, paw + toe * 2.4 - (0, unit * 0.7, 0)], (0.3 * unit, 0.12 * unit), steps=1)


def rat(s: k.Scene, warp: Warp, depth: float, size: float, gain: float, gaping: bool) -> Relief:
    body = Relief(s, f"{BACK} {JAWS[gaping]} {BELLY}", depth, 0.8, warp).ridge("7,0 10,4; 24,1 25,4", 3.5 * size, 1.3)
    body.stain("29,0 38,0", 4 * size, 2.3).stain("0,0 4,6 22,7", 5 * size, 0.15).stain("32.6,-1.4", 2.1 * size, 0)
    body.carve(COAT, 1.7)
    combs = {"39,0 28,-1": 1.3 * size, "24,-2 12,-5 2,0; 22,3 8,5": 3.8 * size}
    body.fur(combs, int(400 * size**1.6 * min(gain + 0.2, 1)), (-0.3, -0.75, 0.55), 0.14, gain)
    body.patch("31.4,-1.8 32.8,-2.5 34,-1.1 32.4,-0.5", 0, 1.2).line("32.6,-1.6", 1.0 * size, 1.5, 1.8)
    ear = "28.6,-2.4 28.4,-5.4 26.2,-7 24.6,-5.4 25.4,-2.8"
    body.patch(ear, 0, 1.4).line(f"{ear}; 27.2,-3 27,-5 25.8,-5.8", 0.4 * size * gain, 1.5, 1.9)
    body.patch("39.4,-0.6 41,0 40.6,1.3 39.4,0.9")
    body.line("37.5,0 34,0.6 29,3; 37.5,0.4 34,1.6 29,5; 37.5,0.8 34.5,2.8 32,6", 0.1, 1.5, 1)
    if gaping:
        body.line("38.6,1.4 38.6,3 38,4.2; 36,5.2 36.9,4.4 37,3.2", 0.6 * size, 1.5)
    for choices in (FORELEGS, HINDLEGS):
        leg(s, body, s.random.choice(choices), size, gain)
    return body


def tail(s: k.Scene, points: list[k.Vector], girth: float, tone: float) -> None:
    """Ringed with scales, and tapering to a thread."""
    skin, line = s.body(TAIL.but(tone=tone, glow=tone * 0.3)), k.spline(points, 12)
    for i, (a, b) in enumerate(pairwise(line)):
        radius = girth * grain(s) * (1.05 - i / len(line))
        skin.toned(1 if i % 2 else 0.55).limb(a, b, radius * 0.85, radius)


def knot(s: k.Scene, body: Relief, start: float) -> None:
    """Winds a rat's tail through the others, and lets the end hang."""
    chance, way = s.random.uniform, s.random.choice((-1, 1))
    points = body.on("3,1 -1,2")
    for i, loop in enumerate((8, 5, 2, 6, 3, 7, 10)):
        turn, far = start + way * (0.5 + i * 1.3 + chance(-0.5, 0.5)), loop * chance(0.6, 1.4)
        points.append(seen(s, 82 + 1.3 * far * math.cos(turn), 71 + far * math.sin(turn), chance(32, 37)))
    tail(s, [*points, points[-1] + (chance(-0.1, 0.1), -0.12, 0)], 0.6, chance(0.14, 0.34))


def crown(place: k.Place) -> None:
    mug = place.body(k.IRON.but(tone=0.03, shine=0.25, rough=0.001, rough_size=0.03))
    mug.lathe([(0.08, 0), (0.075, 0.02), (0.085, 0.14)], wall=0.008).ring((0, 0.005, 0), 0.083, 0.008)
    for around in k.spread(10, 310, 6):
        notch = k.polar(0.085, around, place.scene.random.uniform(0.155, 0.17))
        mug.cut.box(notch, (0.055, 0.055, 0.03), turn=(0, around, 45))
    mug.curve([(-0.08, 0.11, 0), (-0.135, 0.13, 0), (-0.145, 0.08, 0), (-0.08, 0.04, 0)], 0.009)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 12), (0, 1, 0), 6)
    chance = s.random.uniform
    s.layer = k.BODY
    heap = Relief(s, "10,106 34,86 46,64 54,53 68,50 84,48 104,58 120,72 140,106", -44, 0.3)
    heap.carve(k.VOID, 4)
    for i, (across, down, angle, size, bend) in enumerate((*SKYLINE, *COURT)):
        behind, depth = i < len(SKYLINE), i * 4 - 40
        warp = posed(across, down, angle, size, bend)
        body = rat(s, warp, depth, size, 0.45 if behind else chance(0.75, 1), i % 3 == 0)
        if behind:
            out, phase = complex(across - 78, down - 95), chance(0, 6)
            turns = np.exp(1j * np.sin(np.linspace(phase, phase + 5, 8)))
            lash = complex(across, down) + np.cumsum(turns * out / abs(out) * 4.6)
            tail(s, [seen(s, at.real, at.imag, -46) for at in lash], 0.6, 0.03)
        elif math.hypot(across - 82, down - 68) < 20:
            knot(s, body, math.atan2(down - 70, across - 82))
    s.layer = k.part((456, 410), 10)
    warp = posed(76, 68, 80, 1.4, 52)
    knot(s, rat(s, warp, 22, 1.4, 0.95, True), -1.2)
    x, y = warp(np.array([(30, -4.2)]))[0]
    crown(s.at(seen(s, x, y, 27), (8, 0, 4), 0.8))
    s.spot(seen(s, 30, -20, 140), seen(s, 76, 56, 20), 1, 36)
    s.halo((0.2, 1.15, -3), 1.55, 1.2)
    s.clouds, s.fill, s.exposure, s.vignette = 0.3, 0.04, 0.75, 0.6
    s.foe((470, 230), "dust")
