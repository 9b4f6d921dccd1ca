"""The Knotted Sheets: a rope of bedlinen sags across the moon, from this window to one in the other tower."""

import math
from itertools import pairwise

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage


def sheets(leaf: k.Place) -> None:
    chance, linen = leaf.scene.random.uniform, k.PLAIN.but(tone=0.9, glow=0.12, flow=k.ALONG, pitch=0.7)
    knots = [(70, 250, 23), (236, 368, 21), (410, 408, 16), (548, 382, 12), (642, 326, 9), (700, 272, 6), (738, 226, 4)]
    for i, ((x, y, size), (u, v, end)) in enumerate(pairwise(knots)):
        a, b = k.vec((x, y, 60)), k.vec((u, v, 60))
        across = k.unit((y - v, u - x, 0))
        for strand in range(5):
            path = []
            for t in k.spread(0, 1, 8):
                angle, girth = strand * 1.257 + t * 4, (size + (end - size) * t) * (0.25 + 0.5 * math.sin(t * math.pi))
                path.append(
                    k.mix(a, b, t) + across * math.cos(angle) * girth + (0, size * t * (1 - t), math.sin(angle) * girth)
                )
            leaf.body(linen.but(tone=0.3 if i == 2 and strand % 2 else 0.9)).curve(
                path, (size * 0.3, size * 0.44, end * 0.3), steps=2
            )
        knot = leaf.at((x, y, 70), (0, 0, 30 - i * 16), size / 20)
        for shift in (-11, 3, 15):
            knot.body(linen).ring((shift, 0, 0), 15, 9, turn=(0, 24, 72))
        for side in (-1, 1):
            ear = Form(
                knot.at((0, 6, 12), (0, 0, side * chance(16, 34))), "-6,0! 8,0! 22,40 6,88! -4,60 -20,44", 0.4, 3.4
            )
            ear.carve(linen, 80).ink("0,8 -6,30 -8,48; 4,10 8,36 6,66", 2.4)
            if i == 2:  # somebody knew only how to tie a bow
                r.stroke(knot.body(linen), f"0,0 {side * 30},-52 {side * 66},-44 {side * 50},-12 0,0", (5, 9, 5), 10)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    sky = r.backdrop(s, 18, 0.07)
    sky.paint(0.4).egg((470, 190, 0), (250, 210, 200), 150).paint(1.45).egg((470, 190, 0), (92, 92, 60))
    for x, y, size in ((440, 160, 20), (492, 200, 26), (446, 226, 12), (500, 140, 10)):
        sky.paint(0.85).egg((x, y, 0), (size, size * 0.8, 30), 8)
    for cloud in r.ribbons("250,256 420,236 600,244; 400,268 540,258 690,266; 190,150 300,140 430,148", 17):
        sky.paint(0.9).plate(list(cloud - (0, 3)), 60).paint(0.08).plate(list(cloud), 60)
    tower = leaf.body(k.MASONRY.but(tone=0.45, pattern_size=19)).lathe(
        [(98, 60), (98, 104), (82, 126), (90, 660)], (760, 0, -90)
    )
    leaf.body(k.SCALES.but(tone=0.2, pattern_size=12)).lathe([(2, -90), (112, 62)], (760, 0, -90))
    window = r.drawn("716,236! 716,186 738,156! 760,186 760,236")
    tower.paint().plate(list((window - (738, 204)) * 1.25 + (738, 204)), 400)
    leaf.body(k.GLOW).plate(list(window), 2, (0, 0, 4))
    roofs = "100,640! 100,560! 230,560! 270,510! 310,560! 400,560! 400,530! "
    roofs += "420,530! 420,560! 520,560! 560,490! 600,560! 700,560! 700,640"
    sky.paint(0.4).egg((430, 560, 0), (330, 50, 100), 60).paint().plate(list(r.drawn(roofs, 1)), 60)
    for i, y in enumerate(range(10, 640, 76)):
        p.stone(leaf, (10 + i % 2 * 22, y, -20), (84, 36, 36), 2, 0.26)
    p.stone(leaf, (70, 500, 10), (140, 24, 50), 2, 0.36)
    leaf.body(p.IRON.but(tone=0.4)).limb((72, -20, 56), (72, 480, 56), 10)
    sheets(leaf)
    leaf.spot((420, -60, 560), (360, 360, 60), 1, 40)
    leaf.spot((380, 100, 140), (730, 260, -40), 0.7, 40)
    s.vignette = 0.45
