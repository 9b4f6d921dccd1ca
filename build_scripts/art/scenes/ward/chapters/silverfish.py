"""The Silverfish pours out of the records cabinet, with scraps of ledger in its jaws."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes._form import Form, stage

from . import _keepers as w

SILVER = k.PLAIN.but(tone=0.95, shine=1.3, pitch=0.62)
SPINE = "724,452 752,370 738,256 664,160 552,124 440,152 366,214"


def jointed(place: k.Place, line: str, first: float, last: float, count: int) -> None:
    """A feeler, bead by bead."""
    path = r.evenly(np.array(k.spline(points(line), 6)), count + 1)
    horn = place.body(w.BRIGHT.but(shadows=False))
    for (a, b), wide in zip(pairwise(path), k.spread(first, last, count), strict=True):
        horn.limb(a, k.mix(a, b, 0.8), wide * 0.6, wide)
        horn.limb(b, b + (b - a) * 0.7 + place.scene.jitter(wide * 3), wide * 0.25, 0.3)


def leg(place: k.Place, line: str, girth: float) -> None:
    for i, (a, b) in enumerate(pairwise(points(line))):
        wide = girth * 0.62**i
        shell = place.body(SILVER.but(tone=0.6, flow=k.ALONG))
        shell.curve([a, k.mix(a, b, 0.4), b], (wide * 0.7, wide, wide * (0.1 if i == 2 else 0.5)), steps=2)
        for share in (0.3, 0.5, 0.7, 0.9):
            at = k.mix(a, b, share)
            shell.limb(at, at + (b - a) * 0.14 + k.unit((b[1] - a[1], a[0] - b[0], 0)) * (wide + 9), 1.6, 0.3)


def body(leaf: k.Place) -> None:
    path = r.evenly(SPINE, 14)
    for i, (a, b) in enumerate(pairwise(path)):
        wide = 26 + 72 * (i / 12) ** 0.9
        roll = np.degrees(np.arctan2(a[0] - b[0], b[1] - a[1]))
        ring = leaf.at((*a, -20 + i * 7), (0, 0, roll))
        outline = f"0,-8 {wide * 0.6},-12 {wide * 1.1},-30! {wide},20 {wide * 0.8},62 0,74"
        plate = Form(ring, outline, 0.3, 3.4, True)
        plate.height += (
            wide * 0.5 * np.cos(np.clip(plate.points[:, 0] / wide, -1.1, 1.1) * 1.4) - plate.points[:, 1] * 0.2
        )
        plate.stain(f"0,46 {wide},34", 15, 0.1).stain(f"{wide * 0.55},-10 {wide * 0.5},50", 8, 0.35).carve(SILVER, 90)
        plate.ink(f"-9,0 {wide * 0.6},-4 {wide},-18", 2).hatch(
            "4,4 4,44", f"{wide * 0.95},-8 {wide * 0.85},40", 3 + i // 2, 1.4
        )
        for side in (-1, 1):
            for spray in (0, 12, 24):
                ring.body(w.BRIGHT).limb(
                    (side * wide, -10, 4), (side * (wide + 30 - spray / 2), -26 - spray, 4), 1.8, 0.3
                )


def head(place: k.Place) -> None:
    place.body(r.INK).egg((0, 70, 0), (58, 54, 16))
    shell = Form(place.at((0, 0, 10)), "0,-66 50,-58 84,-22 88,18 62,50! 34,44 20,58 0,54", 0.7, 2.3, True)
    shell.ridge("12,14 40,-10 78,-26", 8, 14).ridge("0,-56 0,40", 7, 8).stain("44,14 72,0", 24, 0).carve(SILVER)
    shell.blot("22,24! 46,0 82,-16! 82,18 54,36").ink("0,-60 0,-20; 0,-20 20,-30 44,-54; -4,34 16,34 28,44", 2.8)
    shell.hatch("8,-56 10,-30", "66,-40 56,-26", 6, 1.4).pits(30, 1.6)
    for x, y in ((38, 20), (50, 11), (63, 3), (74, -3), (51, 25), (63, 17), (74, 10)):
        place.body(k.GLOW).both.egg(shell.on(x, y, 10), 4.2)
    shell.teeth("5,54 20,56 40,46", 5, (18, 24, 16), 3.4)
    for side in (-1, 1):
        half = place.at(size=(side, 1, 1))
        outline = "50,40 78,42 94,84 72,132 14,160! 44,128! 28,122! 54,108! 36,98! 60,88! 44,74! 56,66"
        Form(half.at((0, 0, 44)), outline, 0.9, 2.3).carve(SILVER.but(glow=0.15), 60).ink("72,52 80,88 58,130", 2.4)
        jointed(half, "78,40,10 122,70,20 128,124,30 104,168,40", 7, 3, 6)
    for x, y, roll in ((-14, 122, 16), (20, 150, -18), (-10, 196, 8)):
        w.paper(place.at((x, y, 30 - y / 16), (0, 0, roll)), 32, 50, torn=True)


def cabinet(leaf: k.Place) -> None:
    place = leaf.at((740, 300, -130), (-6, -16, 0))
    place.body(w.OAK.but(tone=0.16)).box((0, 40, -40), (176, 330, 40))
    for column in (-1, 0, 1):
        for row in range(-3, 4):
            out = {(0, 2): 120, (-1, 3): 70, (1, -2): 50, (-1, 1): 30}.get((column, row), 6)
            box = place.at((column * 114, row * 82, out))
            box.body(w.OAK.but(tone=0.8 if out > 9 else 0.42)).box((0, 0, -60), (52, 35, 60), bevel=3).cut.box(
                (0, -20, -64), (45, 36, 56)
            )
            box.body(w.PAPER.but(tone=0.7, glow=0.2)).box((0, -10, 1), (21, 9, 1)).ring(
                (0, 12, 3), 8, 2, turn=(90, 0, 0)
            )
            for x in (-34, 30) if out > 9 else ():
                w.paper(box.at((x, -44, -12), (0, 0, 180 + x / 2)), 18, 26, torn=True)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    s.vignette = 0.4
    r.backdrop(s, 18, 0).paint(0.2).egg((400, 280, 0), (260, 200, 200), 150)
    cabinet(leaf)
    for x, y in ((180, 480), (270, 540), (420, 510), (520, 440), (560, 540), (110, 400)):
        w.paper(leaf.at((x, y, -20), tuple(s.jitter(1) * (30, 30, 80))), 15, 20, torn=True)
    s.layer = k.BODY
    body(leaf)
    for line in (
        "450,210,40 506,280,70 478,366,90 500,430,90",
        "520,190,20 584,256,40 572,340,60 604,396,60",
        "590,190,0 648,250,10 650,316,20 676,350,20",
        "350,170,20 236,170,40 160,250,60 150,330,60",
        "410,110,10 330,56,20 236,84,30 196,130,30",
    ):
        leg(leaf, line, 16)
    for line in (
        "716,440,-10 660,430,20 600,470,30",
        "730,440,-10 800,410,0 872,420,0",
        "730,440,-10 796,370,0 840,300,0",
    ):
        jointed(leaf, line, 4.4, 1, 12)
    s.layer = k.part((380, 200), -8)
    head(leaf.at((348, 232, 130), (0, -8, 20), 1.08))
    jointed(leaf, "322,186,190 270,90,190 170,40,180 70,80,170 36,200,160", 6, 1.2, 38)
    jointed(leaf, "396,204,190 450,96,190 560,34,180 700,30,170 830,90,160", 6, 1.2, 42)
    leaf.spot((120, -100, 620), (420, 220, 100), 1, 28)
    leaf.spot((640, 200, 620), (690, 330, 20), 0.7, 27)
    s.foe((370, 230), "shatter")
