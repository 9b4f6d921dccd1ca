"""A bear stands up in her ruff to dance, on the ring that her chain has worn in the floor."""

import math

from build_scripts.art import kit as k

from ._relief import Relief, path, seen

PELT, LIGHT = k.LEATHER.but(tone=0.1, shine=0), (0.6, -0.6, 0.52)
BODY = "54,32 44,41 39,54 36,70 31,86 30,106 52,106 56,98 62,106 80,106 81,88 79,72 80,56 76,42 68,33"
NEAR_ARM = "47,48 57,45 65,55 71,61 82,59 91,61 96,67 96,74 90,75 87,70 79,73 66,76 57,71 49,61"
FAR_ARM = "72,44 84,47 94,45 101,39 108,38 114,42 115,48 110,49 106,47 101,55 90,60 74,60"
HEAD = """53,29 55,20 62,14.5 71,13.5 78,16 82,19 87,20.3 92,21 94.5,23 94,28 91,30.5 85,31.3 80,32 85,34 90,35.5
89.5,38 83,39 75,40 66,41 57,37"""


def claws(s: k.Scene, across: float, down: float, depth: float) -> None:
    for i, long in enumerate((5, 7, 7.6, 6.4, 4.5)):
        u, v = across + i * 1.5, down - (i - 1) ** 2 * 0.25
        claw = f"{u},{v} {u + 0.7},{v + long * 0.4} {u + 0.1},{v + long * 0.75} {u - 1.6},{v + long}"
        s.body(k.BONE.but(tone=0.7, glow=0.55, flow=k.ALONG)).curve(path(s, claw, depth), (0.011, 0.009, 0.001))


def ruff(s: k.Scene) -> None:
    """Starched once; now some pleats droop and some are torn away."""
    place = s.at(seen(s, 65, 37, 11), (42, 18, -14))
    for around in k.spread(0, 354, 60):
        far, droop = s.random.uniform(0.36, 0.41), 0.04 * math.sin(around / 23) + s.random.uniform(-0.012, 0.012)
        far *= 0.8 if s.random.random() < 0.14 else 1
        rim = [k.polar(far, around + step, droop + y) for step, y in ((0, -0.03), (1.5, 0.02), (3, 0.03), (6, -0.03))]
        place.body(k.PAPER.but(tone=1.2, glow=0.3, flow=k.ALONG)).sheet([k.polar(0.12, around), *rim], 0.004)


def bear(s: k.Scene) -> None:
    s.layer = k.part((450, 360), 16)
    far = Relief(s, FAR_ARM, -4).stain("76,54 90,58", 9, 0.05)
    far.carve(PELT)
    far.fur({"78,50 92,56; 96,48 98,56": 4, "102,41 112,44": 2.2}, 450, LIGHT, gain=0.7)
    claws(s, 109, 47, 3)
    s.layer = k.BODY
    body = Relief(s, BODY, -2, 0.8).stain("38,60 40,100; 60,78 76,76; 66,56 78,56", 10, 0.08)
    body.carve(PELT, 1.8)
    body.fur({"52,36 42,54 36,84; 66,44 68,70 62,96; 78,50 79,90": 5.5}, 1500, LIGHT, 0.14)
    near = Relief(s, NEAR_ARM, 7, 0.8).stain("48,50 52,62", 8, 0.25)
    near.carve(PELT.but(tone=0.05))
    near.fur({"54,48 58,62 62,74; 72,64 74,74": 5, "82,62 91,65 93,73": 2.4}, 700, LIGHT, 0.14)
    claws(s, 89.5, 73, 14)
    ruff(s)
    s.layer = k.part((390, 270), 10)
    for outline in ("55,21 52.5,16 54.5,12 59,12 62,17", "66,15 67,10.5 71,10 73,15"):
        ear = Relief(s, outline, 23 if outline.startswith("55") else 18, 0.6).stain("57,17", 2.2, 0)
        ear.carve(PELT)
        ear.fur({"59,20 55,12": 1.6}, 70, LIGHT, 0.3)
    head = (
        Relief(s, HEAD, 19, 0.8)
        .ridge("72,19.5 77,19.5 80,21", 1.6, 1.4)
        .ridge("77,23", 2, -1.2)
        .ridge("62,28 72,29", 5, 2)
    )
    head.stain("84,24 90,25; 84,37 88,37", 4, 1.9).stain("75,22.5 79,23.5", 2.2, 0.03).stain("93.5,23", 2.8, 0).carve(
        PELT.but(tone=0.16), 0.9
    )
    head.fur(
        {"92,24 80,24; 88,37 78,36": 1.2, "76,18 64,17; 74,27 64,30": 2.6, "60,22 53,28; 70,34 62,41": 4},
        1100,
        LIGHT,
        gain=1.3,
    )
    head.line("92,30 84,31.3 78,31.5 75,33.5", 1.1, lift=1).patch("90.5,21 94.5,21.3 95.3,24 93.6,26 91,24.5")
    head.line("91.5,21.4 94,21.6 95,23", 0.25, 1.4, 2).patch("75,23 77,21.6 79.6,23.2 77.4,24.2").line(
        "77.8,22.6", 0.6, 1.5, 2
    )
    head.line("75.6,23.7 77.4,24.5 79.2,23.8", 0.2, 1.3, 2)
    for fang in ("89,30 89,31.6 88.4,33", "87.4,35 87.4,33.6 86.8,32.4"):
        s.body(k.BONE.but(glow=0.4)).curve(path(s, fang, 22), (0.011, 0.008, 0.002))
    s.layer = k.BODY
    lock = s.at(seen(s, 78, 50, 36), (-15, 20, 14), 1.15)
    iron = lock.body(k.IRON.but(tone=0.9, glow=0.3, rough=0.002, rough_size=0.02)).ring(
        (0, 0.055, 0), 0.035, 0.008, turn=(90, 0, 0)
    )
    iron.plate(
        [(0, 0.035), (0.05, 0.035), (0.055, -0.02), (0, -0.07), (-0.055, -0.02), (-0.05, 0.035), (0, 0.035)],
        0.035,
        smooth=True,
    )
    iron.paint().limb((0, 0, 0.02), (0, -0.03, 0.02), 0.009, 0.005)
    k.chain(s, path(s, "77.5,55 86,59 104,65 128,67 156,62", 36), 0.06)


def build(s: k.Scene) -> None:
    s.camera((0, 3.1, 3.4), (0, 1.5, 0), 1.85)
    floor, stake = k.floor(s, k.FLAGS.but(tone=0.9, pattern_size=0.4)), k.vec((0.5, 0, -3.4))
    floor.cut.ring(stake + (0, 0.08, 0), 2.3, 0.15, 0.04)
    for _ in range(70):
        radius, around = s.random.gauss(2.3, 0.1), s.random.uniform(0, 360)
        s.body(k.VOID).curve([stake + k.polar(radius, around + a) for a in (0, 12, 24, 36)], (0.002, 0.012, 0.002))
    bear(s)
    s.spot(seen(s, 140, -15, 65), seen(s, 75, 40, 15), 1, 22)
    s.spot((1.2, 6, -4.5), (0.4, 0, -3.8), 0.75, 36)
    s.halo(seen(s, 88, 24, -70), 1.2, 0.6)
    # She is drawn first, and the camera then lifts a little to bring her head towards the middle.
    s.camera(s.eye, seen(s, 75, 42), 1.85)
    s.fill = 0.04
    s.foe((460, 220), "dust", 1.1)
