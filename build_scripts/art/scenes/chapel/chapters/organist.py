"""An octopus fills the organ loft. One great slotted eye has left the score."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes._form import Form, stage

from . import _aisle as a

HIDE = k.PLAIN.but(tone=0.3, shine=1.1, pattern=k.BONE.pattern, pattern_size=9, pitch=0.68)
TIN = k.STEEL.but(tone=0.12, shine=0.8, pitch=0.8)
IVORY = k.PLAIN.but(tone=0.9, glow=0.22, flow=k.ALONG, pitch=0.6)
MANTLE = (
    "372,250 356,210 338,160 300,128 282,80 312,34 380,16 450,34 496,84 514,140 548,160 564,204 546,250 "
    "566,300 600,350! 530,346 490,372! 450,350 396,374! 370,346 314,346! 356,300"
)


def arm(leaf: k.Place, line: str, girth: float, side: int) -> None:
    """Tapers along "x,y,z" points, with its suckers turned to one `side`."""
    spine = r.evenly(np.array(k.spline(points(line), 8)), 90)
    radii = girth * np.interp(np.linspace(0, 1, 90), (0, 0.3, 0.75, 1), (1, 0.72, 0.36, 0.08))
    leaf.body(HIDE.but(tone=0.17)).curve(list(spine[::2]), list(radii[::2]), steps=1)
    cups, far, row = leaf.body(IVORY.but(glow=0.12)), 0.0, 0
    for at, onward, radius in zip(spine[8:], spine[9:], radii[8:], strict=False):
        far += float(np.linalg.norm(onward - at))
        if far > radius * 0.44:
            way, far, row = k.unit(onward - at), 0, 1 - row
            out = k.unit(k.vec((-way[1], way[0], 0)) * side * (0.35 + row * 1.2) + (0, 0, 0.8))
            cups.limb(at, at + out * radius * 0.9, radius * 0.34)
            cups.paint().egg(at + out * radius * 1.1 + (0, 0, radius * 0.14), radius * 0.17)


def pipe(s: k.Scene, leaf: k.Place, x: float, top: float, spout: float) -> None:
    tin = leaf.at((x, 0, -170)).body(TIN).lathe([(17, top), (17, 300), (4, 366)]).ring((0, top, 0), 16, 2.5)
    tin.paint().box((0, 292, 14), (11, 7, 12)).paint(4).plate([(-11, 284), (0, 250), (11, 284)], 60)
    if spout:
        jet, chance = leaf.body(r.WHITE), s.random.uniform
        for _ in range(34):
            aside, tall, end = chance(-46, 46), spout * chance(0.7, 1), chance(0.9, 1.45)
            path = [
                (x + aside * (0.2 + t**2.4 * 0.6), top - tall * t * (2 - t), -170)
                for t in k.spread(chance(0, 0.5), end, 6)
            ]
            jet.toned(chance(1.3, 2)).curve(path, (0.5, 0.8, 0.3), steps=2)
            jet.toned(1.8).egg(k.vec(path[-1]) + s.jitter(9) + (0, 12, 0), (1.2, 2.2, 1))


def console(s: k.Scene, leaf: k.Place) -> None:
    leaf.body(a.OAK.but(tone=0.08)).box((450, 450, -40), (480, 90, 20))
    for y, z, half in ((392, 30, 12), (452, 70, 13)):
        manual = leaf.at((450, y, z))
        manual.body(a.OAK).box((0, 26, 0), (half * 17 + 14, 4, 16))
        for i in range(-half, half):
            manual.body(IVORY).box((i * 17 + 8, 5 * (s.random.random() < 0.2), 0), (7.4, 20, 5), bevel=2)
            if i % 7 not in {0, 3}:
                manual.body(r.INK).box((i * 17, -9, 8), (5, 13, 4))
    for x in (92, 142, 758, 808):
        for y in (384, 428, 472):
            stop(leaf, (x, y, -20), (x + np.sign(x - 450) * 6, y + 3, 6), 13)


def stop(leaf: k.Place, root: k.Point, knob: k.Point, size: float) -> None:
    leaf.body(a.OAK.but(tone=0.9)).limb(root, knob, size * 0.36)
    face = leaf.at(knob).body(IVORY.but(glow=size / 70)).egg((0, 0, 0), (size, size, size * 0.5))
    face.paint().ring((0, 0, size * 0.36), size * 0.7, 1.3, turn=(90, 0, 0)).box((0, 0, 0), (size * 0.36, 1.2, 20))


def score(s: k.Scene, place: k.Place) -> None:
    page = Form(place, "-52,-62! 0,-68 52,-62! 54,60! 20,56! 8,66! -52,62!", 0.15, 5).carve(IVORY.but(tone=0.7))
    for top in (-48, -12, 24):
        page.ink(";".join(f"-48,{y} 0,{y - 3} 48,{y}" for y in range(top, top + 20, 6)), 1.4)
        for x in range(-36, 44, 12):
            y = top + s.random.uniform(2, 20)
            page.body.paint().egg((x, y, 0), (4, 3, 90)).box((x + 3.4, y - 7, 0), (0.8, 7, 90))


def head(leaf: k.Place) -> None:
    hide = Form(leaf, MANTLE, 0.75, 2.8).ridge("486,206", 46, 26).ridge("366,204", 22, 16)
    hide.ridge("422,204 456,166 510,152 548,168", 11, 22).ridge("432,226 480,254 536,230", 7, 10)
    hide.ridge("344,150 400,160 470,120", 10, -12).folds("380,250 360,300 326,344", "530,262 546,300 584,344", 6, 7, 12)
    for x, y, _ in hide.scatter(34):
        hide.stain(f"{x},{y} {x + 10},{y + 7}", 8, 0.3)
    hide.carve(HIDE, 30).pits(300, 2.3).hatch("420,226 470,262 540,240", "400,250 470,296 548,270", 5, 2.2)
    hide.hatch("330,130 390,140 470,100", "356,170 410,168 486,132", 5, 2)
    hide.ink("420,150! 400,110! 404,80! 380,50; 400,110! 360,90! 340,60; 450,130! 446,90! 426,56", 2.6)
    hide.eye("436,208! 466,193 506,180 540,176! 534,214 498,236 462,231", (0, 0, 0.1, 0.1), tone=1.9, lift=9, flecks=30)
    leaf.body(r.INK).box(hide.on(489, 207, 16), (33, 8, 2), turn=(0, 0, -9), bevel=2)
    hide.eye("360,190! 378,196 392,214! 372,220", (373, 206, 9, 2.4), tone=1.1, lift=5)
    warts = leaf.body(HIDE.but(tone=0.36))
    for at in hide.scatter(150, "280,80 380,10 500,80 550,160 440,160 410,230 400,170 330,150"):
        warts.egg(at - (0, 0, 1), 2 + 5 * hide.chance(0, 1) ** 3)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    for i in range(11):
        for side in (-1, 1):
            top = (-20, -20, -20, 10, 70, 120, 150, 160, 140, 100, 50)[i]
            pipe(s, leaf, 450 + side * (20 + i * 40), top, 110 if i in {5, 7} else 0)
    console(s, leaf)
    score(s, leaf.at((716, 286, -30), (0, -14, 7), 0.92))
    s.layer = k.BODY
    arm(leaf, "400,320,30 350,356,90 300,360,100 270,392,80 292,410,70 306,396,70", 28, 1)
    arm(leaf, "520,320,30 570,356,90 620,380,110 630,430,110 596,450,100 586,430,100", 28, -1)
    arm(leaf, "430,320,40 420,370,120 380,420,140 392,480,140 440,490,130 446,456,110 424,452,110", 30, -1)
    arm(leaf, "484,320,40 500,360,110 520,392,90 490,410,70 478,392,60", 25, 1)
    arm(leaf, "370,310,0 290,330,30 210,340,60 170,384,70 128,396,80 120,364,80 146,362,70", 27, 1)
    arm(leaf, "540,310,0 620,344,20 700,366,50 740,420,70 782,420,80 786,388,80 764,388,70", 27, -1)
    stop(leaf, (170, 392, -20), (140, 378, 66), 16)
    stop(leaf, (730, 420, -20), (768, 402, 66), 16)
    head(leaf.at((0, 0, 20)))
    s.layer = k.part((370, 290), -9)
    arm(leaf, "380,290,-10 290,280,20 210,270,50 150,220,60 150,160,60 196,146,60 214,180,60 190,192,60", 31, -1)
    s.layer = k.part((530, 290), 9)
    arm(leaf, "520,296,-10 596,280,10 626,210,40 650,156,50 706,150,50 736,190,40 724,226,20 704,216,10", 28, 1)
    leaf.spot((40, -100, 420), (430, 190, 80), 1, 27)
    leaf.spot((620, 60, 700), (480, 370, 60), 0.4, 32)
    leaf.spot((960, -20, 0), (520, 200, 40), 0.7, 26)
    s.vignette = 0.5
    s.foe((470, 210), "melt")
